//! Whether a snake has a way out.

use super::SNAKE;
use super::plan::Plan;
use crate::bot::flood::{Exits, Flood, Visit};
use crate::game::{Destination, Outcome, Position, Segment, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    Dead,
    /// No way out is known, though the tail may yet open one.
    Trapped,
    /// There is a way out, but through poison or a random warp, or one that new food could shut.
    Narrow,
    /// The head can join the trail of its body, whatever food turns up on the way.
    Safe,
}

/// Searches the board, and counts the cells that it looks at.
#[derive(Debug)]
pub struct Scout<'a> {
    exits: &'a Exits,
    work: usize,
}

/// How a search ended.
#[derive(Clone, Copy, Debug)]
pub enum Search {
    Found(Visit),
    Exhausted { cells: usize, farthest: Visit },
}

impl<'a> Scout<'a> {
    /// After this many cells, about a millisecond's worth, it begins only what it must.
    const MAX_WORK: usize = 80_000;

    pub fn new(exits: &'a Exits) -> Self {
        Self { exits, work: 0 }
    }

    pub fn is_tired(&self) -> bool {
        self.work > Self::MAX_WORK
    }

    pub fn flood<'b>(&mut self, position: &'b Position) -> Flood<'b>
    where
        'a: 'b,
    {
        self.work += position.snake(SNAKE).length();
        Flood::new(self.exits, position, &[SNAKE])
    }

    pub fn search(&mut self, flood: &mut Flood, is_aim: impl Fn(Visit) -> bool) -> Search {
        let (mut cells, mut farthest) = (0, flood.frontier()[0]);
        let aim = flood
            .inspect(|&visit| (cells, farthest) = (cells + 1, visit))
            .find(|&visit| is_aim(visit));
        self.work += cells;
        aim.map_or(Search::Exhausted { cells, farthest }, Search::Found)
    }

    /// Follows the way that a flood found.
    pub fn simulate(&mut self, position: &Position, flood: &Flood, end: Visit) -> (Plan, Position) {
        /// A step by the real rules takes as long as this many cells of a flood.
        const WORK_PER_STEP: usize = 4;
        self.work += WORK_PER_STEP * usize::from(end.steps);
        Plan::simulate(position, &flood.route_to(end))
    }

    /// How safe the snake is, and the steps of its way out or, with none, the cells within reach.
    pub fn outlook(&mut self, position: &Position) -> (Safety, usize) {
        match position.outcome() {
            Some(Outcome::Won) => return (Safety::Safe, usize::MAX),
            Some(Outcome::Crashed) => return (Safety::Dead, 0),
            None => {}
        }
        let mut flood = self.cautious_flood(position);
        if let Search::Found(trail) = self.seek_trail(&mut flood, position) {
            return (Safety::Safe, trail.steps.into());
        }
        let mut flood = self.flood(position);
        allow_poison(&mut flood, position);
        match self.seek_trail(&mut flood, position) {
            Search::Found(trail) => (Safety::Narrow, trail.steps.into()),
            Search::Exhausted { .. } if flood.route_to_warp(SNAKE).is_some() => (Safety::Narrow, 0),
            Search::Exhausted { cells, .. } => (Safety::Trapped, cells),
        }
    }

    /// A route to the far end of the space in reach, if that has more than `room` cells and
    /// the snake is safe there. A flood neither dawdles nor turns round, so this
    /// finds ways out that [`Self::outlook`] misses.
    pub fn detour(&mut self, position: &Position, room: usize) -> Option<Plan> {
        let mut flood = self.cautious_flood(position);
        let farthest = match self.search(&mut flood, |_| false) {
            Search::Exhausted { cells, farthest } if cells > room => farthest,
            _ => return None,
        };
        let (plan, after) = self.simulate(position, &flood, farthest);
        (self.outlook(&after).0 == Safety::Safe).then_some(plan)
    }

    /// Whether the snake would still be safe if rubble fell on its shortest way out.
    pub fn has_two_ways_out(&mut self, position: &Position) -> bool {
        /// Rubble falls no nearer to a head than this.
        const SPARED_STEPS: usize = 3;
        let mut flood = self.cautious_flood(position);
        let Search::Found(trail) = self.seek_trail(&mut flood, position) else { return false };
        let (way, _) = self.simulate(position, &flood, trail);
        let mut flood = self.cautious_flood(position);
        let exposed = way.cells().skip(SPARED_STEPS).filter(|&cell| position.free().contains(cell));
        exposed.for_each(|cell| flood.close(cell));
        matches!(self.seek_trail(&mut flood, position), Search::Found(_))
    }

    /// Each meal on the way holds the body up for a step, and a flip stops it for good.
    /// Only the tail's own cell is sure to be free in time.
    fn cautious_flood<'b>(&mut self, position: &'b Position) -> Flood<'b>
    where
        'a: 'b,
    {
        let rules = position.rules();
        let delay = rules.foods.get() as u16 + u16::from(position.bonus().is_some());
        let flips = rules.twists.contains(Twist::Flip);
        let mut flood = self.flood(position);
        for (cell, step) in position.snake(SNAKE).cells().skip(1).rev().zip(1..).skip(1) {
            if flips {
                flood.close(cell);
            } else {
                flood.open_at(cell, step + delay);
            }
        }
        flood
    }

    fn seek_trail(&mut self, flood: &mut Flood, position: &Position) -> Search {
        let (snake, trail) = (position.snake(SNAKE), 1..trail_length(position));
        self.search(flood, |visit| {
            position
                .content(visit.cell)
                .segment()
                .is_some_and(|(_, serial)| trail.contains(&snake.index_of(serial)))
        })
    }
}

/// How much of the body, from the head, can be followed. After a flip, a part
/// of it may lie the wrong way through a one-way portal.
fn trail_length(position: &Position) -> usize {
    let (snake, board) = (position.snake(SNAKE), position.board());
    if board.is_open() || !position.rules().twists.contains(Twist::Flip) {
        return snake.length();
    }
    let leads_on = |&(ahead, behind): &(Segment, Segment)| {
        let destination = board.step(behind.cell, behind.to_head);
        destination == Destination::Cell(ahead.cell) || destination == Destination::RandomWarp
    };
    1 + snake.segments().zip(snake.segments().skip(1)).take_while(leads_on).count()
}

/// Lets a flood through poison, unless the first would be fatal.
pub fn allow_poison(flood: &mut Flood, position: &Position) {
    if position.snake(SNAKE).length() > 1 {
        position.poisons().iter().for_each(|&poison| flood.open_at(poison, 0));
    }
}

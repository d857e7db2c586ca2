//! Whether a snake has an escape route.

use super::SNAKE;
use super::plan::NavigatorPlan;
use crate::bot::bfs::{Bfs, BfsNode};
use crate::game::{Destination, Outcome, Position, Segment, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    Dead,
    /// No escape route is known, though the tail may yet open one.
    Trapped,
    /// The escape route goes through poison or a random warp, or new food could block it.
    Risky,
    /// The head can rejoin the path of its body, whatever food appears on the way.
    Safe,
}

/// Searches the board, and counts the cells that it looks at.
#[derive(Debug, Default)]
pub struct Pathfinder {
    work: usize,
}

impl Pathfinder {
    /// After this many cells, about a millisecond, it starts no optional search.
    const MAX_WORK: usize = 80_000;

    pub fn is_out_of_budget(&self) -> bool {
        self.work > Self::MAX_WORK
    }

    pub fn bfs<'a>(&mut self, position: &'a Position) -> Bfs<'a> {
        self.work += position.snake(SNAKE).length();
        Bfs::new(position, &[SNAKE])
    }

    pub fn search(&mut self, bfs: &mut Bfs, is_goal: impl Fn(BfsNode) -> bool) -> Option<BfsNode> {
        let goal = bfs.find(|&node| is_goal(node));
        self.work += bfs.visited().len();
        goal
    }

    /// Simulates the route that a search found.
    pub fn simulate(&mut self, bfs: &Bfs, end: BfsNode) -> (NavigatorPlan, Position) {
        /// A simulated step takes as long as searching this many cells.
        const WORK_PER_STEP: usize = 4;
        self.work += WORK_PER_STEP * usize::from(end.steps);
        NavigatorPlan::simulate(bfs.position, &bfs.route_to(end))
    }

    /// How safe the snake is, and its escape route's length or, with none, the reachable cells.
    pub fn safety(&mut self, position: &Position) -> (Safety, usize) {
        match position.outcome() {
            Some(Outcome::Won) => return (Safety::Safe, usize::MAX),
            Some(Outcome::Crashed) => return (Safety::Dead, 0),
            None => {}
        }
        let mut bfs = self.pessimistic_bfs(position);
        if let Some(body) = self.search_for_body(&mut bfs) {
            return (Safety::Safe, body.steps.into());
        }
        let mut bfs = self.bfs(position);
        allow_poison(&mut bfs);
        match self.search_for_body(&mut bfs) {
            Some(body) => (Safety::Risky, body.steps.into()),
            None if bfs.route_to_warp(SNAKE).is_some() => (Safety::Risky, 0),
            None => (Safety::Trapped, bfs.visited().len()),
        }
    }

    /// A route to the far end of the reachable space, if that has more than `room` cells and the
    /// snake is safe there. BFS finds only shortest routes, so this finds escapes that
    /// [`Self::safety`] misses.
    pub fn detour(&mut self, position: &Position, room: usize) -> Option<NavigatorPlan> {
        let mut bfs = self.pessimistic_bfs(position);
        self.search(&mut bfs, |_| false);
        let farthest = *bfs.visited().get(room..)?.last()?;
        let (plan, after) = self.simulate(&bfs, farthest);
        (self.safety(&after).0 == Safety::Safe).then_some(plan)
    }

    /// Whether the snake would still be safe if rubble fell on its shortest escape route.
    pub fn has_two_escapes(&mut self, position: &Position) -> bool {
        /// Rubble falls no nearer to a head than this.
        const RUBBLE_FREE_STEPS: usize = 3;
        let mut bfs = self.pessimistic_bfs(position);
        let Some(body) = self.search_for_body(&mut bfs) else { return false };
        let (escape, _) = self.simulate(&bfs, body);
        let mut bfs = self.pessimistic_bfs(position);
        let exposed =
            escape.cells().skip(RUBBLE_FREE_STEPS).filter(|&cell| position.free().contains(cell));
        exposed.for_each(|cell| bfs.close(cell));
        self.search_for_body(&mut bfs).is_some()
    }

    /// Assumes the worst: each meal on the way delays the tail by a step, and a flip stops it. Only
    /// the tail's own cell is sure to be free in time.
    fn pessimistic_bfs<'a>(&mut self, position: &'a Position) -> Bfs<'a> {
        let (rules, snake) = (position.rules(), position.snake(SNAKE));
        let delay = rules.foods.get() as u16 + u16::from(position.bonus().is_some());
        let flips = rules.twists.contains(Twist::Flip);
        let mut bfs = self.bfs(position);
        for index in 1..snake.length() - 1 {
            let cell = snake.segment(index).cell;
            if flips {
                bfs.close(cell);
            } else {
                bfs.open_at(cell, (snake.length() - index) as u16 + delay);
            }
        }
        bfs
    }

    fn search_for_body(&mut self, bfs: &mut Bfs) -> Option<BfsNode> {
        let position = bfs.position;
        let (snake, body) = (position.snake(SNAKE), 1..followable_length(position));
        self.search(bfs, |node| {
            let segment = position.content(node.cell).segment();
            segment.is_some_and(|(_, serial)| body.contains(&snake.index_of(serial)))
        })
    }
}

/// How much of the body, from the head, can be followed. After a flip, a part
/// of it may lie the wrong way through a one-way portal, and a tunnel closes behind the head.
fn followable_length(position: &Position) -> usize {
    let (snake, board) = (position.snake(SNAKE), position.board());
    let has = |twist| position.rules().twists.contains(twist);
    if !has(Twist::Tunnels) && (board.is_open() || !has(Twist::Flip)) {
        return snake.length();
    }
    let leads_on = |&(ahead, behind): &(Segment, Segment)| {
        let destination = board.step(behind.cell, behind.to_head);
        destination == Destination::Cell(ahead.cell) || destination == Destination::RandomWarp
    };
    1 + snake.segments().zip(snake.segments().skip(1)).take_while(leads_on).count()
}

/// Lets a search pass through poison, unless the first would be fatal.
pub fn allow_poison(bfs: &mut Bfs) {
    if bfs.position.snake(SNAKE).length() > 1 {
        bfs.position.poisons().iter().for_each(|&poison| bfs.open_at(poison, 0));
    }
}

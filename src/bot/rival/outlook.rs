//! A position as one snake sees it.

use std::iter;

use arrayvec::ArrayVec;

use crate::bot::flood::{Exits, Flood};
use crate::game::{Cell, Destination, Direction, Item, Lineup, Position, Snake, Status};

/// The nearest snake is a foe within so many steps: any further, and the floods do not meet.
const FOE_RANGE: u32 = 20;
/// Any other snake is a foe if the heads could be this close after one step.
const CROWD_RANGE: u32 = 2;

pub type Moves = ArrayVec<Direction, 3>;
pub type Snakes = ArrayVec<usize, { Lineup::MAX_SNAKES }>;

#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    pub exits: &'a Exits,
    pub position: &'a Position,
    pub snake: usize,
}

impl<'a> Outlook<'a> {
    pub fn own(self) -> &'a Snake {
        self.position.snake(self.snake)
    }

    pub fn is_playing(self) -> bool {
        self.position.status() == Status::Playing && self.own().is_alive()
    }

    /// The position as each other living snake sees it.
    pub fn others(self) -> impl Iterator<Item = Self> {
        let all = (0..self.position.snakes().len()).map(move |snake| Self { snake, ..self });
        all.filter(move |other| other.snake != self.snake && other.own().is_alive())
    }

    pub fn destination(self, direction: Direction) -> Destination {
        self.position.board().step(self.own().head(), direction)
    }

    /// The directions that do not kill by themselves, straight on first.
    pub fn moves(self) -> Moves {
        let choices = self.own().heading().choices().into_iter();
        choices.filter(|&direction| !self.position.is_fatal(self.snake, direction)).collect()
    }

    /// The cells in which the head may be after the next step.
    pub fn reach(self) -> impl Iterator<Item = Cell> {
        self.moves().into_iter().filter_map(move |direction| self.destination(direction).cell())
    }

    fn item(self, direction: Direction) -> Option<Item> {
        self.position.content(self.destination(direction).cell()?).item()
    }

    pub fn is_poisoned(self, direction: Direction) -> bool {
        self.item(direction).is_some_and(|item| !item.grows_snake())
    }

    fn may_grow(self) -> bool {
        self.moves().into_iter().filter_map(|way| self.item(way)).any(Item::grows_snake)
    }

    /// Whether another snake can make a step fatal: with its head,
    /// if it is no shorter, or with its tail, which stays when it eats.
    pub fn is_risky(self, direction: Direction) -> bool {
        let Some(to) = self.destination(direction).cell() else { return false };
        self.others().any(|other| {
            let is_match = other.own().length() >= self.own().length();
            is_match && other.reach().any(|cell| cell == to)
                || other.own().tail() == to && other.may_grow()
        })
    }

    /// A flood from this head alone, whose first step is one of `moves`.
    pub fn flood_by(self, moves: &[Direction]) -> Flood<'a> {
        let mut flood = Flood::new(self.exits, self.position, &[self.snake]);
        let shunned = Direction::ALL.into_iter().filter(|direction| !moves.contains(direction));
        for cell in shunned.filter_map(|direction| self.destination(direction).cell()) {
            flood.shun(cell);
        }
        flood
    }

    /// A flood from this head and those of `others`, in which the longer snake wins a tie.
    pub fn race(self, others: impl Iterator<Item = usize>) -> Flood<'a> {
        let mut snakes: Snakes = others.chain([self.snake]).collect();
        snakes.sort_by_key(|&snake| std::cmp::Reverse(self.position.snake(snake).length()));
        Flood::new(self.exits, self.position, &snakes)
    }

    /// The first step to a meal, or else towards the middle, which is nearest to wherever the next will be.
    pub fn guide(self, judges_races: bool) -> Option<Direction> {
        let racers = self.others().filter(|_| judges_races).map(|other| other.snake);
        let size = self.position.board().size();
        let middle = Cell::new(size.width() / 2, size.height() / 2);
        let mut race = self.race(racers);
        race.route_to_meal(self.snake).or_else(|| race.route_towards(self.snake, middle))?.pop()
    }

    /// The snakes worth thinking about, nearest first.
    pub fn foes(self) -> Snakes {
        let board = self.position.board();
        // Measured a step ahead, which sees a snake at the other end of a portal.
        let gap = |other: Self| {
            let gaps_to = |to| self.reach().map(move |own| board.distance(own, to));
            Some((other.reach().flat_map(gaps_to).min()?, other.snake))
        };
        let mut gaps: Vec<_> = self.others().filter_map(gap).collect();
        gaps.sort_unstable();
        let ranges = iter::once(FOE_RANGE).chain(iter::repeat(CROWD_RANGE));
        let near = gaps.into_iter().zip(ranges).filter(|&((gap, _), range)| gap <= range);
        near.map(|((_, foe), _)| foe).collect()
    }

    /// The cells that lie open beyond a step, counted up to `enough`.
    pub fn room(self, direction: Direction, enough: usize) -> usize {
        match self.destination(direction) {
            Destination::RandomWarp => enough,
            _ => self.flood_by(&[direction]).skip(1).take(enough).count(),
        }
    }
}

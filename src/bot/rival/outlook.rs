//! A position as one snake sees it.

use arrayvec::ArrayVec;

use crate::bot::flood::{Exits, Flood};
use crate::game::{Cell, Destination, Direction, Item, Lineup, Position, Snake, Status};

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

    /// The cells that lie open beyond a step, counted up to `enough`.
    pub fn room(self, direction: Direction, enough: usize) -> usize {
        match self.destination(direction) {
            Destination::RandomWarp => enough,
            _ => self.flood_by(&[direction]).skip(1).take(enough).count(),
        }
    }
}

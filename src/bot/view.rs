//! A position as one snake sees it.

use std::iter;

use arrayvec::ArrayVec;

use crate::bot::bfs::Bfs;
use crate::game::{Cell, Destination, Direction, Item, Lineup, Position, Snake, Status};

/// The nearest snake is an opponent within this distance, beyond which the searches never meet.
const NEAREST_OPPONENT_RANGE: u32 = 20;
/// Any other snake is an opponent if the heads could be this close after one step.
const OTHER_OPPONENT_RANGE: u32 = 2;

pub type Moves = ArrayVec<Direction, 3>;
pub type Snakes = ArrayVec<usize, { Lineup::MAX_SNAKES }>;

#[derive(Clone, Copy, Debug)]
pub struct SnakeView<'a> {
    pub position: &'a Position,
    pub snake: usize,
}

impl<'a> SnakeView<'a> {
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

    pub fn enters_warp(self, direction: Direction) -> bool {
        self.destination(direction) == Destination::RandomWarp
    }

    /// The directions that do not kill by themselves, straight on first.
    pub fn moves(self) -> Moves {
        let choices = self.own().heading().choices().into_iter();
        choices.filter(|&direction| !self.position.is_fatal(self.snake, direction)).collect()
    }

    /// The cells in which the head may be after the next step.
    pub fn next_cells(self) -> impl Iterator<Item = Cell> {
        self.moves().into_iter().filter_map(move |direction| self.destination(direction).cell())
    }

    fn item(self, direction: Direction) -> Option<Item> {
        self.position.content(self.destination(direction).cell()?).item()
    }

    pub fn is_poisoned(self, direction: Direction) -> bool {
        self.item(direction).is_some_and(|item| !item.grows_snake())
    }

    fn may_grow(self) -> bool {
        self.moves().into_iter().filter_map(|direction| self.item(direction)).any(Item::grows_snake)
    }

    /// Whether another snake can make a step fatal: with its head,
    /// if it is no shorter, or with its tail, which stays when it eats.
    pub fn is_risky(self, direction: Direction) -> bool {
        let Some(to) = self.destination(direction).cell() else { return false };
        self.others().any(|other| {
            let is_no_shorter = other.own().length() >= self.own().length();
            is_no_shorter && other.next_cells().any(|cell| cell == to)
                || other.own().tail() == to && other.may_grow()
        })
    }

    /// A search from this head alone, whose first step is one of `moves`.
    pub fn bfs_via(self, moves: &[Direction]) -> Bfs<'a> {
        let mut bfs = Bfs::new(self.position, &[self.snake]);
        let excluded = Direction::ALL.into_iter().filter(|direction| !moves.contains(direction));
        for cell in excluded.filter_map(|direction| self.destination(direction).cell()) {
            bfs.close_first_step(cell);
        }
        bfs
    }

    /// A search from this head and those of `others`, in which the longer snake wins a tie.
    pub fn bfs_against(self, others: impl Iterator<Item = usize>) -> Bfs<'a> {
        let mut snakes: Snakes = others.chain([self.snake]).collect();
        snakes.sort_by_key(|&snake| std::cmp::Reverse(self.position.snake(snake).length()));
        Bfs::new(self.position, &snakes)
    }

    /// The first step to a meal, or else towards the middle, which is on average nearest to the
    /// next. Minimax sees only a few steps, so this looks at the whole board for it.
    pub fn goal_direction(self, avoids_lost_races: bool) -> Option<Direction> {
        let competitors = self.others().filter(|_| avoids_lost_races).map(|other| other.snake);
        let middle = self.position.board().size().centre();
        let mut bfs = self.bfs_against(competitors);
        bfs.route_to_meal(self.snake).or_else(|| bfs.route_towards(self.snake, middle))?.pop()
    }

    /// The snakes near enough to matter, nearest first.
    pub fn opponents(self) -> Snakes {
        let board = self.position.board();
        // Measured a step ahead, which sees a snake at the other end of a portal.
        let gap = |other: Self| {
            let gaps_to = |to| self.next_cells().map(move |own| board.distance(own, to));
            Some((other.next_cells().flat_map(gaps_to).min()?, other.snake))
        };
        let mut gaps: Vec<_> = self.others().filter_map(gap).collect();
        gaps.sort_unstable();
        let ranges = iter::once(NEAREST_OPPONENT_RANGE).chain(iter::repeat(OTHER_OPPONENT_RANGE));
        let near = gaps.into_iter().zip(ranges).filter(|&((gap, _), range)| gap <= range);
        near.map(|((_, opponent), _)| opponent).collect()
    }

    /// The cells that can be reached after a step, counted up to `enough`.
    pub fn room(self, direction: Direction, enough: usize) -> usize {
        match self.destination(direction) {
            Destination::RandomWarp => enough,
            _ => self.bfs_via(&[direction]).skip(1).take(enough).count(),
        }
    }
}

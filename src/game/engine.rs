//! A step, as a short list of stages. All randomness is here and in the submodules.

mod food;
mod hazards;

use std::iter;

use super::{
    Board, Cell, CellSet, Direction, Position, Rules, Seed, SeededRng, Status, Stream, Twist,
};

/// The free cells ahead of a warp's exit, which give a player time to find the snake again.
pub(super) const ROOM_AHEAD: usize = 6;

/// Nothing that kills appears within so many steps of a head.
pub(super) const STEPS_TO_REACT: u32 = 3;

/// A position, and the hidden state that decides what appears next.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    seed: Seed,
    foods_placed: u32,
    /// Steps until the next bonus, once the last one has gone.
    bonus_wait: Option<u32>,
}

impl Game {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let length = rules.mode.preset().length;
        let mut game = Self::from_position(Position::new(rules, length), seed);
        game.stock_round();
        game
    }

    pub(super) fn from_position(position: Position, seed: Seed) -> Self {
        Self { position, seed, foods_placed: 0, bonus_wait: None }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// See [`Position::steer`].
    #[inline]
    pub fn steer(&mut self, snake: usize, direction: Direction) -> bool {
        self.position.steer(snake, direction)
    }

    /// Moves every snake one cell, or sets up the next round. Does nothing once the game is over.
    pub fn step(&mut self) {
        match self.position.status() {
            Status::Playing => {
                self.move_snakes();
                if !self.position.rules().twists.is_empty() {
                    self.apply_twists();
                }
                self.restock();
            }
            Status::RoundOver => {
                self.position.begin_round();
                self.stock_round();
            }
            Status::Over(_) => {}
        }
    }

    /// Takes a lone snake's step by the real rules, but leaves out all that would appear.
    pub fn step_without_new_items(&mut self, direction: Direction) {
        self.steer(0, direction);
        self.move_snakes();
        self.position.apply_certain_twists();
        self.remove_oldest_poison();
        self.age_bonus();
        self.position.update_status();
    }

    #[inline]
    fn move_snakes(&mut self) {
        let seed = self.seed;
        self.position.move_snakes(|position, heading| warp_exit(position, heading, seed));
    }

    /// Places the first items, which are part of the setup and so not events.
    fn stock_round(&mut self) {
        self.restock();
        self.position.events.clear();
    }

    fn apply_twists(&mut self) {
        let twists = self.position.rules().twists;
        self.position.apply_certain_twists();
        if twists.contains(Twist::Rubble) {
            self.drop_rubble();
        }
        if twists.contains(Twist::Poison) {
            self.remove_oldest_poison();
        }
        if twists.contains(Twist::Bonus) {
            self.update_bonus();
        }
    }

    #[inline]
    fn restock(&mut self) {
        self.restock_food();
        let twists = self.position.rules().twists;
        if twists.contains(Twist::Poison) {
            self.restock_poison();
        }
        if twists.contains(Twist::Night) {
            self.position.remember_lit_obstacles();
        }
        self.position.update_status();
    }

    /// This step's random numbers from a stream.
    fn rng(&self, stream: Stream) -> SeededRng {
        SeededRng::new(self.seed, stream, self.position.steps())
    }
}

/// Where a random warp comes out: a free, fit cell with `ROOM_AHEAD`, or else with the most room.
// Inlined into `step`, this makes every plain step 8% slower.
#[cold]
fn warp_exit(position: &Position, heading: Direction, seed: Seed) -> Option<Cell> {
    // One draw for each heading, so that the result does not depend on the snakes' order.
    let number = position.steps().wrapping_mul(4).wrapping_add(heading as u32);
    let mut rng = SeededRng::new(seed, Stream::Warp, number);
    let board = position.board();
    let free = position.free().intersection(board.fit());
    (0..=ROOM_AHEAD)
        .rev()
        .find_map(|room| rng.find(&free, |&cell| has_room_ahead(board, &free, cell, heading, room)))
}

/// Whether the `room` cells straight ahead of `cell` are all in `free`.
pub(super) fn has_room_ahead(
    board: &Board,
    free: &CellSet,
    cell: Cell,
    heading: Direction,
    room: usize,
) -> bool {
    let ahead = |&cell: &Cell| board.neighbour(cell, heading).filter(|&next| free.contains(next));
    iter::successors(Some(cell), ahead).nth(room).is_some()
}

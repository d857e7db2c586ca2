//! Deciding when a run, a round or a match has ended.

use super::{Outcome, Position, Status};
use crate::game::tally::sole_best;

/// A round lasts at most this many steps for each cell of floor,
/// but is neither a dash on a tiny board nor a marathon on a large one.
const ROUND_STEPS_PER_CELL: u32 = 3;
const SHORTEST_ROUND_LIMIT: u32 = 300;
const LONGEST_ROUND_LIMIT: u32 = 3000;

impl Position {
    /// In versus, the steps until the longest snake takes the round.
    pub fn round_steps_left(&self) -> u32 {
        let limit = self.board.floor().len() as u32 * ROUND_STEPS_PER_CELL;
        limit.clamp(SHORTEST_ROUND_LIMIT, LONGEST_ROUND_LIMIT).saturating_sub(self.round_steps())
    }

    #[inline]
    pub(in crate::game) fn judge(&mut self) {
        let first = &self.snakes[0];
        if self.is_versus() {
            self.judge_round();
        } else if !first.is_alive() {
            self.status = Status::Over(Outcome::Crashed);
        } else if self.is_won() {
            self.status = Status::Over(Outcome::Won);
        }
    }

    #[inline]
    fn is_won(&self) -> bool {
        self.is_full() || self.rules.goal().is_some_and(|goal| self.snakes[0].eaten() >= goal)
    }

    fn judge_round(&mut self) {
        let alive = self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
        if alive.clone().count() > 1 && self.round_steps_left() > 0 && !self.is_full() {
            return;
        }
        self.tally.end_round(sole_best(alive.map(|(index, snake)| (index, snake.length()))));
        self.status = match self.tally.leader() {
            _ if !self.tally.is_settled() => Status::RoundOver,
            Some(0) => Status::Over(Outcome::Won),
            _ => Status::Over(Outcome::Crashed),
        };
    }
}

//! When a run, a round or a match ends, and who wins it.

use super::Position;
use crate::game::Lineup;

/// How a run ended. In versus, it is how the match ended for the first snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Crashed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// A versus round has ended, and the next step sets up another.
    RoundOver,
    Over(Outcome),
}

/// A round lasts at most this many steps for each cell of floor, within the bounds below.
const ROUND_STEPS_PER_CELL: u32 = 3;
const MIN_ROUND_STEPS: u32 = 300;
const MAX_ROUND_STEPS: u32 = 3000;

impl Position {
    /// In versus, the steps until the round ends and the longest snake wins it.
    pub fn round_steps_left(&self) -> u32 {
        let limit = self.board.floor().len() as u32 * ROUND_STEPS_PER_CELL;
        limit.clamp(MIN_ROUND_STEPS, MAX_ROUND_STEPS).saturating_sub(self.round_steps())
    }

    #[inline]
    pub(in crate::game) fn update_status(&mut self) {
        let first = &self.snakes[0];
        if self.is_versus() {
            self.update_round_status();
        } else if !first.is_alive() {
            self.status = Status::Over(Outcome::Crashed);
        } else if self.is_full() || self.rules.goal().is_some_and(|goal| first.eaten >= goal) {
            self.status = Status::Over(Outcome::Won);
        }
    }

    fn update_round_status(&mut self) {
        let alive = self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
        if alive.clone().count() > 1 && self.round_steps_left() > 0 && !self.is_full() {
            return;
        }
        self.tally.end_round(unique_max(alive.map(|(index, snake)| (index, snake.length()))));
        self.status = match self.tally.leader() {
            _ if !self.tally.is_decided() => Status::RoundOver,
            Some(0) => Status::Over(Outcome::Won),
            _ => Status::Over(Outcome::Crashed),
        };
    }
}

/// The rounds of a versus match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [u8; Lineup::MAX_SNAKES],
    rounds: u8,
    last_winner: Option<usize>,
}

impl Tally {
    pub const WINS_NEEDED: u8 = 3;
    /// Drawn rounds count for nobody, so a match needs a limit. Even with no draws, six snakes can
    /// take thirteen rounds.
    pub const MAX_ROUNDS: u8 = 15;

    pub fn wins(&self, snake: usize) -> u8 {
        self.wins[snake]
    }

    /// Rounds finished.
    pub fn rounds(&self) -> u8 {
        self.rounds
    }

    /// Who won the last finished round, unless it was drawn.
    pub fn last_winner(&self) -> Option<usize> {
        self.last_winner
    }

    /// Who has more rounds than anyone else.
    pub fn leader(&self) -> Option<usize> {
        unique_max(self.wins.into_iter().enumerate())
    }

    fn is_decided(&self) -> bool {
        self.wins.contains(&Self::WINS_NEEDED) || self.rounds >= Self::MAX_ROUNDS
    }

    fn end_round(&mut self, winner: Option<usize>) {
        self.rounds += 1;
        self.last_winner = winner;
        if let Some(snake) = winner {
            self.wins[snake] += 1;
        }
    }
}

/// The snake with the highest value, unless that is shared.
fn unique_max<T: Ord + Copy>(values: impl Iterator<Item = (usize, T)> + Clone) -> Option<usize> {
    let (snake, best) = values.clone().max_by_key(|&(_, value)| value)?;
    (values.filter(|&(_, value)| value == best).count() == 1).then_some(snake)
}

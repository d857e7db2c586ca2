//! A game in time: when it waits, when it steps, and who steers.
//!
//! Nothing here reads a clock or sets a timer. The time is an argument, and
//! [`Timed::wake_at`] says when to call again, so tests can play a minute in a
//! millisecond. Timing is never a rule: a replay does not see pauses or grace.

mod controllers;
mod pace;
mod replay_player;
mod session;
mod step_timer;
#[cfg(test)]
mod tests;
mod turn_queue;

use std::sync::Arc;
use std::time::Duration;

pub use controllers::Assistance;
pub use pace::AutopilotSpeed;
pub use replay_player::{ReplayPlayer, ReplaySpeed};
pub use session::{Phase, Session};

use crate::game::{Item, Position};

/// A moment on a monotonic clock, as the time since that clock's origin.
pub type Time = Duration;

/// What a run and a replay have in common.
pub trait Timed {
    /// A new `Arc` whenever the position has changed.
    fn position(&self) -> &Arc<Position>;

    /// How far the snakes are on their way from the previous cells to the present ones, 0 to 1.
    fn progress(&self, now: Time) -> f64;

    /// When [`Timed::advance`] next has work to do.
    fn wake_at(&self) -> Option<Time>;

    /// Whether the picture changes from one frame to the next.
    fn is_moving(&self, now: Time) -> bool;

    /// Takes the steps that are due, but leaves the rest of the frame for drawing.
    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepEvents;
}

/// What happened in the steps of one [`Timed::advance`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepEvents {
    pub stepped: bool,
    /// The last thing that a person's snake ate.
    pub meal: Option<Item>,
    pub crashed: bool,
    /// The run ended just now.
    pub ended: bool,
}

impl StepEvents {
    fn note_step(&mut self, position: &Position, alive_before: usize) {
        let players = 0..position.rules().lineup.players();
        self.stepped = true;
        self.meal = players.filter_map(|snake| position.meal(snake)).next().or(self.meal);
        self.crashed |= alive(position) < alive_before;
        self.ended = position.outcome().is_some();
    }
}

fn alive(position: &Position) -> usize {
    position.snakes().iter().filter(|snake| snake.is_alive()).count()
}

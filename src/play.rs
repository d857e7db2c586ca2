//! A game in time: when it waits, when it steps, and who steers.
//!
//! Nothing here reads a clock or sets a timer. The time is an argument, and
//! [`Timed::wake_at`] says when to call again, so tests can play a minute in a
//! millisecond. Timing is never a rule: a replay does not see pauses or grace.

mod crew;
mod metronome;
mod pace;
mod session;
#[cfg(test)]
mod tests;
mod turn_queue;
mod viewer;

use std::sync::Arc;
use std::time::Duration;

pub use crew::Assistance;
pub use pace::Haste;
pub use session::{Phase, Session};
pub use viewer::{ReplaySpeed, Viewer};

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
    fn advance(&mut self, clock: &dyn Fn() -> Time) -> News;
}

/// What happened in the steps of one [`Timed::advance`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub stepped: bool,
    /// The last thing that a person's snake ate.
    pub meal: Option<Item>,
    pub crashed: bool,
    /// The run ended just now.
    pub ended: bool,
}

impl News {
    fn note_step(&mut self, position: &Position, alive_before: usize) {
        let people = position.snakes().iter().take(position.rules().lineup.people());
        self.stepped = true;
        self.meal = people.filter_map(|snake| snake.meal()).next().or(self.meal);
        self.crashed |= alive(position) < alive_before;
        self.ended = position.outcome().is_some();
    }
}

fn alive(position: &Position) -> usize {
    position.snakes().iter().filter(|snake| snake.is_alive()).count()
}

//! The timing of a run or a replay: when it waits, when it steps, and who steers.
//!
//! Nothing here reads a clock or sets a timer. The time is an argument, and
//! [`Timeline::wake_at`] says when to call again, so tests can play a minute in a
//! millisecond. Timing is never a rule: pauses and grace periods are not in a replay.

mod controllers;
mod escape_player;
mod replay_player;
mod session;
mod speed;
mod step_timer;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use escape_player::EscapePlayer;
pub use replay_player::ReplayPlayer;
pub use session::{Phase, Session};
pub use speed::{AutopilotSpeed, ReplaySpeed};

use crate::game::{Item, Position, StepEvent, Twist};

/// A moment on a monotonic clock, as the time since that clock's origin.
pub type Time = Duration;

/// A run or a replay, which steps as time passes.
pub trait Timeline {
    /// A new `Arc` whenever the position has changed.
    fn position(&self) -> &Arc<Position>;

    /// How far the snakes are on their way from the previous cells to the present ones, 0 to 1.
    fn progress(&self, now: Time) -> f64;

    /// When [`Timeline::advance`] next has work to do.
    fn wake_at(&self) -> Option<Time>;

    /// Whether the picture changes from one frame to the next.
    fn is_moving(&self, now: Time) -> bool;

    /// Takes the steps that are due, but leaves the rest of the frame for drawing.
    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepSummary;
}

/// What happened in the steps of one [`Timeline::advance`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepSummary {
    pub stepped: bool,
    /// The last thing that a player's snake ate.
    pub meal: Option<Item>,
    /// The last twist that made itself heard.
    pub twist: Option<Twist>,
    pub crashed: bool,
    /// The run ended just now.
    pub ended: bool,
}

impl StepSummary {
    fn add_step(&mut self, position: &Position) {
        let players = position.rules().lineup.players();
        if position.round_steps() == 1 && position.rules().twists.contains(Twist::Night) {
            self.twist = Some(Twist::Night);
        }
        for &event in position.events() {
            match event {
                StepEvent::Ate { snake, item, .. } if snake < players => self.meal = Some(item),
                StepEvent::Moulted { snake } if snake < players => self.twist = Some(Twist::Moult),
                StepEvent::ItemMoved { item: Item::Food, .. } => {
                    self.twist = self.twist.or(Some(Twist::Mice));
                }
                StepEvent::Tunnelled { snake, .. } if snake < players => {
                    self.twist = Some(Twist::Tunnels)
                }
                StepEvent::Crashed { .. } => self.crashed = true,
                _ => {}
            }
        }
        self.stepped = true;
        self.ended = position.outcome().is_some();
    }
}

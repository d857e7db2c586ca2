//! Computer players: a [`Position`](crate::game::Position) in, a direction out.
//!
//! A position has no way to the seed or the coming food, so a bot sees only
//! what a player sees. Thinking is bounded by work and never by time, so that
//! games repeat.

pub mod autopilot;
mod flood;
mod navigator;
mod rival;

pub use autopilot::Autopilot;
pub use navigator::Navigator;
pub use rival::Rival;

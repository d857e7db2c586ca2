//! Computer players: a [`Position`](crate::game::Position) in, a direction out.
//!
//! A position has no way to the seed or the coming food, so a bot sees only
//! what a player sees. Thinking is bounded by work and never by time, so that
//! games repeat.

pub mod autopilot;
mod flood;
mod navigator;
mod rival;

use std::cell::Cell;

pub use autopilot::Autopilot;
pub use navigator::Navigator;
pub use rival::Rival;

/// The work that one decision may do, counted in cells handled.
#[derive(Debug)]
pub(crate) struct Work {
    limit: usize,
    done: Cell<usize>,
}

impl Work {
    fn new(limit: usize) -> Self {
        Self { limit, done: Cell::new(0) }
    }

    #[inline]
    fn add(&self, cells: usize) {
        self.done.update(|done| done + cells);
    }

    fn done(&self) -> usize {
        self.done.get()
    }

    fn left(&self) -> usize {
        self.limit.saturating_sub(self.done())
    }
}

//! Computer players: a [`Position`](crate::game::Position) in, a direction out.
//!
//! A position gives no access to the seed or to future food, so a bot sees only what a player sees.
//! Searches are bounded by work and never by time, so that games are reproducible.

pub mod autopilot;
mod bfs;
mod navigator;
mod rival;
mod simulated_player;
mod view;

use std::cell::Cell;

pub use autopilot::Autopilot;
pub use navigator::Navigator;
pub use rival::Rival;
pub use simulated_player::SimulatedPlayer;

/// The work that one decision may do, counted in cells handled.
#[derive(Debug)]
pub(crate) struct Budget {
    limit: usize,
    spent: Cell<usize>,
}

impl Budget {
    fn new(limit: usize) -> Self {
        Self { limit, spent: Cell::new(0) }
    }

    #[inline]
    fn spend(&self, cells: usize) {
        self.spent.update(|spent| spent + cells);
    }

    fn spent(&self) -> usize {
        self.spent.get()
    }

    fn left(&self) -> usize {
        self.limit.saturating_sub(self.spent())
    }
}

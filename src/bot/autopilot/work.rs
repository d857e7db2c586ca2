//! The meter that bounds a decision.

use std::cell::Cell;

/// No decision starts anything new after this much, which takes about 3 ms.
const MAX_WORK: usize = 500_000;

/// Work is counted in cells handled, and never in time, so that games repeat.
#[derive(Debug, Default)]
pub struct Work(Cell<usize>);

impl Work {
    #[inline]
    pub fn add(&self, cells: usize) {
        self.0.update(|done| done + cells);
    }

    pub fn done(&self) -> usize {
        self.0.get()
    }

    /// What may still be done.
    pub fn left(&self) -> usize {
        MAX_WORK.saturating_sub(self.done())
    }
}

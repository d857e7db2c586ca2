//! A route that can tell at once where it passes a cell.

use super::roads::{Spot, Table};
use crate::game::Size;

/// The index of a cell that is not on the route.
const ABSENT: u32 = u32::MAX;

#[derive(Debug)]
pub struct Route {
    spots: Vec<Spot>,
    indices: Table<u32>,
}

impl Route {
    pub fn empty(size: Size) -> Self {
        Self { spots: Vec::new(), indices: Table::filled(size, ABSENT) }
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Where the route last enters `spot`; far past its end if it never does.
    #[inline]
    pub fn index_of(&self, spot: Spot) -> u32 {
        self.indices[spot]
    }

    pub fn set(&mut self, spots: &[Spot]) {
        for spot in self.spots.drain(..) {
            self.indices[spot] = ABSENT;
        }
        for (index, &spot) in (0..).zip(spots) {
            self.indices[spot] = index;
        }
        self.spots.extend(spots);
    }
}

//! Seeded draws. Replays depend on every bit of this file's output.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Cell, CellSet, ValueError};

/// The number from which all of a run's chance follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        ValueError::number(text, 0..=u64::MAX).map(Self)
    }
}

/// Each use of chance has a stream of its own, so that none shifts the draws of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Food = 0,
    Warp = 1,
    Bonus = 2,
    Poison = 3,
    Rubble = 4,
    Daily = 5,
    Bot = 6,
}

/// A short series of draws.
#[derive(Clone, Debug)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The draws for the `number`-th event of a stream.
    pub fn new(seed: Seed, stream: Stream, number: u32) -> Self {
        // Stirred first, or neighbouring seeds would give the same events in another order.
        let stirred = Xoshiro256PlusPlus::seed_from_u64(seed.0).next_u64();
        let event = (stream as u64) << 32 | u64::from(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(stirred ^ event))
    }

    /// A number below `bound`. `rand`'s own ranges may change between its releases.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    /// The first cell that suits, going round the set from a drawn member.
    pub(super) fn find(
        &mut self,
        cells: &CellSet,
        suits: impl FnMut(&Cell) -> bool,
    ) -> Option<Cell> {
        let first = self.below(cells.len());
        cells.iter_from(first).chain(cells.iter().take(first)).find(suits)
    }
}

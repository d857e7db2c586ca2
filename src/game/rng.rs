//! Seeded random numbers. Replays depend on every bit of this file's output.

use std::str::FromStr;

use derive_more::Display;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Cell, CellSet, ValueError};

/// The number that determines all of a run's randomness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub struct Seed(pub u64);

impl FromStr for Seed {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        ValueError::number(text, 0..=u64::MAX).map(Self)
    }
}

/// Each use of randomness has its own stream, so that none shifts the numbers of another.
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

/// A generator for one random decision.
#[derive(Clone, Debug)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The generator for the `number`-th decision of a stream.
    pub fn new(seed: Seed, stream: Stream, number: u32) -> Self {
        // Hashed first, or neighbouring seeds would give the same decisions in another order.
        let hashed = Xoshiro256PlusPlus::seed_from_u64(seed.0).next_u64();
        let key = (stream as u64) << 32 | u64::from(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(hashed ^ key))
    }

    /// A number below `bound`. `rand`'s own ranges may change between its releases.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True one time in `odds`.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    /// The first cell that suits, going round the set from a random member.
    pub(super) fn find(
        &mut self,
        cells: &CellSet,
        suits: impl FnMut(&Cell) -> bool,
    ) -> Option<Cell> {
        let first = self.below(cells.len());
        cells.iter_from(first).chain(cells.iter().take(first)).find(suits)
    }
}

//! The daily game: one seed and one set of rules for everybody.

use super::{
    Arena, Edges, FoodCount, Mode, Rules, Seed, SeededRng, Size, Speed, StepMillis, Stream, Twist,
};

/// Not `Twist::ALL`: a new twist would change the game of every day, past ones too.
const TWISTS: [Twist; 4] = [Twist::Bonus, Twist::Rubble, Twist::Poison, Twist::Flip];

/// A date in UTC, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u64);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub const fn at(unix_seconds: u64) -> Self {
        Self(unix_seconds / Self::SECONDS)
    }

    /// The seed is the day's number, so a daily run tells which day it belongs to.
    pub const fn seed(self) -> Seed {
        Seed(self.0)
    }

    /// The day whose game these are the rules and seed of, if any.
    pub fn of(rules: &Rules, seed: Seed) -> Option<Self> {
        Some(Self(seed.0)).filter(|&day| *rules == Rules::daily(day))
    }
}

impl Rules {
    pub fn daily(day: Day) -> Self {
        let mut rng = SeededRng::new(day.seed(), Stream::Daily, 0);
        let (width, height) = rng.pick([(14, 12), (16, 16), (18, 14), (20, 16), (24, 18)]);
        let twists = rng.pick([1, 1, 2]);
        Self {
            arena: Arena::Open(Size::clamped(width, height)),
            edges: rng.pick([Edges::Solid, Edges::Solid, Edges::Wrap]),
            speed: Speed::Timed(StepMillis::clamped(rng.pick([110, 130, 150]))),
            foods: FoodCount::clamped(rng.pick([1, 1, 2, 3, 5])),
            twists: (0..twists).map(|_| rng.pick(TWISTS)).collect(),
            ..Self::of(Mode::Daily)
        }
    }
}

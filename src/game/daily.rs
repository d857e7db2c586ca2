//! The daily game: one seed and one set of rules for each date, everywhere.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Arena, Edges, FoodCount, Mode, Rules, Seed, SeededRng, Size, Speed, StepMillis, Stream, Twist,
};

/// Not `Twist::ALL`: a new twist would change the game of every day, past ones too.
const TWISTS: [Twist; 4] = [Twist::Bonus, Twist::Rubble, Twist::Poison, Twist::Flip];

const DAY_SECONDS: u64 = 24 * 60 * 60;

/// A moment, and the time zone that the player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct LocalTime {
    /// Seconds since 1970, in UTC.
    pub date: u64,
    /// Seconds ahead of UTC.
    pub utc_offset: i32,
}

impl LocalTime {
    pub const fn utc(date: u64) -> Self {
        Self { date, utc_offset: 0 }
    }

    #[must_use]
    pub const fn in_zone_of(self, other: Self) -> Self {
        Self { utc_offset: other.utc_offset, ..self }
    }

    /// The date on the player's calendar.
    pub fn day(self) -> Day {
        Day(self.local_seconds() / DAY_SECONDS)
    }

    pub fn until_midnight(self) -> Duration {
        Duration::from_secs(DAY_SECONDS - self.local_seconds() % DAY_SECONDS)
    }

    fn local_seconds(self) -> u64 {
        self.date.saturating_add_signed(self.utc_offset.into())
    }
}

/// A date on the calendar, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u64);

impl Day {
    #[must_use]
    pub const fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Its first moment in UTC.
    pub const fn start(self) -> LocalTime {
        LocalTime::utc(self.0.saturating_mul(DAY_SECONDS))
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

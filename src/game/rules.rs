use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use derive_more::Display;

use super::{
    Edges, Level, Lineup, Mode, Size, Speed, StepMillis, Tunnel, Twist, Twists, ValueError,
};

/// How many foods are on the board, within [`FoodCount::RANGE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct FoodCount(u8);

impl FoodCount {
    pub const RANGE: RangeInclusive<u8> = 1..=100;
    pub const ONE: Self = Self(1);

    pub fn clamped(count: u8) -> Self {
        Self(count.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl FromStr for FoodCount {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        ValueError::number(text, Self::RANGE).map(Self)
    }
}

/// What a run is played on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arena {
    Open(Size),
    /// An open board that took its size from the window. All such sizes share their records.
    Window(Size),
    Level(Arc<Level>),
}

/// Everything but the seed and the turns that decides how a run goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub mode: Mode,
    pub arena: Arena,
    pub edges: Edges,
    pub speed: Speed,
    pub foods: FoodCount,
    pub twists: Twists,
    pub lineup: Lineup,
    /// Whether rubble leaves no pockets. The daily game and records of version 1 lack this.
    pub safe_rubble: bool,
    /// Whether the snake waits, or goes back, where it would crash. The engine never reads it.
    pub gentle: bool,
}

/// A level with no room for every snake of a lineup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewStartsError {
    pub starts: usize,
    pub snakes: usize,
}

impl Rules {
    /// A placeholder until the window has been measured.
    const UNMEASURED_WINDOW: (usize, usize) = (26, 20);

    /// A mode's own rules.
    pub fn of(mode: Mode) -> Self {
        let preset = mode.preset();
        let (width, height) = preset.sides.unwrap_or(Self::UNMEASURED_WINDOW);
        let size = Size::clamped(width, height);
        Self {
            mode,
            arena: if preset.sides.is_some() { Arena::Open(size) } else { Arena::Window(size) },
            edges: preset.edges,
            speed: Speed::Timed(StepMillis::clamped(preset.millis)),
            foods: FoodCount::clamped(preset.foods),
            twists: Twists::NONE,
            lineup: Lineup::SOLO,
            safe_rubble: false,
            gentle: false,
        }
    }

    /// A mode's own rules, with more food and a larger board for more than two snakes.
    pub fn for_lineup(mode: Mode, lineup: Lineup) -> Self {
        let (rules, snakes) = (Self::of(mode), lineup.snakes());
        // Each snake keeps at least three quarters of the floor that it has in a classic duel.
        let (width, height) = match snakes {
            ..=2 => return Self { lineup, ..rules },
            3 | 4 => (26, 20),
            5.. => (30, 24),
        };
        let arena = match rules.arena {
            Arena::Open(size) if size.area() < width * height => {
                Arena::Open(Size::clamped(width, height))
            }
            other => other,
        };
        let foods = rules.foods.max(FoodCount::clamped(snakes as u8 - 1));
        Self { lineup, arena, foods, ..rules }
    }

    /// These rules on a level, which brings its own edges and foods, and adds its twists.
    #[must_use]
    pub fn on_level(self, level: Arc<Level>) -> Self {
        Self {
            edges: level.edges,
            foods: level.foods,
            twists: self.twists.iter().chain(level.twists.iter()).collect(),
            arena: Arena::Level(level),
            ..self
        }
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        match &self.arena {
            Arena::Level(level) => Some(level),
            Arena::Open(_) | Arena::Window(_) => None,
        }
    }

    pub fn size(&self) -> Size {
        match &self.arena {
            Arena::Open(size) | Arena::Window(size) => *size,
            Arena::Level(level) => level.size(),
        }
    }

    /// Whether every snake has a start. A game goes ahead without those that have none.
    pub fn check_starts(&self) -> Result<(), TooFewStartsError> {
        let snakes = self.lineup.snakes();
        match self.level().map(|level| level.starts.len()) {
            Some(starts) if starts < snakes => Err(TooFewStartsError { starts, snakes }),
            _ => Ok(()),
        }
    }

    /// With tunnels, they are whole pairs.
    #[inline]
    pub fn foods_on_board(&self) -> usize {
        match self.foods.get() {
            foods if self.twists.contains(Twist::Tunnels) => 2 * foods.div_ceil(2).min(Tunnel::MAX),
            foods => foods,
        }
    }

    /// The number of foods that wins, where it takes less than a full board.
    pub fn goal(&self) -> Option<u32> {
        let goal = self.level()?.goal?;
        (!self.lineup.is_versus()).then_some(goal.get())
    }

    /// How long a step lasts once `eaten` foods are gone; `None` when stepping by key.
    pub fn step_time(&self, eaten: u32) -> Option<Duration> {
        let Speed::Timed(millis) = self.speed else { return None };
        let first = u32::from(millis.get());
        let millis = self.mode.preset().acceleration.map_or(first, |acceleration| {
            let saved = acceleration.millis_per_food.saturating_mul(eaten);
            first.saturating_sub(saved).max(acceleration.min_millis.min(first))
        });
        Some(Duration::from_millis(millis.into()))
    }

    /// As [`Rules::step_time`], with a default for step-by-step rules when a bot or a replay plays.
    pub fn unattended_step_time(&self, eaten: u32) -> Duration {
        self.step_time(eaten).unwrap_or(Duration::from_millis(130))
    }

    /// Whether a lone snake that bites itself begins a new run at once.
    pub fn restarts_after_bite(&self) -> bool {
        self.mode.preset().restarts_after_bite && !self.lineup.is_versus()
    }

    pub fn can_be_gentle(&self) -> bool {
        self.mode != Mode::Daily && !self.lineup.is_versus()
    }
}

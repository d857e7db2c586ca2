use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;

use super::{Expected, ValueError};

/// Milliseconds between steps, within [`StepMillis::RANGE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct StepMillis(u16);

impl StepMillis {
    pub const RANGE: RangeInclusive<u16> = 30..=1000;

    pub fn clamped(millis: u16) -> Self {
        Self(millis.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

/// What makes the snakes move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Speed {
    Timed(StepMillis),
    /// One cell for each direction key.
    #[display("{}", Self::STEPWISE)]
    Stepwise,
}

impl Speed {
    const STEPWISE: &str = "step";
}

impl FromStr for Speed {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        if text.trim().eq_ignore_ascii_case(Self::STEPWISE) {
            return Ok(Self::Stepwise);
        }
        ValueError::number(text, StepMillis::RANGE)
            .map(|millis| Self::Timed(StepMillis(millis)))
            .map_err(|_| Expected::Speed.error_for(text))
    }
}

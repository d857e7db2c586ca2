//! The speeds of the autopilot and of replays.

use std::time::Duration;

use crate::game::Position;

/// Ten thousand steps a second, which fills a 30×30 board in under four.
const MIN_STEP_TIME: Duration = Duration::from_micros(100);

/// How long the next step takes at the rules' own speed.
pub(super) fn normal_step_time(position: &Position) -> Duration {
    position.rules().unattended_step_time(position.eaten())
}

/// The autopilot's speed on a logarithmic scale, from 0, the rules' own, to 1, the fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AutopilotSpeed(f64);

impl AutopilotSpeed {
    pub fn new(fraction: f64) -> Self {
        Self(fraction.clamp(0.0, 1.0))
    }

    pub fn get(self) -> f64 {
        self.0
    }

    /// So many tenths of the scale faster, or slower.
    #[must_use]
    pub fn shifted(self, notches: i8) -> Self {
        Self::new(self.0 + f64::from(notches) / 10.0)
    }

    pub fn step_time(self, position: &Position) -> Duration {
        let normal = normal_step_time(position);
        normal.mul_f64(MIN_STEP_TIME.div_duration_f64(normal).powf(self.0))
    }
}

/// A power of two, from ¼ to 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplaySpeed(i8);

impl ReplaySpeed {
    pub const ALL: [Self; 7] = [Self(-2), Self(-1), Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub fn factor(self) -> f64 {
        2f64.powi(self.0.into())
    }

    /// The speed at this place in [`ReplaySpeed::ALL`], or the fastest.
    pub fn at(index: usize) -> Self {
        Self::ALL[index.min(Self::ALL.len() - 1)]
    }

    /// Its place in [`ReplaySpeed::ALL`].
    pub fn index(self) -> usize {
        (self.0 - Self::ALL[0].0) as usize
    }
}

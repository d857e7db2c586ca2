use std::time::Duration;

use crate::game::Position;

/// Ten thousand steps a second, which fills a 30×30 board in under four.
const SHORTEST_STEP: Duration = Duration::from_micros(100);

/// How long the next step takes at the rules' own speed.
pub(super) fn own_step(position: &Position) -> Duration {
    position.rules().unattended_step_time(position.eaten())
}

/// The autopilot's speed on an even scale of ratios, from 0, the rules' own, to 1, the fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AutopilotSpeed(f64);

impl AutopilotSpeed {
    pub fn new(share: f64) -> Self {
        Self(share.clamp(0.0, 1.0))
    }

    pub fn step_time(self, position: &Position) -> Duration {
        let own = own_step(position);
        own.mul_f64(SHORTEST_STEP.div_duration_f64(own).powf(self.0))
    }
}

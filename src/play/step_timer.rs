use std::time::Duration;

use super::Time;

/// Steps this short come several to a frame, so each wake-up has some to catch up on.
const FRAME: Duration = Duration::from_millis(17);
/// Progress may be off by half of this, which is about the jitter in the time of a frame.
const PROGRESS_RESOLUTION: Duration = Duration::from_micros(2500);
/// How far behind such steps may fall before the lost time is skipped.
const MAX_BACKLOG: Duration = Duration::from_millis(50);
/// The share of a frame that stepping may take.
pub(super) const MAX_STEPPING_TIME: Duration = Duration::from_millis(5);

/// Absolute deadlines for steps. Timeouts fire late, and counting from each would drift.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StepTimer {
    last: Time,
    interval: Duration,
}

impl StepTimer {
    /// With the snakes at rest and the next step due at `time`.
    pub fn due_at(time: Time) -> Self {
        Self { last: time, interval: Duration::ZERO }
    }

    pub fn due(self) -> Time {
        self.last + self.interval
    }

    /// It takes few values, and the same ones at any speed, so that pictures recur and can be cached.
    pub fn progress(self, now: Time) -> f64 {
        let values = self.interval.div_duration_f64(PROGRESS_RESOLUTION) as u32;
        let values = f64::from(values.next_power_of_two());
        (self.exact_progress(now) * values).round() / values
    }

    fn exact_progress(self, now: Time) -> f64 {
        if now >= self.due() || self.interval < FRAME {
            return 1.0;
        }
        now.saturating_sub(self.last).div_duration_f64(self.interval)
    }

    /// Sets the deadline after a step. After a stall it counts from `now`, to avoid a burst of steps.
    pub fn on_step(&mut self, now: Time, interval: Duration) {
        let tolerance = if interval < FRAME { MAX_BACKLOG } else { interval / 2 };
        let on_time = now.checked_sub(self.due()).is_some_and(|late| late <= tolerance);
        *self = Self { last: if on_time { self.due() } else { now }, interval };
    }

    /// Changes the length of the step under way, without a jump in the picture.
    pub fn set_interval(&mut self, now: Time, interval: Duration) {
        *self =
            Self { last: now.saturating_sub(interval.mul_f64(self.exact_progress(now))), interval };
    }
}

//! When the desktop must not blank or lock the screen.

use std::time::Duration;

use super::State;
use crate::play::Time;

/// A step-by-step run never pauses by itself. After this long with no key, its player has left.
const MAX_THINKING_TIME: Duration = Duration::from_secs(5 * 60);

impl State {
    /// Whether a run or a replay is being played.
    pub(super) fn inhibits_idle(&self) -> bool {
        let session = &self.run.session;
        match self.replay() {
            Some(replay) => replay.is_playing(),
            None if session.is_stepwise() => self.thinking_deadline().is_some(),
            None => session.can_pause(),
        }
    }

    /// When a step-by-step run stops counting as play, if that is still to come.
    pub(super) fn thinking_deadline(&self) -> Option<Time> {
        let (session, deadline) = (&self.run.session, self.last_control_at + MAX_THINKING_TIME);
        (session.is_stepwise() && session.can_pause() && deadline > self.now).then_some(deadline)
    }
}

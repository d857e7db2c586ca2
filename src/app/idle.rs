//! When the desktop must not blank or lock the screen.

use std::time::Duration;

use super::State;
use crate::play::{Phase, Time};

/// A step-by-step or gentle run never pauses by itself. After this long with no key, its player has left.
const MAX_THINKING_TIME: Duration = Duration::from_secs(5 * 60);

impl State {
    /// Whether a run or a replay is being played.
    pub(super) fn inhibits_idle(&self) -> bool {
        let session = &self.run.session;
        match self.replay() {
            Some(replay) => replay.is_playing(),
            None if self.waits_for_key() => self.thinking_deadline().is_some(),
            None => session.can_pause(),
        }
    }

    /// When a run that waits for a key stops counting as play, if that is still to come.
    pub(super) fn thinking_deadline(&self) -> Option<Time> {
        let deadline = self.last_control_at + MAX_THINKING_TIME;
        (self.waits_for_key() && deadline > self.now).then_some(deadline)
    }

    fn waits_for_key(&self) -> bool {
        let session = &self.run.session;
        session.can_pause() && (session.is_stepwise() || session.phase() == Phase::Blocked)
    }
}

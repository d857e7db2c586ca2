//! Switching gentle play, and offering it to somebody who keeps crashing at once.

use std::time::Duration;

use super::State;
use crate::game::{Mode, Outcome};
use crate::store::{FinishedRun, SettingsChange};

const QUICK_CRASH: Duration = Duration::from_secs(15);
const CRASHES_BEFORE_OFFER: u8 = 3;

impl State {
    /// Whether new solo runs are gentle, by the setting or by the launch's option.
    pub fn is_gentle(&self) -> bool {
        self.next_run.is_gentle(&self.settings)
    }

    pub(super) fn set_gentle(&mut self, is_gentle: bool) {
        self.next_run.has_gentle_option = false;
        self.change_settings(SettingsChange::Gentle(is_gentle));
    }

    /// Counts a run that has ended or been abandoned.
    pub(super) fn count_quick_crashes(&mut self, FinishedRun { run, end, .. }: &FinishedRun) {
        if run.counts() {
            let is_quick = end.score() == 0 && run.played < QUICK_CRASH;
            let continues = is_quick && end.outcome() == Some(Outcome::Crashed);
            self.quick_crashes = if continues { self.quick_crashes.saturating_add(1) } else { 0 };
        }
    }

    /// Tells whether the result card is to offer it. That happens only once.
    pub(super) fn take_gentle_offer(&mut self) -> bool {
        let would_apply = self.run().counts()
            && self.next_run.race.is_none()
            && self.selection().mode != Mode::Daily
            && !self.is_gentle();
        let offers = would_apply
            && self.quick_crashes >= CRASHES_BEFORE_OFFER
            && !self.settings.gentle_offered;
        if offers {
            self.change_settings(SettingsChange::GentleOffered);
        }
        offers
    }
}

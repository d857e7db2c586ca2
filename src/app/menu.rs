//! The menus that lie over a run which is standing still.

use super::State;
use crate::play::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// A pad's way to all that the header bar offers.
    Pause,
    /// Asks whether to give up a match of several people.
    Restart,
}

impl State {
    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.run.session.pause(self.now);
        self.run.menu = Some(menu);
    }

    /// Closes the menu, and goes on with the run.
    pub(super) fn resume_from_menu(&mut self) {
        let is_waiting = self.run.session.is_paused() || self.run.session.is_joining();
        if self.run.menu.take().is_some() && is_waiting {
            self.run.session.toggle_pause(self.now);
        }
    }

    /// A menu goes when its run moves on, or something else covers it.
    pub(super) fn update_menu(&mut self) {
        let is_still = self.run.session.is_paused() || self.run.session.phase() == Phase::Ready;
        if !is_still || self.is_run_covered() {
            self.run.menu = None;
        }
    }

    /// Restarts, but asks first where one stray key would end the match of several people.
    pub(super) fn ask_to_restart(&mut self) {
        let session = &self.run.session;
        if session.rules().lineup.players() > 1 && session.is_in_progress() {
            self.open_menu(Menu::Restart);
        } else {
            self.restart();
        }
    }
}

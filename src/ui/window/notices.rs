//! Telling the player something without stopping the game.

use std::fmt::Display;
use std::time::Duration;

use adw::subclass::prelude::*;

use super::Window;
use crate::terminal;
use crate::ui::notice_list;

/// Long enough to read two lines about a file while steering.
const LONG: Duration = Duration::from_secs(10);
const SHORT: Duration = Duration::from_secs(3);
const COMPLAINT: &str = "complaint";

impl Window {
    /// For what the player asked for and cannot have. It goes to standard error too.
    pub(super) fn complain(&self, error: &dyn Display) {
        terminal::print_error(error);
        notice_list::post(&self.imp().notices, COMPLAINT, &error.to_string(), LONG);
    }

    /// The player has asked again, or for something else.
    pub(super) fn withdraw_complaint(&self) {
        notice_list::withdraw(&self.imp().notices, COMPLAINT);
    }

    /// For trouble with the files, which every later call would report again.
    pub(super) fn tell_once(&self, text: &str) {
        if self.imp().told.borrow_mut().insert(text.to_owned()) {
            notice_list::post(&self.imp().notices, text, text, LONG);
        }
    }

    pub(super) fn mention(&self, text: &str) {
        notice_list::post(&self.imp().notices, "mention", text, SHORT);
    }
}

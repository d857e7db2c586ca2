//! Telling the player something without stopping the game.

use std::fmt::Display;

use adw::subclass::prelude::*;

use super::Window;
use crate::cli::output;

/// Long enough to read two lines about a file while steering.
const SECONDS_SHOWN: u32 = 10;

impl Window {
    /// For what the player asked for and cannot have. A launch from a terminal hears of it too.
    pub(super) fn complain(&self, error: &dyn Display) {
        output::complain(error);
        self.tell(&error.to_string(), SECONDS_SHOWN);
    }

    pub(super) fn tell_once(&self, text: &str) {
        if self.imp().told.borrow_mut().insert(text.to_owned()) {
            self.tell(text, SECONDS_SHOWN);
        }
    }

    pub(super) fn mention(&self, text: &str) {
        self.tell(text, 2);
    }

    fn tell(&self, text: &str, seconds: u32) {
        // A toast's own title is markup, and is cut off at one line.
        let label = gtk::Label::builder()
            .label(text)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .max_width_chars(60)
            .margin_top(4)
            .margin_bottom(4)
            .build();
        self.imp()
            .toasts
            .add_toast(adw::Toast::builder().custom_title(&label).timeout(seconds).build());
    }
}

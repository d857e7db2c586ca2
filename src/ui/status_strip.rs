//! The line under the header bar: goal, ghost, timer, rounds. It hides when it has nothing to say.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::flat_bin::FlatBin;
use super::widgets;
use crate::paint::Palette;

/// Six of them, with their numbers, fit the narrowest window.
const BADGE_HEIGHT: i32 = 13;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "status_strip.ui")]
    pub struct StatusStrip {
        #[template_child]
        pub tally: TemplateChild<FlatBin>,
        #[template_child]
        pub text: TemplateChild<gtk::Label>,
        pub rounds_won: RefCell<Vec<u8>>,
    }

    templated_widget!(StatusStrip, "CoilStatusStrip", gtk::Box);
    impl ObjectImpl for StatusStrip {}
    impl WidgetImpl for StatusStrip {}
    impl BoxImpl for StatusStrip {}
}

glib::wrapper! {
    pub struct StatusStrip(ObjectSubclass<imp::StatusStrip>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatusStrip {
    /// `rounds_won` has a number for each snake in versus, and none otherwise.
    pub fn show(&self, remarks: &[String], rounds_won: &[u8], palette: &'static Palette) {
        let imp = self.imp();
        self.set_visible(!remarks.is_empty() || !rounds_won.is_empty());
        widgets::show_text(&imp.text, &remarks.join("  ·  "));
        imp.tally.set_visible(!rounds_won.is_empty());
        if imp.rounds_won.replace(rounds_won.to_vec()) != rounds_won {
            let tally = gtk::Box::new(gtk::Orientation::Horizontal, 2);
            for (snake, wins) in rounds_won.iter().enumerate() {
                tally.append(&widgets::badge(snake, palette, BADGE_HEIGHT));
                tally.append(
                    &gtk::Label::builder()
                        .label(wins.to_string())
                        .margin_end(3)
                        .css_classes(["heading"])
                        .build(),
                );
            }
            imp.tally.set_child(Some(&tally));
        }
    }

    /// Makes the next [`StatusStrip::show`] draw the snakes again.
    pub fn forget(&self) {
        self.imp().rounds_won.take();
    }
}

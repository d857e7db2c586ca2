//! The widget that shows a [`StatusLine`](crate::app::StatusLine). It is hidden while that is empty.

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
    pub fn set_text(&self, text: &str) {
        widgets::set_text_or_hide(&self.imp().text, text);
    }

    pub fn set_rounds_won(&self, rounds_won: &[u8], palette: &'static Palette) {
        let tally = gtk::Box::new(gtk::Orientation::Horizontal, 2);
        for (snake, wins) in rounds_won.iter().enumerate() {
            let label = gtk::Label::builder().label(wins.to_string()).css_classes(["heading"]);
            tally.append(&widgets::badge(snake, palette, BADGE_HEIGHT));
            tally.append(&label.margin_end(3).build());
        }
        self.imp().tally.set_child(Some(&tally));
        self.imp().tally.set_visible(!rounds_won.is_empty());
    }
}

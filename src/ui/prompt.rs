//! The hint over a board that is waiting: how to start, the count, who is who.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::widgets;
use crate::paint::Palette;

const BADGE_HEIGHT: i32 = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub title: String,
    pub detail: String,
    /// In versus, one for each snake.
    pub seats: Vec<Seat>,
    pub is_count: bool,
    pub place: gtk::Align,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub keys: Vec<String>,
}

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "prompt.ui")]
    pub struct Prompt {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub legend: TemplateChild<adw::Bin>,
        pub shown: RefCell<Option<Message>>,
    }

    templated_widget!(Prompt, "CoilPrompt", gtk::Box);
    impl ObjectImpl for Prompt {}
    impl WidgetImpl for Prompt {}
    impl BoxImpl for Prompt {}
}

glib::wrapper! {
    pub struct Prompt(ObjectSubclass<imp::Prompt>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Prompt {
    pub fn show(&self, message: Option<Message>, palette: &'static Palette) {
        let imp = self.imp();
        if imp.shown.replace(message.clone()) == message {
            return;
        }
        self.set_visible(message.is_some());
        let Some(message) = message else { return };
        widgets::show_text(&imp.title, &message.title);
        widgets::show_text(&imp.detail, &message.detail);
        imp.legend.set_visible(!message.seats.is_empty());
        imp.legend.set_child(Some(&legend(&message.seats, palette)));
        if message.is_count {
            self.add_css_class("count")
        } else {
            self.remove_css_class("count")
        }
        self.set_valign(message.place);
        // In GTK 4.8, a new alignment alone does not have the overlay place it again.
        self.queue_resize();
    }

    /// Makes the next [`Prompt::show`] draw the snakes again.
    pub fn forget(&self) {
        self.imp().shown.take();
        self.set_visible(false);
    }
}

fn legend(seats: &[Seat], palette: &'static Palette) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(4).column_spacing(8).margin_top(6).build();
    for (snake, seat) in seats.iter().enumerate() {
        let name = gtk::Label::builder()
            .label(&seat.name)
            .xalign(0.0)
            .ellipsize(gtk::pango::EllipsizeMode::Middle)
            .build();
        grid.attach(&widgets::badge(snake, palette, BADGE_HEIGHT), 0, snake as i32, 1, 1);
        grid.attach(&name, 1, snake as i32, if seat.keys.is_empty() { 2 } else { 1 }, 1);
        if !seat.keys.is_empty() {
            grid.attach(&widgets::keys(&seat.keys), 2, snake as i32, 1, 1);
        }
    }
    grid
}

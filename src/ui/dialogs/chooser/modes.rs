use gtk::prelude::*;

use super::Chooser;
use crate::game::{Mode, Rules};
use crate::labels;
use crate::ui::dialogs::{help, picture_card, samples};

impl Chooser {
    pub(super) fn fill_modes(&self, column: &gtk::Box) {
        let today = self.dispatcher().read(|state| state.today());
        let cards = Mode::ALL.map(|mode| {
            let card = self.card(mode.into());
            let rules = if mode == Mode::Daily { Rules::daily(today) } else { Rules::of(mode) };
            let about = help::about_mode(mode);
            let footer = picture_card::caption(&about, "caption").upcast();
            picture_card::fill(
                &card,
                || samples::sample(rules),
                self.palette(),
                &labels::mode(mode),
                Some(footer),
            );
            card.update_property(&[gtk::accessible::Property::Description(&about)]);
            card
        });
        let grid = picture_card::grid(cards.clone());
        grid.set_max_children_per_line(3);
        grid.set_valign(gtk::Align::Fill);
        grid.set_vexpand(true);
        column.append(&grid);
        if let Some(current) = cards.iter().find(|card| card.has_css_class("current")) {
            // The grid takes the focus only once it has been laid out.
            current.add_tick_callback(|card, _| (!card.grab_focus()).into());
        }
    }
}

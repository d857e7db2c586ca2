//! The chooser's page for versus: who plays, and on which board.

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use super::{Chooser, PAGE_SPACING};
use crate::game::{Lineup, Strength};
use crate::labels;
use crate::ui::widgets;

impl Chooser {
    pub(super) fn build_versus(&self, column: &gtk::Box) {
        let lineups = [Some(self.current().lineup), self.dispatcher().settings().versus];
        let last = lineups.into_iter().flatten().find(|lineup| lineup.is_versus());
        let players = widgets::spin_button(Lineup::PLAYERS, 1.0);
        let rivals = widgets::spin_button(Lineup::RIVALS, 1.0);
        let strength =
            widgets::combo_row(&tr!("Strength of the rivals"), Strength::ALL.map(labels::strength));
        players.set_value(last.map_or(1, Lineup::players) as f64);
        rivals.set_value(last.map_or(1, Lineup::rivals) as f64);
        strength.set_selected(last.map_or(Strength::Easy, Lineup::strength) as u32);
        let boards = adw::Bin::new();
        column.append(&widgets::group(
            "",
            [
                widgets::control_row(&tr!("Players"), "", &players).upcast::<gtk::Widget>(),
                widgets::control_row(&tr!("Computer rivals"), "", &rivals).upcast(),
                strength.clone().upcast(),
            ],
        ));
        column.append(&boards);

        let update_boards = glib::clone!(
            #[weak(rename_to = chooser)]
            self,
            #[weak]
            players,
            #[weak]
            rivals,
            #[weak]
            strength,
            move || {
                // Two snakes at least, and six at most.
                rivals.set_range(
                    (2.0 - players.value()).max(0.0),
                    Lineup::MAX_SNAKES as f64 - players.value(),
                );
                strength.set_sensitive(rivals.value() > 0.0);
                let lineup =
                    Strength::ALL.get(strength.selected() as usize).and_then(|&strength| {
                        Lineup::new(players.value() as u8, rivals.value() as u8, strength)
                    });
                boards.set_child(lineup.map(|lineup| chooser.boards_for(lineup)).as_ref());
            }
        );
        for spin in [players, rivals] {
            let update_boards = update_boards.clone();
            // Later, because a typed number is entered as the focus leaves, perhaps for one of the boards.
            spin.connect_value_changed(move |_| {
                let update_boards = update_boards.clone();
                glib::spawn_future_local(async move { update_boards() });
            });
            spin.connect_changed(apply_typed_number);
        }
        update_boards();
        strength.connect_selected_notify(move |_| update_boards());
    }

    fn boards_for(&self, lineup: Lineup) -> gtk::Box {
        let column = gtk::Box::new(gtk::Orientation::Vertical, PAGE_SPACING);
        self.add_levels(&column, lineup);
        column
    }
}

/// Lets the boards follow a number as it is typed.
fn apply_typed_number(spin: &gtk::SpinButton) {
    let (min, max) = spin.range();
    if let Some(number) = spin.text().parse().ok().filter(|it| (min..=max).contains(it)) {
        spin.set_value(number);
    }
}

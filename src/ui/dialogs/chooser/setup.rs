//! The chooser's second step: the rules of the game that was picked, and Play.

use adw::prelude::*;
use tr::tr;

use crate::app::{Event, State};
use crate::game::{Selection, Twist};
use crate::labels;
use crate::paint::Sample;
use crate::ui::dialogs::rules::RuleRows;
use crate::ui::dialogs::{help, play_page};
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

pub(super) fn page(dispatcher: &Dispatcher, selection: &Selection) -> gtk::Box {
    let rows = RuleRows { dispatcher: dispatcher.clone(), selection: selection.clone() };
    let rules = widgets::group("", rows.speed_and_size());
    if !selection.lineup.is_versus() {
        rules.add(&gentle_row(dispatcher));
    }
    let twists = widgets::group(&tr!("Twists"), Twist::ALL.map(|twist| rows.twist(twist)));
    let groups = seats(dispatcher, selection.lineup.players()).into_iter().chain([rules, twists]);
    let selection = selection.clone();
    play_page(dispatcher, &widgets::page(groups), move || Event::Choose(selection.clone()))
}

fn gentle_row(dispatcher: &Dispatcher) -> adw::ActionRow {
    let (switch, sender) = (gtk::Switch::new(), dispatcher.clone());
    dispatcher
        .bind(&switch, "active", State::is_gentle, move |it| sender.dispatch(Event::SetGentle(it)));
    let row = widgets::control_row(&labels::gentle(), &tr!("The snake never crashes"), &switch);
    row.add_prefix(&help::picture(dispatcher, Sample::FreeDirection));
    row
}

/// Who takes each seat, where there is a choice.
fn seats(dispatcher: &Dispatcher, count: usize) -> Option<adw::PreferencesGroup> {
    let players = dispatcher.read(|state| state.players().clone());
    let row = |seat: usize| {
        let names = players.keys().map(|&player| labels::player(&players, player));
        let title = tr!("Player {number}", number = seat + 1);
        // Translators: somebody who plays a match without being one of the stored players.
        let row = widgets::combo_row(&title, names.chain([tr!("Guest")]));
        let read = move |state: &State| {
            let before = |&&player: &&_| Some(player) != state.seated_players()[seat];
            state.players().keys().take_while(before).count() as u32
        };
        let (sender, players) = (dispatcher.clone(), players.clone());
        dispatcher.bind(&row, "selected", read, move |index| {
            sender.dispatch(Event::SeatPlayer(seat, players.keys().nth(index as usize).copied()));
        });
        row
    };
    (count > 1 && players.len() > 1).then(|| widgets::group("", (0..count).map(row)))
}

//! The preferences. Each control changes the settings at once.
//!
//! This is not an `AdwPreferencesWindow`, whose switcher warns on closing in libadwaita 1.2.

mod general;
mod keys;

use adw::prelude::*;
use tr::tr;

use super::rules::RuleRows;
use crate::game::{Mode, Scope};
use crate::labels;
use crate::store::SettingsChange;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

/// Opens on the rules of the game in play.
pub fn preferences(dispatcher: &Dispatcher) -> adw::Window {
    let pages = widgets::stack();
    for (title, page) in [
        (tr!("Rules"), rules_page as fn(&Dispatcher) -> _),
        (tr!("General"), general::page),
        (tr!("Keys"), keys::page),
    ] {
        let dispatcher = dispatcher.clone();
        pages.add_titled(&widgets::lazy(move || page(&dispatcher)), None, &title);
    }
    widgets::dialog_with_header(&tr!("Preferences"), &widgets::switcher_bar(&pages), &pages)
}

fn rules_page(dispatcher: &Dispatcher) -> adw::PreferencesPage {
    let selection = dispatcher.read(|state| state.selection().clone());
    let (scope, is_open_board) = (selection.scope(), selection.level.is_none());
    let title = match scope {
        Scope::Mode(mode) => labels::mode(mode),
        Scope::Levels => tr!("Levels"),
        Scope::Matches => tr!("Versus"),
    };
    if scope == Mode::Daily.into() {
        let group = widgets::group(&title, gtk::Widget::NONE.cloned());
        group.set_description(Some(&tr!(
            "Its rules are the same for everybody. Choose another game to set its speed and size."
        )));
        return widgets::page([group]);
    }
    let rows = RuleRows { dispatcher: dispatcher.clone(), selection };
    let pace = widgets::group(&title, rows.speed_and_size());
    pace.set_description(Some(&tr!(
        "Changes apply to the next run. Each set of rules has its own high scores."
    )));
    let board = is_open_board.then(|| widgets::group("", rows.edges_and_foods()));
    let reset = reset_group(dispatcher, SettingsChange::ResetRules(scope));
    widgets::page([Some(pace), board, Some(reset)].into_iter().flatten())
}

fn reset_group(dispatcher: &Dispatcher, change: SettingsChange) -> adw::PreferencesGroup {
    let (button, dispatcher) = (widgets::pill(&tr!("Reset")), dispatcher.clone());
    button.connect_clicked(move |_| dispatcher.change_settings(change.clone()));
    widgets::group("", [button])
}

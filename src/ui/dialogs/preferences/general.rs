//! The theme, sound, the timer and the hint.

use adw::prelude::*;
use tr::tr;

use crate::app::State;
use crate::game::{Mode, Rules};
use crate::labels;
use crate::store::{Settings, SettingsChange};
use crate::theme::Theme;
use crate::ui::dialogs::picture_card;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets::{self, control_row};

pub(super) fn page(dispatcher: &Dispatcher) -> adw::PreferencesPage {
    let cards = Theme::ALL.map(|theme| theme_card(dispatcher, theme));
    cards[1..].iter().for_each(|card| card.set_group(Some(&cards[0])));
    let switch = |is_on: bool, change: fn(bool) -> SettingsChange| {
        let (switch, dispatcher) =
            (gtk::Switch::builder().active(is_on).build(), dispatcher.clone());
        switch.connect_active_notify(move |it| dispatcher.change_settings(change(it.is_active())));
        switch
    };
    let Settings { muted, timer, hint, .. } = *dispatcher.settings();
    let about_timer = tr!("Shows your times against your best");
    let about_hint = tr!(
        "Shows the autopilot’s route as you steer, from the next run on. Such runs stay out of the high scores."
    );
    let switches = [
        control_row(&tr!("Sound"), "", &switch(!muted, |is_on| SettingsChange::Muted(!is_on))),
        control_row(&tr!("Timer"), &about_timer, &switch(timer, SettingsChange::Timer)),
        control_row(&tr!("Hint"), &about_hint, &switch(hint, SettingsChange::Hint)),
    ];
    widgets::page([
        widgets::group(&tr!("Theme"), [picture_card::grid(cards)]),
        widgets::group("", switches),
    ])
}

fn theme_card(dispatcher: &Dispatcher, theme: Theme) -> gtk::ToggleButton {
    let card = gtk::ToggleButton::builder().active(dispatcher.settings().theme == theme).build();
    picture_card::set_content(
        card.upcast_ref(),
        Rules::of(Mode::Rush),
        widgets::palette(theme).with(dispatcher.read(State::own_appearance)),
        &labels::theme(theme),
    );
    let dispatcher = dispatcher.clone();
    card.connect_toggled(move |card| {
        if card.is_active() {
            dispatcher.change_settings(SettingsChange::Theme(theme));
        }
    });
    card
}

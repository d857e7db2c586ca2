//! The theme, sound, and aids.

use adw::prelude::*;
use tr::tr;

use crate::game::{Mode, Rules};
use crate::labels;
use crate::store::Settings;
use crate::theme::Theme;
use crate::ui::dialogs::{picture_card, samples};
use crate::ui::profile::{Profile, palette_of};
use crate::ui::widgets;

pub(super) fn page(profile: &Profile) -> adw::PreferencesPage {
    let cards = Theme::ALL.map(|theme| theme_card(profile, theme));
    cards[1..].iter().for_each(|card| card.set_group(Some(&cards[0])));
    let switch = |title: String, subtitle: String, is_on: bool, set: fn(&mut Settings, bool)| {
        let (switch, profile) = (gtk::Switch::builder().active(is_on).build(), profile.clone());
        switch.connect_active_notify(move |switch| {
            let is_on = switch.is_active();
            profile.change(move |settings| set(settings, is_on));
        });
        widgets::control_row(&title, &subtitle, &switch)
    };
    let Settings { muted, timer, hint, .. } = *profile.settings();
    let switches = [
        switch(tr!("Sound"), String::new(), !muted, |settings, on| settings.muted = !on),
        switch(tr!("Timer"), tr!("Shows your times against your best"), timer, |settings, on| {
            settings.timer = on
        }),
        switch(
            tr!("Hint"),
            tr!(
                "Shows the autopilot’s route as you steer, from the next run on. Such runs stay out of the high scores."
            ),
            hint,
            |settings, on| settings.hint = on,
        ),
    ];
    widgets::page([
        widgets::group(&tr!("Theme"), [picture_card::grid(cards)]),
        widgets::group("", switches),
    ])
}

fn theme_card(profile: &Profile, theme: Theme) -> gtk::ToggleButton {
    let card = gtk::ToggleButton::builder().active(profile.theme() == theme).build();
    picture_card::fill(
        &card,
        || samples::sample(Rules::of(Mode::Rush)),
        palette_of(theme),
        &labels::theme(theme),
        None,
    );
    let profile = profile.clone();
    card.connect_toggled(move |card| {
        if card.is_active() {
            profile.change(move |settings| settings.theme = theme);
        }
    });
    card
}

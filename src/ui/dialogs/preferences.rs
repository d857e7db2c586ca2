//! The preferences. Each control writes to the profile at once.
//!
//! This is not an `AdwPreferencesWindow`, whose switcher warns on closing in libadwaita 1.2.

mod keys;
mod look;
mod rules;

use std::cell::Cell;

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use crate::game::Mode;
use crate::ui::profile::Profile;
use crate::ui::widgets;

/// Opens on the rules of `mode`.
pub fn preferences(profile: &Profile, mode: Mode) -> adw::Window {
    let pages = gtk::Stack::builder().hhomogeneous(false).vhomogeneous(false).build();
    let [for_rules, for_look, for_keys] = [profile; 3].map(Profile::clone);
    pages.add_titled(&widgets::lazy(move || rules::page(&for_rules, mode)), None, &tr!("Rules"));
    pages.add_titled(&widgets::lazy(move || look::page(&for_look)), None, &tr!("General"));
    pages.add_titled(&widgets::lazy(move || keys::page(&for_keys)), None, &tr!("Keys"));
    let header = adw::HeaderBar::new();
    header.set_title_widget(Some(&gtk::StackSwitcher::builder().stack(&pages).build()));
    let window = widgets::dialog_with_header(&tr!("Preferences"), &header, &pages);
    // A number that has been typed but not yet entered is meant all the same.
    window.connect_close_request(|window| {
        let typed_in = GtkWindowExt::focus(window)
            .and_then(|focus| focus.ancestor(gtk::SpinButton::static_type()));
        typed_in.and_downcast::<gtk::SpinButton>().iter().for_each(gtk::SpinButton::update);
        glib::Propagation::Proceed
    });
    window
}

fn reset_button() -> gtk::Button {
    gtk::Button::builder()
        .label(tr!("Reset"))
        .halign(gtk::Align::Center)
        .css_classes(["pill"])
        .build()
}

/// Calls `follow` now, and after each change to the profile until `page`'s window closes.
fn keep_following(
    page: &adw::PreferencesPage,
    profile: &Profile,
    follow: impl Fn(&Profile) + 'static,
) {
    follow(profile);
    let (handler, profile) = (Cell::new(Some(profile.connect_changed(follow))), profile.clone());
    page.connect_unrealize(move |_| {
        handler.take().into_iter().for_each(|handler| profile.disconnect(handler))
    });
}

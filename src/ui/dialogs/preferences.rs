//! The preferences. Each control writes to the profile at once.

mod keys;
mod look;
mod rules;

use std::cell::Cell;

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use crate::game::Mode;
use crate::ui::profile::Profile;

/// Opens on the rules of `mode`.
pub fn preferences(profile: &Profile, mode: Mode) -> adw::PreferencesWindow {
    let window = adw::PreferencesWindow::builder()
        .title(tr!("Preferences"))
        .search_enabled(false)
        .width_request(360)
        .default_width(560)
        .default_height(640)
        .build();
    for (page, title, icon) in [
        (rules::page(profile, mode), tr!("Rules"), "view-grid-symbolic"),
        (look::page(profile), tr!("General"), "preferences-color-symbolic"),
        (keys::page(profile), tr!("Keys"), "input-keyboard-symbolic"),
    ] {
        page.set_title(&title);
        page.set_icon_name(Some(icon));
        window.add(&page);
    }
    // A number that has been typed but not yet entered is meant all the same.
    window.connect_close_request(|window| {
        let typed_in = GtkWindowExt::focus(window)
            .and_then(|focus| focus.ancestor(gtk::SpinButton::static_type()));
        typed_in.and_downcast::<gtk::SpinButton>().iter().for_each(gtk::SpinButton::update);
        glib::Propagation::Proceed
    });
    window
}

/// Calls `follow` now, and after each change to the profile for as long as `page` is shown in a window.
fn keep_following(
    page: &adw::PreferencesPage,
    profile: &Profile,
    follow: impl Fn(&Profile) + 'static,
) {
    follow(profile);
    let (handler, profile) = (Cell::new(Some(profile.connect_changed(follow))), profile.clone());
    page.connect_root_notify(move |page| {
        if let Some(handler) = page.root().is_none().then(|| handler.take()).flatten() {
            profile.disconnect(handler);
        }
    });
}

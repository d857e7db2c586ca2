//! The preferences. Each control changes the settings at once.
//!
//! This is not an `AdwPreferencesWindow`, whose switcher warns on closing in libadwaita 1.2.

mod general;
mod keys;
mod rules;

use std::cell::Cell;
use std::sync::Arc;

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

/// Opens on the rules of the mode in play.
pub fn preferences(dispatcher: &Dispatcher) -> adw::Window {
    let pages = gtk::Stack::builder().hhomogeneous(false).vhomogeneous(false).build();
    for (title, page) in [
        (tr!("Rules"), rules::page as fn(&Dispatcher) -> _),
        (tr!("General"), general::page),
        (tr!("Keys"), keys::page),
    ] {
        let dispatcher = dispatcher.clone();
        pages.add_titled(&widgets::lazy(move || page(&dispatcher)), None, &title);
    }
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

/// Calls `update` now, and after each change to the settings until `page`'s window closes.
fn watch_settings(
    page: &adw::PreferencesPage,
    dispatcher: &Dispatcher,
    update: impl Fn() + 'static,
) {
    update();
    let shown = Cell::new(dispatcher.settings());
    let handler = Cell::new(Some(dispatcher.connect_updated(move |dispatcher| {
        if !Arc::ptr_eq(&shown.replace(dispatcher.settings()), &dispatcher.settings()) {
            update();
        }
    })));
    let dispatcher = dispatcher.clone();
    page.connect_unrealize(move |_| {
        handler.take().into_iter().for_each(|it| dispatcher.disconnect(it))
    });
}

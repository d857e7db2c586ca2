//! Every window but the main one. Each is built when it is asked for, and none is kept.

mod calendar;
mod chooser;
mod files;
mod help;
mod lazy_grid;
mod picture_card;
mod players;
mod preferences;
mod rules;
mod scores;
mod shortcuts;

use adw::prelude::*;
pub use chooser::Chooser;
pub use files::{export, file_to_open, file_to_save};
use gtk::glib;
pub use help::{about, help};
pub use players::players;
pub use preferences::preferences;
pub use scores::scores;
pub use shortcuts::{QUIT_KEYS, accelerators, shortcuts};
use tr::tr;

use super::dispatcher::Dispatcher;
use super::widgets;
use crate::app::{Event, State};

fn send_on_click(
    dispatcher: &Dispatcher,
    button: &gtk::Button,
    event: impl Fn() -> Event + 'static,
) {
    let dispatcher = dispatcher.clone();
    button.connect_clicked(move |_| dispatcher.dispatch(event()));
}

/// A page above a Play button, which sends the event and closes the dialog.
/// While the page shows, that is the dialog's default button.
fn play_page(
    dispatcher: &Dispatcher,
    page: &adw::PreferencesPage,
    event: impl Fn() -> Event + 'static,
) -> gtk::Box {
    let (play, bar) = (widgets::pill(&tr!("Play")), gtk::ActionBar::new());
    play.add_css_class("suggested-action");
    send_on_click(dispatcher, &play, event);
    play.connect_clicked(widgets::close_dialog);
    let set_default = |play: &gtk::Button| {
        let dialog = play.root().and_downcast::<gtk::Window>();
        dialog
            .iter()
            .for_each(|dialog| dialog.set_default_widget(play.is_mapped().then_some(play)));
    };
    play.connect_map(set_default);
    play.connect_unmap(set_default);
    bar.set_center_widget(Some(&play));
    above_bar(page, &bar)
}

/// A dialog in which a deletion can be undone until it closes.
fn dialog_with_undo(
    dispatcher: &Dispatcher,
    title: &str,
    header: &adw::HeaderBar,
    content: &impl IsA<gtk::Widget>,
) -> adw::Window {
    let (bar, undo) = (gtk::ActionBar::new(), gtk::Button::with_label(&tr!("Undo")));
    let text = widgets::paragraph("").xalign(0.0).margin_start(6).build();
    bar.pack_start(&text);
    bar.pack_end(&undo);
    send_on_click(dispatcher, &undo, || Event::Undo);
    dispatcher.watch(&bar, State::undoable, move |bar, done| {
        bar.set_visible(done.is_some());
        if let Some(done) = done {
            text.set_text(done);
            undo.update_property(&[gtk::accessible::Property::Description(done)]);
            // What had the focus has gone.
            undo.grab_focus();
        }
    });
    let (dialog, dispatcher) =
        (widgets::dialog_with_header(title, header, &above_bar(content, &bar)), dispatcher.clone());
    dialog.connect_close_request(move |_| {
        dispatcher.dispatch(Event::CommitDeletion);
        glib::Propagation::Proceed
    });
    dialog
}

fn above_bar(content: &impl IsA<gtk::Widget>, bar: &gtk::ActionBar) -> gtk::Box {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.set_vexpand(true);
    column.append(content);
    column.append(bar);
    column
}

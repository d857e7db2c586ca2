//! The card that shows a [`Menu`] over the board.

use adw::prelude::*;
use tr::tr;

use super::widgets;
use crate::app::Menu;

/// The card, and the button that has the focus at first.
pub fn build(menu: Menu) -> (gtk::ScrolledWindow, gtk::Button) {
    let (title, first, others) = match menu {
        Menu::Pause => (
            tr!("Paused"),
            tr!("Resume"),
            vec![
                (tr!("New Game"), "win.choose"),
                (tr!("High Scores"), "win.scores"),
                (tr!("Restart"), "win.restart"),
                (tr!("Watch the Autopilot"), "win.watch-autopilot"),
                (tr!("Watch the Last Run"), "win.watch-last-run"),
                (tr!("Players and Snakes"), "win.players"),
                (tr!("Preferences"), "win.preferences"),
                (tr!("How to Play"), "win.help"),
                (tr!("Full Screen"), "win.fullscreen"),
                (tr!("Quit"), "app.quit"),
            ],
        ),
        Menu::Restart => (
            tr!("Restart the Match?"),
            tr!("Keep Playing"),
            vec![(tr!("Restart"), "win.restart-match")],
        ),
    };
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Dialog)
        .css_classes(["result"])
        .build();
    column.append(&widgets::paragraph(&title).css_classes(["title-2"]).margin_bottom(9).build());
    let first = gtk::Button::builder().label(first).action_name("win.resume");
    let first = first.css_classes(["pill", "suggested-action"]).margin_bottom(6).build();
    column.append(&first);
    for (label, action) in others {
        column.append(
            &gtk::Button::builder().label(label).action_name(action).css_classes(["flat"]).build(),
        );
    }
    let card = gtk::ScrolledWindow::builder()
        .child(&gtk::Viewport::builder().child(&column).scroll_to_focus(true).build())
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_width(true)
        .propagate_natural_height(true)
        .focusable(false)
        .overflow(gtk::Overflow::Hidden)
        .css_classes(["floating"])
        .build();
    column.update_property(&[gtk::accessible::Property::Label(&title)]);
    (card, first)
}

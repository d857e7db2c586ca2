//! The How to Play and About dialogs.

use gtk::prelude::*;
use itertools::Itertools;
use tr::tr;

use crate::game::{Mode, Twist};
use crate::ui::widgets::{self, group, row};
use crate::{APP_ID, labels};

pub(super) fn gentle_description() -> String {
    tr!(
        "The snake never crashes. It waits in front of obstacles, and goes back when it is shut in."
    )
}

pub fn help() -> adw::Window {
    let basics = [
        row(
            &tr!("Eat and grow"),
            &tr!(
                "Each food scores a point and makes the snake longer. Fill the whole board to win."
            ),
        ),
        row(
            &tr!("Do not crash"),
            &tr!("Walls, solid edges and snakes, your own included, end the run."),
        ),
        row(
            &tr!("Steer"),
            &tr!(
                "Use the arrow keys, swipe or drag across the board, or plug in a gamepad. Quick turns wait in line, so none is lost."
            ),
        ),
        row(
            &tr!("Rewind"),
            &tr!(
                "Backspace or a shoulder button goes back in time, and after a crash to your last chance. The rest is practice."
            ),
        ),
        row(&labels::gentle(), &gentle_description()),
        row(
            &tr!("Leave at any time"),
            &tr!("An unfinished run is saved, and waits for you to come back."),
        ),
    ];
    let more = [
        row(
            &tr!("Levels"),
            &tr!(
                "Eat the food that a level asks for. Fewer steps earn more stars. A portal leads to the one that looks like it."
            ),
        ),
        row(
            &tr!("Versus"),
            &tr!(
                "The last snake alive takes the round. When two heads meet, the longer snake survives."
            ),
        ),
        row(
            &tr!("Replays"),
            &tr!(
                "Watch a run again from the high scores, race its ghost, or save it for a friend."
            ),
        ),
        row(
            &tr!("Autopilot"),
            &tr!("It can play for you, or hint at a route. Such runs stay out of the high scores."),
        ),
    ];
    let modes = Mode::ALL.map(|mode| row(&labels::mode(mode), &mode_description(mode)));
    let twists = Twist::ALL.map(|twist| row(&labels::twist(twist), &twist_description(twist)));
    let page = widgets::long_page([
        group("", basics),
        group(&tr!("Modes"), modes),
        // Translators: optional rules that can be added to any mode.
        group(&tr!("Twists"), twists),
        group(&tr!("More to Play"), more),
    ]);
    widgets::dialog(&tr!("How to Play"), &page)
}

/// Not libadwaita's own window, whose pages warn and can crash on resizing in 1.2.
pub fn about() -> adw::Window {
    // Translators: your names, one to a line. A machine-translated catalog says so here.
    let translators = Some(tr!("translator-credits")).filter(|names| names != "translator-credits");
    let lines = [tr!("The Coil contributors"), tr!("Free software under the MIT licence")];
    let credits = widgets::paragraph(&lines.into_iter().chain(translators).join("\n"))
        .justify(gtk::Justification::Center)
        .build();
    let page = adw::StatusPage::builder()
        .icon_name(APP_ID)
        .title("Coil")
        .description(env!("CARGO_PKG_VERSION"))
        .child(&credits)
        .build();
    let dialog = widgets::dialog(&tr!("About Coil"), &page);
    dialog.set_default_size(360, 480);
    dialog
}

pub(super) fn mode_description(mode: Mode) -> String {
    match mode {
        Mode::Classic => tr!("One food, solid edges"),
        Mode::Meadow => tr!("Wide and unhurried"),
        Mode::Rush => tr!("Faster with every food"),
        Mode::Feast => tr!("Ten foods at once"),
        Mode::Endless => tr!("No edges, no game over"),
        Mode::Daily => tr!("The same for everyone today"),
    }
}

pub(super) fn twist_description(twist: Twist) -> String {
    match twist {
        Twist::Bonus => tr!("A rare fruit, worth more the sooner you eat it"),
        Twist::Rubble => tr!("Every second food leaves a wall"),
        Twist::Poison => tr!("A look-alike that shortens the snake, and kills the shortest"),
        Twist::Flip => tr!("Eating swaps head and tail"),
    }
}

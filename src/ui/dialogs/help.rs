//! The How to Play and About dialogs.

use adw::prelude::*;
use itertools::Itertools;
use tr::tr;

use crate::game::{Edges, Mode, Twist};
use crate::paint::Sample;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets::{self, group, row};
use crate::{APP_ID, labels};

const PICTURE_CELL: i32 = 20;

pub(super) fn picture(dispatcher: &Dispatcher, sample: Sample) -> gtk::DrawingArea {
    widgets::sample(sample, &dispatcher.palette(), PICTURE_CELL)
}

pub fn help(dispatcher: &Dispatcher) -> adw::Window {
    let shown = |sample, title: String, text: String| {
        let row = row(&title, &text);
        row.add_prefix(&picture(dispatcher, sample));
        row
    };
    let basics = [
        shown(
            Sample::Snake(0),
            tr!("Steer"),
            tr!(
                "Use the arrow keys, swipe or drag across the board, or plug in a gamepad. Quick turns wait in line, so none is lost."
            ),
        ),
        shown(
            Sample::Food,
            tr!("Eat and grow"),
            tr!(
                "Each food scores a point and makes the snake longer. Fill the whole board to win."
            ),
        ),
        shown(
            Sample::Wall,
            tr!("Do not crash"),
            tr!("Walls, solid edges and snakes, your own included, end the run."),
        ),
        shown(
            Sample::Mistake,
            tr!("Rewind"),
            tr!(
                "Backspace or a shoulder button goes back in time, and after a crash to your last chance. The rest is practice."
            ),
        ),
        shown(
            Sample::FreeDirection,
            labels::gentle(),
            tr!(
                "The snake never crashes. It waits in front of obstacles, and goes back when it is shut in."
            ),
        ),
    ];
    let board = [
        shown(Sample::Edge(Edges::Solid), labels::edges(Edges::Solid), tr!("They are walls.")),
        shown(
            Sample::Edge(Edges::Wrap),
            labels::edges(Edges::Wrap),
            tr!("They lead to the opposite side."),
        ),
        shown(Sample::Portal, tr!("Portals"), tr!("Each leads to the one that looks like it.")),
        shown(Sample::Warp, tr!("Random warps"), tr!("They lead to any free place.")),
        shown(Sample::Barren, tr!("Shaded floor"), tr!("No food falls there.")),
    ];
    let twists =
        Twist::ALL.map(|it| shown(Sample::Twist(it), labels::twist(it), twist_description(it)));
    let more = [
        shown(
            Sample::Snake(1),
            tr!("Versus"),
            tr!(
                "The last snake alive takes the round. When two heads meet, the longer snake survives."
            ),
        ),
        shown(
            Sample::Ghost,
            tr!("Replays"),
            tr!("Watch a run again from the high scores, race its ghost, or save it for a friend."),
        ),
        shown(
            Sample::Route,
            tr!("Autopilot"),
            tr!("It can play for you, or hint at a route. Such runs stay out of the high scores."),
        ),
        row(
            &tr!("Levels"),
            &tr!("Eat the food that a level asks for. Fewer steps earn more stars."),
        ),
        row(&labels::mode(Mode::Daily), &mode_description(Mode::Daily)),
        row(
            &tr!("Leave at any time"),
            &tr!("An unfinished run is saved, and waits for you to come back."),
        ),
    ];
    let page = widgets::long_page([
        group("", basics),
        group(&tr!("On the Board"), board),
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
        Mode::Daily => tr!(
            "The same for everyone, with three medals to earn. Play each day to build a streak."
        ),
    }
}

pub(super) fn twist_description(twist: Twist) -> String {
    match twist {
        Twist::Bonus => tr!("A rare fruit, worth more the sooner you eat it"),
        Twist::Rubble => tr!("Every second food leaves a wall"),
        Twist::Poison => tr!("A look-alike that shortens the snake, and kills the shortest"),
        Twist::Flip => tr!("Eating swaps head and tail"),
        Twist::Moult => tr!("Every fifth food sheds half the snake, as a wall that crumbles"),
        Twist::Mice => tr!("Food runs away, but more slowly than you"),
        Twist::Tunnels => tr!("Eat one food of a pair to come out at the other, if there is room"),
        Twist::Night => tr!("Only what is near a head or a food is lit"),
    }
}

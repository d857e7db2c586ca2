//! The list of keys, as they are bound now.

use adw::prelude::*;
use gtk::gdk;
use tr::tr;

use crate::app::Control;
use crate::labels;
use crate::ui::input::keymap::Keymap;
use crate::ui::widgets::{self, group};

pub const QUIT_KEYS: &str = "<Control>q";

/// An action that has keys of its own, on every screen.
#[derive(Debug)]
pub struct Accelerator {
    pub action: &'static str,
    pub keys: &'static [&'static str],
    title: String,
}

pub fn accelerators() -> [Accelerator; 9] {
    let accelerator = |action, keys, title| Accelerator { action, keys, title };
    [
        accelerator("win.choose", &["<Control>n"], tr!("New Game")),
        accelerator("win.restart", &["<Control>r"], tr!("Restart")),
        accelerator("win.scores", &["<Control>h"], tr!("High Scores")),
        accelerator("win.open", &["<Control>o"], tr!("Open a Replay or Level…")),
        accelerator("win.fullscreen", &["F11"], tr!("Full Screen")),
        accelerator("win.preferences", &["<Control>comma"], tr!("Preferences")),
        accelerator("win.shortcuts", &["<Control>question"], tr!("Keyboard Shortcuts")),
        accelerator("win.help", &["F1"], tr!("How to Play")),
        accelerator("app.quit", &[QUIT_KEYS], tr!("Quit")),
    ]
}

pub fn shortcuts(keymap: &Keymap, display: &gdk::Display) -> adw::Window {
    let label = |control| keymap.label(control, display);
    let steering = |player| Control::steering(player).map(label).to_vec();
    let space = || key_label("space");
    let playing = [
        row(
            &tr!("Steer"),
            [steering(0), steering(1), ["K", "H", "J", "L"].map(String::from).into()],
        ),
        row(&title(Control::Pause), [vec![space(), label(Control::Pause)]]),
    ];
    let commands =
        Control::COMMANDS[1..].iter().map(|&control| row(&title(control), [vec![label(control)]]));
    let speed_keys = || vec!["+".to_owned(), "−".to_owned()];
    let playing = playing
        .into_iter()
        .chain(commands)
        .chain([row(&tr!("Speed of the autopilot"), [speed_keys()])]);
    let players = (0..Control::PLAYERS)
        .map(|player| row(&tr!("Player {number}", number = player + 1), [steering(player)]));
    let [_, left, _, right] = Control::steering(0).map(label);
    let replays = [
        row(&title(Control::Pause), [vec![space()]]),
        row(&tr!("One Step Back"), [vec![left]]),
        row(&tr!("One Step On"), [vec![right]]),
        row(&tr!("Speed"), [speed_keys()]),
        row(&tr!("To the start or the end"), [vec![key_label("Home"), key_label("End")]]),
        row(&tr!("Play From Here"), [vec![label(Control::Rewind)]]),
        row(&tr!("Leave the Replay"), [vec![key_label("Escape")]]),
    ];
    let general =
        accelerators().map(|it| row(&it.title, [it.keys.iter().copied().map(key_label).collect()]));
    let page = widgets::long_page([
        group(&tr!("Playing"), playing),
        group(&tr!("Versus"), players),
        group(&tr!("Replays"), replays),
        group(&tr!("General"), general),
    ]);
    widgets::dialog(&tr!("Keyboard Shortcuts"), &page)
}

/// What a control does, in words.
pub(super) fn title(control: Control) -> String {
    match control {
        Control::Steer(player, direction) => {
            // Translators: what a key does, such as "Player 2: Left".
            tr!(
                "Player {number}: {direction}",
                number = player + 1,
                direction = labels::direction(direction)
            )
        }
        Control::Pause => tr!("Pause"),
        Control::Restart => tr!("Restart"),
        // Translators: go back in time, in the run that is being played.
        Control::Rewind => tr!("Rewind"),
        Control::Autopilot => tr!("Hand over to the autopilot"),
        Control::Mute => tr!("Sound on or off"),
    }
}

fn key_label(accelerator: &str) -> String {
    gtk::accelerator_parse(accelerator).map_or_else(String::new, |(key, modifiers)| {
        gtk::accelerator_get_label(key, modifiers).into()
    })
}

fn row<const N: usize>(title: &str, lines: [Vec<String>; N]) -> adw::ActionRow {
    let row = widgets::row(title, "");
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(4)
        .valign(gtk::Align::Center)
        .margin_top(6)
        .margin_bottom(6)
        .build();
    row.update_property(&[gtk::accessible::Property::Description(&lines.concat().join(" "))]);
    lines.into_iter().for_each(|keys| column.append(&widgets::key_caps(keys)));
    row.add_suffix(&column);
    row
}

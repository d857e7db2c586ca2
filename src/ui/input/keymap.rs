//! Which key does what.
//!
//! Steering keys go by position, so that WASD is a cross on every layout, and
//! they win over keys that go by letter. On a layout with no Latin letters,
//! those fall back to where they are on a US keyboard.

use std::collections::BTreeMap;

use gtk::gdk;
use gtk::prelude::*;

use crate::app::Control;
use crate::game::Direction;
use crate::ui::widgets::arrow;

/// The keys that the player has chosen, as hardware codes.
pub type CustomKeys = BTreeMap<Control, Vec<u32>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    /// By its position on the keyboard.
    Code(u32),
    /// By what it types, or by this code on a layout with no Latin letters.
    Symbol(gdk::Key, u32),
}

/// Each player's keys for up, right, down and left: arrows, WASD, IJKL and TFGH.
const STEERING: [[Key; 4]; Control::PLAYERS] = [
    [
        Key::Symbol(gdk::Key::Up, 111),
        Key::Symbol(gdk::Key::Right, 114),
        Key::Symbol(gdk::Key::Down, 116),
        Key::Symbol(gdk::Key::Left, 113),
    ],
    [Key::Code(25), Key::Code(40), Key::Code(39), Key::Code(38)],
    [Key::Code(31), Key::Code(46), Key::Code(45), Key::Code(44)],
    [Key::Code(28), Key::Code(43), Key::Code(42), Key::Code(41)],
];
/// A lone player gets the first so many sets. The others overlap hjkl.
const SOLO_SETS: usize = 2;

/// Keys that cannot be changed, and give way to any that can.
const SPACE: (Key, Control) = (Key::Symbol(gdk::Key::space, 65), Control::Pause);
/// They steer the fourth player, or a lone one.
const NUMBER_PAD: [(u32, Direction); 4] =
    [(80, Direction::Up), (85, Direction::Right), (84, Direction::Down), (83, Direction::Left)];
const SOLO_KEYS: [(Key, Control); 5] = [
    (Key::Symbol(gdk::Key::h, 43), Control::Steer(0, Direction::Left)),
    (Key::Symbol(gdk::Key::j, 44), Control::Steer(0, Direction::Down)),
    (Key::Symbol(gdk::Key::k, 45), Control::Steer(0, Direction::Up)),
    (Key::Symbol(gdk::Key::l, 46), Control::Steer(0, Direction::Right)),
    (Key::Code(88), Control::Steer(0, Direction::Down)),
];
const LAST_LATIN_LETTER: char = '\u{24f}';

impl Control {
    fn default_key(self) -> Key {
        match self {
            Self::Steer(player, direction) => STEERING[player][direction as usize],
            Self::Pause => Key::Symbol(gdk::Key::p, 33),
            Self::Restart => Key::Symbol(gdk::Key::r, 27),
            Self::Rewind => Key::Symbol(gdk::Key::BackSpace, 22),
            Self::Autopilot => Key::Symbol(gdk::Key::b, 56),
            Self::Mute => Key::Symbol(gdk::Key::m, 58),
        }
    }
}

impl Key {
    fn matches(self, typed: gdk::Key, code: u32) -> bool {
        match self {
            Self::Code(position) => position == code,
            Self::Symbol(_, position) if typed.to_unicode() > Some(LAST_LATIN_LETTER) => {
                position == code
            }
            Self::Symbol(symbol, _) => symbol == typed.to_lower(),
        }
    }

    /// Where it is on the present layout.
    fn code(self, display: &gdk::Display) -> u32 {
        match self {
            Self::Code(position) => position,
            Self::Symbol(symbol, position) => display
                .map_keyval(symbol)
                .and_then(|keys| keys.first().map(gdk::KeymapKey::keycode))
                .unwrap_or(position),
        }
    }

    /// What is printed on it.
    fn symbol(self, display: &gdk::Display) -> Option<gdk::Key> {
        match self {
            Self::Symbol(symbol, _) => Some(symbol),
            Self::Code(code) => {
                let symbols = display.map_keycode(code)?;
                let first_layout =
                    symbols.iter().filter(|(key, _)| key.group() == 0).map(|&(_, symbol)| symbol);
                // The number pad's digits are on its second level.
                first_layout
                    .take(2)
                    .find(|symbol| symbol.to_unicode().is_some())
                    .or(Some(symbols.first()?.1))
            }
        }
    }
}

/// Every control's keys, in order of priority.
#[derive(Clone, Debug, Default)]
pub struct Keymap(Vec<(Key, Control)>);

impl Keymap {
    pub fn new(custom: &CustomKeys) -> Self {
        let (mut keys, mut defaults) = (Vec::new(), Vec::new());
        for control in Control::all() {
            match custom.get(&control) {
                Some(codes) if !codes.is_empty() => {
                    keys.extend(codes.iter().map(|&code| (Key::Code(code), control)))
                }
                _ => defaults.push((control.default_key(), control)),
            }
        }
        keys.extend(defaults);
        Self(keys)
    }

    /// What a key does in a game of so many players. Alone, several sets steer the one snake.
    pub fn control(&self, typed: gdk::Key, code: u32, players: usize) -> Option<Control> {
        let alone = players == 1;
        let fixed = SOLO_KEYS.iter().filter(|_| alone).chain([&SPACE]);
        let pad_player = if alone { 0 } else { Control::PLAYERS - 1 };
        let pad = NUMBER_PAD.map(|(code, way)| (Key::Code(code), Control::Steer(pad_player, way)));
        let keys = self.0.iter().chain(fixed).chain(&pad);
        keys.filter(|(key, _)| key.matches(typed, code)).find_map(|&(_, control)| match control {
            Control::Steer(player, direction) if alone => {
                (player < SOLO_SETS).then_some(Control::Steer(0, direction))
            }
            Control::Steer(player, _) if player >= players => None,
            _ => Some(control),
        })
    }

    /// The symbol on a control's key.
    pub fn symbol(&self, control: Control, display: &gdk::Display) -> Option<gdk::Key> {
        self.keys(control).next()?.symbol(display)
    }

    /// The name of a control's key, for the player to read.
    pub fn label(&self, control: Control, display: &gdk::Display) -> String {
        match self.symbol(control, display) {
            Some(gdk::Key::Up) => arrow(Direction::Up).into(),
            Some(gdk::Key::Right) => arrow(Direction::Right).into(),
            Some(gdk::Key::Down) => arrow(Direction::Down).into(),
            Some(gdk::Key::Left) => arrow(Direction::Left).into(),
            Some(symbol) => gtk::accelerator_get_label(symbol, gdk::ModifierType::empty()).into(),
            None => "?".into(),
        }
    }

    /// Another control that has one of this control's keys.
    pub fn conflict(&self, control: Control, display: &gdk::Display) -> Option<Control> {
        let own: Vec<_> = self.keys(control).map(|key| key.code(display)).collect();
        // Those are for playing alone, where a set either does not steer or steers alike.
        let is_steering = matches!(control, Control::Steer(..));
        let fixed = SOLO_KEYS.iter().filter(|_| !is_steering);
        let clashes =
            |&&(key, other): &&(Key, Control)| other != control && own.contains(&key.code(display));
        self.0.iter().chain([&SPACE]).chain(fixed).find(clashes).map(|&(_, other)| other)
    }

    fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, owner)| *owner == control).map(|&(key, _)| key)
    }
}

#[cfg(test)]
mod tests;

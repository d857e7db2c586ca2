use gtk::gdk::Key;

use super::{Control, CustomKeys, Keymap};
use crate::game::Direction::{self, Down, Left, Right, Up};

// Hardware codes, named for a US keyboard.
const Q: u32 = 24;
const W: u32 = 25;
const R: u32 = 27;
const I: u32 = 31;
const P: u32 = 33;
const A: u32 = 38;
const S: u32 = 39;
const K: u32 = 45;
const L: u32 = 46;
const Z: u32 = 52;

fn alone(typed: Key, code: u32) -> Option<Control> {
    Keymap::new(&CustomKeys::new()).control(typed, code, 1)
}

fn steer(direction: Direction) -> Option<Control> {
    Some(Control::Steer(0, direction))
}

#[test]
fn arrows_wasd_and_hjkl_steer() {
    assert_eq!([alone(Key::Left, 113), alone(Key::a, A), alone(Key::h, 43)], [steer(Left); 3]);
    assert_eq!(
        [alone(Key::k, K), alone(Key::l, L), alone(Key::i, I)],
        [steer(Up), steer(Right), None]
    );
}

#[test]
fn a_russian_layout_goes_by_position() {
    assert_eq!(alone(Key::Cyrillic_tse, W), steer(Up));
    assert_eq!(alone(Key::Cyrillic_ze, P), Some(Control::Pause));
    assert_eq!(alone(Key::Cyrillic_ka, R), Some(Control::Restart));
}

#[test]
fn a_french_layout_steers_by_position_and_not_by_letter() {
    assert_eq!([alone(Key::z, W), alone(Key::q, A)], [steer(Up), steer(Left)]);
    assert_eq!([alone(Key::w, Z), alone(Key::a, Q)], [None, None]);
}

#[test]
fn on_colemak_steering_wins_over_restarting() {
    assert_eq!([alone(Key::r, S), alone(Key::p, R)], [steer(Down), Some(Control::Pause)]);
}

#[test]
fn caps_lock_changes_nothing() {
    assert_eq!([alone(Key::W, W), alone(Key::P, P)], [steer(Up), Some(Control::Pause)]);
}

#[test]
fn in_versus_each_set_of_keys_has_its_own_player() {
    let keymap = Keymap::new(&CustomKeys::new());
    assert_eq!(keymap.control(Key::w, W, 2), Some(Control::Steer(1, Up)));
    assert_eq!(keymap.control(Key::k, K, 2), None);
    assert_eq!(keymap.control(Key::k, K, 3), Some(Control::Steer(2, Down)));
}

#[test]
fn the_fourth_player_has_letters_and_the_number_pad() {
    let keymap = Keymap::new(&CustomKeys::new());
    let keys = [(Key::t, 28), (Key::f, 41), (Key::g, 42), (Key::h, 43), (Key::KP_8, 80)];
    let controls = |players| keys.map(|(typed, code)| keymap.control(typed, code, players));
    assert_eq!(controls(4), [Up, Left, Down, Right, Up].map(|way| Some(Control::Steer(3, way))));
    assert_eq!(controls(3), [None; 5]);
    assert_eq!(controls(1), [None, None, None, steer(Left), steer(Up)]);
}

#[test]
fn a_chosen_key_replaces_the_default_and_wins_over_others() {
    let keymap = Keymap::new(&CustomKeys::from([(Control::Pause, vec![W])]));
    assert_eq!(
        [keymap.control(Key::w, W, 1), keymap.control(Key::p, P, 1)],
        [Some(Control::Pause), None]
    );
}

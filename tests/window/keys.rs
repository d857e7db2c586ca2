//! Keyboards, layouts and the pointer.

use crate::harness::{Desktop, Role};

// Hardware codes, named for a US keyboard.
const Q: u8 = 24;
const W: u8 = 25;
const R: u8 = 27;
const P: u8 = 33;
const A: u8 = 38;
const S: u8 = 39;
const D: u8 = 40;
const Z: u8 = 52;

fn with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    // The server gives the test keyboard a layout of its own when it is first used.
    desktop.keys("shift");
    desktop.run("setxkbmap", layout.split_whitespace());
    desktop
}

#[test]
fn arrows_wasd_and_hjkl_steer_and_reversing_does_nothing() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step --seed 3");
    coil.keys("Left Up Right Right Down d s s a j h h k k k l w");
    coil.expect_board("Head at column 12, row 8, heading up.");
}

#[test]
fn a_russian_layout_steers_pauses_and_restarts_by_position() {
    let desktop = with_layout("ru");
    let coil = desktop.launch("--speed step");
    coil.expect("Ц Ф Ы В");
    coil.keys(&format!("{W} {P}"));
    coil.expect_board("Head at column 11, row 8, heading up.");
    coil.expect("Paused");
    coil.keys(&R.to_string());
    coil.expect_board("Head at column 11, row 9, heading right.");
}

#[test]
fn a_french_layout_steers_by_position_and_does_nothing_else() {
    let desktop = with_layout("fr");
    let coil = desktop.launch("--speed step");
    coil.expect("Z Q S D");
    coil.keys(&format!("{Z} {W} {Q} {A}"));
    coil.expect_board("Head at column 10, row 8, heading left.");
}

#[test]
fn on_colemak_the_key_that_types_r_goes_down() {
    let desktop = with_layout("us -variant colemak");
    let coil = desktop.launch("--speed step");
    coil.expect("W A R S");
    coil.keys(&format!("{D} {S}"));
    coil.expect_board("Head at column 12, row 10, heading down.");
}

#[test]
fn caps_lock_changes_nothing() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    coil.keys(&format!("Caps_Lock {W} {P}"));
    coil.expect_board("heading up");
    coil.expect("Paused");
    coil.keys(&format!("ctrl+{Q}"));
    coil.expect_exit();
}

#[test]
fn a_held_key_is_one_press() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    desktop.xdotool("keydown Up sleep 1.2 keyup Up key Left");
    coil.expect_board("Head at column 10, row 8, heading left.");
}

#[test]
fn the_keys_steer_again_after_the_menu_has_been_open() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    let (x, y, width, height) = coil.find(Role::Button, "Main Menu").bounds();
    desktop.xdotool(&format!(
        "getactivewindow mousemove --window %1 {} {} click 1",
        x + width * 3 / 4,
        y + height * 3 / 4
    ));
    coil.expect_menu(true);
    coil.keys("Down Down Escape");
    coil.expect_menu(false);
    coil.keys("Up space");
    coil.expect_board("Head at column 11, row 8, heading up.");
    coil.expect("Paused");
}

#[test]
fn arrows_pressed_while_dying_leave_the_result_on_screen() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--size 4x4 --speed step --foods 100");
    coil.keys("--repeat 25 --repeat-delay 30 Right Right Down Left");
    coil.expect("Play Again");
    coil.keys("Down Return");
    coil.expect("Press a direction key to start");
}

#[test]
fn one_drag_makes_several_turns() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    let moves = ["0 -30", "0 -30", "-30 0", "0 30"]
        .map(|by| format!("sleep 0.1 mousemove_relative -- {by}"));
    desktop.xdotool(&format!(
        "getactivewindow mousemove --window %1 400 300 mousedown 1 {} sleep 0.1 mouseup 1",
        moves.join(" ")
    ));
    coil.expect_board("Head at column 10, row 9, heading down.");
}

#[test]
fn a_key_can_be_rebound_and_a_conflict_is_shown() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    coil.open("ctrl+comma", "Preferences");
    coil.find(Role::Tab, "Keys").activate();
    coil.tab_to("Up");
    coil.keys("Return");
    coil.expect("Press a key…");
    coil.keys("Escape Return p");
    coil.expect("Also used for: Pause");
    coil.expect("Also used for: Player 1: Up");
    coil.keys("Return e");
    coil.expect_gone("Also used for");
    drop(coil);

    let coil = desktop.launch("--speed step");
    coil.keys("Up Right e");
    coil.expect_board("Head at column 12, row 8, heading up.");
}

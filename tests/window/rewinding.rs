//! The last chance, rewinding and gentle play, with real keys.

use crate::harness::{CROWDED, Desktop, Role, eventually};

#[test]
fn the_keyboard_alone_shows_the_escape_and_plays_on_from_it() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.shrink_to((370, 600));
    coil.keys("Up Up Up Up Right Down Right Right Up Left Left");
    coil.expect("You were shut in 2 steps earlier");
    coil.tab_to("Show Me");
    coil.keys("space");
    coil.expect_board("Your move: Up. The way out: Down");
    coil.find(Role::Button, "Try Again");
    coil.keys("Return");
    coil.expect("Practice");
    coil.expect_board("column 8, row 2");
    coil.keys("Down BackSpace");
    coil.expect("Press a direction key to go on");
    coil.expect_board("column 8, row 2");
    coil.xdotool("keydown BackSpace");
    coil.expect_board("column 5, row 5");
    coil.xdotool("keyup BackSpace");
    desktop.expect_scores(&[10]);
}

#[test]
fn the_card_leaves_a_crash_in_the_middle_of_the_board_uncovered() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--size 9x9 --foods 100 --speed step");
    coil.keys("Right Up Left Down");
    coil.expect("Ran into its own body");
    for size in [(1200, 700), (370, 700), (370, 380)] {
        coil.shrink_to(size);
        eventually(|| {
            let (x, y, width, height) = coil.board().bounds();
            let (x, y) = (x + width / 2, y + height / 2);
            let card @ (left, top, across, down) = coil.find(Role::Other, "New Record!").bounds();
            let covers = (left..left + across).contains(&x) && (top..top + down).contains(&y);
            (down > 60 && !covers).then_some(()).ok_or(format!("{card:?} in {size:?}"))
        });
    }
}

#[test]
fn a_replay_is_played_on_by_its_button() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right Right Right");
    coil.click("Watch the Replay");
    coil.keys("Home Right");
    coil.click("Play From Here");
    coil.expect("Press a direction key to go on");
}

#[test]
fn gentle_play_is_offered_after_three_crashes_and_has_a_switch() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed 30 --seed 1");
    for _ in 0..2 {
        coil.keys("Up");
        coil.expect("Hit the edge");
        coil.keys("Return");
    }
    coil.keys("Up");
    coil.click("Try Gentle Play");
    coil.expect("Press a direction key to start");
    coil.keys("Up");
    coil.expect_board("Free: Left, Right.");
    coil.keys("r");
    coil.open("ctrl+n", "Choose a Game");
    coil.click("Classic");
    coil.find(Role::OtherControl, "Gentle play").activate();
    eventually(|| {
        let settings = std::fs::read_to_string(desktop.path(".config/coil/settings.toml")).unwrap();
        (!settings.contains("gentle = true")).then_some(()).ok_or(settings)
    });
    coil.click("Play");
    coil.expect_gone("Gentle play");
}

#[test]
fn a_gamepad_alone_shows_the_escape_plays_on_and_rewinds() {
    let mut desktop = Desktop::new();
    let [mut pad] = desktop.plug_in_gamepads();
    let coil = desktop.launch(CROWDED);
    pad.press("dpright dpright dpright dpright");
    coil.expect("Hit the edge");
    pad.press("dpdown a");
    coil.expect("Your move: Right");
    pad.press("b");
    coil.expect("Hit the edge");
    pad.press("dpdown a");
    coil.expect("Your move: Right");
    pad.press("a dpup");
    coil.expect_board("column 8, row 4");
    pad.press("leftshoulder");
    coil.expect_board("column 8, row 5");
    coil.expect("Practice");
}

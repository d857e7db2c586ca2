//! The autopilot in the window.

use crate::harness::{CROWDED, Desktop, eventually};

const FASTEST: &str = "--repeat 10 --repeat-delay 10 equal";

#[test]
fn it_fills_a_board_at_speed_and_stays_out_of_the_records() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--autopilot --size 12x11");
    coil.expect("Route");
    coil.keys(FASTEST);
    coil.expect("10000/s");
    coil.expect("You Filled the Board!");
    coil.expect("Not counted");
    assert_eq!(desktop.scores(), [0; 0]);
}

#[test]
fn it_keeps_its_controls_when_endless_starts_anew() {
    let desktop = Desktop::new();
    let coil = desktop.launch(&format!("{CROWDED} --mode endless"));
    // Into a dead end of its own making.
    coil.keys("Right Right Down Down Left Left Up Right b");
    eventually(|| {
        let steps = desktop.store().last_replay().map_or(0, |record| record.steps);
        (steps > 8).then_some(()).ok_or(format!("the last run took {steps} steps"))
    });
    coil.keys(FASTEST);
    coil.expect("10000/s");
}

#[test]
fn a_direction_key_takes_over_and_one_key_hands_back() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--autopilot --size 10x10 --edges wrap --speed step");
    coil.expect("Route");
    coil.keys("Up Left");
    coil.expect_board("heading left");
    coil.keys("b");
    coil.keys(FASTEST);
    coil.expect("You Filled the Board!");
}

#[test]
fn watching_it_from_the_menu_keeps_the_players_own_run() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Up F10");
    coil.expect_menu(true);
    coil.keys("Down Down Down Return");
    coil.expect("Route");
    coil.click("Back to Your Own Game");
    coil.expect_board("Head at column 6, row 4, heading up. Length 5.");
    coil.keys("r");
    desktop.expect_scores(&[2]);
}

#[test]
fn a_hinted_run_stays_out_of_the_records() {
    let desktop = Desktop::new();
    desktop.write(".config/coil/settings.toml", "version = 1\nhint = true\n");
    let coil = desktop.launch(CROWDED);
    coil.expect("Not counted");
    coil.keys("Right Right Right Right");
    coil.expect("Game Over");
    assert_eq!(desktop.scores(), [0; 0]);
}

#[test]
fn handing_over_enters_what_the_player_had_scored_and_no_more() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Up b");
    coil.expect("Route");
    coil.keys(FASTEST);
    coil.expect("Not counted");
    desktop.expect_scores(&[2]);
}

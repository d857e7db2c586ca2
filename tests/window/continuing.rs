//! No run is lost, however the window goes.

use crate::harness::{CROWDED, Coil, Desktop, eventually};

const AFTER_TWO_STEPS: &str = "Head at column 6, row 4, heading up. Length 5.";

fn two_steps_in(desktop: &Desktop) -> Coil<'_> {
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Up");
    coil.expect_board(AFTER_TWO_STEPS);
    coil
}

#[test]
fn a_run_continues_paused_after_closing_sigterm_or_a_power_cut_and_still_counts() {
    let close = |coil: Coil| {
        coil.click("Close");
        coil.expect_exit();
    };
    let terminate = |coil: Coil| drop(coil);
    let cut_power = |coil: Coil| {
        eventually(|| coil.store().latest_run().value.ok_or("not saved yet".into()));
        coil.kill();
    };
    for end in [close, terminate, cut_power] {
        let desktop = Desktop::new();
        end(two_steps_in(&desktop));
        let coil = desktop.launch("");
        coil.expect("Paused");
        coil.expect_board(AFTER_TWO_STEPS);
        coil.keys("Up r");
        desktop.expect_scores(&[3]);
        // The options were for the first launch only.
        coil.expect_board("Head at column 11, row 9");
    }
}

#[test]
fn a_second_launch_goes_to_the_open_window_and_the_run_waits_for_its_rules() {
    let desktop = Desktop::new();
    let coil = two_steps_in(&desktop);
    assert!(desktop.coil("--mode rush").status().unwrap().success());
    coil.expect_board("Head at column 6, row 6, heading right. Length 2.");
    assert!(desktop.coil(CROWDED).status().unwrap().success());
    coil.expect_board(AFTER_TWO_STEPS);
    assert_eq!(desktop.scores(), [0; 0]);
}

#[test]
fn a_run_that_ended_is_not_continued() {
    let desktop = Desktop::new();
    let coil = two_steps_in(&desktop);
    coil.keys("p Up Up Up Up");
    coil.expect("Play Again");
    drop(coil);
    desktop.launch("").expect("Press a direction key to start");
}

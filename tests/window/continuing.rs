//! No run is lost, however the window goes.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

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

#[test]
fn a_plain_launch_continues_the_run_that_waits_for_its_rules_and_a_hint_does_not_spoil_it() {
    let desktop = Desktop::new();
    let settings = |hint| {
        format!(
            "version = 1\nhint = {hint}\n[modes.classic]\nsize = \"8x8\"\nfoods = 100\nspeed = \"step\"\n"
        )
    };
    desktop.write(".config/coil/settings.toml", &settings(false));
    drop(two_steps_in(&desktop));
    drop(desktop.launch("--mode rush"));
    desktop.write(".config/coil/settings.toml", &settings(true));
    let coil = desktop.launch("");
    coil.expect_board(AFTER_TWO_STEPS);
    coil.keys("Up r");
    desktop.expect_scores(&[3]);
}

#[test]
fn a_race_keeps_its_ghost_over_a_relaunch_and_leaves_the_players_own_run_alone() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Down r Right Up");
    coil.expect_board(AFTER_TWO_STEPS);
    desktop.expect_scores(&[1]);
    assert!(desktop.coil(".local/share/coil/last.coil").status().unwrap().success());
    coil.expect("1 / 1");
    // In a replay this only starts the replay again.
    coil.keys("ctrl+r");
    coil.click("Race This Run");
    coil.expect("Tied with the ghost");
    coil.keys("Up Up Up");
    coil.expect("2 ahead of the ghost");
    drop(coil);

    desktop.launch("").expect("2 ahead of the ghost");
    desktop.launch(CROWDED).expect_board(AFTER_TWO_STEPS);
    assert_eq!(desktop.scores(), [1]);
}

#[test]
fn a_run_that_gives_way_to_another_seed_is_the_best_to_beat() {
    let desktop = Desktop::new();
    drop(two_steps_in(&desktop));
    let coil = desktop.launch(&format!("{CROWDED} --seed 2"));
    coil.keys("Right p");
    coil.expect_counters(1, 2);
}

#[test]
fn a_launch_while_the_window_is_closing_opens_another_on_the_same_run() {
    let desktop = Desktop::new();
    // Closing waits for its last save, and that waits for this lock.
    fs::create_dir_all(desktop.path(".local/share/coil")).unwrap();
    let lock = File::create(desktop.path(".local/share/coil/.lock")).unwrap();
    lock.lock().unwrap();
    let mut coil = two_steps_in(&desktop);
    coil.keys("ctrl+q");
    let next = desktop.coil("").stderr(Stdio::piped()).spawn().unwrap();
    sleep(Duration::from_secs(1));
    drop(lock);
    eventually(|| coil.has_exited().then_some(()).ok_or("still closing".into()));
    desktop.expect_window("Coil");
    coil.expect("Paused");
    coil.expect_counters(2, 2);
    coil.keys("ctrl+q");
    let output = next.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

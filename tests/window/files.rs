//! What the window says when the player's files are in trouble.

use std::fs;

use crate::harness::{CROWDED, Desktop};

const SCORES: &str = ".local/share/coil/scores.toml";

#[test]
fn a_damaged_file_is_moved_aside_and_the_window_says_so() {
    let desktop = Desktop::new();
    desktop.write(SCORES, "<b>rubbish & more");
    desktop.launch("").expect("A damaged file was moved aside");
    let beside = fs::read_dir(desktop.path(SCORES).parent().unwrap()).unwrap();
    assert!(
        beside
            .flatten()
            .any(|entry| fs::read(entry.path()).is_ok_and(|bytes| bytes == b"<b>rubbish & more"))
    );
}

#[test]
fn a_bad_line_of_the_settings_is_named_and_the_others_hold() {
    let desktop = Desktop::new();
    desktop.write(".config/coil/settings.toml", "version = 1\ntheme = '<b>&'\nmode = 'meadow'");
    let coil = desktop.launch("");
    coil.expect("line 2: “<b>&” is not one of");
    coil.expect("Meadow");
}

#[test]
fn a_newer_file_is_left_untouched() {
    let desktop = Desktop::new();
    desktop.write(SCORES, "version = 99\n");
    let coil = desktop.launch(CROWDED);
    coil.expect("is from a newer version of Coil");
    coil.keys("Right r");
    coil.expect_counters(0, 1);
    coil.keys("Up");
    coil.expect_board("heading up");
    drop(coil);
    assert_eq!(fs::read_to_string(desktop.path(SCORES)).unwrap(), "version = 99\n");
}

#[test]
fn when_saving_fails_the_old_scores_stay_the_window_says_so_and_play_goes_on() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right r");
    desktop.expect_scores(&[1]);
    drop(coil);

    // To a program that may write no byte, every disk is full.
    let coil = desktop.launch_limited("trap '' XFSZ; ulimit -f 0", CROWDED);
    coil.keys("Right Right Right Right");
    coil.expect("Could not save");
    coil.expect("New Record!");
    coil.keys("Return Up");
    coil.expect_board("heading up");
    assert_eq!(desktop.scores(), [1]);
}

#[test]
fn a_score_that_cannot_be_saved_stays_the_best_and_is_saved_once_it_can_be() {
    let desktop = Desktop::new();
    // Nothing can be changed without the lock.
    let lock = desktop.path(".local/share/coil/.lock");
    fs::create_dir_all(&lock).unwrap();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right r b");
    coil.expect("Route");
    coil.keys("r");
    coil.expect_gone("Route");
    coil.open("ctrl+h", "High Scores");
    coil.expect("2 points");
    coil.expect_counters(0, 2);
    fs::remove_dir(lock).unwrap();
    drop(coil);
    assert_eq!(desktop.scores(), [2]);
}

#[test]
fn a_bad_file_for_the_open_window_fails_in_its_own_terminal_too() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    let second = desktop.coil("missing.coil").output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert_eq!(second.stderr, b"coil: missing.coil: No such file or directory\n");
    coil.expect("missing.coil: No such file");

    desktop.write("good.coil-level", "coil-level 1\nmap:\n>...\n....\n....\n....\n");
    assert!(desktop.coil("good.coil-level").status().unwrap().success());
    coil.expect("good");
    assert!(!coil.shows("missing.coil"));
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let desktop = Desktop::new();
    desktop.write("<b>.coil-level", "coil-level 1\nmap:\n>...\n.&..\n....\n....\n");
    let coil = desktop.launch("<b>.coil-level");
    coil.expect("<b>.coil-level, line 4, column 2");
    assert!(coil.log().contains("<b>.coil-level, line 4, column 2"));
    drop(coil);
    assert!(!desktop.path(".local/share/coil").exists() && !desktop.path(".config/coil").exists());
}

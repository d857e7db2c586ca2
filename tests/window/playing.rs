//! Whole runs, in each mode.

use std::thread::sleep;
use std::time::{Duration, Instant};

use coil::game::{Arena, Mode, Rules};

use crate::harness::{CROWDED, Desktop, eventually, key, keys_until};

#[test]
fn it_opens_on_the_board_with_a_hint_and_a_description() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--seed 3");
    coil.expect("Press a direction key to start");
    coil.expect_board(
        "Head at column 11, row 9, heading right. Length 3. Nearest food at column 19, row 15.",
    );
}

#[test]
fn each_mode_plays_to_its_end_and_its_score_is_there_after_a_restart() {
    for mode in [Mode::Classic, Mode::Meadow, Mode::Rush, Mode::Feast] {
        let desktop = Desktop::new();
        let options = format!("--mode {mode} --speed step --seed 5");
        let (keys, position) = keys_until(Rules::of(mode), 5, |position| position.score() == 2);
        let coil = desktop.launch(&options);
        coil.keys(&keys);
        coil.expect_counters(2, 2);
        coil.keys(&format!("--repeat 41 --repeat-delay 5 {}", key(position.snake(0).heading())));
        coil.expect("New Record!");
        let [score] = desktop.scores()[..] else { panic!("{:?}", desktop.scores()) };
        drop(coil);

        let coil = desktop.launch(&options);
        coil.expect_counters(0, score);
        coil.open("ctrl+h", "High Scores");
        coil.expect(&format!("{score} points"));
        coil.expect("Runs played");
    }
}

#[test]
fn the_clock_moves_the_snake_and_enter_plays_again() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--seed 3");
    coil.keys("Up");
    coil.expect("Game Over");
    coil.expect_board("Head at column 11, row 1, heading up. Length 3.");
    coil.keys("Return");
    coil.expect_board("Head at column 11, row 9, heading right.");
    coil.expect_gone("Game Over");
}

#[test]
fn a_bite_in_endless_records_the_score_and_starts_anew_with_no_dialog() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--mode endless --size 6x6 --foods 100 --speed step");
    coil.keys("Right Right Right Down Left Up");
    desktop.expect_scores(&[5]);
    coil.expect_board("Head at column 1, row 1, heading right. Length 1.");
    coil.expect_counters(0, 5);
    assert!(!coil.shows("Play Again"));
}

#[test]
fn endless_fills_the_window_that_it_starts_in() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--mode endless --speed step");
    coil.shrink_to((500, 420));
    let (_, _, _, height) = coil.board().bounds();
    let rows = coil::paint::Layout::cells_that_fit(500, height, 30).height();
    assert!((height / 30 - 1..=height / 30).contains(&rows.into()));
    coil.keys("Up");
    coil.expect_board(&format!("Head at column 1, row {rows}, heading up."));
}

#[test]
fn filling_the_board_wins_and_saves_the_score() {
    let desktop = Desktop::new();
    let rules = Rules { arena: Arena::Open("4x4".parse().unwrap()), ..Rules::of(Mode::Classic) };
    let coil = desktop.launch("--size 4x4 --speed step --seed 8");
    coil.keys(&keys_until(rules, 8, |position| position.is_full()).0);
    coil.expect("You Filled the Board!");
    desktop.expect_scores(&[13]);
}

#[test]
fn a_restart_counts_the_abandoned_run_and_ties_are_entered() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right r Right Right r");
    desktop.expect_scores(&[2, 2]);
    coil.expect_board("Head at column 5, row 5, heading right. Length 3.");
    coil.expect_counters(0, 2);
}

#[test]
fn a_score_at_one_speed_leaves_the_best_at_another_alone() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right r");
    desktop.expect_scores(&[2]);
    drop(coil);
    desktop.launch("--size 8x8 --foods 100 --speed 60").expect_counters(0, 0);
}

#[test]
fn space_pauses_and_resumes_after_a_count() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--edges wrap --speed 300");
    coil.keys("Right space");
    coil.expect("Paused");
    coil.expect_board("Head at column");
    let pressed = Instant::now();
    coil.keys("space");
    eventually(|| coil.board().description().is_empty().then_some(()).ok_or("not running".into()));
    assert!(pressed.elapsed() > Duration::from_secs(1), "there was no count");
}

#[test]
fn losing_the_focus_pauses() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--edges wrap");
    coil.keys("Right");
    coil.expect_gone("Press a direction key");
    desktop.xdotool("set_desktop 1");
    desktop.xdotool("sleep 0.5 set_desktop 0");
    coil.expect("Paused");
}

#[test]
fn a_game_at_rest_does_not_wake_up() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--size 8x8 --foods 100");
    let falls_asleep = || {
        eventually(|| {
            let before = coil.status("voluntary_ctxt_switches");
            sleep(Duration::from_secs(1));
            (coil.status("voluntary_ctxt_switches") == before)
                .then_some(())
                .ok_or("still waking".into())
        });
    };
    falls_asleep();
    coil.keys("Right p");
    coil.expect("Paused");
    falls_asleep();
    coil.keys("Right");
    coil.expect("Play Again");
    falls_asleep();
}

#[test]
fn no_display_gets_a_plain_message() {
    let output = Desktop::new().coil("").env_remove("DISPLAY").output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "coil: there is no display to open a window on\n"
    );
    assert_eq!(output.status.code(), Some(1));
}

//! `coil bench --duel`, run as the real program, and through it the order of the strengths.

#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use coil::game::{Edges, Record, Seed, Size, Status};
use coil::store::{self, Opened};
use serde_json::Value;

/// Runs a duel with `home` as its home and its working folder.
fn run(home: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
    command.env_clear().env("HOME", home).current_dir(home);
    command.args(["bench", "--duel"]).args(arguments.split(' ')).output().unwrap()
}

/// Games, wins, losses and draws.
fn counts_in(home: &Path, arguments: &str) -> [u64; 4] {
    let output = run(home, &format!("{arguments} --json"));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["slowest_decision_us"].as_f64().unwrap() > 0.0);
    ["games", "wins", "losses", "draws"].map(|key| report[key].as_u64().unwrap())
}

fn counts(arguments: &str) -> [u64; 4] {
    counts_in(tempfile::tempdir().unwrap().path(), arguments)
}

fn replay(path: &Path) -> Record {
    let Ok(Opened::Replay(record)) = store::open(path) else { panic!("{path:?} is no replay") };
    record
}

#[track_caller]
fn assert_wins(arguments: &str, percent: u64) {
    let [games, wins, ..] = counts(arguments);
    assert!(100 * wins >= percent * games, "{wins} of {games}");
}

#[test]
fn medium_beats_easy() {
    assert_wins("medium,easy --games 200", 75);
}

#[test]
fn hard_beats_medium() {
    assert_wins("hard,medium --games 40", 75);
}

#[test]
fn hard_beats_the_baseline() {
    assert_wins("hard,baseline --games 40", 90);
}

#[test]
fn the_baseline_beats_easy() {
    assert_wins("baseline,easy --games 200", 75);
}

#[test]
fn each_seed_is_played_from_both_sides() {
    let [games, wins, losses, draws] = counts("easy,baseline --games 100 --seed 5");
    assert_eq!((games, wins + losses + draws), (100, 100));
    assert_eq!(counts("Baseline,EASY --games 100 --seed 5"), [games, losses, wins, draws]);
    assert_ne!(counts("easy,baseline --games 100 --seed 500"), [games, wins, losses, draws]);
}

#[test]
fn replays_show_the_rounds_that_were_counted() {
    let home = tempfile::tempdir().unwrap();
    let board = "--size 8x6 --edges wrap --foods 2";
    let arguments = format!("easy,baseline --games 30 --seed 7 {board} --record new/folder");
    let mut expected = [30, 0, 0, 0];
    let counted = counts_in(home.path(), &arguments);
    let folder = home.path().join("new/folder");
    for (seed, side) in (7..22).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let record = replay(&folder.join(format!("easy-baseline-8x6-wrap-2-{seed}-{side}.coil")));
        let rules = &record.rules;
        assert_eq!(
            (record.seed, rules.size(), rules.edges, rules.foods.get()),
            (Seed(seed), Size::clamped(8, 6), Edges::Wrap, 2)
        );
        let end = record.replay().unwrap();
        assert_eq!(end.position().status(), Status::RoundOver);
        let winner = end.position().tally().last_winner();
        expected[winner.map_or(3, |winner| if winner + 1 == side { 1 } else { 2 })] += 1;
    }
    assert_eq!((counted, fs::read_dir(folder).unwrap().count()), (expected, 30));
}

#[test]
fn a_duel_is_on_the_classic_board_and_reads_as_text() {
    let home = tempfile::tempdir().unwrap();
    let text =
        String::from_utf8(run(home.path(), "medium,easy --games 1 --record .").stdout).unwrap();
    assert!(text.starts_with("Games won: 1 of 1\nLost: 0, drawn: 0\n"), "{text}");
    let record = replay(&home.path().join("medium-easy-20x16-solid-1-1-1.coil"));
    assert_eq!(record.rules.size(), Size::clamped(20, 16));
}

#[test]
fn anything_but_two_names_is_refused() {
    let home = tempfile::tempdir().unwrap();
    for pair in ["hard", "hard,", "hard,expert", "easy,easy,easy"] {
        let output = run(home.path(), pair);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(&format!("“{pair}”")), "{message}");
        assert!(message.contains("easy, medium, hard, baseline"), "{message}");
    }
}

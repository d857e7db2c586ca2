//! `coil bench`, run as the real program.

#![cfg(test)]

use std::fs;
use std::process::{Command, Output};

use coil::game::{Edges, Outcome, Seed, Size};
use coil::store::{self, Opened};
use serde_json::Value;
use tempfile::TempDir;

/// The program's home, and its working folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn bench(&self, arguments: &str, threads: u8) -> Output {
        Command::new(env!("CARGO_BIN_EXE_coil"))
            .env_clear()
            .env("HOME", self.0.path())
            .env("RAYON_NUM_THREADS", threads.to_string())
            .current_dir(&self.0)
            .arg("bench")
            .args(arguments.split(' '))
            .output()
            .unwrap()
    }

    fn report(&self, arguments: &str, threads: u8) -> Value {
        let output = self.bench(&format!("{arguments} --json"), threads);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

#[test]
fn reports_every_figure() {
    let report = Home::new().report("--size 7x6 --games 5", 2);
    assert_eq!([&report["games"], &report["wins"]], [5, 5]);
    assert!(report["mean_moves"].as_f64().unwrap() >= 41.0, "one move for each food at least");
    for key in ["standard_error", "us_per_move", "slowest_decision_us"] {
        assert!(report[key].as_f64().unwrap() > 0.0, "{key}");
    }
}

#[test]
fn a_level_is_played_with_its_own_twists_and_more_and_gets_star_limits() {
    let home = Home::new();
    let level = "coil-level 1\ngoal: 2\ntwists: bonus\nmap:\n.....\n..>..\n.....\n.....\n";
    fs::write(home.0.path().join("yard.coil-level"), level).unwrap();
    let arguments = "--level yard.coil-level --twists flip --games 1 --record out";
    let report = home.report(arguments, 1);
    let three = (report["mean_moves"].as_f64().unwrap() as u64).next_multiple_of(5);
    assert_eq!(report["stars"]["three"], three);
    assert!(home.0.path().join("out/yard-bonus-flip-1.coil").exists());
    let text = String::from_utf8(home.bench(arguments, 1).stdout).unwrap();
    assert!(text.ends_with(&format!("\nthree-stars: {three}\n")), "{text}");
    assert_eq!(home.report("--size 4x4 --games 1", 1).get("stars"), None);
    for (arguments, status) in [("--level absent", 1), ("--level yard.coil-level --foods 2", 2)] {
        assert_eq!(home.bench(arguments, 1).status.code(), Some(status));
    }
}

#[test]
fn says_it_in_words_without_json() {
    let text = String::from_utf8(Home::new().bench("--size 4x4 --games 3", 2).stdout).unwrap();
    assert!(text.starts_with("Games won: 3 of 3\nMean moves: "), "{text}");
}

#[test]
fn the_seed_alone_decides_the_games() {
    let moves = |seed: u64, threads| {
        let report = Home::new().report(&format!("--size 8x8 --games 6 --seed {seed}"), threads);
        ["mean_moves", "standard_error"].map(|key| report[key].as_f64().unwrap())
    };
    assert_eq!(moves(7, 1), moves(7, 3));
    assert_ne!(moves(7, 1), moves(u64::MAX, 1));
}

#[test]
fn recorded_games_replay_to_what_was_reported() {
    let home = Home::new();
    let report =
        home.report("--size 5x7 --edges wrap --foods 3 --games 2 --seed 8 --record a/b", 2);
    let folder = home.0.path().join("a/b");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    let moves = [8, 9].map(|seed| {
        let path = folder.join(format!("5x7-wrap-3-{seed}.coil"));
        let Ok(Opened::Replay(record)) = store::open(&path) else { panic!("{path:?}") };
        let rules = &record.rules;
        assert_eq!((rules.size(), rules.edges), (Size::clamped(5, 7), Edges::Wrap));
        assert_eq!((rules.foods.get(), record.seed), (3, Seed(seed)));
        assert_eq!(record.start().position().snake(0).length(), 1);
        assert_eq!(record.replay().unwrap().position().outcome(), Some(Outcome::Won));
        f64::from(record.steps)
    });
    assert_eq!(report["mean_moves"], (moves[0] + moves[1]) / 2.0);
}

#[test]
fn a_file_in_place_of_the_folder_is_named_and_left_alone() {
    let home = Home::new();
    let file = home.0.path().join("taken");
    fs::write(&file, "mine").unwrap();
    let output = home.bench("--size 4x4 --games 1 --record taken", 1);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("taken"));
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}

#[test]
fn a_bad_value_is_quoted_with_its_range() {
    for (option, value, bound) in
        [("games", "0", "1000000"), ("size", "3x9", "128"), ("foods", "101", "100")]
    {
        let output = Home::new().bench(&format!("--{option} {value}"), 1);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(&format!("“{value}”")) && message.contains(bound), "{message}");
    }
}

//! What is saved, continued and recorded.

use std::fs;

use coil::app::Event;
use coil::game::Mode;

use crate::driver::{App, CROWDED};

#[test]
fn a_run_is_saved_within_three_seconds_of_a_step() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Up");
    app.wait(3000);
    app.kill();
    app.launch("");
    assert_eq!((app.prompt().as_str(), app.position().score()), ("Paused", 2));
}

#[test]
fn a_run_that_is_left_for_other_rules_waits_for_its_own() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Up");
    app.send(Event::Choose(Mode::Rush.into()));
    assert_eq!(app.position().steps(), 0);
    app.send(Event::Choose(Mode::Classic.into()));
    assert_eq!((app.position().score(), app.scores()), (2, vec![]));
}

#[test]
fn a_run_that_gives_way_to_another_seed_is_the_best_to_beat() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Up");
    app.relaunch(&format!("{CROWDED} --seed 2"));
    app.keys("Right Space");
    assert_eq!((app.view().header.score, app.view().header.best), (Some(1), Some(2)));
}

#[test]
fn a_race_keeps_its_ghost_over_a_relaunch_and_a_restart() {
    let mut app = App::launched(CROWDED);
    app.keys("Down R");
    app.send(Event::WatchLastRun);
    app.send(Event::RaceReplay);
    app.keys("Up Up Up");
    app.relaunch("");
    assert!(app.view().status.ends_with("2 ahead of the ghost"));
    app.keys("R");
    assert_eq!(app.view().status, "8×8  ·  Step by step  ·  100 foods  ·  Tied with the ghost");
    assert_eq!(app.scores(), [1, 3]);
}

#[test]
fn a_score_that_cannot_be_saved_is_reported_once_stays_the_best_and_is_saved_later() {
    let mut app = App::launched(CROWDED);
    // Nothing can be changed without the lock.
    fs::create_dir(app.path(".lock")).unwrap();
    app.keys("Right Right R Right Space Right Space");
    assert_eq!((app.view().messages.len(), app.view().header.score), (1, Some(2)));
    app.keys("R");
    assert_eq!((app.view().header.best, app.scores()), (Some(2), vec![]));
    fs::remove_dir(app.path(".lock")).unwrap();
    app.quit();
    assert_eq!(app.scores(), [2, 2]);
}

#[test]
fn a_missing_replay_is_no_error() {
    let mut app = App::launched("");
    app.send(Event::WatchLastRun);
    assert_eq!(
        (app.view().messages, app.errors),
        (vec!["There is no such replay yet".into()], vec![])
    );
}

#[test]
fn a_run_of_which_only_the_history_could_be_written_gets_its_replay_later() {
    let mut app = App::launched(CROWDED);
    fs::create_dir_all(app.path("scores.toml")).unwrap();
    let blocked = ["replays", "unfinished"];
    blocked.iter().for_each(|name| app.write(name, ""));
    app.keys("Right Right Right Right");
    assert_eq!(app.scores(), [3]);
    fs::remove_dir(app.path("scores.toml")).unwrap();
    blocked.iter().for_each(|name| fs::remove_file(app.path(name)).unwrap());
    app.send(Event::ShowScores);
    let entry = app.state.scores().tables()[0].entries[0];
    assert_eq!(app.store().replay(&entry).unwrap(), app.state.run().record);
}

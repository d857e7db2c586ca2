//! Replays and saved runs that take long to load.

use std::ops::ControlFlow;
use std::sync::Arc;

use coil::app::{Bar, Event};
use coil::game::{Edges, Mode, Record, Rules, Run, Seed};
use coil::store::{Check, Reply, replay};

use crate::driver::{App, CROWDED, key};

const LONG: u32 = 300_000;

/// Straight on round a board that wraps, for as long as is asked.
fn straight(steps: u32) -> Record {
    let rules = Rules { edges: Edges::Wrap, ..Rules::of(Mode::Classic) };
    Record { steps, ..Record::new(rules, Seed(1)) }
}

fn slow_app() -> App {
    let mut app = App::new();
    app.are_checks_slow = true;
    app.write("long.coil", &replay::to_text(&straight(LONG)));
    app
}

/// Two steps into a run, with the progress bar of a long file over it.
fn loading_over_a_run() -> App {
    let mut app = slow_app();
    app.launch(CROWDED);
    app.keys("Right Up");
    app.launch("long.coil");
    app.wait(200);
    assert_eq!(app.view().loading, Some(0.0));
    app
}

/// A race that was left after `steps`, against a replay that is as long as any can be.
fn with_saved_race(steps: u32) -> (App, Run) {
    let ghost = Some(Arc::new(straight(replay::MAX_STEPS)));
    let (app, run) = (slow_app(), Run { ghost, ..Run::new(straight(steps)) });
    assert!(app.store().save_run(&run).notices.is_empty());
    (app, run)
}

fn replay_steps(app: &App) -> Option<u32> {
    if let Some(Bar::Replay { steps, .. }) = app.view().bar { Some(steps) } else { None }
}

#[test]
fn a_short_load_opens_the_window_on_the_replay_with_no_progress_bar() {
    let mut app = slow_app();
    app.launch("long.coil");
    app.wait(199);
    assert!(!app.is_presented());
    assert_eq!(app.run_check(), [None; 4]);
    assert!(app.is_presented() && replay_steps(&app) == Some(LONG));
    app.wait(1000);
    assert_eq!(app.view().loading, None);
}

#[test]
fn a_long_load_opens_the_window_on_a_progress_bar() {
    let mut app = slow_app();
    app.launch("long.coil");
    app.wait(200);
    assert!(app.is_presented() && app.view().prompt.is_none());
    let percent = |done: Option<f64>| (done.unwrap() * 100.0) as u8;
    assert_eq!(app.run_check().into_iter().map(percent).collect::<Vec<_>>(), [21, 43, 65, 87]);
    assert_eq!((app.view().loading, replay_steps(&app)), (None, Some(LONG)));
}

#[test]
fn the_run_beneath_a_load_is_paused_saved_and_deaf_to_keys() {
    let mut app = loading_over_a_run();
    assert_eq!(app.store().latest_run().value.unwrap().run.record.steps, 2);
    app.keys("Left Space B Enter Escape");
    assert_eq!((app.prompt().as_str(), app.position().steps()), ("Paused", 2));
}

#[test]
fn cancelling_or_choosing_something_else_stops_the_work() {
    let choose = Event::Choose(Mode::Rush.into());
    for event in [key("Escape"), key("Start"), key("R"), choose, Event::WatchAutopilot] {
        let mut app = loading_over_a_run();
        app.send(event);
        assert_eq!((app.checks.len(), app.view().loading, app.errors.len()), (0, None, 0));
    }
}

#[test]
fn another_file_takes_the_place_of_the_one_that_is_loading() {
    let mut app = loading_over_a_run();
    let first = app.checks[0].0;
    app.write("short.coil", &replay::to_text(&straight(9)));
    app.launch("short.coil");
    app.send(Event::Progress(first, 0.5));
    assert_eq!((app.checks.len(), app.view().loading), (1, Some(0.0)));
    app.run_check();
    assert_eq!(replay_steps(&app), Some(9));
}

#[test]
fn the_last_run_and_a_high_score_load_in_the_same_way() {
    let mut app = slow_app();
    app.launch(CROWDED);
    app.keys("Right Right Right Right");
    app.run_check();
    let entry = app.state.scores().tables()[0].entries[0];
    for event in [Event::WatchLastRun, Event::WatchHighScore(coil::store::PlayerId::FIRST, entry)] {
        app.send(event);
        app.wait(1000);
        assert_eq!((app.view().loading, app.result()), (Some(0.0), None));
        app.run_check();
        assert_eq!(replay_steps(&app), Some(4));
        app.keys("Escape");
    }
}

#[test]
fn a_check_ends_at_the_report_that_cancels_it() {
    let record = straight(replay::MAX_STEPS);
    let app = App::new();
    app.write("long.coil", &replay::to_text(&record));
    for check in [Check::File(app.path("long.coil")), Check::SavedRun(Run::new(record))] {
        let mut reports = 0;
        let reply = check.run(|_| {
            reports += 1;
            ControlFlow::Break(())
        });
        assert!(matches!(reply, Reply::Done) && reports == 1);
    }
}

#[test]
fn a_race_continues_without_playing_its_ghost_ahead() {
    let (mut app, _) = with_saved_race(5);
    app.launch("");
    assert_eq!(app.run_check(), []);
    assert_eq!((app.position().steps(), app.view().board.ghost.unwrap().steps()), (5, 5));
}

#[test]
fn a_long_saved_run_loads_behind_a_progress_bar_and_not_on_the_thread_that_saves() {
    let (mut app, run) = with_saved_race(LONG);
    assert!(app.store().latest_run().value.unwrap().game.is_none());
    // Quitting in the middle leaves it to the next launch.
    for _ in 0..2 {
        app.relaunch("");
        app.wait(200);
        assert!(app.is_presented() && app.view().loading.is_some());
    }
    assert!(app.run_check().last().unwrap() > &Some(0.8));
    assert_eq!((app.state.run(), app.prompt().as_str()), (&run, "Paused"));
    assert_eq!(app.view().board.ghost.unwrap().steps(), LONG);
}

#[test]
fn a_saved_run_whose_load_is_cancelled_stays_saved_and_delays_no_later_launch() {
    let (mut app, run) = with_saved_race(LONG);
    app.launch("");
    app.wait(200);
    app.keys("Escape");
    assert_eq!((app.checks.len(), app.prompt().as_str()), (0, "Press a direction key to start"));
    app.relaunch("");
    assert!(app.is_presented() && app.checks.is_empty());
    app.launch("--edges wrap");
    app.run_check();
    assert_eq!(app.state.run(), &run);
}

#[test]
fn a_replay_does_not_wait_for_the_saved_run_beneath_it() {
    let (mut app, run) = with_saved_race(LONG);
    app.launch("long.coil");
    app.checks.swap(0, 1);
    app.run_check();
    app.wait(1000);
    assert!(app.is_presented() && app.view().loading.is_none());
    app.run_check();
    assert_eq!((replay_steps(&app), app.state.run()), (Some(LONG), &run));
}

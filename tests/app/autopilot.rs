//! The autopilot and the hint never cost a player a score, and never earn one.

use coil::app::{Bar, Event};
use coil::store::SettingsChange;

use crate::driver::{App, CROWDED};

/// Whether it steers, and its steps a second, if its bar is shown.
fn bar(app: &App) -> Option<(bool, u32)> {
    match app.view().bar? {
        Bar::Autopilot { is_steering, steps_per_second, .. } => {
            Some((is_steering, steps_per_second))
        }
        Bar::Replay { .. } | Bar::Escape => None,
    }
}

#[test]
fn its_run_continues_with_its_bar_and_a_way_back_to_the_players_own() {
    let mut app = App::launched("");
    app.keys("Up");
    app.relaunch("--autopilot");
    app.wait(1000);
    app.relaunch("");
    let steps = app.position().steps();
    assert_eq!((bar(&app), app.prompt().as_str()), (Some((true, 8)), "Paused"));
    app.keys("Space");
    app.wait(5000);
    assert!(app.position().steps() > steps + 30 && app.position().outcome().is_none());
    app.keys("R");
    assert_eq!((bar(&app), app.position().steps(), app.scores()), (None, 1, vec![]));
}

#[test]
fn a_hinted_run_continues_as_the_players_and_its_own_continues_as_its_own_with_the_hint_on() {
    let mut app = App::launched(CROWDED);
    app.send(Event::ChangeSettings(SettingsChange::Hint(true)));
    app.keys("Right");
    app.relaunch("");
    assert!(bar(&app).is_none() && app.view().status.contains("Not counted"));
    app.relaunch("--autopilot");
    app.relaunch("");
    assert!(matches!(bar(&app), Some((true, _))));
}

#[test]
fn its_replay_says_so_and_a_race_against_it_does_not_count_nor_a_race_against_that() {
    let mut app = App::launched(&format!("{CROWDED} --autopilot"));
    app.wait(1000);
    app.keys("R");
    for _ in 0..2 {
        app.relaunch("last.coil");
        assert!(app.view().status.contains("Not counted"));
        app.send(Event::RaceReplay);
        assert!(app.view().status.contains("Not counted"));
        app.keys("Right Right");
        app.relaunch("");
        assert_eq!((bar(&app), app.position().score()), (None, 2));
        app.keys("R");
    }
    assert_eq!(app.scores(), [0; 0]);
}

#[test]
fn it_waits_for_the_size_of_a_board_that_fills_the_window() {
    let mut app = App::launched("--mode endless --autopilot");
    app.wait(100);
    assert_eq!(app.position().rules().size().to_string(), "12x9");
    assert!(app.position().steps() > 0);
}

#[test]
fn its_speed_holds_from_run_to_run() {
    let mut app = App::launched("--autopilot");
    app.keys(&"+ ".repeat(12));
    app.keys("R B");
    assert_eq!(bar(&app), Some((true, 10_000)));
}

#[test]
fn handing_over_records_what_the_player_had_scored_and_no_more() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Up B");
    app.wait(60_000);
    assert!(app.view().result.unwrap().lines.iter().any(|line| line.starts_with("Not counted")));
    assert_eq!(app.scores(), [2]);
}

#[test]
fn the_hint_starts_with_the_next_run_and_keeps_it_out_of_the_scores() {
    let mut app = App::launched(CROWDED);
    app.keys("Right");
    app.send(Event::ChangeSettings(SettingsChange::Hint(true)));
    app.keys("Right");
    assert!(app.view().board.route.is_empty());
    app.keys("R");
    assert!(app.view().status.contains("Not counted"));
    app.keys("Right Right Right Right");
    app.wait(500);
    assert_eq!((app.result().unwrap().as_str(), app.scores()), ("Game Over", vec![2]));
}

#[test]
fn losing_the_focus_pauses_a_player_but_not_the_autopilot() {
    let mut app = App::launched("--autopilot");
    app.send(Event::FocusLost);
    assert_eq!(app.prompt(), "");
    app.keys("Up");
    app.send(Event::FocusLost);
    assert_eq!(app.prompt(), "Paused");
}

//! The tables as the dialog gets them.

use coil::app::{Event, ScoreGroup};
use coil::game::Mode;
use coil::store::PlayerId;

use crate::driver::{App, CROWDED, level};
use crate::players::two_players;

/// Of the first table in a group.
fn rows(app: &mut App, group: ScoreGroup) -> Vec<String> {
    app.send(Event::ShowScores);
    let table = app.state.score_tables(group).remove(0);
    let rows = app.state.score_rows(&table, table.read_level(&app.store()).as_deref());
    let text = |row: coil::app::ScoreRow| {
        let stars = "*".repeat(row.stars.unwrap_or(0).into());
        format!("{}. {} {}{stars}", row.rank, row.result, row.name.unwrap_or_default())
            .trim()
            .to_owned()
    };
    rows.into_iter().map(text).collect()
}

#[test]
fn the_top_ten_has_everybody_and_then_the_current_players_best() {
    let (mut app, _) = two_players();
    app.relaunch(CROWDED);
    assert_eq!(rows(&mut app, ScoreGroup::Modes), ["1. 2 points Ada", "2. 1 point Player 1"]);
    app.keys(&"Right Right Right R ".repeat(10));
    assert_eq!(rows(&mut app, ScoreGroup::Modes).len(), 10);
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert_eq!(
        rows(&mut app, ScoreGroup::Modes)[9..],
        ["10. 3 points Ada", "11. 1 point Player 1"]
    );
}

#[test]
fn the_game_in_play_has_a_table_before_it_has_a_score() {
    let mut app = App::launched(CROWDED);
    app.keys("Right R");
    let counts = |app: &App| {
        [ScoreGroup::Modes, ScoreGroup::Levels].map(|it| app.state.score_tables(it).len())
    };
    app.send(Event::Choose(Mode::Rush.into()));
    assert_eq!((counts(&app), app.state.current_table().key.mode()), ([2, 0], Mode::Rush));
    app.send(Event::Choose(level(3)));
    assert_eq!((counts(&app), app.state.current_table().level.as_str()), ([1, 1], "Crossroads"));
}

#[test]
fn a_levels_table_has_steps_and_stars() {
    let mut app = App::new();
    let header = "coil-level 1\ngoal: 2\nfoods: 100\ntwo-stars: 3\nthree-stars: 1";
    app.write("own.coil-level", &format!("{header}\nmap:\n>...\n....\n....\n...."));
    app.launch("own.coil-level --speed step");
    app.keys("Right R Right Right R");
    app.relaunch("--mode rush");
    assert_eq!(rows(&mut app, ScoreGroup::Levels), ["1. 2 steps **", "2. 1 point"]);
}

#[test]
fn a_table_is_cleared_for_everybody_once_that_can_no_longer_be_undone() {
    let (mut app, _) = two_players();
    let key = app.state.current_table().key;
    app.send(Event::ClearTable(key));
    assert!(app.state.is_cleared(key));
    app.send(Event::Undo);
    app.send(Event::CommitDeletion);
    assert_eq!((app.state.is_cleared(key), rows(&mut app, ScoreGroup::Modes).len()), (false, 2));
    app.send(Event::ClearTable(key));
    app.send(Event::CommitDeletion);
    assert_eq!((app.state.is_cleared(key), app.view().header.best), (true, Some(0)));
    app.relaunch(CROWDED);
    app.keys("Right R");
    assert_eq!(rows(&mut app, ScoreGroup::Modes), ["1. 1 point Ada"]);
}

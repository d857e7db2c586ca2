//! Several players on one computer.

use coil::app::{Event, Launch, PlayerError};
use coil::store::{PlayerId, Players, replay, save_replay};
use coil::theme::{Fruit, Skin};

use crate::driver::{App, CROWDED};

fn listed(app: &App) -> Vec<String> {
    let players = app.state.players();
    players.keys().map(|&player| coil::labels::player(players, player)).collect()
}

fn best(app: &App) -> u32 {
    app.view().header.best.unwrap()
}

/// The first player has scored 1, and Ada, who is playing, 2.
pub fn two_players() -> (App, PlayerId) {
    let mut app = App::launched(CROWDED);
    app.keys("Right R");
    app.launch("--name Ada");
    assert_eq!(best(&app), 0);
    app.keys("Right Right R");
    let ada = app.state.player();
    (app, ada)
}

#[test]
fn one_person_meets_no_names_and_gets_no_files_for_them() {
    let mut app = App::launched("");
    app.keys("Right R");
    assert_eq!(app.view().status, "");
    app.quit();
    assert!(!app.path("player.toml").exists() && !app.path("players").exists());
}

#[test]
fn each_has_their_own_best_saved_run_and_snake_and_the_last_one_is_remembered() {
    let (mut app, ada) = two_players();
    app.send(Event::SetFood(Fruit::Cherries));
    app.keys("Up");
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert_eq!(
        (best(&app), app.position().steps(), app.view().appearance.fruit),
        (1, 0, Fruit::Apple)
    );
    app.keys("Down Down Down");
    app.send(Event::SwitchPlayer(ada));
    assert_eq!((best(&app), app.position().steps()), (2, 1));
    app.relaunch("");
    let view = app.view();
    assert_eq!((view.appearance.skins[0], view.appearance.fruit), (Skin::Bands, Fruit::Cherries));
    assert_eq!((app.position().steps(), view.status.ends_with("Ada")), (1, true));
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    app.relaunch("--name ADA");
    assert_eq!((listed(&app), app.position().steps()), (vec!["Player 1".into(), "Ada".into()], 1));
    assert_eq!(app.scores(), [1]);
}

#[test]
fn a_player_with_no_name_answers_to_their_number() {
    let (mut app, _) = two_players();
    assert!(app.state.check_name("Player 1").is_err());
    app.send(Event::Launch(Launch { name: "Player 1".parse().ok(), ..Launch::default() }));
    assert_eq!((app.state.player(), listed(&app).len()), (PlayerId::FIRST, 2));
}

#[test]
fn each_has_their_own_streak() {
    let mut app = App::launched("--mode daily --name Ada");
    app.keys("Up");
    assert_eq!(app.state.daily_status(), "Done today\n1 day in a row");
    app.launch("--name Bo");
    assert_eq!(app.state.daily_status(), "Not played today");
}

#[test]
fn a_run_that_is_still_being_written_stays_its_players() {
    let (mut app, ada) = two_players();
    app.is_worker_instant = false;
    app.keys("Right Right Right Right");
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    app.finish_jobs();
    assert_eq!((best(&app), app.scores()), (1, vec![1]));
    app.send(Event::SwitchPlayer(ada));
    assert_eq!(best(&app), 3);
}

#[test]
fn a_name_can_be_changed_or_taken_away_but_not_shared() {
    let (mut app, _) = two_players();
    app.send(Event::Rename(" Zoe\u{308} ".into()));
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert!(matches!(app.state.check_name("ZOË"), Err(PlayerError::NameTaken(_))));
    app.send(Event::Rename("ZOË".into()));
    assert_eq!(app.errors, ["another player is called ZOË"]);
    app.send(Event::Rename("<i>ليلى</i>\"\\".into()));
    app.relaunch("");
    assert_eq!(listed(&app), ["<i>ليلى</i>\"\\", "Zoe\u{308}"]);
    app.send(Event::Rename(" ".into()));
    app.relaunch("");
    assert_eq!((listed(&app)[0].as_str(), best(&app)), ("Player 1", 0));
}

#[test]
fn a_removal_can_be_undone_and_loses_nothing_until_it_is_final() {
    let (mut app, ada) = two_players();
    app.send(Event::RemovePlayer(ada));
    assert_eq!(
        (listed(&app).len(), best(&app), app.state.undoable()),
        (1, 1, Some("Removed Ada".into()))
    );
    app.send(Event::Undo);
    app.send(Event::CommitDeletion);
    assert_eq!((app.state.player(), best(&app)), (ada, 2));
    app.send(Event::RemovePlayer(ada));
    app.kill();
    app.launch(&format!("{CROWDED} --name Ada"));
    assert_eq!(best(&app), 2);
    app.send(Event::RemovePlayer(ada));
    app.relaunch(&format!("{CROWDED} --name Ada"));
    assert_eq!((listed(&app).len(), best(&app), app.scores()), (2, 0, vec![1]));
}

#[test]
fn every_removal_can_be_undone_whatever_has_been_done_since() {
    let (mut app, ada) = two_players();
    app.send(Event::RemovePlayer(ada));
    app.send(Event::AddPlayer);
    app.send(Event::Rename("Ada".into()));
    assert_eq!(best(&app), 0);
    app.send(Event::RemovePlayer(PlayerId::FIRST));
    (0..2).for_each(|_| app.send(Event::Undo));
    app.relaunch(CROWDED);
    assert_eq!(listed(&app), ["Player 1", "Player 2", "Ada"]);
    assert_eq!((best(&app), app.scores()), (2, vec![1]));
}

#[test]
fn the_first_player_can_go_but_not_the_last() {
    let (mut app, ada) = two_players();
    app.send(Event::RemovePlayer(PlayerId::FIRST));
    app.send(Event::RemovePlayer(ada));
    app.relaunch(CROWDED);
    assert_eq!((listed(&app), best(&app), app.scores()), (vec!["Ada".into()], 2, vec![]));
}

#[test]
fn a_player_past_the_limit_is_refused() {
    let mut app = App::launched("");
    (1..Players::MAX).for_each(|_| app.send(Event::AddPlayer));
    app.relaunch("--name Ada");
    assert_eq!(
        (listed(&app).len(), &app.errors[..]),
        (20, &["players can number 20 at most".to_owned()][..])
    );
}

#[test]
fn a_shared_replay_has_the_name_that_its_own_player_typed_and_no_other() {
    let (mut app, _) = two_players();
    let shared = |app: &App| replay::to_text(&app.state.shared_record().unwrap());
    app.send(Event::WatchLastRun);
    assert!(shared(&app).starts_with("coil-replay 2\nplayer: Ada\n"));
    save_replay(&app.path("sent.coil"), &app.state.shared_record().unwrap()).unwrap();
    let entry = app.store().scores().value.tables()[0].entries[0];
    app.send(Event::WatchHighScore(PlayerId::FIRST, entry));
    assert!(shared(&app).starts_with("coil-replay 1\nmode"));

    app.launch("--name Bo sent.coil");
    assert!(shared(&app).contains("player: Ada") && app.view().status.ends_with("Ada"));
    app.keys("Backspace Up R");
    app.send(Event::Rename(String::new()));
    app.send(Event::WatchLastRun);
    assert!(!shared(&app).contains("player:"));
}

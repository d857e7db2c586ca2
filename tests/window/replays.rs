//! Watching, racing, saving and exporting runs, and the daily game.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use coil::bot::Autopilot;
use coil::game::{LocalTime, Record, Rules, Run};
use coil::store::{replay, unix_time};

use crate::harness::{CROWDED, Coil, Desktop, Role, eventually};

/// Three foods and then the edge, watched to the end.
fn watching(desktop: &Desktop) -> Coil<'_> {
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right Right Right");
    coil.click("Watch the Replay");
    coil.expect("4 / 4");
    coil
}

/// Chooses the `item`-th entry of the replay's menu.
fn ask_to_save(coil: &Coil, item: usize) {
    coil.tab_to("Save or Export");
    coil.keys("Return");
    coil.expect_menu(true);
    coil.open(&format!("{} Return", "Down ".repeat(item)), "Save");
}

fn save_as(coil: &Coil, item: usize, name: &str) {
    ask_to_save(coil, item);
    enter_path(coil, name);
    eventually(|| coil.path(name).exists().then_some(()).ok_or(format!("no {name}")));
}

fn enter_path(coil: &Coil, name: &str) {
    type_path(coil, name);
    coil.expect_window("Coil");
}

fn type_path(coil: &Coil, name: &str) {
    coil.xdotool(&format!("sleep 0.5 key ctrl+a type {}", coil.path(name).display()));
    // The dialog may have completed the name with more than was typed.
    coil.xdotool("sleep 0.5 key shift+End Delete Return");
}

#[test]
fn a_replay_steps_seeks_and_changes_speed() {
    let desktop = Desktop::new();
    let coil = watching(&desktop);
    coil.keys("Left Left");
    coil.expect_board("Head at column 7, row 5, heading right. Length 5.");
    coil.keys("Home Right Up Up Up Up Up");
    coil.expect("1 / 4");
    coil.expect("16×");
    coil.tab_to("Place in the replay");
    coil.keys("Right Right");
    coil.expect("3 / 4");
    coil.keys("Escape");
    coil.expect("Play Again");
    assert_eq!(desktop.scores(), [3]);
}

#[test]
fn a_replay_from_the_scores_can_be_raced() {
    let desktop = Desktop::new();
    drop(watching(&desktop));
    let coil = desktop.launch(CROWDED);
    coil.open("ctrl+h", "High Scores");
    coil.tab_to("3 points");
    coil.keys("Return");
    coil.click("Race This Run");
    coil.expect("Tied with the ghost");
    desktop.expect_window("Coil");
    coil.keys("Up Up Up Up Left");
    coil.expect("2 ahead of the ghost");
}

#[test]
fn a_change_of_rules_leaves_a_replay_open_and_holds_for_the_run_beneath() {
    let desktop = Desktop::new();
    drop(watching(&desktop));
    let coil = desktop.launch(".local/share/coil/last.coil");
    coil.open("ctrl+n", "Choose a Game");
    coil.click("Classic");
    coil.find(Role::OtherControl, "Flip").activate();
    let settings = coil::store::Store::at(desktop.path(".config/coil"));
    eventually(|| settings.settings().value.modes.keys().next().copied().ok_or("not saved".into()));
    coil.open("Escape Escape", "Coil");
    coil.expect_gone("Flip");
    coil.expect("4 / 4");
    coil.keys("Escape");
    coil.expect("Flip");
}

#[test]
fn a_replay_is_saved_exported_and_opened_again() {
    let desktop = Desktop::new();
    let coil = watching(&desktop);
    save_as(&coil, 0, "mine.coil");
    assert_eq!(
        replay::read(&desktop.path("mine.coil")).unwrap(),
        desktop.store().last_replay().unwrap()
    );
    save_as(&coil, 1, "mine.gif");
    assert!(fs::read(desktop.path("mine.gif")).unwrap().starts_with(b"GIF89a"));
    drop(coil);

    desktop.launch("mine.coil").expect("4 / 4");
    let coil = desktop.launch("");
    coil.open("ctrl+o", "Open");
    coil.keys("ctrl+l");
    enter_path(&coil, "mine.coil");
    coil.expect("4 / 4");
}

#[test]
fn a_name_with_no_extension_is_offered_again_with_one() {
    let desktop = Desktop::new();
    let coil = watching(&desktop);
    ask_to_save(&coil, 0);
    type_path(&coil, "mine");
    eventually(|| {
        if desktop.focused_window()?.0 == "Save" {
            coil.xdotool("sleep 0.5 key Return sleep 0.5");
        }
        desktop.path("mine.coil").exists().then_some(()).ok_or("not saved".into())
    });
    assert!(!desktop.path("mine").exists());
}

#[test]
fn the_daily_game_has_a_streak_and_the_ghost_of_the_days_best() {
    let mut desktop = Desktop::new();
    desktop.set_env("TZ", "UTC");
    let now = wait_out_midnight();
    let today = LocalTime::utc(now).day();
    let mut run = Run::new(Record::new(Rules::daily(today), today.seed()));
    let (mut game, mut autopilot) = (run.record.start(), Autopilot::new());
    while game.position().score() == 0 {
        game.steer(0, autopilot.steer(game.position()));
        run.record.step(&mut game);
    }
    assert!(desktop.store().record_run(&run, game.position(), now).notices.is_empty());
    let coil = desktop.launch("--mode daily");
    coil.expect("1 day in a row");
    coil.expect("Tied with the ghost");
    coil.expect_counters(0, game.position().score());
}

#[test]
fn the_daily_game_goes_by_the_date_of_the_time_zone() {
    let mut desktop = Desktop::new();
    let today = LocalTime::utc(wait_out_midnight()).day();
    // At any hour, this zone is a whole day ahead.
    desktop.set_env("TZ", "AHEAD-24");
    let coil = desktop.launch("--mode daily");
    coil.keys("Up p");
    coil.expect("1 day in a row");
    drop(coil);
    assert_eq!(desktop.store().latest_run().value.unwrap().run.record.seed.0, today.0 + 1);
}

/// The time, once the date is sure to hold for a minute.
fn wait_out_midnight() -> u64 {
    let now = || unix_time(SystemTime::now());
    while LocalTime::utc(now()).day() != LocalTime::utc(now() + 60).day() {
        sleep(Duration::from_secs(1));
    }
    now()
}

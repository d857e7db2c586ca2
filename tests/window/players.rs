//! Players, their scores and the daily game, as a newcomer would find them.

use coil::game::{Day, Edges, Record, Rules};
use coil::store::save_replay;

use crate::harness::{CROWDED, Coil, Desktop, Role};

/// By its place from the end, because GTK 4.22 names a menu's items only through their relations.
fn pick_from_menu(coil: &Coil, from_end: usize) {
    coil.keys("F10");
    coil.expect_menu(true);
    coil.keys(&format!("{} Return", "Up ".repeat(from_end)));
}

fn open_players(coil: &Coil) {
    pick_from_menu(coil, 5);
    coil.expect_window("Players and Snakes");
}

#[test]
fn a_player_is_added_named_switched_to_removed_and_brought_back() {
    const NAME: &str = "<b>A&_";
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right r");
    open_players(&coil);
    coil.click("Add Player");
    coil.expect("Player 2");
    coil.xdotool(&format!("type {NAME}"));
    coil.click("Hearts");
    coil.click(&format!("Remove {NAME}"));
    coil.expect(&format!("Removed {NAME}"));
    coil.keys("Return");
    coil.expect_gone("Removed");
    coil.close_dialog();
    coil.expect(&format!("100 foods  ·  {NAME}"));
    pick_from_menu(&coil, 11);
    coil.expect_counters(0, 1);
    pick_from_menu(&coil, 10);
    coil.expect(&format!("100 foods  ·  {NAME}"));
    coil.keys("Right Right r");
    coil.open("ctrl+h", "High Scores");
    coil.expect(&format!("{NAME} · "));
    coil.expect("Player 1 · ");
    drop(coil);
    let players = desktop.store().players().value;
    let added = players.values().nth(1).unwrap();
    assert_eq!((added.name.as_deref(), added.skin.name()), (Some(NAME), "hearts"));
}

#[test]
fn a_name_that_is_taken_is_refused_and_the_old_one_stays() {
    let desktop = Desktop::new();
    drop(desktop.launch("--name Ada"));
    let coil = desktop.launch("--name Bo");
    open_players(&coil);
    coil.tab_to("Remove Bo");
    coil.keys("Tab ctrl+a a d a");
    coil.expect("another player is called ada");
    coil.close_dialog();
    coil.find(Role::Label, "Bo");
}

#[test]
fn a_table_is_cleared_when_its_dialog_closes_unless_that_was_undone() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right r");
    coil.open("ctrl+h", "High Scores");
    coil.click("Clear This Table");
    coil.expect("No Scores Yet");
    coil.click("Undo");
    coil.expect("1 point");
    assert!(!coil.shows("Scores over Time"));
    coil.close_dialog();
    coil.keys(&"Right r ".repeat(4));
    desktop.expect_scores(&[1; 5]);
    coil.open("ctrl+h", "High Scores");
    coil.expect("Scores over Time");
    coil.click("Clear This Table");
    coil.expect("No Scores Yet");
    coil.close_dialog();
    desktop.expect_scores(&[]);
    coil.expect_counters(0, 0);
}

#[test]
fn the_result_of_a_past_day_can_be_pasted() {
    let desktop = Desktop::new();
    let day = (20_000..).map(Day).find(|&day| Rules::daily(day).edges == Edges::Solid).unwrap();
    save_replay(&desktop.path("day.coil"), &Record::new(Rules::daily(day), day.seed())).unwrap();
    let coil = desktop.launch("day.coil");
    coil.click("Race This Run");
    coil.expect("Press a direction key to start");
    coil.keys("Up");
    coil.click("Copy Result");
    coil.expect("Copied");
    let pasted = desktop.run("xclip", ["-out", "-selection", "clipboard"]);
    assert!(
        pasted.starts_with("Coil’s daily game of 2024-10-") && pasted.lines().count() == 2,
        "{pasted}"
    );
}

#[test]
fn every_dialog_opens_within_a_narrow_window() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.shrink_to((370, 600));
    let check = |title: &str| {
        let (width, height) = desktop.window_size();
        assert!(width <= 370 && height <= 600, "{title}: {width}×{height}");
    };
    for (keys, title) in [
        ("ctrl+comma", "Preferences"),
        ("ctrl+h", "High Scores"),
        ("ctrl+question", "Keyboard Shortcuts"),
        ("F1", "How to Play"),
    ] {
        coil.open(keys, title);
        check(title);
        coil.close_dialog();
    }
    open_players(&coil);
    check("Players and Snakes");
    coil.close_dialog();
    coil.open("ctrl+n", "Choose a Game");
    for (game, text) in [("Rush", "Twists"), ("Daily Game", "Next game in")] {
        coil.click(game);
        coil.expect(text);
        check(game);
        coil.click("Back");
    }
}

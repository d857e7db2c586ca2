//! The campaign, level files and versus.

use std::sync::Arc;

use coil::game::{Mode, Rules};
use coil::store::campaign;

use crate::harness::{Desktop, Node, Role, eventually, keys_until};

#[test]
fn winning_a_level_earns_stars_and_leads_to_the_next() {
    let desktop = Desktop::new();
    let [first, second, ..] = campaign::levels() else { panic!("no campaign") };
    desktop.write("first.coil-level", &coil::store::level::to_text(first));
    let rules = Rules::of(Mode::Classic).on_level(Arc::clone(first));
    let (keys, end) = keys_until(rules, 4, |position| position.outcome().is_some());
    let coil = desktop.launch("first.coil-level --speed step --seed 4");
    coil.keys(&keys);
    coil.expect("Level Complete!");
    coil.keys("Return");
    coil.expect(&second.name);
    drop(coil);

    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    coil.find(Role::Tab, "Levels").activate();
    assert!(
        coil.find(Role::Button, &first.name)
            .description()
            .starts_with(&first.stars_for(end.steps()).to_string())
    );
    coil.click(&first.name);
    coil.expect("Food 0 of");
}

#[test]
fn a_players_level_is_in_the_chooser_and_its_name_stays_text() {
    let desktop = Desktop::new();
    let name = "<b>Fish & chips</i>";
    desktop.write(
        ".local/share/coil/levels/own.coil-level",
        &format!("coil-level 1\nname: {name}\nfoods: 100\nmap:\n.>.#\n....\n....\n....\n"),
    );
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    coil.find(Role::Tab, "Levels").activate();
    coil.play(name);
    coil.keys("Right");
    coil.expect("New Record!");
    coil.open("ctrl+h", "High Scores");
    coil.expect("1 point");
    assert!(coil.texts().iter().filter(|text| *text == name).count() >= 2);
}

#[test]
fn quitting_while_the_chooser_lists_levels_is_clean() {
    let desktop = Desktop::new();
    for number in 0..100 {
        desktop.write(
            &format!(".local/share/coil/levels/{number}.coil-level"),
            &format!("coil-level 1\nname: {number}\nmap:\n.>.#\n....\n....\n....\n"),
        );
    }
    // The list must still be growing, which is a matter of timing.
    for _ in 0..4 {
        let coil = desktop.launch(".local/share/coil/levels/0.coil-level");
        coil.open("ctrl+n", "Choose a Game");
        coil.keys("ctrl+q");
        coil.expect_exit();
    }
}

#[test]
fn two_people_see_their_keys_play_a_match_and_stay_out_of_the_records() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--players 2 --size 8x4 --speed step");
    ["Player 1", "↑", "Player 2", "W"].into_iter().for_each(|text| coil.expect(text));
    for round in 1..=3 {
        coil.expect(&format!("Round {round}"));
        coil.keys("Down a Down a Down w Down w");
        coil.expect(if round < 3 { "Player 2 takes the round" } else { "Player 2 Wins!" });
    }
    assert_eq!(desktop.scores(), [0; 0]);
    coil.click("Watch the Replay");
    coil.expect("Race This Run");
}

#[test]
fn a_match_against_rivals_is_set_up_in_the_chooser() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    coil.find(Role::Tab, "Versus").activate();
    coil.tab_to("Computer rivals");
    coil.keys("Tab Up Up");
    coil.tab_to("Open Board");
    coil.open("Return Return", "Coil");
    coil.expect("Rivals: Easy");
    coil.find(Role::Label, "Rival 3");
    coil.keys("Up");
    coil.expect_gone("Press a direction key");
}

#[test]
fn a_number_that_is_typed_but_not_entered_holds_for_the_board_that_is_clicked() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    let type_and_click = |number| {
        coil.tab_to("Computer rivals");
        coil.keys(&format!("Tab ctrl+a {number}"));
        let board = eventually(|| {
            let bounds = coil.find(Role::Button, "Open Board").bounds();
            (bounds.2 > 0).then_some(bounds).ok_or("not laid out".into())
        });
        let (x, y) = (board.0 + 40, board.1 + 40);
        coil.xdotool(&format!("sleep 0.3 getactivewindow mousemove --window %1 {x} {y} click 1"));
    };
    let open_versus = || {
        coil.open("ctrl+n", "Choose a Game");
        coil.find(Role::Tab, "Versus").activate();
    };
    open_versus();
    type_and_click(3);
    coil.click("Play");
    coil.expect("Rival 3");
    desktop.expect_window("Coil");
    // Too many, which is put right only as the click takes the focus away.
    open_versus();
    type_and_click(9);
    assert!(desktop.ping());
}

#[test]
fn of_thousands_of_levels_only_those_in_view_are_built_and_keys_reach_them_all() {
    let desktop = Desktop::new();
    let write = |name: &str, text: &str| {
        desktop.write(&format!(".local/share/coil/levels/{name}.coil-level"), text);
    };
    for number in 0..2000 {
        write(&format!("Cave {number}"), "coil-level 1\nmap:\n.>.#\n....\n..<.\n....\n");
        write(&format!("Broken {number}"), "nonsense");
    }
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    let press = |keys: &str, name: &str| {
        coil.keys(keys);
        eventually(|| {
            let focused = coil.nodes().into_iter().rfind(Node::is_focused).ok_or("no focus")?;
            let (found, (_, top, _, height)) = (focused.name(), focused.bounds());
            let is_in_view = height > 0 && (0..500).contains(&top);
            (found == name && is_in_view).then_some(()).ok_or(format!("{found} at {top}"))
        });
        assert!(coil.texts().len() < 300, "{:?}", coil.texts());
    };
    for page in ["Levels", "Versus"] {
        coil.find(Role::Tab, page).activate();
        ["Your Levels", "Broken 0.coil-level", "appear here"]
            .into_iter()
            .for_each(|text| coil.expect(text));
        coil.tab_to("Cave 0");
        press("Tab Right", "Cave 2");
        press(&"Down ".repeat(20), "Cave 82");
        press("Up Left shift+Tab", "Cave 76");
        coil.open("Return Return", "Coil");
        coil.expect("Cave 76");
        coil.open("ctrl+n", "Choose a Game");
    }
}

#[test]
fn another_games_levels_are_folded_away_under_its_name() {
    let desktop = Desktop::new();
    let map = format!("{:.<92}\n", "▶") + &format!("{:.<92}\n", "").repeat(65);
    desktop.write(".local/share/gnome-nibbles/levels/level000.gnl", &map);
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    coil.find(Role::Tab, "Levels").activate();
    coil.tab_to("GNOME Nibbles");
    assert!(!coil.shows("Nibbles 1") && !coil.shows("Nibbles 0"));
    coil.keys("Return");
    coil.tab_to("Nibbles 0");
    coil.open("Return Return", "Coil");
    coil.expect("Nibbles 0");
}

//! The chooser and the preferences, by keyboard alone, and names for screen readers.

use crate::harness::{CROWDED, Coil, Desktop, Node, Role, eventually};

fn type_number(coil: &Coil, field: &str, number: u32) {
    coil.tab_to(field);
    coil.keys("Tab ctrl+a");
    coil.xdotool(&format!("type {number}"));
}

#[test]
fn the_chosen_mode_and_the_window_size_are_remembered() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    let is_current = |node: &Node| node.is_focused() && node.name() == "Classic";
    eventually(|| coil.nodes().iter().any(is_current).then_some(()).ok_or("no focus".into()));
    coil.open("Right Down Right Up Return Return", "Coil");
    coil.expect_board("Head at column 6, row 6, heading right. Length 2.");
    coil.shrink_to((600, 500));
    drop(coil);
    desktop.launch("--mode meadow").expect_board("Length 6.");
    let coil = desktop.launch("");
    coil.expect_board("Head at column 6, row 6, heading right. Length 2.");
    desktop.expect_window_size((600, 500));
}

#[test]
fn preferences_wait_for_the_next_run_are_kept_for_their_mode_and_can_be_reset() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--speed step");
    coil.keys("Up");
    coil.open("ctrl+comma", "Preferences");
    coil.tab_to("Board size");
    coil.keys("Return");
    coil.expect("Huge");
    coil.keys("End Return");
    type_number(&coil, "Width", 40);
    type_number(&coil, "Height", 30);
    coil.close_dialog();
    coil.keys("Up");
    coil.expect_board("Head at column 11, row 7, heading up.");
    coil.keys("r Down");
    coil.expect_board("Head at column 21, row 17, heading down.");
    coil.keys("r");
    drop(coil);

    desktop.launch("--mode meadow").expect_board("Head at column 21, row 21");
    let coil = desktop.launch("");
    coil.expect_board("Head at column 21, row 16");
    coil.open("ctrl+comma", "Preferences");
    coil.tab_to("Reset");
    coil.keys("Return");
    coil.expect_board("Head at column 11, row 9");
}

#[test]
fn choosing_a_mode_brings_its_own_twists() {
    let desktop = Desktop::new();
    desktop.write(".config/coil/settings.toml", "version = 1\n[modes.rush]\ntwists = \"poison\"\n");
    let coil = desktop.launch("");
    coil.open("ctrl+n", "Choose a Game");
    coil.play("Rush");
    coil.expect_gone("Meadow");
    coil.expect("Poison");
}

#[test]
fn arrows_pressed_while_the_chooser_opens_do_not_hang_it() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    for _ in 0..10 {
        coil.xdotool(&format!("key --delay 1 ctrl+n {}", "Down Up ".repeat(25)));
        desktop.expect_window("Choose a Game");
        assert!(desktop.ping());
        coil.close_dialog();
    }
}

#[test]
fn pointing_at_the_list_of_score_tables_chooses_one_with_no_warning() {
    let desktop = Desktop::new();
    for (edges, keys, scores) in
        [("solid", "Right r", &[1][..]), ("wrap", "Right Right r", &[1, 2])]
    {
        let coil = desktop.launch(&format!("{CROWDED} --edges {edges}"));
        coil.keys(keys);
        coil.expect_scores(scores);
    }
    let coil = desktop.launch(&format!("{CROWDED} --edges solid"));
    coil.open("ctrl+h", "High Scores");
    coil.expect("1 point");
    // By role, because GTK 4.22 names it after its choice.
    let list = coil.nodes().into_iter().find(|node| node.role() == Role::OtherControl);
    let (x, y, width, height) = list.unwrap().bounds();
    let point_at = |rows: i32| {
        let (x, y) = (x + width / 4, y + height / 2 + rows * height);
        coil.xdotool(&format!("getactivewindow mousemove --window %1 {x} {y} sleep 0.1"))
    };
    point_at(0);
    coil.xdotool("click 1");
    coil.expect("Wrapping edges");
    for rows in [1, 3, 1, 3] {
        point_at(rows);
    }
    coil.xdotool("click 1");
    coil.expect("2 points");
}

#[test]
fn a_list_never_opens_from_a_button_that_is_scrolled_off_the_screen() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys(&"Right r ".repeat(6));
    coil.open("ctrl+h", "High Scores");
    coil.expect("Time played");
    let list = coil.nodes().into_iter().find(|node| node.role() == Role::OtherControl).unwrap();
    // Newer versions of GTK name it after what is selected.
    coil.tab_to(&list.name());
    coil.resize((400, 320));
    eventually(|| {
        coil.keys("Next");
        (list.bounds().1 < -100).then_some(()).ok_or(format!("{:?}", list.bounds()))
    });
    coil.keys("space");
    eventually(|| (list.bounds().1 > 0).then_some(()).ok_or(format!("{:?}", list.bounds())));
    // The page is still gliding as the list opens.
    coil.xdotool("key --delay 1 Next space sleep 0.5");
    assert!(desktop.ping());
}

#[test]
fn quitting_works_from_a_dialog() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.open("ctrl+h", "High Scores");
    coil.keys("ctrl+q");
    coil.expect_exit();
}

#[test]
fn the_theme_the_mute_and_the_twists_are_remembered() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.keys("m");
    coil.expect("Sound is off");
    coil.open("ctrl+comma", "Preferences");
    coil.find(Role::Tab, "General").activate();
    coil.tab_to("LCD");
    coil.keys("space");
    coil.close_dialog();
    coil.open("ctrl+n", "Choose a Game");
    coil.click("Classic");
    coil.tab_to("Flip");
    coil.keys("space");
    eventually(|| {
        coil.texts()
            .iter()
            .take_while(|it| *it != "Board")
            .any(|it| it == "Flip")
            .then_some(())
            .ok_or("no twist".into())
    });
    coil.open("Escape Escape", "Coil");
    drop(coil);
    let settings = coil::store::Store::at(desktop.path(".config/coil")).settings().value;
    let twists = settings.preferences(settings.mode).twists.unwrap().to_string();
    assert_eq!((settings.theme.name(), settings.muted, twists.as_str()), ("lcd", true, "flip"));
}

/// Not their parts, such as a spin button's two buttons, which are GTK's own.
fn controls(node: &Node) -> Vec<Node> {
    match node.role() {
        Role::Label | Role::Other => node.children().iter().flatten().flat_map(controls).collect(),
        _ => vec![node.clone()],
    }
}

#[test]
fn every_control_of_every_screen_has_a_name() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    let check = |screen: &str| {
        let controls: Vec<_> = coil.applications().iter().flat_map(controls).collect();
        let unnamed = controls.iter().filter(|control| control.name().is_empty());
        let unnamed: Vec<_> = unnamed.map(|control| (control.role(), control.bounds())).collect();
        assert!(controls.len() > 3 && unnamed.is_empty(), "{screen}: {unnamed:?}");
    };
    coil.keys("Right Right Right Right");
    coil.expect("Play Again");
    check("game over");
    coil.click("Watch the Replay");
    coil.expect("Race This Run");
    check("replay");
    coil.keys("Escape b");
    coil.expect("Route");
    check("autopilot");
    for (keys, title, pages) in [
        ("ctrl+n", "Choose a Game", &[("Levels", "appear here"), ("Versus", "Open Board")][..]),
        ("ctrl+comma", "Preferences", &[("General", "Timer"), ("Keys", "Player 4")]),
        ("ctrl+h", "High Scores", &[("Levels", "No Scores Yet"), ("Daily", "Next game in")]),
        ("ctrl+question", "Keyboard Shortcuts", &[]),
        ("F1", "How to Play", &[]),
    ] {
        coil.open(keys, title);
        check(title);
        for (page, text) in pages {
            coil.find(Role::Tab, page).activate();
            coil.expect(text);
            check(page);
        }
        coil.close_dialog();
    }
    coil.open("ctrl+n", "Choose a Game");
    coil.click("Rush");
    coil.expect("Twists");
    check("the rules of a game");
    coil.open("Escape Escape", "Coil");
    coil.keys("F10");
    coil.expect_menu(true);
    coil.open("Up Up Up Up Up Return", "Players and Snakes");
    coil.click("Add Player");
    coil.expect("Player 2");
    check("players");
    coil.close_dialog();
    coil.keys("F10");
    coil.expect_menu(true);
    coil.keys("Up Return");
    coil.expect("The Coil contributors");
}

#[test]
fn the_list_of_speeds_stays_on_custom() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    coil.open("ctrl+comma", "Preferences");
    coil.expect("Normal");
    coil.tab_to("Speed");
    coil.keys("Return");
    coil.expect("Very fast");
    coil.keys("End Return");
    let saved_speed = || {
        let settings = coil::store::Store::at(desktop.path(".config/coil")).settings().value;
        settings.preferences(settings.mode).speed.ok_or("no speed is saved".into())
    };
    assert_eq!(eventually(saved_speed).to_string(), "130");
    coil.expect_gone("Normal");
    coil.expect("Custom");
}

//! Several people at one screen, and a pad alone.

use coil::app::{Device, Event, Menu, Placement};
use coil::game::Direction::{self, Down, Left, Right, Up};
use coil::store::PlayerId;
use coil::theme::Skin;

use crate::driver::App;

fn headings(app: &App) -> Vec<Direction> {
    app.position().snakes().iter().map(|snake| snake.heading()).collect()
}

fn names(app: &App) -> Vec<String> {
    app.view().name_tags.into_iter().map(|tag| tag.name).collect()
}

#[test]
fn the_count_waits_for_everybody_and_joining_is_no_turn() {
    let mut app = App::launched("--players 4 --rivals 2");
    app.keys("Up keys2:Up Up keys4:Up");
    app.wait(5000);
    let prompt = app.view().prompt.unwrap();
    let joined: Vec<_> = prompt.legend.iter().map(|row| row.has_joined).collect();
    assert_eq!((joined, prompt.placement), (vec![true, true, false, true], Placement::Below));
    app.keys("keys3:Down");
    assert_eq!((app.prompt(), names(&app).len()), ("3".into(), 6));
    app.wait(1200);
    assert_eq!(
        (app.position().steps(), &headings(&app)[..4]),
        (1, &[Right, Left, Right, Left][..])
    );
    assert!(names(&app).is_empty());
}

#[test]
fn a_turn_during_the_count_is_shown_and_then_made() {
    let mut app = App::launched("--players 2");
    app.keys("Enter keys2:Up");
    let turns: Vec<_> = app.view().name_tags.iter().map(|tag| tag.turn).collect();
    assert_eq!(turns, [None, Some(Up)]);
    app.wait(1200);
    assert_eq!(headings(&app), [Right, Up]);
}

#[test]
fn a_pad_and_the_arrows_get_a_snake_each_whichever_comes_first() {
    for (keys, devices, expected) in [
        ("pad1:A Up", [Device::Pad(0), Device::Keys(0)], [Down, Up]),
        ("Up pad1:Left", [Device::Keys(0), Device::Pad(0)], [Up, Down]),
    ] {
        let mut app = App::launched("--players 2");
        app.keys(keys);
        app.keys("pad1:Down Up");
        app.wait(1200);
        assert_eq!(headings(&app), expected);
        app.send(Event::RestartMatch);
        let legend = app.view().prompt.unwrap().legend;
        assert_eq!(legend.iter().map(|row| row.device).collect::<Vec<_>>(), devices);
    }
}

#[test]
fn people_play_under_their_own_names_and_in_their_own_skins() {
    let mut app = App::launched("--name Ada");
    app.send(Event::SetSkin(Skin::Hearts));
    let ada = app.state.player();
    app.launch("--name Bo --players 3 --rivals 1");
    app.send(Event::SetSkin(Skin::Hearts));
    assert_eq!(names(&app), ["Bo", "Player 1", "Ada", "Rival 1"]);
    app.send(Event::SeatPlayer(0, Some(ada)));
    app.send(Event::SeatPlayer(1, None));
    app.relaunch("--players 3 --rivals 1");
    assert_eq!(names(&app), ["Ada", "Guest 2", "Bo", "Rival 1"]);
    assert_eq!(
        app.view().appearance.skins[..4],
        [Skin::Hearts, Skin::Diamonds, Skin::Bands, Skin::Spots]
    );
    app.send(Event::SetSkin(Skin::Rings));
    app.launch("--rivals 1");
    assert_eq!((names(&app)[0].as_str(), app.view().appearance.skins[0]), ("Bo", Skin::Rings));
    app.launch("--players 3 --rivals 1");
    app.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert_eq!(names(&app), ["Player 1", "Ada", "Bo", "Rival 1"]);
}

#[test]
fn a_pad_starts_the_count_early_from_its_menu() {
    let mut app = App::launched("--players 2");
    app.send(Event::GamepadStart);
    app.send(Event::Resume);
    assert_eq!(app.prompt(), "3");
}

#[test]
fn restarting_asks_first_with_two_people_and_not_with_one() {
    let mut app = App::launched("--players 2");
    app.keys("Space");
    app.wait(1400);
    let steps = app.position().steps();
    app.keys("R R keys2:Up Up B Space");
    app.wait(3000);
    assert_eq!((app.view().menu, app.position().steps()), (Some(Menu::Restart), steps));
    app.send(Event::Resume);
    assert_eq!((app.view().menu, app.prompt()), (None, "3".into()));
    app.keys("R Escape");
    assert_eq!((app.view().menu, app.prompt()), (None, "Paused".into()));
    app.keys("R");
    app.send(Event::RestartMatch);
    assert_eq!((app.view().menu, app.position().steps()), (None, 0));

    let mut app = App::launched("--rivals 2");
    app.keys("Up Down R");
    assert_eq!((app.view().menu, app.position().steps()), (None, 0));
}

#[test]
fn start_opens_the_pause_menu_and_resumes_from_it() {
    let mut app = App::launched("");
    app.keys("Start");
    assert_eq!((app.view().menu, app.view().prompt), (Some(Menu::Pause), None));
    app.keys("Start pad1:Up Start");
    app.wait(2000);
    assert_eq!((app.view().menu, app.position().steps()), (Some(Menu::Pause), 1));
    app.keys("Start");
    assert_eq!((app.view().menu, app.prompt()), (None, "3".into()));
    app.keys("Start Left");
    assert_eq!((app.view().menu, app.position().steps()), (None, 2));
}

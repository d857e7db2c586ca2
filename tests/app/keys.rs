//! What a key means depends on the screen.

use coil::app::{Bar, Control, Event, Sound, WindowEffect};
use coil::bot::Autopilot;
use coil::game::Direction;

use crate::driver::{App, CROWDED, level};

fn has_left_fullscreen(app: &App) -> bool {
    app.window_effects.contains(&WindowEffect::LeaveFullscreen)
}

/// The first level, won in the last step.
fn level_just_won() -> App {
    let mut app = App::launched("--speed step --seed 4");
    app.send(Event::Choose(level(0)));
    let mut autopilot = Autopilot::new();
    while app.position().outcome().is_none() {
        app.send(Event::Control(Control::Steer(0, autopilot.steer(&app.position()))));
    }
    app
}

#[test]
fn escape_pauses_a_countdown_and_leaves_full_screen_only_when_paused() {
    let mut app = App::launched("");
    app.keys("Right Escape Space");
    assert_eq!(app.prompt(), "3");
    app.keys("Escape");
    assert_eq!((app.prompt().as_str(), has_left_fullscreen(&app)), ("Paused", false));
    app.keys("Escape");
    assert!(has_left_fullscreen(&app));
}

#[test]
fn escape_pauses_between_versus_rounds() {
    let mut app = App::launched("--players 2 --size 8x4 --speed step");
    while !app.prompt().contains("round") {
        app.keys("Down");
        app.send(Event::Control(Control::Steer(1, Direction::Left)));
    }
    app.keys("Escape");
    assert_eq!((app.prompt().as_str(), has_left_fullscreen(&app)), ("Paused", false));
}

#[test]
fn escape_closes_the_result_card_even_before_it_shows() {
    for delay in [0, 499, 500] {
        let mut app = App::launched(CROWDED);
        app.keys("Right Right Right Right");
        app.wait(delay);
        assert_eq!(app.result().is_some(), delay == 500);
        app.keys("Escape");
        app.wait(1000);
        assert_eq!((app.result(), has_left_fullscreen(&app)), (None, false));
        assert_eq!(app.scores(), [3]);
    }
}

#[test]
fn enter_and_start_go_to_the_next_level_even_before_the_result_card_shows() {
    for (key, delay) in [("Enter", 0), ("Start", 0), ("Enter", 500), ("Start", 500)] {
        let mut app = level_just_won();
        app.wait(delay);
        app.keys(key);
        app.wait(1000);
        assert_eq!((app.view().header.title.as_str(), app.result()), ("Pillars", None));
        assert!(app.state.scores().stars(&level(0).level.unwrap()) > 0);
    }
}

#[test]
fn enter_plays_a_level_again_once_its_result_card_is_closed() {
    let mut app = level_just_won();
    app.keys("Escape Enter");
    assert_eq!((app.view().header.title.as_str(), app.position().steps()), ("Garden Pond", 0));
}

#[test]
fn enter_does_nothing_to_a_run_that_goes_on() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Enter");
    assert_eq!((app.position().steps(), app.scores()), (1, vec![]));
}

#[test]
fn a_held_key_is_one_press_but_scrubs_through_a_replay() {
    let hold = |direction| Event::ControlRepeated(Control::Steer(0, direction));
    let mut app = App::launched(CROWDED);
    app.keys("Right Right");
    app.send(hold(Direction::Right));
    assert_eq!(app.position().steps(), 2);
    app.send(Event::WatchCurrentRun);
    app.wait(1000);
    app.send(hold(Direction::Left));
    assert!(matches!(app.view().bar, Some(Bar::Replay { step: 1, steps: 2, is_paused: true, .. })));
}

#[test]
fn leaving_a_replay_brings_back_the_result_card() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Right Right Right");
    app.wait(500);
    app.send(Event::WatchCurrentRun);
    app.keys("Enter R");
    assert_eq!(app.result(), None);
    app.keys("Escape");
    assert_eq!(app.result().unwrap(), "New Record!");
}

#[test]
fn any_gamepad_steers_a_lone_snake() {
    let mut app = App::launched(CROWDED);
    app.send(Event::Control(Control::Steer(2, Direction::Up)));
    assert_eq!(app.position().snake(0).heading(), Direction::Up);
}

#[test]
fn muting_silences_the_game_and_says_so_for_a_while() {
    let mut app = App::launched(CROWDED);
    app.keys("Right M Right");
    assert_eq!(
        (app.view().messages, &app.sounds),
        (vec!["Sound is off".into()], &vec![Sound::Eat(1)])
    );
    app.keys("M Right Right");
    assert_eq!(app.view().messages, ["Sound is on"]);
    app.wait(3000);
    assert_eq!(app.sounds[1..], [Sound::Eat(3), Sound::Crash, Sound::NewBest]);
    assert_eq!((app.view().messages.len(), app.timeout), (0, None));
}

#[test]
fn each_twist_that_moves_or_hides_something_has_its_sound() {
    for (twist, sound) in [
        ("moult", Sound::Moult),
        ("mice", Sound::Squeak),
        ("tunnels", Sound::Tunnel),
        ("night", Sound::Owl),
    ] {
        let mut app = App::launched(&format!("--twists {twist} --seed 1 --autopilot"));
        app.send(Event::Resized { cells: app.position().board().size(), is_narrow: false });
        app.wait(20_000);
        assert!(app.sounds.contains(&sound), "{twist}");
    }
}

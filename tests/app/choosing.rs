//! Setting a game's rules, and starting it.

use coil::app::{Choice, Event, PromptDetail};
use coil::game::{Direction, Lineup, Mode, Overrides, Scope, Selection, Size, Strength};
use coil::store::SettingsChange;

use crate::driver::{App, CROWDED, level};

fn set(app: &mut App, scope: impl Into<Scope>, toml: &str) {
    let rules: Overrides = toml::from_str(toml).unwrap();
    app.send(Event::ChangeSettings(SettingsChange::Rules(scope.into(), rules)));
}

fn versus(players: u8, rivals: u8) -> Selection {
    Selection {
        lineup: Lineup::new(players, rivals, Strength::Easy).unwrap(),
        ..Mode::Classic.into()
    }
}

#[test]
fn modes_levels_and_matches_each_keep_their_own_twists() {
    let mut app = App::launched("");
    set(&mut app, Mode::Classic, "twists = 'bonus'\nspeed = 90");
    set(&mut app, Scope::Levels, "twists = 'flip'");
    set(&mut app, Scope::Matches, "twists = 'poison'\nspeed = 200");
    app.relaunch("");
    let played =
        [level(0), versus(1, 1), Mode::Classic.into(), Mode::Rush.into()].map(|selection| {
            app.send(Event::Choose(selection));
            format!("{} {}", app.position().rules().twists, app.position().rules().speed)
        });
    assert_eq!(played, ["flip 90", "poison 200", "bonus 90", "none 250"]);
}

#[test]
fn the_rules_show_when_they_are_why_the_best_has_changed() {
    let mut app = App::launched("");
    let shown = |app: &App| {
        (app.view().status, app.view().header.best, app.state.best_text(&Mode::Classic.into()))
    };
    assert_eq!(app.view().status, "");
    set(&mut app, Mode::Classic, "foods = 100\nsize = '8x8'");
    app.keys("Right R");
    assert_eq!(
        shown(&app),
        ("8×8  ·  100 foods".into(), Some(1), "Best with these rules: 1".into())
    );
    set(&mut app, Mode::Classic, "speed = 60");
    let unplayed = "No score with these rules yet".into();
    assert_eq!(shown(&app), ("8×8  ·  Fast (60 ms)  ·  100 foods".into(), Some(0), unplayed));
}

#[test]
fn the_lists_show_what_is_in_effect_and_picking_the_stored_value_drops_an_option() {
    let mut app = App::launched("");
    set(&mut app, Mode::Classic, "speed = 200");
    app.launch(CROWDED);
    let current = |app: &App| {
        let classic = Mode::Classic.into();
        (app.state.speed_choices(&classic).current, app.state.size_choices(&classic).current)
    };
    assert_eq!(current(&app), (Choice::Named("step".parse().unwrap()), Choice::Custom));
    set(&mut app, Mode::Classic, "speed = 200");
    assert_eq!(current(&app), (Choice::Named("200".parse().unwrap()), Choice::Custom));
    assert_eq!(app.position().rules().speed.to_string(), "200");
    app.send(Event::ChangeSettings(SettingsChange::ResetRules(Mode::Classic.into())));
    assert_eq!(current(&app).1, Choice::Named(Size::clamped(20, 16)));
}

#[test]
fn food_and_board_grow_with_the_snakes_unless_they_were_set() {
    let mut app = App::launched("");
    let board = |app: &App, selection| {
        let rules = app.state.rules_for(&selection);
        (format!("{} {}", rules.size(), rules.foods), app.state.size_choices(&selection).current)
    };
    let grown = [versus(2, 0), versus(1, 2), versus(4, 2)].map(|it| board(&app, it));
    assert_eq!(grown, ["20x16 1", "26x20 2", "30x24 5"].map(|it| (it.into(), Choice::Automatic)));
    set(&mut app, Mode::Classic, "foods = 1");
    set(&mut app, Scope::Matches, "size = '20x16'");
    assert_eq!(board(&app, versus(4, 2)), ("20x16 1".into(), Choice::Named(Size::clamped(20, 16))));
    let app = App::launched("--players 4 --rivals 2 --size 12x12 --foods 2");
    assert_eq!(
        (app.position().rules().size().to_string(), app.position().foods().len()),
        ("12x12".into(), 2)
    );
}

#[test]
fn a_key_that_cannot_start_the_run_shows_why() {
    for (arguments, key, why) in [
        ("--mode feast", Direction::Up, "That way is the edge."),
        ("--mode classic", Direction::Left, "The snake cannot turn back."),
    ] {
        let mut app = App::launched(arguments);
        app.keys(key.name());
        let view = app.view();
        assert!(
            matches!(view.prompt.unwrap().detail, PromptDetail::Text(text) if text.starts_with(why))
        );
        assert_eq!((view.board.mistake, view.board.shows_free_directions), (Some(key), true));
        app.keys("Down");
        assert_eq!((app.position().steps(), app.view().board.mistake), (1, None));
    }
}

#[test]
fn a_touch_screen_is_told_to_swipe() {
    let mut app = App::launched("");
    app.send(Event::TouchScreenFound);
    assert!(app.prompt().starts_with("Swipe"));
    app.send(Event::Swipe(Direction::Up));
    assert_eq!(app.position().steps(), 1);
}

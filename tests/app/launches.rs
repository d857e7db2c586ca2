//! What a launch opens, and how its options meet the preferences.

use coil::app::Event;
use coil::game::{Lineup, Mode, Overrides, Rules, Selection, Speed, Strength};
use coil::store::{RulesKey, SettingsChange};
use coil::theme::Theme;

use crate::driver::{App, CROWDED, DAY_SECONDS, level};

const MAP: &str = "map:\n>.....\n......\n......\n......\n";

fn rules_key(app: &App) -> String {
    RulesKey::of(app.position().rules()).to_string()
}

fn prefer(app: &mut App, mode: Mode, toml: &str) {
    let rules: Overrides = toml::from_str(toml).unwrap();
    app.send(Event::ChangeSettings(SettingsChange::Rules(mode.into(), rules)));
}

fn crash(app: &mut App) {
    app.keys("Right Up Down");
    while app.result().is_none() {
        app.wait(1000);
    }
}

#[test]
fn options_lie_over_the_preferences_of_their_mode() {
    let launched = |arguments| {
        let mut app = App::new();
        app.write("settings.toml", "version = 1\nmode = 'meadow'\n[modes.rush]\nspeed = 'step'");
        app.launch(arguments);
        app
    };
    let key = |arguments| rules_key(&launched(arguments));
    assert_eq!(key(""), "meadow 40x40 solid 200 1 none");
    assert_eq!(key("--mode RUSH --foods 2 --foods 3"), "rush 16x16 solid step 3 none");
    assert_eq!(
        key("--size=9x7 --speed 45 --edges wrap --twists flip,bonus"),
        "meadow 9x7 wrap 45 1 bonus,flip"
    );
    assert_eq!(
        launched("--rivals 3 --strength hard").position().rules().lineup,
        Lineup::new(1, 3, Strength::Hard).unwrap()
    );
}

#[test]
fn options_that_would_change_a_remembered_daily_game_start_a_classic_one() {
    let mut app = App::launched("");
    app.send(Event::Choose(Mode::Daily.into()));
    app.relaunch("--autopilot");
    assert_eq!(*app.position().rules(), Rules::daily(app.clock.local_time().day()));
    app.relaunch("--seed 1");
    assert_eq!(*app.position().rules(), Rules::of(Mode::Classic));
}

#[test]
fn a_plain_second_launch_changes_nothing_and_any_option_does() {
    let mut app = App::launched(CROWDED);
    app.keys("Right");
    app.launch("");
    assert_eq!(app.position().steps(), 1);
    app.launch("--seed 0");
    assert_eq!(*app.position().rules(), Rules::of(Mode::Classic));
}

#[test]
fn the_chosen_level_or_lineup_is_there_at_the_next_launch_until_a_mode_is_chosen() {
    let lineup = Lineup::new(1, 2, Strength::Medium).unwrap();
    let mut app = App::launched("");
    for selection in [
        level(1),
        Selection { lineup, ..Mode::Classic.into() },
        Selection { lineup, ..level(1) },
        Mode::Rush.into(),
    ] {
        app.send(Event::Choose(selection.clone()));
        crash(&mut app);
        app.relaunch("");
        assert_eq!((Selection::of(app.position().rules()), app.position().steps()), (selection, 0));
    }
}

#[test]
fn a_level_file_is_remembered_and_the_options_are_not() {
    let mut app = App::new();
    app.write("cave.coil-level", &format!("coil-level 1\n{MAP}"));
    app.launch("cave.coil-level --speed 50 --mode rush");
    crash(&mut app);
    app.relaunch("");
    let rules = app.position().rules().clone();
    assert_eq!(app.view().header.title, "cave");
    assert_eq!((rules.mode, rules.speed), (Mode::Classic, Rules::of(Mode::Classic).speed));
}

#[test]
fn the_options_hold_for_whatever_is_chosen_or_opened() {
    let mut app = App::launched("--speed step");
    app.write("cave.coil-level", &format!("coil-level 1\n{MAP}"));
    let open = Event::OpenFile(app.path("cave.coil-level"));
    for (event, title) in [
        (Event::Choose(level(1)), "Pillars"),
        (Event::Choose(Mode::Rush.into()), "Rush"),
        (open, "cave"),
    ] {
        app.send(event);
        assert_eq!(app.view().header.title, title);
        assert_eq!(app.position().rules().speed, Speed::Stepwise);
    }
    app.send(Event::Choose(Mode::Daily.into()));
    assert_eq!(*app.position().rules(), Rules::daily(app.clock.local_time().day()));
}

#[test]
fn a_changed_preference_wins_over_its_own_option_in_its_own_mode() {
    let mut app = App::launched("--size 8x8 --speed 50");
    prefer(&mut app, Mode::Rush, "speed = 90");
    assert_eq!(rules_key(&app), "classic 8x8 solid 50 1 none");
    prefer(&mut app, Mode::Classic, "speed = 'step'\nfoods = 5");
    assert_eq!(rules_key(&app), "classic 8x8 solid step 5 none");
    app.send(Event::Choose(Mode::Rush.into()));
    assert_eq!(rules_key(&app), "rush 8x8 solid 90 1 none");
}

#[test]
fn a_level_takes_the_preferred_speed_but_keeps_its_own_foods() {
    let mut app = App::launched("");
    app.send(Event::Choose(level(0)));
    prefer(&mut app, Mode::Classic, "speed = 'step'\nfoods = 50");
    let rules = app.position().rules().clone();
    assert_eq!((rules.speed, rules.foods), (Speed::Stepwise, level(0).level.unwrap().foods));
}

#[test]
fn a_preference_waits_for_the_next_run_and_keeps_what_was_edited_in_the_file() {
    let mut app = App::launched(CROWDED);
    app.keys("Right");
    app.write("settings.toml", "version = 1\n[modes.classic]\nedges = 'wrap'");
    prefer(&mut app, Mode::Classic, "size = '9x9'");
    assert_eq!(rules_key(&app), "classic 8x8 solid step 100 none");
    app.keys("R");
    assert_eq!(rules_key(&app), "classic 9x9 solid step 100 none");
    app.relaunch("");
    assert_eq!(rules_key(&app), "classic 9x9 wrap 130 1 none");
}

#[test]
fn the_daily_game_is_that_of_the_day_on_which_it_starts() {
    let mut app = App::launched("--mode daily");
    app.clock.date += DAY_SECONDS;
    app.keys("R");
    assert_eq!(app.state.run().record.seed, app.clock.local_time().day().seed());
}

#[test]
fn a_level_that_is_renamed_in_mid_run_continues_under_its_new_name() {
    let mut app = App::new();
    app.write("a.coil-level", &format!("coil-level 1\nname: Old\n{MAP}"));
    app.launch("a.coil-level --speed step");
    app.keys("Right Right");
    app.write("a.coil-level", &format!("coil-level 1\nname: New\n{MAP}"));
    app.send(Event::OpenFile(app.path("a.coil-level")));
    assert_eq!((app.view().header.title.as_str(), app.position().steps()), ("New", 2));
    app.relaunch("");
    assert_eq!(app.view().header.title, "New");
}

#[test]
fn a_level_with_too_few_starts_is_an_error_that_changes_nothing() {
    let mut app = App::launched(CROWDED);
    app.keys("Right");
    app.write("a.coil-level", &format!("coil-level 1\n{MAP}"));
    app.launch("a.coil-level --rivals 1");
    assert_eq!(app.errors, ["this level has room for 1 snake, not 2"]);
    assert_eq!((app.view().messages, app.position().steps()), (app.errors.clone(), 1));
    app.keys("R");
    assert_eq!(rules_key(&app), "classic 8x8 solid step 100 none");
    app.relaunch("");
    assert_eq!(app.view().header.title, "Classic");
}

#[test]
fn the_options_end_no_saved_run_and_cost_no_stars_in_a_game_that_is_chosen_later() {
    let mut app = App::launched("--mode rush");
    app.keys("Up");
    app.relaunch("--seed 3");
    app.send(Event::Choose(Mode::Rush.into()));
    assert_eq!(app.position().steps(), 1);

    app.write("cave.coil-level", &format!("coil-level 1\n{MAP}"));
    app.launch("cave.coil-level --foods 9 --edges wrap --seed 3");
    assert!(rules_key(&app).ends_with("wrap 130 9 none"));
    app.send(Event::Choose(level(0)));
    let (rules, pond) = (app.position().rules().clone(), level(0).level.unwrap());
    assert_eq!(
        (rules.edges, rules.foods, app.state.run().record.seed.0),
        (pond.edges, pond.foods, 3)
    );
}

#[test]
fn twenty_bad_lines_in_the_settings_are_one_message_and_all_are_printed() {
    let mut app = App::new();
    app.write("settings.toml", &format!("hint = true\n{}", "mode = x\n".repeat(20)));
    app.launch("");
    let view = app.view();
    let [message] = &view.messages[..] else { panic!("{:?}", view.messages) };
    assert!(message.contains("settings.toml") && message.contains("line 4: “x” is not one of"));
    assert!(message.ends_with(": 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21"));
    assert!(view.settings.hint && app.errors.len() == 21);

    // The new line moves the bad ones, so the message is replaced.
    app.send(Event::ChangeSettings(SettingsChange::Theme(Theme::Lcd)));
    assert!(matches!(&app.view().messages[..], [new] if new != message));
}

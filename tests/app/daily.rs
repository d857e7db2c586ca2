//! The daily game goes by the player's own date.

use std::fs;
use std::time::Duration;

use coil::app::{Event, WindowEffect};
use coil::bot::Autopilot;
use coil::game::{Day, Medal, Mode, Record, Rules, Run};

use crate::driver::{App, DAY_SECONDS};

const MONDAY: u64 = 20_003;
const HOUR: i32 = 3600;

/// Sets the clock to so many hours after Monday's midnight, in a zone so many hours ahead of UTC.
fn set_clock(app: &mut App, hours: i32, zone: i32) {
    app.clock.date = (MONDAY * DAY_SECONDS).strict_add_signed(((hours - zone) * HOUR).into());
    app.clock.utc_offset = zone * HOUR;
}

fn launched_at(hours: i32, zone: i32) -> App {
    let mut app = App::new();
    set_clock(&mut app, hours, zone);
    app.launch("--mode daily");
    app
}

/// Days after Monday.
fn day_on_screen(app: &App) -> u64 {
    app.state.run().record.seed.0 - MONDAY
}

fn streak(app: &App) -> usize {
    app.state.scores().daily().streak(app.clock.local_time())
}

/// Plays a step at each of these hours and zones, and returns the streak before and after the last.
fn streak_of(app: &mut App, times: &[(i32, i32)]) -> (usize, usize) {
    let mut before = 0;
    for &(hours, zone) in times {
        app.quit();
        set_clock(app, hours, zone);
        app.launch("--mode daily");
        before = streak(app);
        app.keys("Up R");
    }
    (before, streak(app))
}

#[test]
fn one_date_is_one_game_everywhere() {
    for (hours, zone) in [(0, -12), (23, -8), (12, 0), (0, 14), (23, 14)] {
        assert_eq!(*launched_at(hours, zone).position().rules(), Rules::daily(Day(MONDAY)));
    }
}

#[test]
fn the_streak_goes_by_the_local_date() {
    assert_eq!(streak_of(&mut App::new(), &[(10, -8), (24 + 17, -8)]), (1, 2));
    assert_eq!(streak_of(&mut App::new(), &[(23, -8), (48, -8)]), (0, 1));
}

#[test]
fn a_change_of_time_zone_neither_breaks_a_streak_nor_mends_one() {
    // Monday evening in California, and next Wednesday morning in Sydney.
    let mut app = App::new();
    assert_eq!(streak_of(&mut app, &[(-4, -8), (20, -8), (48 + 9, 11)]), (2, 3));
    fs::remove_file(app.path("scores.toml")).unwrap();
    assert_eq!(streak_of(&mut app, &[(72 + 9, 11)]), (3, 4));
    // And back to a date that has been played.
    assert_eq!(streak_of(&mut app, &[(48 + 20, -8)]), (4, 4));
    assert_eq!(streak_of(&mut app, &[(96 + 20, -8)]), (4, 5));
    // Summer time begins on a day that is missed.
    assert_eq!(streak_of(&mut App::new(), &[(12, 1), (48 + 12, 2)]), (0, 1));
}

#[test]
fn an_upgrade_breaks_no_streak_east_or_west() {
    // Played on Sunday and Monday at these hours, when the days were those of UTC.
    for (hour, zone, expected) in [(8, 10, (2, 3)), (17, -8, (2, 2)), (12, 1, (2, 3))] {
        let mut app = App::new();
        let mut history = String::from("{\"version\":1}\n");
        for (run, hours) in [hour - 24, hour].into_iter().enumerate() {
            set_clock(&mut app, hours, zone);
            let date = app.clock.date;
            history += &format!(
                "{{\"run\":\"{run}\",\"rules\":\"daily\",\"date\":{date},\"score\":0,\"millis\":9}}\n"
            );
        }
        let last = app.clock.date / DAY_SECONDS;
        app.write("history.jsonl", &history);
        app.write("scores.toml", &format!("version = 1\n[daily]\ndays = [{}, {last}]", last - 1));
        assert_eq!(streak_of(&mut app, &[(24 + hour, zone)]), expected, "zone {zone}");
        assert_eq!(streak_of(&mut app, &[(48 + hour, zone)]).1, expected.1 + 1, "zone {zone}");
    }
}

#[test]
fn a_waiting_window_turns_to_the_new_game_at_midnight() {
    let mut app = launched_at(23, -8);
    app.wait(3_599_000);
    assert_eq!(day_on_screen(&app), 0);
    app.wait(1000);
    assert_eq!(day_on_screen(&app), 1);
}

#[test]
fn the_first_key_after_a_night_asleep_shows_todays_game_and_the_next_starts_it() {
    let mut app = launched_at(23, -8);
    set_clock(&mut app, 24 + 8, -8);
    app.keys("Up");
    assert_eq!((day_on_screen(&app), app.position().steps()), (1, 0));
    app.keys("Up");
    assert_eq!((day_on_screen(&app), app.position().steps()), (1, 1));
}

#[test]
fn yesterdays_run_shows_its_date_and_leads_to_todays() {
    let mut app = launched_at(20, -8);
    app.keys("Up");
    assert!(!app.view().status.contains("Game of"));
    app.quit();
    set_clock(&mut app, 24 + 9, -8);
    app.launch("");
    assert!(app.view().status.contains("Game of 10/07/24"), "{}", app.view().status);
    app.keys("Up");
    app.wait(60_000);
    assert!(app.view().result.unwrap().offers_todays_game);
    app.keys("Enter Up");
    assert_eq!((day_on_screen(&app), streak(&app)), (1, 2));
    assert!(!app.view().status.contains("Game of"));
}

#[test]
fn a_day_counts_from_its_first_unaided_step() {
    let mut app = launched_at(12, 0);
    app.keys("B");
    app.wait(1000);
    app.keys("R");
    assert_eq!(streak(&app), 0);
    app.keys("Up");
    app.send(Event::Choose(Mode::Rush.into()));
    app.kill();
    app.launch("");
    assert_eq!(streak(&app), 1);
}

#[test]
fn a_race_counts_for_today_and_mends_no_other_day() {
    for (day, expected) in [(MONDAY - 1, 0), (MONDAY, 1)] {
        let mut app = launched_at(12, 0);
        let run = Run::new(Record::new(Rules::daily(Day(day)), Day(day).seed()));
        coil::store::save_replay(&app.path("friend.coil"), &run.record).unwrap();
        app.launch("friend.coil");
        app.send(Event::RaceReplay);
        app.keys("Up R");
        assert_eq!((streak(&app), app.state.run().record.seed), (expected, Day(day).seed()));
    }
}

#[test]
fn a_race_of_a_day_still_to_come_leaves_that_day_to_be_played() {
    let (mut app, day) = (launched_at(12, 0), Day(MONDAY + 1));
    let record = Record::new(Rules::daily(day), day.seed());
    coil::store::save_replay(&app.path("friend.coil"), &record).unwrap();
    app.launch("friend.coil");
    app.send(Event::RaceReplay);
    score(&mut app, 5);
    set_clock(&mut app, 36, 0);
    app.relaunch("");
    assert_eq!(app.state.daily_status(), "Not played today");
}

#[test]
fn a_day_lists_every_players_best_from_the_launch_on() {
    let mut app = launched_at(12, 0);
    score(&mut app, 5);
    app.launch("--name Ada");
    score(&mut app, 12);
    app.relaunch("");
    let names = app.state.daily_rows(Day(MONDAY)).into_iter().map(|row| row.name.unwrap());
    assert_eq!(names.collect::<Vec<_>>(), ["Ada", "Player 1"]);
}

/// Plays the game on screen as the autopilot would until it has so many points, and then crashes.
fn score(app: &mut App, points: u32) {
    let mut autopilot = Autopilot::new();
    while app.position().outcome().is_none() {
        let position = app.position();
        assert!(position.steps() < 2000);
        let is_hungry = position.score() < points;
        let way = if is_hungry {
            autopilot.steer(&position)
        } else {
            position.snake(0).heading().clockwise()
        };
        app.keys(way.name());
        while app.position().steps() == position.steps() {
            assert!(app.wake_by(app.clock.now + Duration::from_secs(1)));
        }
    }
    app.wait(600);
}

#[test]
fn before_the_start_it_shows_its_medals_and_counts_down_to_the_next() {
    let mut app = launched_at(22, 1);
    let info = |app: &App| app.view().prompt.unwrap().daily.unwrap();
    assert_eq!(info(&app).medal_scores, Day(MONDAY).medal_scores());
    assert!(info(&app).rules.starts_with(&coil::labels::size(app.position().rules().size())));
    assert_eq!(info(&app).until_next.unwrap(), "Next game in 2 h 0 min");
    app.wait(61_000);
    assert_eq!(info(&app).until_next.unwrap(), "Next game in 1 h 59 min");
}

#[test]
fn a_result_has_its_medal_and_is_copied_as_two_lines() {
    let mut app = launched_at(12, 0);
    let [bronze, silver, _] = Day(MONDAY).medal_scores();
    score(&mut app, bronze);
    let summary = app.view().result.unwrap();
    assert_eq!(
        (summary.medal, summary.lines.last()),
        (Some(Medal::Bronze), Some(&format!("Silver at {silver}")))
    );
    assert_eq!(app.state.daily_status(), "Done today: Bronze\n1 day in a row");
    app.send(Event::CopyResult);
    let points = app.position().score();
    let text =
        format!("Coil’s daily game of 2024-10-07\n{points} points · 🥉 Bronze · 1 day in a row");
    assert_eq!(app.window_effects.last(), Some(&WindowEffect::Copy(text)));
}

#[test]
fn a_past_day_earns_its_medal_and_mends_no_streak_even_across_a_relaunch() {
    let mut app = launched_at(12, 0);
    assert_eq!(streak_of(&mut app, &[(12, 0), (60, 0)]), (0, 1));
    app.keys("Up");
    let (tuesday, todays_run) = (Day(MONDAY + 1), app.state.run().id);
    app.send(Event::PlayDay(Day(MONDAY + 3)));
    assert_eq!(day_on_screen(&app), 2);
    app.send(Event::PlayDay(tuesday));
    app.keys("Up");
    app.relaunch("");
    assert_eq!((day_on_screen(&app), app.position().steps()), (1, 1));
    score(&mut app, tuesday.medal_scores()[0]);
    app.keys("Enter");
    assert_eq!((day_on_screen(&app), app.view().board.ghost.is_some()), (1, true));
    app.send(Event::Choose(Mode::Daily.into()));
    assert_eq!(app.state.run().id, todays_run);
    for _ in 0..2 {
        assert_eq!((app.state.medal(tuesday), streak(&app)), (Some(Medal::Bronze), 1));
        fs::remove_file(app.path("scores.toml")).unwrap();
        app.keys("R");
        app.relaunch("");
    }
}

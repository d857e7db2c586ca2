//! The daily game goes by the player's own date.

use std::fs;

use coil::app::Event;
use coil::game::{Day, Mode, Record, Rules, Run};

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

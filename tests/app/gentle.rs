//! Gentle play.

use coil::app::{Control, Event};
use coil::game::{Direction, Lineup, Mode, Outcome, Selection, Strength};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{App, CROWDED, level};

#[test]
fn the_snake_waits_at_an_obstacle_and_shows_where_it_can_go() {
    let mut app = App::launched("--gentle");
    app.keys("Right");
    app.wait(600_000);
    let view = app.view();
    assert_eq!((view.board.position.steps(), app.timeout, view.inhibits_idle), (9, None, false));
    assert!(view.board.shows_free_directions && view.description.ends_with("Free: Up, Down."));
    app.keys("Right Left");
    assert_eq!((app.position().steps(), app.view().board.nudges), (9, 3));
    // A turn into the edge is passed over.
    app.keys("Up Right");
    app.wait(300);
    assert_eq!((app.position().steps(), app.view().board.shows_free_directions), (12, false));
}

#[test]
fn shut_in_it_goes_back_to_the_last_chance_shows_the_way_and_still_counts() {
    let mut app = App::launched(&format!("{CROWDED} --gentle"));
    app.keys("Up Up Up Up Right Down Right Right Up Left");
    app.wait(4000);
    app.keys("Left Left");
    app.wait(4000);
    assert_eq!((app.position().steps(), app.state.run().counts()), (8, true));
    assert!(!app.view().board.route.is_empty() && app.view().board.mistake == Some(Direction::Up));
    assert!(app.view().description.contains("The way out: Down"));
    app.keys("Down R");
    assert_eq!(app.scores(), [9]);
    assert_eq!(app.store().history().value.values().next().unwrap().scores.len(), 1);
    app.launch(CROWDED);
    assert_eq!(app.view().header.best, Some(0), "it has a table of its own");
}

#[test]
fn no_keys_make_it_crash() {
    let mut rewinds = 0;
    for seed in 0..24 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let [mode, speed, twists] = [
            &["classic", "endless", "feast"][..],
            &["60", "step"],
            &["none", "poison,flip,rubble,bonus"],
        ]
        .map(|options| *options.choose(rng).unwrap());
        let options = format!("--mode {mode} --speed {speed} --twists {twists} --seed {seed}");
        let mut app = App::launched(&format!("--gentle --size 6x5 --foods 4 {options}"));
        for _ in 0..400 {
            let steps = app.position().steps();
            app.send(Event::Control(Control::Steer(0, *Direction::ALL.choose(rng).unwrap())));
            app.wait(rng.random_range(0..200));
            assert_ne!(app.position().outcome(), Some(Outcome::Crashed), "{options}");
            rewinds += u32::from(app.position().steps() < steps);
        }
        assert!(app.state.run().record.replay().is_ok());
    }
    assert!(rewinds > 20, "{rewinds}");
}

#[test]
fn a_gentle_win_earns_one_star_and_takes_none_away() {
    let mut app = App::launched("--speed step");
    let stars = |app: &App| app.store().scores().value.stars(&level(0).level.unwrap());
    let mut win = |is_gentle| {
        app.send(Event::SetGentle(is_gentle));
        app.send(Event::Choose(level(0)));
        app.win();
        stars(&app)
    };
    let [gentle, own, gentle_again] = [true, false, true].map(&mut win);
    assert!(gentle == 1 && own > 1 && gentle_again == own, "{gentle}, {own}, {gentle_again}");
}

#[test]
fn the_switch_is_kept_and_leaves_out_the_daily_game_and_versus() {
    let mut app = App::launched("");
    app.send(Event::SetGentle(true));
    app.relaunch("");
    let lineup = Lineup::new(1, 1, Strength::Easy).unwrap();
    for (selection, is_gentle) in [
        (Mode::Rush.into(), true),
        (level(3), true),
        (Mode::Daily.into(), false),
        (Selection { lineup, ..Mode::Classic.into() }, false),
    ] {
        app.send(Event::Choose(selection));
        assert_eq!(app.position().rules().gentle, is_gentle);
    }
    let mut app = App::launched("--gentle");
    app.send(Event::SetGentle(false));
    assert!(!app.position().rules().gentle);
}

#[test]
fn the_third_quick_crash_in_a_row_with_no_score_offers_it_once() {
    let mut app = App::launched("--seed 1");
    let offers = |app: &mut App, key| {
        app.keys(key);
        app.wait(3000);
        let offers = app.view().result.unwrap().offers_gentle_play;
        app.keys("Enter");
        offers
    };
    assert_eq!([(); 2].map(|()| offers(&mut app, "Up")), [false; 2]);
    app.launch("--size 8x8 --foods 100");
    assert!(!offers(&mut app, "Up"), "this one scores");
    app.launch("--seed 1");
    assert_eq!([(); 4].map(|()| offers(&mut app, "Up")), [false, false, true, false]);
    app.relaunch("--seed 1");
    assert_eq!([(); 4].map(|()| offers(&mut app, "Up")), [false; 4]);
}

#[test]
fn the_autopilot_does_not_crash_it_in_a_dead_end_and_a_ghost_goes_back_with_it() {
    const INTO_THE_CORNER: &str = "Up Up Up Up Right Down Right Right Up";
    let mut app = App::launched(&format!("{CROWDED} --gentle"));
    app.keys(&format!("{INTO_THE_CORNER} Left R"));
    app.send(Event::WatchLastRun);
    app.send(Event::RaceReplay);
    app.keys(&format!("{INTO_THE_CORNER} B"));
    app.wait(4000);
    let board = app.view().board;
    assert_eq!((board.position.steps(), board.ghost.unwrap().steps()), (8, 8));
}

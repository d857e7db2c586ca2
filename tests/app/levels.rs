//! Levels with floor that is unfit for food.

use std::sync::Arc;

use coil::app::Event;
use coil::game::{Direction, Edges, Level, Mode, Record, Rules, Run, Seed, Selection};
use coil::store::{RulesKey, level, save_replay};

use crate::driver::App;

const COMB: &str = "coil-level 1\nname: Comb\nmap:\n.#.#.#\n.#.#.#\n......\n..>...\n......\n";

fn comb() -> Rules {
    Rules::of(Mode::Classic).on_level(Arc::new(level::parse(COMB).unwrap()))
}

fn unfit_cells(app: &App) -> usize {
    app.position().rules().level().unwrap().unfit.len()
}

/// One step on the comb, with no marks, as 1.0 played it.
fn old_record() -> Record {
    let mut record = Record::new(comb(), Seed(1));
    let mut game = record.start();
    game.steer(0, Direction::Down);
    record.step(&mut game);
    record
}

#[test]
fn a_new_game_has_marks_for_its_rules_and_is_still_the_same_level() {
    let mut app = App::launched("");
    app.write("comb.coil-level", COMB);
    app.launch("comb.coil-level");
    assert_eq!(unfit_cells(&app), 6);
    assert_eq!(RulesKey::of(app.position().rules()), RulesKey::of(&comb()));

    app.keys("Down");
    app.relaunch("");
    assert_eq!((app.position().steps(), unfit_cells(&app)), (1, 6));
    assert_eq!(*app.state.selection(), Selection::of(&comb()));

    app.launch("comb.coil-level --edges wrap");
    assert_eq!((app.position().rules().edges, unfit_cells(&app)), (Edges::Wrap, 0));
}

#[test]
fn floor_that_an_author_keeps_free_of_food_makes_another_level() {
    let drawn: Level = level::parse(&COMB.replace("1\n", "2\n").replace(">.", ">,")).unwrap();
    assert_ne!(RulesKey::of(&comb().on_level(Arc::new(drawn))), RulesKey::of(&comb()));
}

#[test]
fn an_old_saved_run_keeps_its_own_map_and_the_next_run_is_marked() {
    let mut app = App::launched("");
    assert!(app.store().save_run(&Run::new(old_record())).notices.is_empty());
    app.send(Event::Choose(Selection::of(&comb())));
    assert_eq!((app.position().steps(), unfit_cells(&app)), (1, 0));
    app.keys("R");
    assert_eq!((app.position().steps(), unfit_cells(&app)), (0, 6));
}

#[test]
fn a_race_is_on_the_map_of_its_ghost() {
    let mut app = App::launched("");
    save_replay(&app.path("old.coil"), &old_record()).unwrap();
    app.launch("old.coil");
    app.send(Event::RaceReplay);
    assert!(app.state.run().ghost.is_some());
    assert_eq!(*app.position().rules(), comb());
}

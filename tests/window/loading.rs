//! A replay that takes long to load.

use std::thread::sleep;
use std::time::Duration;

use coil::game::{Edges, Mode, Record, Rules, Seed};
use coil::store::replay;

use crate::harness::{Coil, Desktop, eventually};

#[track_caller]
fn expect_work_to_stop(coil: &Coil) {
    coil.expect_gone("Loading…");
    // Not `eventually`, which would wait for the work to reach its end.
    let is_idle = |_| {
        sleep(Duration::from_millis(50));
        !coil.is_busy()
    };
    assert!((0..60).any(is_idle), "it is still at work");
}

#[test]
fn the_window_opens_on_a_progress_bar_whose_work_a_key_a_button_or_quitting_stops() {
    let desktop = Desktop::new();
    let rules = Rules { edges: Edges::Wrap, ..Rules::of(Mode::Classic) };
    let record = Record { steps: replay::MAX_STEPS, ..Record::new(rules, Seed(1)) };
    desktop.write("long.coil", &replay::to_text(&record));
    let coil = desktop.launch("long.coil");
    coil.expect("Loading…");
    assert!(coil.is_busy());
    coil.keys("Escape");
    expect_work_to_stop(&coil);
    coil.expect("Press a direction key to start");

    let launch_again = || {
        assert!(desktop.coil("long.coil").status().unwrap().success());
        coil.expect("Loading…");
    };
    launch_again();
    coil.click("Cancel");
    expect_work_to_stop(&coil);
    eventually(|| coil.board().is_focused().then_some(()).ok_or("no focus".into()));

    launch_again();
    coil.keys("ctrl+q");
    coil.expect_exit();
}

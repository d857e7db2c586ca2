//! Replies that come late, or out of order.

use coil::app::{Event, WindowEffect};
use coil::game::Mode;

use crate::driver::{App, CROWDED};

/// Runs every job, and delivers the newest reply first.
fn finish_in_reverse(app: &mut App) {
    while app.run_job() {}
    (0..app.replies.len()).rev().for_each(|reply| app.deliver(reply));
    app.finish_jobs();
}

#[test]
fn the_window_opens_on_the_saved_run_and_not_before() {
    let mut app = App::launched(CROWDED);
    app.keys("Right Up");
    app.relaunch("--mode rush");
    app.quit();
    app.is_worker_instant = false;
    app.launch("--mode meadow");
    app.launch(CROWDED);
    while !app.is_presented() {
        assert!(app.run_job());
        app.deliver(0);
    }
    assert_eq!(app.position().score(), 2);
}

#[test]
fn a_saved_run_that_loads_after_the_first_move_or_another_choice_is_not_shown() {
    for event in [crate::driver::key("Down"), Event::Choose(Mode::Rush.into())] {
        let mut app = App::launched(CROWDED);
        app.keys("Right Up");
        app.send(Event::Choose(Mode::Meadow.into()));
        app.is_worker_instant = false;
        app.send(Event::Choose(Mode::Classic.into()));
        app.send(event);
        let run = app.state.run().id;
        finish_in_reverse(&mut app);
        assert_eq!(app.state.run().id, run);
    }
}

#[test]
fn a_replay_that_loads_after_another_choice_is_not_shown() {
    let mut app = App::launched(CROWDED);
    app.keys("Right R");
    app.is_worker_instant = false;
    app.send(Event::WatchLastRun);
    app.send(Event::Choose(Mode::Rush.into()));
    app.finish_jobs();
    assert_eq!(app.view().bar, None);
}

#[test]
fn older_scores_never_replace_newer_ones() {
    let mut app = App::launched(CROWDED);
    app.is_worker_instant = false;
    app.keys("Right R Right Right R");
    app.send(Event::ShowScores);
    app.send(Event::ShowScores);
    finish_in_reverse(&mut app);
    assert_eq!(*app.state.scores(), app.store().inspect_scores().value);
    assert_eq!(app.window_effects.iter().filter(|&it| *it == WindowEffect::ShowScores).count(), 1);
}

#[test]
fn the_result_card_waits_until_the_score_is_recorded() {
    let mut app = App::launched(CROWDED);
    app.is_worker_instant = false;
    app.keys("Right Right Right Right");
    app.wait(2000);
    assert_eq!(app.result(), None);
    app.finish_jobs();
    assert_eq!(app.result().unwrap(), "New Record!");
}

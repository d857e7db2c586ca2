//! When the screen is kept from locking.

use coil::app::Event;

use crate::driver::{App, CROWDED};

fn inhibits_after(app: &mut App, keys: &str) -> bool {
    app.keys(keys);
    app.view().inhibits_idle
}

#[test]
fn a_run_inhibits_idling_unless_it_is_ready_paused_or_over() {
    for arguments in ["--size 8x8 --speed 200", CROWDED] {
        let mut app = App::launched(arguments);
        let seen = ["", "Right", "Space", "Space"].map(|keys| inhibits_after(&mut app, keys));
        assert_eq!(seen, [false, true, false, true]);
        app.keys("Right Right Right");
        app.wait(5000);
        assert!(app.result().is_some() && !app.view().inhibits_idle);
    }
}

#[test]
fn the_autopilot_and_a_replay_inhibit_idling_while_they_move() {
    let mut app = App::launched("--autopilot");
    app.wait(1000);
    assert!(app.view().inhibits_idle && !inhibits_after(&mut app, "Space"));
    app.send(Event::WatchCurrentRun);
    let seen = ["", "Space", "Space"].map(|keys| inhibits_after(&mut app, keys));
    assert_eq!(seen, [true, false, true]);
    app.send(Event::SeekReplay(u32::MAX));
    assert!(!app.view().inhibits_idle);
}

#[test]
fn step_by_step_play_inhibits_idling_until_its_player_has_left() {
    let mut app = App::launched(CROWDED);
    for keys in ["Right", "Up"] {
        app.keys(keys);
        app.wait(299_000);
        assert!(app.view().inhibits_idle);
    }
    app.wait(1000);
    assert_eq!((app.view().inhibits_idle, app.timeout), (false, None));
    assert!(inhibits_after(&mut app, "Left"));
}

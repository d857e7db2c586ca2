use super::*;
use crate::game::{Arena, Milestone, Outcome};

fn watched(size: &str, autopilot_speed: f64) -> Clocked<Session> {
    let mut play = Clocked::of(Rules {
        arena: Arena::Open(size.parse().unwrap()),
        ..Rules::of(Mode::Classic)
    });
    play.timeline.set_autopilot_speed(AutopilotSpeed::new(autopilot_speed), play.now);
    play.timeline.set_assistance(Assistance::Steering, play.now);
    play
}

#[test]
fn the_autopilot_fills_the_board_and_stays_out_of_the_records() {
    let mut play = watched("8x8", 1.0);
    play.wait(1000);
    assert_eq!(play.timeline.position().outcome(), Some(Outcome::Won));
    assert!(!play.timeline.run().counts());
    assert!(
        play.timeline.run().splits.get(Milestone::Foods50)
            < play.timeline.run().splits.get(Milestone::FullBoard)
    );
}

#[test]
fn its_speed_runs_from_the_rules_own_to_ten_thousand_steps_a_second() {
    for (autopilot_speed, millis, steps) in [(0.0, 1300, 11), (1.0, 100, 1001)] {
        let mut play = watched("20x16", autopilot_speed);
        play.wait(millis);
        assert_eq!(play.steps(), steps);
    }
}

#[test]
fn fast_steps_leave_the_rest_of_the_frame_for_drawing() {
    let mut play = watched("20x16", 1.0);
    let slow_clock = std::cell::Cell::new(play.now + Duration::from_millis(40));
    play.timeline.advance(&|| slow_clock.replace(slow_clock.get() + Duration::from_millis(1)));
    assert_eq!(play.steps(), 4);
}

#[test]
fn taking_over_brings_back_the_rules_own_speed() {
    let mut play = watched("20x16", 1.0);
    play.wait(10);
    play.timeline.set_assistance(Assistance::None, play.now);
    assert_eq!(play.timeline.wake_at(), Some(play.now + Duration::from_millis(130)));
}

#[test]
fn a_hint_shows_a_route_leaves_the_steering_and_marks_the_run() {
    let mut play = Clocked::classic();
    play.timeline.set_assistance(Assistance::Hinting, play.now);
    assert!(play.timeline.route().contains(&play.timeline.position().foods()[0]));
    assert_eq!((play.phase(), play.timeline.run().counts()), (Phase::Ready, true));
    play.press(&[Up]);
    play.wait(260);
    play.timeline.set_assistance(Assistance::None, play.now);
    assert_eq!((play.head(), play.timeline.run().counts()), ((10, 5), false));
}

#[test]
fn a_run_with_new_rules_keeps_its_id_and_its_hint() {
    let Clocked { timeline: mut session, now } = Clocked::classic();
    session.set_assistance(Assistance::Hinting, now);
    let id = session.run().id;
    session.set_rules(Rules::of(Mode::Meadow), now);
    assert_eq!(
        (session.run().id, session.assistance(), session.rules().mode),
        (id, Assistance::Hinting, Mode::Meadow)
    );
}

use super::*;
use crate::game::{Ghost, Playback};

/// Twenty steps along a board full of food, so the score is the number of steps.
fn feast() -> (Rules, Playback) {
    let rules = Rules {
        arena: crate::game::Arena::Open("24x4".parse().unwrap()),
        foods: "100".parse().unwrap(),
        ..Rules::of(Mode::Feast)
    };
    let mut play = Clocked::of(rules.clone());
    play.press(&[Right]);
    play.wait(1900);
    (rules, Playback::new(play.timeline.run().record.clone()).unwrap())
}

fn replay_player() -> Clocked<ReplayPlayer> {
    let now = Duration::from_secs(5);
    Clocked { timeline: ReplayPlayer::new(feast().1, now), now }
}

#[test]
fn a_replay_plays_from_a_quarter_to_sixteen_times_its_speed() {
    for (notches, millis) in [(-9, 4000), (0, 1000), (9, 63)] {
        let mut replay = replay_player();
        replay.advance();
        replay.timeline.shift_speed(notches, replay.now);
        replay.wait(millis);
        assert!((11..=12).contains(&replay.steps()), "{notches}: {}", replay.steps());
    }
}

#[test]
fn a_replay_stops_at_its_end_and_starts_over_from_there() {
    let mut replay = replay_player();
    replay.wait(10_000);
    assert_eq!((replay.steps(), replay.timeline.wake_at()), (20, None));
    replay.timeline.toggle_pause(replay.now);
    assert_eq!((replay.steps(), replay.timeline.is_playing()), (0, true));
}

#[test]
fn single_steps_pause_and_stay_within_the_replay() {
    let mut replay = replay_player();
    for (steps, expected) in [(-1, 0), (1, 1), (99, 20), (-1, 19)] {
        replay.timeline.step_by(steps, replay.now);
        assert_eq!((replay.steps(), replay.timeline.is_playing()), (expected, false));
    }
}

#[test]
fn the_ghost_keeps_step_and_gives_the_lead() {
    let (rules, ghost) = feast();
    let mut play = Clocked::of(rules);
    play.timeline.set_ghost(Ghost::new(Arc::clone(ghost.record())));
    play.press(&[Right]);
    play.wait(2100);
    assert_eq!((play.timeline.ghost().unwrap().steps(), play.timeline.lead()), (20, Some(2)));
}

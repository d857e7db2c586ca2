use super::*;
use crate::play::step_timer::StepTimer;

fn lap() -> Clocked<Session> {
    let mut play = Clocked::of(Rules::of(Mode::Endless));
    play.press(&[Right]);
    play
}

#[test]
fn the_number_of_steps_depends_on_neither_the_frame_rate_nor_late_timeouts() {
    for frames_a_second in [30, 60, 144] {
        let mut play = lap();
        let (frame, end) =
            (Duration::from_secs(1) / frames_a_second, play.now + Duration::from_secs(10));
        let mut next_frame = play.now;
        while play.now < end {
            let timeout = play.timeline.wake_at().unwrap() + Duration::from_millis(3);
            play.now = timeout.min(next_frame).min(end);
            if play.now == next_frame {
                next_frame += frame;
            }
            play.advance();
        }
        assert_eq!(play.steps(), 1 + 10_000 / 60, "{frames_a_second}");
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut play = lap();
    play.now += Duration::from_secs(30);
    play.advance();
    assert_eq!(
        (play.steps(), play.timeline.wake_at()),
        (2, Some(play.now + Duration::from_millis(60)))
    );
}

#[test]
fn the_snake_glides_from_step_to_step() {
    let mut play = lap();
    play.wait(15);
    assert_eq!(play.timeline.progress(play.now), 0.25);
}

#[test]
fn a_glide_takes_few_values_and_is_never_far_from_the_clock() {
    for millis in [17, 80, 130, 1000] {
        let (mut timer, interval) = (StepTimer::default(), Duration::from_millis(millis));
        timer.on_step(Time::ZERO, interval);
        let times = (0..1000).map(|part| interval * part / 1000);
        let mut values: Vec<_> = times.map(|time| (time, timer.progress(time))).collect();
        let error = |&(time, progress): &(Time, f64)| interval.mul_f64(progress).abs_diff(time);
        assert!(values.iter().map(error).max() < Some(Duration::from_micros(1500)));
        values.dedup_by_key(|(_, progress)| *progress);
        assert!(values.len() as u64 <= millis * 4 / 5, "{} in {millis} ms", values.len());
    }
}

#[test]
fn a_late_turn_saves_the_snake_within_the_grace() {
    for (late, phase) in [(59, Phase::Running), (61, Phase::Over)] {
        let mut play = Clocked::beside_the_wall();
        play.wait(130 + late);
        play.press(&[Up]);
        assert_eq!((play.phase(), play.steps()), (phase, 10));
    }
}

#[test]
fn resuming_beside_a_wall_leaves_time_to_turn() {
    let by_key = |play: &mut Clocked<Session>| play.press(&[Right]);
    let by_count = |play: &mut Clocked<Session>| {
        play.timeline.toggle_pause(play.now);
        assert_eq!(play.phase(), Phase::Countdown(3));
        play.wait(1200);
    };
    for resume in [by_key, by_count] {
        let mut play = Clocked::beside_the_wall();
        play.wait(129);
        play.timeline.pause(play.now);
        resume(&mut play);
        play.wait(500);
        assert_eq!(play.phase(), Phase::Running);
        play.press(&[Up]);
        assert_eq!(play.head(), (19, 7));
    }
}

#[test]
fn a_pause_is_still_and_its_time_does_not_count() {
    let mut play = lap();
    play.wait(1000);
    play.timeline.toggle_pause(play.now);
    assert_eq!((play.timeline.wake_at(), play.timeline.is_moving(play.now)), (None, false));
    play.wait(60_000);
    play.press(&[Down]);
    assert_eq!(play.head().1, 1);
    play.wait(500);
    assert_eq!(play.timeline.played(play.now), Duration::from_millis(1500));
}

#[test]
fn a_continued_run_is_paused_exactly_where_it_was() {
    let mut play = lap();
    play.wait(3000);
    play.press(&[Down]);
    play.wait(3000);
    let run = play.timeline.run();
    let resumed = Session::resumed(
        run.clone(),
        run.record.replay().unwrap(),
        play.timeline.playback().checkpoints().clone(),
        None,
    );
    assert_eq!((resumed.phase(), resumed.run()), (Phase::Paused, play.timeline.run()));
    assert_eq!(resumed.position().snakes(), play.timeline.position().snakes());
    assert_eq!(resumed.position().foods(), play.timeline.position().foods());
}

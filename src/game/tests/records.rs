use super::picture::draw;
use super::*;

#[test]
fn a_seek_to_any_step_shows_what_playing_there_showed() {
    let mut record =
        Record::new(Rules { arena: open(128, 128), ..Rules::of(Mode::Endless) }, Seed(9));
    let mut game = record.start();
    let mut seen = Vec::new();
    for step in 0..25_000 {
        if [0, 1, 9_999, 10_000, 10_001, 24_999].contains(&step) {
            seen.push((step, draw(game.position())));
        }
        game.steer(0, if step % 128 == 127 { Down } else { Right });
        record.step(&mut game);
    }
    let mut playback = Playback::new(record).unwrap();
    for (step, picture) in seen.iter().rev().chain(&seen) {
        playback.seek(*step);
        assert!(draw(playback.position()) == *picture, "step {step}");
    }
    playback.seek(u32::MAX);
    assert!(playback.is_at_end() && draw(playback.position()) == draw(game.position()));
}

#[test]
fn a_record_that_no_run_could_leave_is_refused() {
    let replay = |steps, turns: &[Turn]| {
        Record { steps, turns: turns.to_vec(), ..Record::new(Rules::of(Mode::Classic), Seed(1)) }
            .replay()
            .err()
    };
    let turn = |step, snake, direction| Turn { step, snake, direction };
    assert_eq!(replay(10, &[]), None);
    assert_eq!(replay(11, &[]), Some(RecordError::OutlastsGame(10)));
    for turns in [
        &[turn(0, 0, Left)][..],
        &[turn(0, 1, Up)],
        &[turn(3, 0, Up)],
        &[turn(0, 0, Up), turn(0, 0, Down)],
        &[turn(2, 0, Up), turn(1, 0, Left)],
    ] {
        assert_eq!(replay(3, turns), turns.last().copied().map(RecordError::ImpossibleTurn));
    }
}

#[test]
fn splits_keep_the_first_time_that_a_milestone_was_reached() {
    let mut game = game("v<<< >>>v v<<< >>▶*");
    let mut splits = Splits::default();
    for seconds in 1..4 {
        splits.record_reached(game.position(), std::time::Duration::from_secs(seconds));
        game.step();
    }
    assert_eq!(
        splits.iter().collect::<Vec<_>>(),
        [(Milestone::FullBoard, std::time::Duration::from_secs(2))]
    );
}

#[test]
fn a_ghost_stops_at_its_end_or_where_its_record_is_impossible() {
    let stops_at = |steps, turns: &[Turn]| {
        let empty = Record::new(Rules::of(Mode::Classic), Seed(1));
        let mut ghost = Ghost::new(Record { steps, turns: turns.to_vec(), ..empty }.into());
        [2, 2, 7, u32::MAX].into_iter().for_each(|step| ghost.advance_to(step));
        ghost.position().steps()
    };
    assert_eq!(stops_at(5, &[]), 5);
    assert_eq!(stops_at(u32::MAX, &[]), 10);
    assert_eq!(stops_at(9, &[Turn { step: 3, snake: 0, direction: Left }]), 3);
}

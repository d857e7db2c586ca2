use super::*;

fn path_after(keys: &[Direction], steps: usize) -> Vec<(u8, u8)> {
    let mut play = Clocked::classic();
    play.press(&[Right]);
    play.press(keys);
    let step = |_| {
        play.wait(130);
        play.head()
    };
    (0..steps).map(step).collect()
}

#[test]
fn quick_turns_are_made_one_a_step() {
    assert_eq!(path_after(&[Up, Left], 3), [(11, 7), (10, 7), (9, 7)]);
    assert_eq!(path_after(&[Up, Right], 3), [(11, 7), (12, 7), (13, 7)]);
}

#[test]
fn three_turns_wait_at_most() {
    assert_eq!(
        path_after(&[Up, Right].repeat(5), 5),
        [(11, 7), (12, 7), (12, 6), (12, 5), (12, 4)]
    );
}

#[test]
fn a_turn_is_judged_against_the_one_before_it() {
    assert_eq!(path_after(&[Left, Right, Up, Up, Down], 2), [(11, 7), (11, 6)]);
}

#[test]
fn a_waiting_turn_shows_at_once() {
    let mut play = Clocked::classic();
    play.press(&[Right, Down]);
    assert_eq!(play.timeline.next_turns()[0], Some(Down));
}

#[test]
fn a_key_that_reverses_or_kills_does_not_start_a_run() {
    let mut play = Clocked::of(Rules::of(Mode::Feast));
    play.press(&[Left, Up]);
    assert_eq!((play.phase(), play.timeline.wake_at()), (Phase::Ready, None));
    play.press(&[Down]);
    assert_eq!((play.phase(), play.head()), (Phase::Running, (0, 1)));
}

#[test]
fn step_by_step_each_key_moves_one_cell() {
    let mut play = Clocked::at_speed("step");
    play.press(&[Right, Right, Left, Up]);
    play.wait(5000);
    assert_eq!(
        (play.head(), play.timeline.wake_at(), play.timeline.is_moving(play.now)),
        ((12, 7), None, false)
    );
    play.press(&[Up; 8]);
    assert_eq!(play.phase(), Phase::Over);
}

#[test]
fn a_flip_drops_the_waiting_turns() {
    let rules =
        crate::game::picture::game("...... ...... .▶.... ......").position().rules().clone();
    let mut play = Clocked::of(Rules {
        twists: "flip".parse().unwrap(),
        foods: "100".parse().unwrap(),
        ..rules
    });
    play.press(&[Right]);
    let heading = play.timeline.position().snake(0).heading();
    play.press(&[heading.clockwise(), heading]);
    play.wait(130);
    assert!(play.timeline.position().just_flipped(0));
    assert_eq!(play.timeline.next_turns()[0], None);
}

#[test]
fn keys_change_nothing_once_the_run_is_over() {
    let mut play = Clocked::beside_the_wall();
    play.wait(1000);
    play.press(&[Up, Left, Down]);
    play.timeline.toggle_pause(play.now);
    assert_eq!((play.phase(), play.steps(), play.timeline.wake_at()), (Phase::Over, 10, None));
}

#[test]
fn only_a_bite_starts_an_endless_run_anew() {
    let endless = Rules {
        arena: crate::game::Arena::Open("5x4".parse().unwrap()),
        foods: "100".parse().unwrap(),
        ..Rules::of(Mode::Endless)
    };
    for (edges, anew) in [("wrap", true), ("solid", false)] {
        let mut play = Clocked::of(Rules { edges: edges.parse().unwrap(), ..endless.clone() });
        play.press(&[Right]);
        play.wait(4 * 60 - 1);
        if anew {
            play.press(&[Down, Left, Up]);
        }
        play.wait(2000);
        assert_eq!((play.phase(), play.timeline.restarts_at_once()), (Phase::Over, anew));
    }
}

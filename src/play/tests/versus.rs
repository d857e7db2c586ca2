use super::*;
use crate::game::{Lineup, Strength};

fn versus(players: u8, rivals: u8, speed: &str) -> Clocked<Session> {
    let lineup = Lineup::new(players, rivals, Strength::Medium).unwrap();
    Clocked::of(Rules { lineup, speed: speed.parse().unwrap(), ..Rules::of(Mode::Classic) })
}

#[test]
fn several_players_start_after_a_countdown_with_their_first_turns() {
    let mut play = versus(2, 0, "130");
    play.press(&[Up]);
    assert_eq!(play.phase(), Phase::Ready);
    play.timeline.press(1, Down, play.now);
    assert_eq!((play.phase(), play.timeline.next_turns()), (Phase::Countdown(3), [None; _]));
    play.press(&[Down]);
    play.timeline.press(1, Up, play.now);
    play.wait(1200);
    let headings: Vec<_> =
        play.timeline.position().snakes().iter().map(|snake| snake.heading()).collect();
    assert_eq!((play.steps(), headings), (1, vec![Down, Up]));
}

#[test]
fn step_by_step_waits_for_every_player() {
    let mut play = versus(2, 0, "step");
    play.timeline.toggle_pause(play.now);
    play.wait(1200);
    play.press(&[Right, Down]);
    assert_eq!(play.steps(), 0);
    play.timeline.press(1, Left, play.now);
    play.advance();
    assert_eq!((play.steps(), play.timeline.position().snake(0).heading()), (1, Down));
}

#[test]
fn a_match_plays_itself_out_round_by_round_and_replays_alike() {
    let mut play = versus(1, 1, "130");
    play.press(&[Up, Up]);
    play.wait(1500);
    assert_eq!(play.phase(), Phase::BetweenRounds);
    play.timeline.pause(play.now);
    play.timeline.toggle_pause(play.now);
    play.wait(120_000);
    let tally = *play.timeline.position().tally();
    assert_eq!((play.phase(), tally.wins(1)), (Phase::Over, 3));
    assert_eq!(play.timeline.run().record.replay().unwrap().position().tally(), &tally);
    assert!(!play.timeline.run().counts());
}

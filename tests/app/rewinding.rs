//! The cause of a crash, its last chance, rewinding, and playing on from a replay.

use coil::app::{Bar, Event};
use coil::game::{Assistance, Cell, Direction, Mode, Record, Rules, Seed};
use coil::store::replay;

use crate::driver::{App, CROWDED, level};

fn steps(app: &App) -> u32 {
    app.position().steps()
}

fn crashed() -> App {
    let mut app = App::launched(CROWDED);
    app.keys("Up Up Up Up Right Down Right Right Up Left Left");
    app.wait(600);
    app
}

fn tap_backspace(app: &mut App) {
    app.keys("Backspace Release");
    app.wait(2500);
}

#[test]
fn the_card_names_the_cause_the_cell_and_the_last_chance() {
    let card = crashed().view().result.unwrap();
    assert_eq!(card.lines[..2], ["Ran into its own body", "You were shut in 2 steps earlier"]);
    assert_eq!((card.crash_cell, card.offers_escape), (Some(Cell::new(5, 0)), true));

    let mut app = App::launched(CROWDED);
    app.keys("Right Right Right Right");
    app.wait(600);
    let lines = app.view().result.unwrap().lines;
    assert_eq!(lines[..2], ["Hit the edge", "Another move would have saved you"]);
}

#[test]
fn a_match_says_which_snake_a_player_ran_into() {
    let mut app = App::launched("--size 9x4 --players 2 --speed step --seed 1");
    let steer = |player, way| Event::Control(coil::app::Control::Steer(player, way));
    app.keys("Enter");
    for ways in [
        [Direction::Right, Direction::Up],
        [Direction::Right, Direction::Left],
        [Direction::Right, Direction::Left],
    ] {
        (0..2).for_each(|player| app.send(steer(player, ways[player])));
    }
    let detail = format!("{:?}", app.view().prompt.unwrap().detail);
    assert!(detail.contains("Player 1: Ran into Player 2"), "{detail}");
}

#[test]
fn show_me_marks_the_mistake_plays_the_escape_and_hands_over_at_the_last_chance() {
    let mut app = crashed();
    app.send(Event::ShowEscape);
    let view = app.view();
    assert_eq!((view.bar, view.result.is_none(), steps(&app)), (Some(Bar::Escape), true, 8));
    assert_eq!(view.board.mistake, Some(Direction::Up));
    assert!(view.description.contains("Your move: Up. The way out: Down"), "{}", view.description);
    app.wait(20_000);
    assert!(steps(&app) > 9 && app.position().snake(0).is_alive());
    assert_eq!((app.view().board.mistake, app.timeout), (None, None));

    app.keys("Escape");
    assert!(app.result().is_some());
    app.send(Event::ShowEscape);
    app.keys("Enter");
    assert_eq!(
        (steps(&app), app.result(), app.view().status.ends_with("Practice")),
        (8, None, true)
    );
    assert_eq!(app.view().header.best, Some(10));
    app.keys("Down Down");
    assert_eq!((steps(&app), app.position().score()), (10, 10));
}

#[test]
fn after_a_crash_it_goes_to_the_last_chance_even_if_that_is_not_found_yet() {
    let mut app = App::launched(CROWDED);
    app.are_checks_slow = true;
    app.keys("Up Up Up Up Right Down Right Right Up Left Left Backspace Release");
    app.wait(1000);
    assert_eq!(steps(&app), 11);
    app.run_check();
    app.wait(1000);
    assert_eq!((steps(&app), app.prompt()), (8, "Press a direction key to go on".into()));
}

#[test]
fn the_unaided_score_is_recorded_once_and_practice_earns_nothing() {
    let mut app = App::launched(CROWDED);
    app.keys("Up Up Up");
    tap_backspace(&mut app);
    assert_eq!((steps(&app), app.scores()), (2, vec![3]));
    tap_backspace(&mut app);
    app.keys("Left Left Left Left Up Up Up Up");
    app.wait(600);
    assert_eq!(app.view().result.unwrap().lines.last().unwrap(), "Practice");
    assert_eq!(
        (app.position().score(), app.scores(), app.view().header.best),
        (8, vec![3], Some(3))
    );
    let history = app.store().history().value;
    assert_eq!(history.values().map(|it| it.scores.len()).sum::<usize>(), 1);
    assert_eq!(app.store().last_replay().unwrap().assistance, Assistance::Practice);
    app.keys("R Up");
    assert!(app.state.run().counts());
}

#[test]
fn a_press_goes_back_a_second_and_a_held_key_goes_on_gliding_backwards() {
    let mut app = App::launched("--edges wrap --speed 100");
    app.keys("Right");
    app.wait(5950);
    tap_backspace(&mut app);
    assert_eq!(steps(&app), 50);
    app.keys("Backspace");
    let progress = |app: &App| app.state.timeline().progress(app.clock.now);
    let at_first = progress(&app);
    app.wait(20);
    assert!(progress(&app) < at_first && steps(&app) == 50);
    app.wait(980);
    app.keys("Release");
    app.wait(4000);
    assert!((20..30).contains(&steps(&app)), "{}", steps(&app));
    assert_eq!(app.timeout, None);
    app.keys("Backspace");
    app.wait(9000);
    assert_eq!(steps(&app), 0);
}

#[test]
fn a_slow_tap_is_one_step_and_a_direction_cuts_the_glide_short() {
    let mut app = App::launched(CROWDED);
    app.keys("Up Up Up Up Backspace");
    app.wait(200);
    app.keys("Release");
    app.wait(1000);
    assert_eq!(steps(&app), 3);
    app.keys("Backspace Release Left");
    assert_eq!((steps(&app), app.position().snake(0).head()), (3, Cell::new(3, 2)));
}

#[test]
fn practice_is_saved_and_continued_and_the_autopilot_does_not_push_it_out() {
    let mut app = App::launched(CROWDED);
    app.keys("Up Up Up Left Backspace");
    app.relaunch("");
    assert_eq!((steps(&app), app.view().status.ends_with("Practice")), (3, true));
    app.launch(&format!("{CROWDED} --autopilot"));
    app.wait(4000);
    app.keys("R");
    assert_eq!((steps(&app), app.view().status.ends_with("Practice")), (3, true));
    (0..3).for_each(|_| tap_backspace(&mut app));
    app.keys("R");
    assert_eq!((steps(&app), app.state.run().counts()), (0, true));
}

#[test]
fn practice_earns_no_star() {
    let mut app = App::launched("--speed step");
    app.send(Event::Choose(level(0)));
    app.keys("Right");
    tap_backspace(&mut app);
    app.win();
    assert_eq!(app.result().unwrap(), "Level Complete!");
    assert_eq!(app.state.scores().stars(&level(0).level.unwrap()), 0);
}

#[test]
fn any_solo_replay_can_be_played_on_and_the_players_own_run_waits() {
    let mut app = App::launched(CROWDED);
    app.keys("Up Up");
    let mut record = Record::new(Rules::of(Mode::Classic), Seed(5));
    (record.steps, record.assistance) = (10, Assistance::Steering);
    app.write("friend.coil", &replay::to_text(&record));
    app.launch("friend.coil");
    app.keys("Space");
    app.send(Event::SeekReplay(4));
    app.send(Event::PlayFromHere);
    assert_eq!((steps(&app), app.view().bar, app.view().status), (4, None, "Practice".into()));
    app.keys("Up");
    assert_eq!(app.position().snake(0).head(), Cell::new(14, 7));

    // From its crash, that is from its last chance.
    app.launch("friend.coil");
    app.send(Event::SeekReplay(u32::MAX));
    app.keys("Backspace Release");
    app.wait(1000);
    assert_eq!((steps(&app), app.scores()), (9, vec![]));
    app.launch(CROWDED);
    assert_eq!((steps(&app), app.state.run().counts()), (2, true));
}

#[test]
fn the_replay_of_the_card_starts_a_few_seconds_before_the_end() {
    let mut app = App::launched("--size 128x8 --speed 100");
    app.keys("Right");
    app.wait(9000);
    app.send(Event::WatchCurrentRun);
    assert_eq!(steps(&app), 64 - 40 + 1);
}

#[test]
fn a_match_cannot_be_rewound() {
    let mut app = App::launched("--rivals 1 --speed step");
    app.keys("Enter Right Right");
    tap_backspace(&mut app);
    assert_eq!((steps(&app), app.state.run().record.assistance), (2, Assistance::None));
}

#[test]
fn closing_right_after_a_rewind_keeps_the_practice() {
    let mut app = crashed();
    app.send(Event::ShowEscape);
    app.keys("Enter");
    app.relaunch("");
    assert_eq!(steps(&app), 8);
    app.keys("Backspace Release");
    app.wait(500);
    app.relaunch("");
    assert_eq!(steps(&app), 7);
}

use std::time::Duration;

use super::*;

fn start(rules: Rules) -> (Cell, usize) {
    let game = Game::new(rules, Seed(0));
    let snake = game.position().snake(0);
    assert_eq!(snake.heading(), Right);
    (snake.head(), snake.length())
}

#[test]
fn each_mode_has_its_rules() {
    for (mode, size, edges, (x, y), length, millis, foods) in [
        (Mode::Classic, Some("20x16"), Edges::Solid, (10, 8), 3, "130", 1),
        (Mode::Meadow, Some("40x40"), Edges::Solid, (20, 20), 6, "200", 1),
        (Mode::Rush, Some("16x16"), Edges::Solid, (5, 5), 2, "250", 1),
        (Mode::Feast, Some("40x40"), Edges::Solid, (0, 0), 1, "100", 10),
        (Mode::Endless, None, Edges::Wrap, (0, 0), 1, "60", 1),
    ] {
        let rules = Rules::of(mode);
        match size {
            Some(size) => assert_eq!(rules.arena, Arena::Open(size.parse().unwrap())),
            None => assert!(matches!(rules.arena, Arena::Window(_))),
        }
        assert_eq!((rules.edges, rules.speed), (edges, millis.parse().unwrap()));
        assert_eq!(rules.restarts_after_bite(), mode == Mode::Endless);
        assert_eq!(Game::new(rules.clone(), Seed(0)).position().foods().len(), foods);
        assert_eq!(start(rules), (Cell::new(x, y), length));
    }
}

#[test]
fn a_start_that_does_not_fit_is_moved_or_shortened() {
    let on = |mode, width, height| start(Rules { arena: open(width, height), ..Rules::of(mode) });
    assert_eq!(on(Mode::Meadow, 4, 4), (Cell::new(2, 2), 3));
    assert_eq!(on(Mode::Rush, 4, 4), (Cell::new(2, 2), 2));
    assert_eq!(on(Mode::Rush, 6, 6), (Cell::new(3, 5), 2));
}

#[test]
fn rush_speeds_up_to_its_limit_and_never_slows() {
    let millis = |speed: &str, eaten| {
        Rules { speed: speed.parse().unwrap(), ..Rules::of(Mode::Rush) }.step_time(eaten)
    };
    for (speed, eaten, expected) in
        [("250", 0, 250), ("250", 1, 245), ("250", 34, 80), ("250", 99, 80), ("50", 9, 50)]
    {
        assert_eq!(millis(speed, eaten), Some(Duration::from_millis(expected)));
    }
    assert_eq!(millis("step", 3), None);
}

#[test]
fn values_are_read_within_their_ranges() {
    assert_eq!(" 4X128 ".parse(), Ok(Size::new(4, 128).unwrap()));
    assert_eq!("Flip, bonus".parse::<Twists>().unwrap().to_string(), "bonus,flip");
    for text in ["3x4", "4x129", "20", "x", "260x260", "-4x4"] {
        assert_eq!(text.parse::<Size>(), Err(Expected::Size.error_for(text)));
    }
    for text in ["29", "1001", "fast", ""] {
        assert_eq!(text.parse::<Speed>(), Err(Expected::Speed.error_for(text)));
    }
    assert_eq!("101".parse::<FoodCount>(), Err(Expected::Number(1..=100).error_for("101")));
}

#[test]
fn the_daily_game_changes_at_midnight_utc_and_draws_on_every_twist() {
    assert_eq!(
        [86_399, 86_400].map(|date| crate::game::LocalTime::utc(date).day()),
        [Day(0), Day(1)]
    );
    let year = (20_800..21_165).map(|day| Rules::daily(Day(day)));
    assert!(
        year.flat_map(|rules| rules.twists.iter()).collect::<Twists>()
            == "bonus,rubble,poison,flip".parse().unwrap()
    );
    let day = Day(20_820);
    assert_eq!(Day::of(&Rules::daily(day), day.seed()), Some(day));
    assert_eq!(Day::of(&Rules::of(Mode::Daily), day.seed()), None);
}

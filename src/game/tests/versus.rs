use super::*;

/// A crash into the snake with this index.
const fn hit(snake: u8) -> Option<Crash> {
    Some(Crash::OtherSnake(snake))
}

/// The crashes of one step in a top row, which must come out mirrored when the row is.
fn meet(row: &str) -> Vec<Option<Crash>> {
    let step = |row: &str| {
        let blank = ".".repeat(row.chars().count());
        let mut game = game(&format!("{row} {blank} {blank} {}*", &blank[1..]));
        game.step();
        crashes(&game)
    };
    let mirror = |symbol| match symbol {
        '▶' => '◀',
        '◀' => '▶',
        '>' => '<',
        '<' => '>',
        other => other,
    };
    let result = step(row);
    let renumbered = |&crash: &_| match crash {
        Some(Crash::OtherSnake(other)) => hit(result.len() as u8 - 1 - other),
        crash => crash,
    };
    assert!(
        result
            .iter()
            .rev()
            .map(renumbered)
            .eq(step(&row.chars().rev().map(mirror).collect::<String>()))
    );
    result
}

#[test]
fn heads_that_swap_cells_both_die() {
    assert_eq!(meet(".▶◀."), [hit(1), hit(0)]);
    assert_eq!(meet(">>▶◀."), [hit(1), hit(0)]);
}

#[test]
fn of_heads_that_meet_the_shorter_dies_or_both() {
    assert_eq!(meet(">▶.◀<"), [hit(1), hit(0)]);
    assert_eq!(meet(">▶*◀."), [None, hit(0)]);
}

#[test]
fn a_head_may_follow_a_tail_that_moves_on() {
    assert_eq!(meet(">▶>▶."), [None, None]);
    assert_eq!(meet(">▶>▶*"), [hit(1), None]);
}

#[test]
fn a_crash_brings_down_those_that_follow_its_tail() {
    assert_eq!(meet(">▶>▶>▶#"), [hit(1), hit(2), Some(Crash::Wall)]);
}

#[test]
fn the_dead_eat_nothing_and_leave_the_board() {
    let mut game = game(">▶*◀< ..... ▶.... ▶....");
    game.step();
    assert_shows(&game, "..*.. ..... .▶... .▶...");
    assert_eq!(game.position().status(), Status::Playing);
}

#[test]
fn the_first_to_three_rounds_takes_the_match() {
    let mut game = game("▶... .... ...▶ *...");
    game.step();
    assert_eq!(
        (game.position().status(), game.position().tally().last_winner()),
        (Status::RoundOver, Some(0))
    );
    play(&mut game, &[Right; 4]);
    assert_eq!((game.position().outcome(), game.position().score()), (Some(Outcome::Won), 3));
}

#[test]
fn neither_a_round_nor_a_match_goes_on_for_ever() {
    let lineup = Lineup::new(2, 0, Strength::Easy).unwrap();
    let mut game =
        Game::new(Rules { lineup, edges: Edges::Wrap, ..Rules::of(Mode::Classic) }, Seed(3));
    let limit = game.position().round_steps_left();
    (0..limit).for_each(|_| game.step());
    assert_eq!((game.position().status(), crashes(&game)), (Status::RoundOver, vec![None, None]));
    (0..(limit + 1) * u32::from(Tally::MAX_ROUNDS)).for_each(|_| game.step());
    assert!(game.position().outcome().is_some());
}

#[test]
fn six_snakes_have_starts_of_their_own_on_any_open_board() {
    let lineup = Lineup::new(1, 5, Strength::Easy).unwrap();
    for (width, height) in (4..12).flat_map(|width| (4..40).map(move |height| (width, height))) {
        let board =
            Board::new(&Rules { lineup, arena: open(width, height), ..Rules::of(Mode::Classic) });
        let heads: std::collections::HashSet<_> =
            board.starts().iter().map(|start| start.head).collect();
        assert_eq!(heads.len(), 6, "{width}x{height}");
    }
}

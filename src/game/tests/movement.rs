use super::*;

#[test]
fn the_body_follows_the_head() {
    let mut game = game(
        "....
         >>▶.
         ....
         *...",
    );
    play(&mut game, &[Down, Right]);
    assert_shows(
        &game,
        "....
         ..v.
         ..>▶
         *...",
    );
}

#[test]
fn eating_grows_the_snake_in_the_same_step() {
    let mut game = game(">▶*. .... .... ....");
    game.step();
    let snake = game.position().snake(0);
    assert_eq!((snake.length(), snake.tail(), snake.score), (3, Cell::new(0, 0), 1));
    assert_eq!((game.position().meal(0), snake.vacated), (Some(Item::Food), None));
}

#[test]
fn reversing_is_ignored_at_any_length() {
    for row in ["....▶..", "...>▶..", ">>>>▶.."] {
        let mut game = game(&format!("{row} ....... ....... *......"));
        assert!(!game.steer(0, Left));
        game.step();
        assert_eq!(game.position().snake(0).head(), Cell::new(5, 0));
    }
}

#[test]
fn two_turns_before_one_step_cannot_reverse() {
    let mut game = game(".... >▶.. .... *...");
    assert!(game.steer(0, Up));
    assert!(!game.steer(0, Left));
    game.step();
    assert_eq!(game.position().snake(0).head(), Cell::new(1, 0));
}

#[test]
fn length_four_can_circle_a_square_and_length_five_cannot() {
    for (row, crash) in [(".>>>▶.", None), (">>>>▶.", Some(Crash::Itself))] {
        let mut game = game(&format!("{row} ...... ...... *....."));
        play(&mut game, &[Down, Left, Up, Right].repeat(3));
        assert_eq!(crashes(&game), [crash]);
    }
}

#[test]
fn a_crashed_snake_stays_whole_where_it_was() {
    for (picture, cause) in [
        (">>>>▶ ..... ..... *....", Crash::Edge),
        (">>>>▶# ...... ...... *.....", Crash::Wall),
        (">>>>▶% ...... ...... *.....", Crash::Wall),
    ] {
        let mut game = game(picture);
        assert!(game.position().is_fatal(0, Right));
        play(&mut game, &[Right, Down]);
        assert_shows(&game, picture);
        assert_eq!(crashes(&game), [Some(cause)]);
        assert_eq!(
            (game.position().outcome(), game.position().steps()),
            (Some(Outcome::Crashed), 1)
        );
    }
}

#[test]
fn wrapping_edges_lead_to_the_far_side() {
    let mut game = game_with("..>▶ .... .*.. ....", |rules| rules.edges = Edges::Wrap);
    play(&mut game, &[Right, Up]);
    assert_shows(&game, "^... .... .*.. ▲...");
}

#[test]
fn a_simulated_step_eats_but_brings_no_new_food() {
    let mut position = game(">▶*. .... .... ....").position().clone();
    position.simulate_step();
    assert_eq!(
        (position.score(), position.foods(), position.status()),
        (1, &[][..], Status::Playing)
    );
}

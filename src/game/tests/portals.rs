use super::*;

#[test]
fn a_paired_portal_lets_the_head_out_past_its_far_side_in_the_same_lane() {
    let mut game = game(
        "..AA...
         >▶AA...
         .......
         *...AA.
         ....AA.",
    );
    game.step();
    assert_shows(
        &game,
        "..AA...
         .>AA...
         .......
         *...AA.
         ....AA▶",
    );
}

#[test]
fn a_one_way_portal_leads_to_exactly_its_exit() {
    let mut game = game(">▶B. .... .b.. *...");
    game.step();
    assert_shows(&game, ".>B. .... .▶.. *...");
}

#[test]
fn both_ends_of_a_portal_can_be_crossed_while_the_body_lies_through_it() {
    let mut game = game(
        ">>>>>v...
         .....v...
         .....▼...
         ....A....
         .........
         .A.......
         ........*",
    );
    play(&mut game, &[Down, Left, Up, Right, Down]);
    assert_eq!(crashes(&game), [None]);
    assert_shows(
        &game,
        ".....v...
         .....v...
         .....v...
         ....A<...
         >v..▼....
         ^A.......
         ........*",
    );
}

#[test]
fn a_portal_that_comes_out_on_a_wall_or_a_body_is_fatal() {
    let mut walled = game(">▶A. .... .A#. *...");
    walled.step();
    assert_eq!(crashes(&walled), [Some(Crash::Wall)]);
    let mut bitten = game(".v.. Av.. .v.. .▶A*");
    bitten.step();
    assert_eq!(crashes(&bitten), [Some(Crash::Itself)]);
}

#[test]
fn a_random_warp_leaves_room_ahead() {
    let before = game(">▶?....... ....#..... .......... *.........");
    let landings = (0..50).map(|seed| {
        let mut game = Game::from_position(before.position().clone(), Seed(seed));
        game.step();
        let landing = game.position().snake(0).head();
        play(&mut game, &[Right; 6]);
        assert_eq!(crashes(&game), [None]);
        landing
    });
    assert!(landings.collect::<std::collections::HashSet<_>>().len() > 4);
}

#[test]
fn a_letter_needs_exactly_two_ends_of_one_shape() {
    let letter = Letter::new('A').unwrap();
    let check = |portals: &[(u8, u8)], exits: &[(u8, u8)]| {
        let mut tiles = Grid::filled(Size::new(8, 4).unwrap(), Tile::Floor);
        portals.iter().for_each(|&(x, y)| tiles[Cell::new(x, y)] = Tile::Portal(letter));
        exits.iter().for_each(|&(x, y)| tiles[Cell::new(x, y)] = Tile::Exit(letter));
        Level::new(LevelDraft::new(tiles, vec![Start { head: Cell::new(0, 3), heading: Right }]))
            .err()
    };
    let at = Cell::new;
    assert_eq!(check(&[(1, 0)], &[]), Some(LevelError::UnpairedLetter(letter, at(1, 0))));
    assert_eq!(check(&[], &[(1, 0)]), Some(LevelError::UnpairedLetter(letter, at(1, 0))));
    assert_eq!(
        check(&[(1, 0), (3, 0), (5, 0)], &[]),
        Some(LevelError::OverusedLetter(letter, at(5, 0)))
    );
    assert_eq!(
        check(&[(1, 0), (3, 0)], &[(5, 0)]),
        Some(LevelError::OverusedLetter(letter, at(5, 0)))
    );
    assert_eq!(
        check(&[(1, 0), (3, 0), (4, 0)], &[]),
        Some(LevelError::UnequalPair(letter, at(3, 0)))
    );
    assert_eq!(check(&[(1, 0), (2, 0)], &[(5, 0)]), None);
}

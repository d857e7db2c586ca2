use super::*;

/// A level of 30×12 with these cells at the start of its middle row, and food far from them.
fn night(twists: &str, middle: &str) -> Game {
    let row = |cells: &str| format!("{cells:.<30} ");
    let picture = [row("").repeat(6), row(middle), row("").repeat(4), format!("{:.>30}", "*")];
    let mut game = game_with(&picture.concat(), |rules| rules.twists = twists.parse().unwrap());
    game.step();
    game
}

/// The middle row: a digit for each level of light, from 0 for dark.
fn lights(game: &Game) -> String {
    let light = game.position().light().unwrap();
    (0..30).map(|x| (light[Cell::new(x, 6)] as u8).to_string()).collect()
}

#[test]
fn heads_and_food_give_light_and_a_wall_stays_visible_once_seen() {
    let mut game = night("night", ".#.▶.......................#");
    assert_eq!(lights(&game), "344444443200000000000000000000");
    play(&mut game, &[Right; 8]);
    assert_eq!(lights(&game), "010000023444444432000000000000");
    assert_eq!(game.position().light().unwrap()[Cell::new(29, 11)], Light::Full);
}

#[test]
fn light_passes_through_a_portal_ahead() {
    assert_eq!(lights(&night("night", "▶.A.................A")), "444443200000000023444444432000");
}

#[test]
fn a_tail_that_may_become_a_head_has_a_light_too() {
    let snake = ".....>>>>>>>>>>>>▶";
    assert_eq!(lights(&night("night", snake)), "000000000000023444444432000000");
    assert_eq!(lights(&night("night,flip", snake)), "023444444432023444444432000000");
}

#[test]
fn it_changes_no_move_and_ends_with_the_run() {
    let [(_, day), (_, night)] = ["rubble", "rubble,night"].map(|twists| {
        record_greedily(
            Rules { twists: twists.parse().unwrap(), ..Rules::of(Mode::Classic) },
            1,
            5000,
        )
    });
    assert_eq!(picture::draw(day.position()), picture::draw(night.position()));
    assert!(night.position().outcome().is_some() && night.position().light().is_none());
}

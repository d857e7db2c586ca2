use super::picture::draw;
use super::*;

/// A snake that is about to eat its fifth food.
fn before_moult(twists: &str) -> Game {
    let picture = ">▶*****..... ............ ............ ............";
    let mut game = game_with(picture, |rules| {
        (rules.twists, rules.foods) = (twists.parse().unwrap(), FoodCount::ONE)
    });
    play(&mut game, &[Right; 4]);
    game
}

fn top_row(game: &Game) -> String {
    draw(game.position()).chars().take(7).collect()
}

#[test]
fn the_fifth_food_leaves_the_half_that_was_shown_as_loose() {
    let mut game = before_moult("moult");
    assert_eq!(game.position().loose_segments(0), 3..6);
    game.step();
    assert_eq!((top_row(&game), game.position().score()), ("~~~>>>▶".into(), 5));
    assert!(game.position().loose_segments(0).is_empty());
}

#[test]
fn a_skin_is_a_wall_until_it_has_crumbled_from_its_end() {
    let mut game = before_moult("moult");
    let round = [Right, Down, Left, Left, Left, Left, Left];
    let mut hasty = game.clone();
    play(&mut hasty, &[&round[..], &[Up]].concat());
    assert_eq!(crashes(&hasty), [Some(Crash::Wall)]);

    play(&mut game, &round);
    let mut crumbled = Vec::new();
    for direction in [Down, Down, Right, Right, Up, Up, Left, Left].repeat(5) {
        game.step_without_new_items(direction);
        if let [.., StepEvent::SkinCrumbled { cell }] = game.position().events() {
            crumbled.push((cell.x, game.position().steps()));
        }
    }
    assert_eq!(crumbled, [(0, 17), (1, 29), (2, 41)]);
}

#[test]
fn a_snake_that_flips_sheds_its_old_front_and_heads_away_from_it() {
    let twists = |rules: &mut Rules| rules.twists = "flip,moult".parse().unwrap();
    let mut game = game_with(".**>▶***. ......... ......... .........", twists);
    for direction in [Right, Left, Right, Left] {
        game.step_without_new_items(direction);
    }
    assert_eq!(game.position().loose_segments(0), 0..2);
    game.step_without_new_items(Right);
    assert_shows(&game, ".◀<<<~~~. ......... ......... .........");
}

#[test]
fn a_skin_fills_no_board() {
    let twists = |rules: &mut Rules| rules.twists = "moult".parse().unwrap();
    let mut game = game_with(">▶*****, ,,,,,,,, ,,,,,,,, ,,,,,,,,", twists);
    play(&mut game, &[Right; 5]);
    assert_eq!((top_row(&game), game.position().outcome()), ("~~~>>>▶".into(), None));
}

use super::*;

fn with_mice(picture: &str) -> Game {
    game_with(picture, |rules| rules.twists = [Twist::Mice].into_iter().collect())
}

#[test]
fn a_mouse_runs_from_a_near_head_at_half_its_speed_and_is_caught() {
    let mut game = with_mice("............... ▶.......*...... ............... ...............");
    let mut columns = Vec::new();
    while game.position().score() == 0 {
        columns.push(game.position().foods()[0].x);
        game.step();
    }
    assert_eq!(columns, [8, 8, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12]);
}

#[test]
fn it_dodges_at_a_wall() {
    let mut game = with_mice("##### ▶...* ..... #####");
    play(&mut game, &[Right; 2]);
    assert_shows(&game, "##### ..▶.. ....* #####");
    play(&mut game, &[Right; 2]);
    assert_shows(&game, "##### ....▶ ...*. #####");
}

#[test]
fn it_is_cornered_where_no_food_may_fall_beyond() {
    let mut game = with_mice("....,. ▶...*, ....,. ......");
    play(&mut game, &[Right; 4]);
    assert_eq!(game.position().score(), 1);
}

#[test]
fn it_never_runs_from_one_snake_into_the_mouth_of_another() {
    let mut game = with_mice("######### ▶...*...◀ ######### #########");
    (0..2).for_each(|_| game.step());
    assert_eq!(game.position().foods(), [Cell::new(4, 1)]);
}

#[test]
fn it_runs_straight_on_across_an_edge_that_wraps() {
    let picture = "............ ..◀.......*. ............ ............";
    let mut game = game_with(picture, |rules| {
        (rules.twists, rules.edges) = ("mice".parse().unwrap(), Edges::Wrap)
    });
    play(&mut game, &[Left; 2]);
    assert_eq!(game.position().foods(), [Cell::new(9, 1)]);
}

use super::*;

fn with_tunnels(picture: &str) -> Game {
    game_with(picture, |rules| rules.twists = [Twist::Tunnels].into_iter().collect())
}

#[test]
fn the_head_comes_out_at_the_other_food_and_the_body_follows() {
    let mut game = with_tunnels(">▶*... ...... .*.... ......");
    game.step_without_new_items(Right);
    assert_shows(&game, ">>.... ...... .▶.... ......");
    assert_eq!(game.position().score(), 1);
    game.step_without_new_items(Right);
    assert_shows(&game, ".>.... ...... .>▶... ......");
}

#[test]
fn without_room_to_come_out_the_food_is_eaten_where_it_is() {
    for row in ["...*..", ".*..#.", ".*.!..", ".*%..."] {
        let mut game = with_tunnels(&format!(">▶*... ...... {row} ......"));
        game.step_without_new_items(Right);
        let position = game.position();
        assert_eq!((position.snake(0).head(), position.foods()), (Cell::new(2, 0), &[][..]));
    }
}

#[test]
fn two_snakes_at_the_ends_of_one_tunnel_each_eat_their_own() {
    let mut game = with_tunnels("...▶*.... ......... ......... ...▶*....");
    game.step();
    let heads = [0, 1].map(|snake| game.position().snake(snake).head());
    assert_eq!((heads, crashes(&game)), ([Cell::new(4, 0), Cell::new(4, 3)], vec![None; 2]));
}

#[test]
fn new_ends_have_room_in_every_direction_and_come_in_up_to_five_pairs() {
    for (seed, (foods, pairs)) in itertools::iproduct!(0..20, [(1, 1), (3, 2), (100, 5)]) {
        let (twists, foods) = ("tunnels".parse().unwrap(), FoodCount::clamped(foods));
        let rules = Rules { twists, foods, arena: open(30, 24), ..Rules::of(Mode::Classic) };
        let game = Game::new(rules, Seed(seed));
        let is_inside = |food: &Cell| (3..27).contains(&food.x) && (3..21).contains(&food.y);
        assert!(game.position().foods().iter().all(is_inside));
        assert!(game.position().tunnels().iter().map(|it| it.number).eq(0..pairs));
    }
}

#[test]
fn no_snake_comes_out_in_the_face_of_another() {
    let mut game = with_tunnels(">▶*...... ......... ....*.... ......... ....▲....");
    game.step();
    assert_eq!(game.position().snake(0).head(), Cell::new(2, 0));
}

#[test]
fn poison_goes_by_the_foods_that_are_there() {
    let (twists, foods) = ("tunnels,poison".parse().unwrap(), FoodCount::clamped(100));
    let game = Game::new(Rules { twists, foods, ..Rules::of(Mode::Classic) }, Seed(1));
    assert_eq!((game.position().foods().len(), game.position().poisons().len()), (10, 5));
}

use super::*;
use crate::game::picture::{draw, game, game_with};
use crate::game::{Arena, FoodCount, Game, Mode, Outcome, Rules, Seed, Size, Twist, Twists};

/// Plays until `done` or the end of the game, one of which must come.
fn play(game: &mut Game, mut done: impl FnMut(&Position) -> bool) {
    let mut navigator = Navigator::default();
    while game.position().outcome().is_none() && !done(game.position()) {
        assert!(game.position().steps() < 50_000, "it circles in\n{}", draw(game.position()));
        game.steer(SNAKE, navigator.steer(game.position()));
        game.step();
    }
}

/// The position once the snake has eaten a food.
fn after_meal(mut game: Game) -> Position {
    play(&mut game, |position| position.eaten() > 0);
    assert_eq!(game.position().eaten(), 1, "\n{}", draw(game.position()));
    game.position().clone()
}

fn route(game: &Game) -> Vec<(u8, u8)> {
    let mut navigator = Navigator::default();
    navigator.steer(game.position());
    navigator.route().map(|cell| (cell.x, cell.y)).collect()
}

fn open(twists: Twists, foods: u8, seed: u64) -> Game {
    let (arena, foods) = (Arena::Open(Size::clamped(10, 8)), FoodCount::clamped(foods));
    Game::new(Rules { arena, twists, foods, ..Rules::of(Mode::Classic) }, Seed(seed))
}

#[test]
fn it_takes_a_portal_that_is_shorter() {
    let game = game(
        ">>▶.A.....
         ..........
         ......A.*.
         ..........",
    );
    assert_eq!(route(&game), [(3, 0), (7, 2), (8, 2)]);
}

#[test]
fn it_does_not_turn_back_at_the_exit_of_a_portal() {
    let game = game(
        ">>▶A#....
         ....#.*a.
         ....#....
         ....#....",
    );
    assert_eq!(after_meal(game).steps(), 4);
}

#[test]
fn it_counts_on_its_body_moving_on() {
    let crossing = game(
        "..*....
         v<<<...
         v......
         >>▶....",
    );
    assert_eq!(route(&crossing), [(2, 2), (2, 1), (2, 0)]);
}

#[test]
fn it_passes_over_food_in_a_dead_end() {
    let game = game(
        ">>▶.#*#.
         ....#.#.
         ........
         ........
         ........
         ........
         .......*",
    );
    assert_eq!(route(&game).last(), Some(&(7, 6)));
}

#[test]
fn it_follows_a_passage_to_a_room_where_it_can_turn() {
    let game = game(
        "....########...
         >>▶...*........
         ....########...
         ....########...",
    );
    assert_eq!(after_meal(game).steps(), 4);
}

#[test]
fn with_a_flip_a_dead_end_is_no_danger() {
    let picture = "
        >>▶...*#
        .....###
        ........
        ........";
    let game = game_with(picture, |rules| rules.twists = "flip".parse().unwrap());
    assert_eq!(after_meal(game).steps(), 4);
}

#[test]
fn it_goes_round_poison_unless_there_is_no_other_way() {
    let picture = "
        ....#....
        >>▶.!.*..
        ....#....
        .........";
    assert_eq!(after_meal(game(picture)).snake(SNAKE).length(), 4);
    assert_eq!(
        after_meal(game(&picture.replace(".........", "....#...."))).snake(SNAKE).length(),
        3
    );
}

#[test]
fn it_goes_for_a_bonus_only_while_that_is_worth_more_than_food() {
    let picture = "
        >>▶.*.......
        ............
        ............
        ..1........2";
    let bonus_at = |near, far| game(&picture.replace('1', near).replace('2', far));
    assert_eq!(route(&bonus_at("$", ".")).last(), Some(&(2, 3)));
    assert_eq!(route(&bonus_at(".", "$")).last(), Some(&(4, 0)));
}

#[test]
fn a_random_warp_is_its_way_back_from_a_one_way_trip() {
    let mut game = game(
        "........#........
         >>▶....A#a.......
         ..*.....#.......?
         ........#........",
    );
    play(&mut game, |position| position.eaten() == 10);
    assert_eq!(game.position().outcome(), None);
}

#[test]
fn it_ends_a_game_that_cannot_go_on() {
    let mut dead_end = game(
        ">>▶.#*
         ....#.
         ......
         ......",
    );
    play(&mut dead_end, |_| false);
    assert_eq!(dead_end.position().eaten(), 1);

    let mut cut_off = game(
        "*>▶A#a..
         #####...
         #####...
         #####...",
    );
    play(&mut cut_off, |_| false);
    assert_eq!(cut_off.position().outcome(), Some(Outcome::Crashed));
}

#[test]
fn it_notices_when_the_snake_goes_its_own_way() {
    let (mut game, mut navigator) = (open(Twists::NONE, 1, 1), Navigator::default());
    while game.position().eaten() < 15 {
        let position = game.position();
        let advice = navigator.steer(position);
        let first = position.board().step(position.snake(SNAKE).head(), advice).cell();
        assert_eq!(navigator.route().next(), first);
        let other = position.snake(SNAKE).heading().clockwise();
        let strays =
            position.steps() % 7 == 3 && position.eaten() < 3 && !position.is_fatal(SNAKE, other);
        game.steer(SNAKE, if strays { other } else { advice });
        game.step();
        assert_eq!(game.position().outcome(), None);
    }
    let elsewhere = Game::new(Rules::of(Mode::Meadow), Seed(1));
    assert_eq!(
        navigator.steer(elsewhere.position()),
        Navigator::default().steer(elsewhere.position())
    );
}

#[test]
fn it_fills_most_of_a_board_with_bonus_rubble_poison_and_flip() {
    for set in 0..16 {
        let twists: Twists =
            Twist::ALL.into_iter().filter(|&twist| set >> twist as u8 & 1 == 1).collect();
        let games = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (5, 6), (5, 7), (5, 8)];
        let fill = |(foods, seed)| {
            let mut game = open(twists, foods, seed);
            play(&mut game, |_| false);
            let position = game.position();
            100 * position.snake(SNAKE).length()
                / (position.board().floor().len() - position.rubble().len())
        };
        let mean = games.map(fill).iter().sum::<usize>() / games.len();
        assert!(mean >= if twists.contains(Twist::Rubble) { 65 } else { 90 }, "{twists}: {mean}%");
    }
}

#[test]
fn it_wins_the_first_level_with_any_one_twist() {
    let level = Rules::of(Mode::Classic).on_level(crate::store::campaign::levels()[0].clone());
    for twist in Twist::ALL {
        let rules = Rules { twists: [twist].into_iter().collect(), ..level.clone() }.for_new_game();
        let wins = (0..200).filter(|&seed| {
            let mut game = Game::new(rules.clone(), Seed(seed));
            play(&mut game, |_| false);
            game.position().outcome() == Some(Outcome::Won)
        });
        assert!(wins.count() >= 196, "{twist}");
    }
}

#[test]
fn its_games_repeat_on_another_thread() {
    let ending = |mut navigator: Navigator| {
        let mut game = open(Twist::ALL.into_iter().collect(), 2, 9);
        for _ in 0..2000 {
            game.steer(SNAKE, navigator.steer(game.position()));
            game.step();
        }
        draw(game.position())
    };
    let navigator = Navigator::default();
    assert_eq!(
        std::thread::spawn(move || ending(navigator)).join().unwrap(),
        ending(Navigator::default())
    );
}

use super::*;
use crate::game::picture::{draw, game, game_with};
use crate::game::{
    Arena, Crash, Destination, Edges, FoodCount, Game, Lineup, Mode, Rules, Seed, Size, Status,
    Twist,
};
use Direction::{Down, Left, Right, Up};
use Strength::{Easy, Hard, Medium};

fn rival(strength: Strength, snake: usize, seed: u64) -> Rival {
    Rival::new(strength, snake, Seed(seed))
}

/// What the first snake does on each of many seeds.
fn choices(strength: Strength, game: &Game) -> Vec<Direction> {
    (0..60).map(|seed| rival(strength, 0, seed).steer(game.position())).collect()
}

#[track_caller]
fn assert_goes(strengths: &[Strength], game: &Game, expected: Direction) {
    for &strength in strengths {
        let stray = choices(strength, game).into_iter().find(|&direction| direction != expected);
        assert_eq!(stray, None, "{strength} in\n{}", draw(game.position()));
    }
}

#[track_caller]
fn assert_avoids(strengths: &[Strength], game: &Game, trap: Direction) {
    for &strength in strengths {
        assert!(
            !choices(strength, game).contains(&trap),
            "{strength} in\n{}",
            draw(game.position())
        );
    }
}

fn step(game: &mut Game, rivals: &mut [Rival]) {
    for (snake, rival) in rivals.iter_mut().enumerate() {
        if game.position().snake(snake).is_alive() {
            let direction = rival.steer(game.position());
            game.steer(snake, direction);
        }
    }
    game.step();
}

/// Whether the first snake eats within so many steps, while the second circles in a pen.
fn eats_within(steps: u32, mut game: Game, mut rival: Rival) -> bool {
    (0..steps).any(|_| {
        game.steer(1, game.position().snake(1).heading().clockwise());
        step(&mut game, std::slice::from_mut(&mut rival));
        game.position().snake(0).eaten > 0
    })
}

fn versus(rivals: u8, size: Size) -> Rules {
    let lineup = Lineup::new(1, rivals, Easy).unwrap();
    Rules { lineup, arena: Arena::Open(size), ..Rules::of(Mode::Classic) }
}

#[test]
fn no_strength_runs_into_what_stands_still() {
    for obstacle in ['#', '%', '!'] {
        assert_goes(
            &Strength::ALL,
            &game(&format!(">>▶{obstacle}*. ...... ...... ###### ....◀<")),
            Down,
        );
    }
}

#[test]
fn every_strength_takes_a_random_warp_sooner_than_die() {
    assert_goes(&Strength::ALL, &game("##?### >>▶#*. ####.. ....◀<"), Up);
}

#[test]
fn every_strength_finds_food_round_walls_through_portals_and_across_edges() {
    let pen = "######## .▶###### ..######";
    let games = [
        game(&format!(">▶.#..*. ...#.... ...#.... ........ {pen}")),
        game(&format!(">▶.#..*. ...#.... A..#.... ...#a... {pen}")),
        game_with(&format!(">▶.#..*. ...#.... ...#.... {pen}"), |rules| {
            rules.edges = Edges::Wrap
        }),
    ];
    for (game, strength) in games.iter().flat_map(|game| Strength::ALL.map(|s| (game, s))) {
        let steps = if strength == Easy { 60 } else { 14 };
        let eats = eats_within(steps, game.clone(), rival(strength, 0, 1));
        assert!(eats, "{strength} in\n{}", draw(game.position()));
    }
}

#[test]
fn a_random_warp_is_the_way_to_food_that_nothing_else_reaches() {
    let game = game(
        ">▶..#.........
         ....#......*..
         ...?#.........
         ##############
         .▶############
         ..############",
    );
    let view = SnakeView { position: game.position(), snake: 0 };
    assert_eq!(view.bfs_via(&view.moves()).route_to_meal(0).map(|route| route.len()), Some(4));
    for strength in [Medium, Hard] {
        let (mut game, mut rivals) = (game.clone(), [rival(strength, 0, 1)]);
        for _ in 0..3 {
            game.steer(1, game.position().snake(1).heading().clockwise());
            step(&mut game, &mut rivals);
        }
        let direction = rivals[0].steer(game.position());
        let head = game.position().snake(0).head();
        assert_eq!(
            game.position().board().step(head, direction),
            Destination::RandomWarp,
            "{strength}"
        );
    }
}

#[test]
fn only_easy_follows_food_into_a_dead_end() {
    let game = game(
        ">>>>>>▶*....#
         .......######
         .............
         .............
         ...........◀<",
    );
    assert!(choices(Easy, &game).contains(&Right));
    assert_goes(&[Medium, Hard], &game, Down);
    assert_eq!(Rival::baseline(0).steer(game.position()), Down);
}

#[test]
fn only_easy_is_caught_out_by_a_head_that_cuts_in() {
    let before = game("....... ....... >▶..... ...▲... ...^..*");
    let mut game = before.clone();
    game.step();
    let is_caught_out = |&seed: &u64| {
        let mut easy = rival(Easy, 0, seed);
        [&before, &game].map(|game| easy.steer(game.position())) == [Right, Right]
    };
    let crashes = (0..60).filter(is_caught_out).count();
    assert!((10..30).contains(&crashes), "{crashes} of 60");
    assert_avoids(&[Medium, Hard], &game, Right);
}

#[test]
fn food_is_left_to_a_longer_head_and_taken_from_a_shorter() {
    let beside = |row| game(&format!("......... ......... {row} ......... ........."));
    let (shorter, longer) = (beside("..>▶*◀<<."), beside(".>>▶*◀<.."));
    assert_avoids(&[Medium, Hard], &shorter, Right);
    assert_ne!(Rival::baseline(0).steer(shorter.position()), Right);
    assert_goes(&[Medium, Hard], &longer, Right);
    assert_eq!(Rival::baseline(0).steer(longer.position()), Right);
}

#[test]
fn a_tail_is_not_followed_when_its_snake_may_eat() {
    let game = game("......... ......... >>>▶>▶*.. ......... .........");
    assert_avoids(&[Medium, Hard], &game, Right);
    assert_ne!(Rival::baseline(0).steer(game.position()), Right);
}

#[test]
fn food_is_left_where_the_flip_would_be_fatal() {
    let picture = "######... #>>>>▶*.. #####.... ......... .......◀<";
    assert_goes(&[Medium, Hard], &game(picture), Right);
    let flipping = game_with(picture, |rules| rules.twists = [Twist::Flip].into_iter().collect());
    assert_avoids(&[Medium, Hard], &flipping, Right);
}

#[test]
fn hard_passes_food_by_to_shut_a_snake_in() {
    let game = game(
        "..........
         ..........
         ..........
         .....*....
         .....◀<<<<
         ........◀<",
    );
    assert_goes(&[Medium], &game, Up);
    assert_goes(&[Hard], &game, Down);
}

#[test]
fn a_snake_that_leaves_by_a_random_warp_is_not_taken_for_dead() {
    let game = game(
        ">>>>>>▶*....#
         .......######
         .............
         .........####
         ........>>>▶?",
    );
    assert_goes(&[Medium, Hard], &game, Down);
}

#[test]
fn easy_is_slow_to_set_off_for_food() {
    let game = game("..*....... .......... >>▶....... .......... ........◀<");
    assert_goes(&[Easy], &game, Right);
    assert_goes(&[Medium, Hard], &game, Up);
}

#[test]
fn easy_never_crashes_into_a_wall_while_it_has_a_choice() {
    for seed in 0..40 {
        let mut game = Game::new(versus(1, Size::clamped(20, 16)), Seed(seed));
        let mut rivals = [0, 1].map(|snake| rival(Easy, snake, seed));
        while game.position().status() == Status::Playing {
            let had_a_choice = [Up, Right, Down, Left].iter().any(|&direction| {
                direction != game.position().snake(0).heading().opposite()
                    && !game.position().is_fatal(0, direction)
            });
            step(&mut game, &mut rivals);
            let blundered = matches!(
                game.position().snake(0).crash(),
                Some(Crash::Wall | Crash::Edge | Crash::Itself)
            );
            assert!(!(had_a_choice && blundered), "seed {seed}");
        }
    }
}

#[test]
fn a_turn_that_another_snake_has_yet_to_take_stays_secret() {
    let game = game("......... ......... ..>▶*◀<<. ......... .........");
    for (strength, turn) in Strength::ALL.into_iter().flat_map(|s| [(s, Up), (s, Down)]) {
        let mut steered = game.clone();
        assert!(steered.steer(1, turn));
        assert_eq!(choices(strength, &steered), choices(strength, &game), "{strength}");
    }
}

#[test]
fn crowded_matches_with_every_twist_end_and_repeat() {
    let play = |rules: &Rules, seed| {
        let mut game = Game::new(rules.clone(), Seed(seed));
        let mut rivals: Vec<_> =
            (0..6).map(|snake| rival(Strength::ALL[snake % 3], snake, seed)).collect();
        while game.position().outcome().is_none() {
            step(&mut game, &mut rivals);
        }
        (game.position().steps(), draw(game.position()))
    };
    let boards = [(4, 4, 100, Edges::Wrap), (5, 9, 1, Edges::Solid), (10, 8, 9, Edges::Wrap)];
    for (seed, (width, height, foods, edges)) in (0..).zip(boards) {
        let rules = Rules {
            edges,
            foods: FoodCount::clamped(foods),
            twists: Twist::ALL.into_iter().collect(),
            ..versus(5, Size::clamped(width, height))
        };
        assert_eq!(play(&rules, seed), play(&rules, seed));
    }
}

#[test]
fn a_rival_can_move_to_another_thread() {
    let game = game(">>▶# .... .... *.◀<");
    let mut rival = rival(Hard, 0, 1);
    assert_eq!(std::thread::spawn(move || rival.steer(game.position())).join().unwrap(), Down);
}

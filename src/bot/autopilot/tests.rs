use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::graph::CellIndex;
use super::one_way::OneWayLayout;
use super::*;
use crate::game::{
    Arena, Edges, FoodCount, Game, Mode, Outcome, Rules, Seed, SeededRng, Size, Stream, picture,
};

const MODES: [Mode; 5] = [Mode::Classic, Mode::Meadow, Mode::Rush, Mode::Feast, Mode::Endless];

fn rules(mode: Mode, (width, height): (usize, usize), edges: Edges, foods: u8) -> Rules {
    let (arena, foods) = (Arena::Open(Size::clamped(width, height)), FoodCount::clamped(foods));
    Rules { arena, edges, foods, ..Rules::of(mode) }
}

fn plain(sides: (usize, usize), seed: u64) -> Game {
    Game::new(rules(Mode::Feast, sides, Edges::Solid, 1), Seed(seed))
}

/// Plays until the game is over, `stop` says so, or it has gone on far too long.
fn play_until(game: &mut Game, autopilot: &mut Autopilot, stop: impl Fn(&Position) -> bool) {
    for _ in 0..game.position().board().size().area().pow(2) + 1000 {
        if game.position().outcome().is_some() || stop(game.position()) {
            return;
        }
        game.steer(0, autopilot.steer(game.position()));
        game.step();
    }
}

fn play(game: &mut Game) -> Option<Outcome> {
    play_until(game, &mut Autopilot::new(), |_| false);
    game.position().outcome()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn wins_on_any_empty_board(
        mode in select(&MODES),
        sides in prop_oneof![4 => (4..=11usize, 4..=11usize), 1 => (4..=5usize, 12..=30usize)],
        turned: bool,
        edges in select(&Edges::ALL),
        foods in prop_oneof![Just(1), 2..=5u8, 6..=100u8],
        bonus in prop::bool::weighted(0.2),
        seed: u64,
    ) {
        let mut rules = rules(mode, if turned { (sides.1, sides.0) } else { sides }, edges, foods);
        rules.twists = bonus.then_some(Twist::Bonus).into_iter().collect();
        prop_assert_eq!(play(&mut Game::new(rules, Seed(seed))), Some(Outcome::Won));
    }
}

/// The property that makes the one-way grid safe: see its module.
#[test]
fn cells_that_share_an_exit_share_all_and_are_as_many() {
    let sizes = (4..10).flat_map(|width| (4..10).map(move |height| Size::clamped(width, height)));
    for (size, layout) in sizes.flat_map(|size| OneWayLayout::all(size).map(move |way| (size, way)))
    {
        let graph = layout.move_graph();
        let real = |ways: [CellIndex; 2]| ways.into_iter().filter(|&way| way != CellIndex::NONE);
        let mut at_corner_pair = 0;
        for cell in size.cells().map(|cell| CellIndex::of(cell, size)) {
            let exits: Vec<_> = real(graph.exits[cell]).collect();
            let sharers: Vec<_> = real(graph.entries[exits[0]]).collect();
            for &sharer in &sharers {
                assert!(exits.iter().all(|exit| graph.exits[sharer].contains(exit)), "{layout:?}");
            }
            at_corner_pair += usize::from(sharers.len() != exits.len());
        }
        // The corner pair itself, and the cell that leads to both.
        assert_eq!(at_corner_pair, 3 * (size.area() % 2), "{layout:?}");
    }
}

#[test]
fn every_start_lies_on_the_one_way_grid() {
    let sides = || (4..=16).chain([127, 128]);
    for sides in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        for mode in MODES {
            let game = Game::new(rules(mode, sides, Edges::Solid, 1), Seed(1));
            let (snake, size) = (game.position().snake(0), game.position().board().size());
            let layout = OneWayLayout::canonical(size).best_for(snake);
            assert_eq!(layout.off_grid_cells(snake), 0, "{mode} on {size}");
        }
    }
}

#[test]
fn the_guaranteed_route_alone_wins() {
    for (sides, foods) in [((6, 8), 1), ((7, 6), 1), ((7, 7), 1), ((5, 9), 4), ((9, 9), 100)] {
        for seed in 0..10 {
            let mut game = Game::new(rules(Mode::Classic, sides, Edges::Solid, foods), Seed(seed));
            let mut planner = Planner::new(game.position());
            while game.position().outcome().is_none() {
                let route = planner.plan(game.position(), &weights::FITTED, usize::MAX);
                assert!(!route.is_empty(), "{}", picture::draw(game.position()));
                for cell in route {
                    game.steer(0, direction_to(game.position(), cell).unwrap());
                    game.step();
                }
            }
            assert_eq!(game.position().outcome(), Some(Outcome::Won), "{sides:?}, seed {seed}");
        }
    }
}

#[test]
fn needs_fewer_moves_than_the_public_record() {
    const GAMES: u32 = 20;
    let moves = |seed: u32| {
        let mut game = plain((10, 10), seed.into());
        assert_eq!(play(&mut game), Some(Outcome::Won));
        game.position().steps()
    };
    let mean = (0..GAMES).map(moves).sum::<u32>() / GAMES;
    assert!(mean < 967, "{mean}");
}

#[test]
fn plays_the_same_game_however_often_it_is_asked() {
    let (mut once, mut twice) = (Autopilot::new(), Autopilot::new());
    let mut game = plain((8, 8), 5);
    while game.position().outcome().is_none() {
        let direction = once.steer(game.position());
        assert_eq!([twice.steer(game.position()), twice.steer(game.position())], [direction; 2]);
        game.steer(0, direction);
        game.step();
    }
}

#[test]
fn goes_where_its_route_says() {
    let (mut game, mut autopilot) = (plain((12, 12), 2), Autopilot::new());
    play_until(&mut game, &mut autopilot, |position| position.eaten() == 80);
    autopilot.steer(game.position());
    let route: Vec<_> = autopilot.route().collect();
    assert_eq!(route.last(), game.position().foods().first());
    for cell in route {
        game.steer(0, autopilot.steer(game.position()));
        game.step();
        assert_eq!(game.position().snake(0).head(), cell);
    }
}

#[test]
fn one_autopilot_serves_one_game_after_another() {
    let mut autopilot = Autopilot::new();
    play_until(&mut plain((9, 9), 1), &mut autopilot, |position| position.steps() == 100);
    for mut game in [plain((9, 9), 2), plain((6, 5), 3)] {
        play_until(&mut game, &mut autopilot, |_| false);
        assert_eq!(game.position().outcome(), Some(Outcome::Won));
    }
}

#[test]
fn wins_after_a_player_has_strayed_from_its_hints() {
    for seed in 0..20 {
        let (mut game, mut autopilot) =
            (plain((10, 9 + seed as usize % 2), seed), Autopilot::new());
        play_until(&mut game, &mut autopilot, |position| position.eaten() == 20 + seed as u32);
        let mut rng = SeededRng::new(Seed(seed), Stream::Bot, 0);
        for _ in 0..60 {
            let hint = autopilot.steer(game.position());
            let random_turn = rng.pick(game.position().snake(0).heading().choices());
            game.steer(
                0,
                if keeps_tail_in_reach(game.position(), random_turn) { random_turn } else { hint },
            );
            game.step();
        }
        play_until(&mut game, &mut autopilot, |_| false);
        assert_eq!(game.position().outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

fn keeps_tail_in_reach(position: &Position, direction: Direction) -> bool {
    let mut next = position.clone();
    next.steer(0, direction);
    next.simulate_step();
    let (board, snake) = (next.board(), next.snake(0));
    let mut reach = crate::game::CellSet::empty(board.size());
    let is_open = |cell: &Cell| next.free().contains(*cell) || *cell == snake.tail();
    reach.flood(vec![snake.head()], |cell| board.exits(cell).filter(is_open));
    snake.is_alive() && reach.contains(snake.tail())
}

#[test]
fn waits_in_a_pocket_for_the_tail_to_open_it() {
    let mut game = picture::game(
        "...v<.
         ...v..
         ▲..v..
         ^<<<..
         ......
         .....*",
    );
    assert_eq!(play(&mut game), Some(Outcome::Won));
}

#[test]
fn passes_by_a_food_that_would_trap_it() {
    let mut game = picture::game(
        "v<<<<.
         v.....
         v>>v..
         v^*v..
         >^◀<..
         ......",
    );
    assert_eq!(Autopilot::new().steer(game.position()), Direction::Down);
    assert_eq!(play(&mut game), Some(Outcome::Won));
}

#[test]
fn leaves_walls_to_the_navigator() {
    let mut game = picture::game(
        "▶.#..*
         ..#...
         ..#...
         ......",
    );
    let (mut autopilot, mut navigator) = (Autopilot::new(), Navigator::default());
    while game.position().eaten() < 3 {
        let direction = autopilot.steer(game.position());
        assert_eq!(direction, navigator.steer(game.position()));
        assert!(autopilot.route().eq(navigator.route()));
        game.steer(0, direction);
        game.step();
        assert_eq!(game.position().outcome(), None);
    }
}

#[test]
fn a_player_who_goes_in_circles_does_not_starve_it() {
    let mut game = picture::game(
        "▲....
         .....
         .....
         ....*",
    );
    let mut autopilot = Autopilot::new();
    for _ in 0..100 {
        autopilot.steer(game.position());
        assert!(autopilot.plan.unfed_steps < 4);
        game.steer(0, game.position().snake(0).heading().clockwise());
        game.step();
    }
    assert_eq!(game.position().steps(), 100);
}

/// Going up would put it wholly on the grid, but with head and tail in the corner pair.
#[test]
fn does_not_join_the_grid_in_the_corner_pair() {
    let picture = "*......
                   .......
                   .......
                   .......
                   ....v<<
                   ....v.^
                   <...>▶^";
    let mut game = picture::game_with(picture, |rules| rules.edges = Edges::Wrap);
    assert_eq!(game.position().snake(0).length(), 9);
    assert_eq!(Autopilot::new().steer(game.position()), Direction::Down);
    assert_eq!(play(&mut game), Some(Outcome::Won));
}

//! Finding the last chance of 1,000 crashes by a careless bot, and rewinding a long run.
//!
//! `cargo bench --bench review -- N` plays other games. The exit status is 1 if a target is missed.

#![expect(clippy::unwrap_used, reason = "a failure here spoils the measurement")]

mod long_run;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use coil::bot::Autopilot;
use coil::game::{
    Arena, Direction, Edges, FoodCount, Mode, Outcome, Playback, Position, Record, Review, Rules,
    Seed, Size, Twist,
};
use coil::play::{Session, Timeline};
use coil::store::campaign;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const CRASHES: usize = 1000;
const MIN_EXACT: usize = 990;
const MAX_MEDIAN: Duration = Duration::from_millis(5);
const MAX_SLOWEST: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(16);
/// A careless game that lasts longer than this is going round in circles.
const MAX_CARELESS_STEPS: u32 = 20_000;

type Rng = Xoshiro256PlusPlus;

fn main() -> ExitCode {
    let rng = &mut Rng::seed_from_u64(std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1));
    let games = (0..).filter_map(|number| crash(number, rng)).take(CRASHES);
    let (mut times, mut backs, mut exact) = (Vec::new(), Vec::new(), 0);
    for playback in games.map(|record| Playback::new(record).unwrap()) {
        let (steps, began) = (playback.record().steps, Instant::now());
        let review = Review::of(playback);
        times.push(began.elapsed());
        exact += usize::from(review.is_exact);
        backs.extend(review.last_chance.map(|chance| steps - chance.step()));
    }
    times.sort();
    backs.sort();
    let (median, slowest, rewind) = (times[CRASHES / 2], times[CRASHES - 1], slowest_rewind());
    println!("exact: {exact} of {CRASHES} (target {MIN_EXACT})");
    println!("median: {median:.2?} (target {MAX_MEDIAN:?})");
    println!("99th percentile: {:.2?}", times[CRASHES * 99 / 100]);
    println!("slowest: {slowest:.2?} (target {MAX_SLOWEST:?})");
    println!("steps back: median {}, most {}", backs[backs.len() / 2], backs[backs.len() - 1]);
    println!("slowest rewind in 50,000 steps: {rewind:.2?} (target {FRAME:?})");
    let is_met = exact >= MIN_EXACT && median < MAX_MEDIAN && slowest <= MAX_SLOWEST;
    if is_met && rewind < FRAME { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// In turn: a campaign level, a board with twists, and one that the autopilot has filled in part.
fn crash(number: usize, rng: &mut Rng) -> Option<Record> {
    let size = Size::clamped(rng.random_range(8..=40), rng.random_range(8..=40));
    let open = Rules {
        arena: Arena::Open(size),
        edges: if rng.random_ratio(1, 4) { Edges::Wrap } else { Edges::Solid },
        foods: FoodCount::clamped(if rng.random() { 1 } else { rng.random_range(2..=10) }),
        ..Rules::of(Mode::Classic)
    };
    let (rules, fill) = match number % 3 {
        0 => {
            let level = campaign::levels().iter().cycle().nth(number / 3).unwrap();
            (Rules::of(Mode::Classic).on_level(Arc::clone(level)), 0.0)
        }
        1 => {
            let twists = Twist::ALL.into_iter().filter(|_| rng.random_ratio(1, 4)).collect();
            (Rules { twists, ..open }, 0.0)
        }
        _ => (open, rng.random_range(0.0..0.98)),
    };
    let mut record = Record::new(rules.for_new_game(), Seed(rng.random()));
    let (mut game, mut autopilot) = (record.start(), Autopilot::new());
    while (game.position().snake(0).length() as f64) < fill * size.area() as f64 {
        game.steer(0, autopilot.steer(game.position()));
        record.step(&mut game);
    }
    let last_step = record.steps + MAX_CARELESS_STEPS;
    while game.position().outcome().is_none() && record.steps < last_step {
        game.steer(0, careless_move(game.position(), rng));
        record.step(&mut game);
    }
    (game.position().outcome() == Some(Outcome::Crashed)).then_some(record)
}

/// Roughly towards the food, and never into anything while it has a choice.
fn careless_move(position: &Position, rng: &mut Rng) -> Direction {
    let (board, head) = (position.board(), position.snake(0).head());
    let food = position.nearest_food(head).unwrap_or(head);
    let cost = |&way: &Direction| {
        board.distance(board.step(head, way).cell().unwrap_or(head), food) + rng.random_range(0..4)
    };
    position.free_directions(0).min_by_key(cost).unwrap_or(position.snake(0).heading())
}

/// From the key until the snake stands a second earlier, at many points of a long run.
fn slowest_rewind() -> Duration {
    let (mut record, mut game) = long_run::grown(100, 3);
    while record.steps < 50_000 {
        long_run::follow_cycle(&mut game);
        record.step(&mut game);
    }
    let (mut playback, now) = (Playback::new(record).unwrap(), Duration::ZERO);
    let time = |step| {
        playback.seek(step);
        let (mut session, began) = (Session::practice(&playback), Instant::now());
        session.rewind_to(session.step_before(), now, now);
        session.finish_rewind(now);
        assert!(session.position().steps() < step);
        began.elapsed()
    };
    (40_000..=50_000).step_by(100).map(time).max().unwrap()
}

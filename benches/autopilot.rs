//! The autopilot's figures, from whole games, which are too long for criterion to repeat.
//!
//! `cargo bench --bench autopilot -- NAME` runs one of [`PARTS`]. It fails if a
//! game is lost or a goal in moves is missed. Times are only reported.

use std::process::ExitCode;
use std::time::Duration;

use coil::bot::{Autopilot, Navigator};
use coil::cli::bench::{self, AutopilotReport, GameResult};
use coil::game::{
    Direction, Edges, FoodCount, Game, Mode, Outcome, Position, Rules, Seed, SeededRng, Size,
    Stream,
};
use cpu_time::ThreadTime;
use rayon::prelude::*;

/// Returns whether it met its goals.
type Part = fn() -> bool;

const PARTS: [(&str, Part); 5] = [
    ("squares", squares),
    ("other-boards", other_boards),
    ("shapes", shapes),
    ("largest", largest),
    ("takeovers", takeovers),
];

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let mut status = ExitCode::SUCCESS;
    for (name, part) in PARTS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("{name}");
            if !part() {
                println!("  FAILED");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn board(width: usize, height: usize, edges: Edges, foods: u8) -> Rules {
    bench::rules(Size::clamped(width, height), edges, FoodCount::clamped(foods))
}

/// Plays seeds 1 to `games`, as `coil bench` does, and returns whether it won all within `goal`.
fn measure(name: &str, games: u64, goal: f64, rules: impl Fn(Seed) -> Rules + Sync) -> bool {
    let play = |seed| GameResult::play(&rules(seed), seed, || ()).0;
    let trials: Vec<_> = (1..=games).into_par_iter().map(Seed).map(play).collect();
    let summary = AutopilotReport::of(&trials);
    println!("  {name}\n    {}", summary.lines().join("\n    "));
    summary.wins == summary.games && summary.mean_moves <= goal
}

fn all(results: &[bool]) -> bool {
    !results.contains(&false)
}

fn squares() -> bool {
    all(&[(10, 1000, 860.0), (20, 200, 8750.0), (30, 200, 34_800.0)].map(|(side, games, goal)| {
        measure(&format!("{side}x{side}"), games, goal, |_| board(side, side, Edges::Solid, 1))
    }))
}

/// The goal is half the moves of a fixed cycle.
fn other_boards() -> bool {
    let boards = [(21, 21, Edges::Solid), (20, 21, Edges::Solid), (20, 20, Edges::Wrap)];
    all(&boards.map(|(width, height, edges)| {
        // On a cycle the free cells lie in a row ahead of the head, and the food is in any of them.
        let cycle: f64 = (1..width * height).map(|free| (free + 1) as f64 / 2.0).sum();
        let name = format!("{width}x{height} {edges}, where a fixed cycle takes {cycle:.0}");
        measure(&name, 50, cycle / 2.0, |_| board(width, height, edges, 1))
    }))
}

fn shapes() -> bool {
    let any_rules = |seed| {
        let mut rng = SeededRng::new(seed, Stream::Bot, 0);
        let longest = rng.pick([8, 12, 16, 24]);
        let [width, height] = [(); 2].map(|()| 4 + rng.below(longest - 3));
        let most_foods = rng.pick([1, 1, 5, 100]);
        let foods = 1 + rng.below(most_foods) as u8;
        let mode = rng.pick([Mode::Classic, Mode::Meadow, Mode::Rush, Mode::Feast, Mode::Endless]);
        Rules { mode, ..board(width, height, rng.pick(Edges::ALL), foods) }
    };
    // Small boards with an opening leave the least room to join the one-way grid.
    let cramped = |Seed(seed)| {
        let [width, height, edges] = [0, 1, 2].map(|bit| (seed >> bit & 1) as usize);
        board(8 + width, 8 + height, Edges::ALL[edges], 1)
    };
    all(&[
        measure("4 to 24 a side, any edges, foods and start", 10_000, f64::INFINITY, any_rules),
        measure("8 or 9 a side, any edges, one food", 20_000, f64::INFINITY, cramped),
    ])
}

fn largest() -> bool {
    let boards = [(128, 128, 1), (128, 128, 100)];
    all(&boards.map(|(width, height, foods)| {
        let name = format!("{width}x{height}, {foods} foods");
        measure(&name, 1, f64::INFINITY, |_| board(width, height, Edges::Solid, foods))
    }))
}

/// The navigator, which ignores the one-way grid, stands in for a player.
fn takeovers() -> bool {
    const GAMES: u64 = 100;
    let rules = Rules::of(Mode::Classic);
    let area = rules.size().area();
    all(&[10, 30, 50, 70].map(|percent| {
        let play = |seed| {
            let mut game = Game::new(rules.clone(), Seed(seed));
            let (mut player, mut autopilot) = (Navigator::default(), Autopilot::new());
            play_to(&mut game, area * percent / 100, |position| player.steer(position));
            let slowest = play_to(&mut game, area, |position| autopilot.steer(position));
            (game.position().clone(), slowest)
        };
        let (ends, slowest): (Vec<_>, Vec<_>) = (1..=GAMES).into_par_iter().map(play).unzip();
        let wins = ends.iter().filter(|end| end.outcome() == Some(Outcome::Won)).count();
        let shortest = ends.iter().map(|end| end.snake(0).length()).min().unwrap_or(0);
        let slowest = slowest.into_iter().max().unwrap_or_default();
        println!(
            "  at {percent}% full: {wins} of {GAMES} won, \
             shortest end {shortest} of {area}, slowest decision {slowest:.1?}"
        );
        wins == ends.len()
    }))
}

/// Plays until the snake is that long or the game is over, and returns the slowest decision.
fn play_to(
    game: &mut Game,
    length: usize,
    mut steer: impl FnMut(&Position) -> Direction,
) -> Duration {
    let mut slowest = Duration::ZERO;
    while game.position().outcome().is_none() && game.position().snake(0).length() < length {
        let began = ThreadTime::now();
        game.steer(0, steer(game.position()));
        slowest = slowest.max(began.elapsed());
        game.step();
    }
    slowest
}

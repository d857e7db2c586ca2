//! Fits the autopilot's weights by self-play, and writes them to `data/`.
//!
//! ```sh
//! cargo run --release --example fit         # every board, in a few minutes
//! cargo run --release --example fit 10 20   # only the boards with these sides
//! ```
//!
//! It starts from plain guesses and plays fixed seeds, so it always gives the same weights.

mod regression;

use std::error::Error;
use std::fs;

use coil::bot::Autopilot;
use coil::bot::autopilot::weights::{FILL_LEVELS, Features, SIDES, WAIT_FEATURES};
use coil::cli::bench;
use coil::game::{Edges, FoodCount, Game, Seed, Size};
use rayon::prelude::*;
use regression::{Meal, Meals};

/// The meals played in each round, in thousands. Early rounds need only find the direction.
const ROUNDS: [usize; 5] = [20, 40, 70, 100, 130];
/// Each fit uses the games of this many rounds, which keeps it from oscillating.
const ROUNDS_PER_FIT: usize = 3;
/// Far from the seeds that measurements use.
const FIRST_SEED: u64 = 1 << 40;
/// The search favours positions whose shape cost is underestimated, and so plays better with those
/// weights scaled down.
const SHAPE_WEIGHT_SCALE: f32 = 0.85;

type BoardWeights = [Features; FILL_LEVELS];

fn main() -> Result<(), Box<dyn Error>> {
    let asked = std::env::args().skip(1).map(|side| side.parse());
    let asked: Vec<usize> = asked.collect::<Result<_, _>>()?;
    if let Some(side) = asked.iter().find(|side| !SIDES.contains(side)) {
        return Err(format!("{side} is not one of the sides {SIDES:?}").into());
    }
    for side in SIDES.into_iter().filter(|side| asked.is_empty() || asked.contains(side)) {
        let path = format!("{}/data/autopilot-weights.{side}.json", env!("CARGO_MANIFEST_DIR"));
        fs::write(path, to_json(&train(Size::clamped(side, side))))?;
    }
    Ok(())
}

fn train(size: Size) -> BoardWeights {
    let guess = |feature| if feature < WAIT_FEATURES { 0.8 } else { 0.15 };
    let mut weights = [std::array::from_fn(guess); FILL_LEVELS];
    let (mut rounds, mut next_seed) = (Vec::new(), FIRST_SEED);
    for thousands in ROUNDS {
        let seeds = next_seed..next_seed + (1000 * thousands / size.area()) as u64;
        next_seed = seeds.end;
        let play = |seed| play(&weights, size, Seed(seed));
        let mut games: Vec<_> = seeds.into_par_iter().map(play).collect();
        let moves: f64 = games.iter().flatten().map(|meal| f64::from(meal.moves)).sum();
        println!("{size}: {} games, {:.0} moves each", games.len(), moves / games.len() as f64);

        regression::centre(&mut games);
        rounds.push(games);
        let recent = &rounds[rounds.len().saturating_sub(ROUNDS_PER_FIT)..];
        weights = regression::fit(&recent.concat(), size);
        for weight in weights.iter_mut().flat_map(|level| &mut level[WAIT_FEATURES..]) {
            *weight *= SHAPE_WEIGHT_SCALE;
        }
    }
    weights
}

fn play(weights: &BoardWeights, size: Size, seed: Seed) -> Meals {
    let mut game = Game::new(bench::rules(size, Edges::Solid, FoodCount::ONE), seed);
    let mut autopilot = Autopilot::with_weights(&[*weights; SIDES.len()]);
    let meal = |eaten| {
        let (seen, began) = (autopilot.observe(game.position()), game.position().steps());
        while game.position().eaten() == eaten {
            assert!(game.position().outcome().is_none(), "lost on {size} with seed {seed}");
            game.steer(0, autopilot.steer(game.position()));
            game.step();
        }
        let moves = (game.position().steps() - began) as f32;
        Meal { features: seen.features, excess_distance: seen.excess_distance, moves }
    };
    (0..size.area() as u32 - 1).map(meal).collect()
}

/// One level of fill to a line.
fn to_json(weights: &BoardWeights) -> String {
    let row = |level: Features| level.map(|weight| format!("{weight:6.3}")).join(",");
    format!("[\n  [{}]\n]\n", weights.map(row).join("],\n  ["))
}

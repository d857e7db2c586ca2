//! Fitting one board's weights to the games played on it, by temporal differences.

use coil::bot::autopilot::weights::{self, FEATURES, FILL_LEVELS, Features, WAIT_FEATURES};
use coil::game::Size;

/// The λ of TD(λ): how far a position's value follows the moves really taken, and not the next
/// position's value. More has less bias and more noise.
const LAMBDA: f64 = 0.9;
/// Each pass carries value back by about ten meals.
const PASSES: usize = 8;
const SWEEPS_PER_PASS: usize = 1000;
/// Ridge penalty: pulls each weight to zero, which settles it among correlated features.
const RIDGE: f64 = 0.001;
/// Pulls each weight towards the same weight at the neighbouring fill levels.
const SMOOTHING: f64 = 0.02;

const UNKNOWNS: usize = FILL_LEVELS * FEATURES;

/// A position just after a meal, and the moves that the next one took.
#[derive(Clone, Copy)]
pub struct Meal {
    pub features: Features,
    pub excess_distance: f32,
    pub moves: f32,
}

/// One game's meals, from length 1.
pub type Meals = Vec<Meal>;

impl Meal {
    fn add(&mut self, other: &Self, factor: f32) {
        self.features.iter_mut().zip(other.features).for_each(|(sum, term)| *sum += factor * term);
        self.excess_distance += factor * other.excess_distance;
        self.moves += factor * other.moves;
    }

    /// The unknowns that bear on the `index`-th meal, each with its factor.
    fn terms(&self, index: usize, size: Size) -> impl Iterator<Item = (usize, f64)> {
        weights::fill_levels(index + 1, size).into_iter().flat_map(|(level, share)| {
            (level * FEATURES..).zip(self.features.map(|value| f64::from(value * share)))
        })
    }

    fn value(&self, index: usize, size: Size, weights: &[f64]) -> f64 {
        self.terms(index, size).map(|(unknown, factor)| weights[unknown] * factor).sum()
    }
}

/// Takes out what the length alone explains, from games played with the same weights.
pub fn centre(games: &mut [Meals]) {
    let share = (games.len() as f32).recip();
    for index in 0..games[0].len() {
        let mut mean = Meal { features: [0.0; FEATURES], excess_distance: 0.0, moves: 0.0 };
        games.iter().for_each(|game| mean.add(&game[index], share));
        games.iter_mut().for_each(|game| game[index].add(&mean, -1.0));
    }
}

/// The weights that best predict the remaining moves in centred games.
pub fn fit(games: &[Meals], size: Size) -> [Features; FILL_LEVELS] {
    let matrix = normal_matrix(games, size);
    let mut weights = vec![0.0; UNKNOWNS];
    for _ in 0..PASSES {
        let moments = moments(&weights, games, size);
        for unknown in (0..UNKNOWNS).cycle().take(SWEEPS_PER_PASS * UNKNOWNS) {
            let row = &matrix[unknown];
            let explained: f64 = row.iter().zip(&weights).map(|(term, weight)| term * weight).sum();
            weights[unknown] += (moments[unknown] - explained) / row[unknown];
            // The search abandons a fill once it costs too much, so no step may cost less than 0.
            if unknown % FEATURES < WAIT_FEATURES {
                weights[unknown] = weights[unknown].max(0.0);
            }
        }
    }
    std::array::from_fn(|level| std::array::from_fn(|at| weights[level * FEATURES + at] as f32))
}

fn normal_matrix(games: &[Meals], size: Size) -> Vec<[f64; UNKNOWNS]> {
    let mut matrix = vec![[0.0; UNKNOWNS]; UNKNOWNS];
    for (index, meal) in games.iter().flat_map(|game| game.iter().enumerate()) {
        let terms: Vec<_> = meal.terms(index, size).collect();
        for &(row, left) in &terms {
            terms.iter().for_each(|&(column, right)| matrix[row][column] += left * right);
        }
    }
    for feature in 0..FEATURES {
        let unknowns = (feature..UNKNOWNS).step_by(FEATURES);
        let spread =
            1.0 + unknowns.clone().map(|at| matrix[at][at]).sum::<f64>() / FILL_LEVELS as f64;
        unknowns.clone().for_each(|at| matrix[at][at] += RIDGE * spread);
        for (low, high) in unknowns.clone().zip(unknowns.skip(1)) {
            for (this, other) in [(low, high), (high, low)] {
                matrix[this][this] += SMOOTHING * spread;
                matrix[this][other] -= SMOOTHING * spread;
            }
        }
    }
    matrix
}

/// For each unknown, the sum of its factors times the moves that were to come.
fn moments(weights: &[f64], games: &[Meals], size: Size) -> Vec<f64> {
    let distance_costs = distance_costs(weights, games, size);
    let mut moments = vec![0.0; UNKNOWNS];
    for game in games {
        let mut later = 0.0;
        for (index, meal) in game.iter().enumerate().rev() {
            let excess_cost = f64::from(meal.excess_distance) * distance_costs[level(index, size)];
            let to_come = f64::from(meal.moves) - excess_cost + later;
            for (unknown, factor) in meal.terms(index, size) {
                moments[unknown] += factor * to_come;
            }
            later = LAMBDA * to_come + (1.0 - LAMBDA) * meal.value(index, size, weights);
        }
    }
    moments
}

/// The moves that a step of excess distance costs at each fill level. Its mean is zero, so
/// subtracting it leaves less noise and no bias.
fn distance_costs(weights: &[f64], games: &[Meals], size: Size) -> [f64; FILL_LEVELS] {
    let (mut effect, mut spread) = ([0.0; FILL_LEVELS], [f64::EPSILON; FILL_LEVELS]);
    for game in games {
        let mut next_value = 0.0;
        for (index, meal) in game.iter().enumerate().rev() {
            let (value, excess) =
                (meal.value(index, size, weights), f64::from(meal.excess_distance));
            effect[level(index, size)] += excess * (f64::from(meal.moves) + next_value - value);
            spread[level(index, size)] += excess * excess;
            next_value = value;
        }
    }
    std::array::from_fn(|level| effect[level] / spread[level])
}

fn level(index: usize, size: Size) -> usize {
    weights::fill_levels(index + 1, size)[0].0
}

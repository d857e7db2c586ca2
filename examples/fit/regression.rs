//! Fitting one board's weights to the games played on it, by temporal differences.

use coil::bot::autopilot::weights::{self, FEATURES, Features, LEVELS, WAIT_FEATURES};
use coil::game::Size;

/// How far a position's worth goes by the moves that really followed, and not by the
/// next position's worth. More is truer, and noisier.
const LAMBDA: f64 = 0.9;
/// Each pass carries worth back by about ten meals.
const PASSES: usize = 8;
const SWEEPS_PER_PASS: usize = 1000;
/// How firmly a weight is drawn to zero, which settles it among features that go together.
const SHRINKING: f64 = 0.001;
/// How firmly it is drawn to the same weight at the neighbouring levels.
const SMOOTHING: f64 = 0.02;

const UNKNOWNS: usize = LEVELS * FEATURES;

/// A position just after a meal, and the moves that the next one took.
#[derive(Clone, Copy)]
pub struct Meal {
    pub features: Features,
    pub bad_luck: f32,
    pub moves: f32,
}

/// One game's meals, from length 1.
pub type Meals = Vec<Meal>;

impl Meal {
    fn add(&mut self, other: &Self, factor: f32) {
        self.features.iter_mut().zip(other.features).for_each(|(sum, term)| *sum += factor * term);
        self.bad_luck += factor * other.bad_luck;
        self.moves += factor * other.moves;
    }

    /// The unknowns that bear on the `index`-th meal, each with its factor.
    fn terms(&self, index: usize, size: Size) -> impl Iterator<Item = (usize, f64)> {
        weights::levels(index + 1, size).into_iter().flat_map(|(level, share)| {
            (level * FEATURES..).zip(self.features.map(|value| f64::from(value * share)))
        })
    }

    fn worth(&self, index: usize, size: Size, weights: &[f64]) -> f64 {
        self.terms(index, size).map(|(unknown, factor)| weights[unknown] * factor).sum()
    }
}

/// Takes out what the length alone explains, from games played with the same weights.
pub fn centre(games: &mut [Meals]) {
    let share = (games.len() as f32).recip();
    for index in 0..games[0].len() {
        let mut mean = Meal { features: [0.0; FEATURES], bad_luck: 0.0, moves: 0.0 };
        games.iter().for_each(|game| mean.add(&game[index], share));
        games.iter_mut().for_each(|game| game[index].add(&mean, -1.0));
    }
}

/// The weights that best foretell the moves to come in centred games.
pub fn fit(games: &[Meals], size: Size) -> [Features; LEVELS] {
    let matrix = normal_matrix(games, size);
    let mut weights = vec![0.0; UNKNOWNS];
    for _ in 0..PASSES {
        let moments = moments(&weights, games, size);
        for unknown in (0..UNKNOWNS).cycle().take(SWEEPS_PER_PASS * UNKNOWNS) {
            let row = &matrix[unknown];
            let explained: f64 = row.iter().zip(&weights).map(|(term, weight)| term * weight).sum();
            weights[unknown] += (moments[unknown] - explained) / row[unknown];
            // The search gives up on a flood once it costs too much, so no step may pay back.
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
        let spread = 1.0 + unknowns.clone().map(|at| matrix[at][at]).sum::<f64>() / LEVELS as f64;
        unknowns.clone().for_each(|at| matrix[at][at] += SHRINKING * spread);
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
    let price_of_luck = price_of_luck(weights, games, size);
    let mut moments = vec![0.0; UNKNOWNS];
    for game in games {
        let mut later = 0.0;
        for (index, meal) in game.iter().enumerate().rev() {
            let unlucky = f64::from(meal.bad_luck) * price_of_luck[level(index, size)];
            let to_come = f64::from(meal.moves) - unlucky + later;
            for (unknown, factor) in meal.terms(index, size) {
                moments[unknown] += factor * to_come;
            }
            later = LAMBDA * to_come + (1.0 - LAMBDA) * meal.worth(index, size, weights);
        }
    }
    moments
}

/// The moves that a step of bad luck costs at each level. Luck
/// averages nothing, so taking it out leaves less noise and no bias.
fn price_of_luck(weights: &[f64], games: &[Meals], size: Size) -> [f64; LEVELS] {
    let (mut effect, mut spread) = ([0.0; LEVELS], [f64::EPSILON; LEVELS]);
    for game in games {
        let mut next_worth = 0.0;
        for (index, meal) in game.iter().enumerate().rev() {
            let (worth, luck) = (meal.worth(index, size, weights), f64::from(meal.bad_luck));
            effect[level(index, size)] += luck * (f64::from(meal.moves) + next_worth - worth);
            spread[level(index, size)] += luck * luck;
            next_worth = worth;
        }
    }
    std::array::from_fn(|level| effect[level] / spread[level])
}

fn level(index: usize, size: Size) -> usize {
    weights::levels(index + 1, size)[0].0
}

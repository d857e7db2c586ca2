//! What each feature of a position costs, in moves.

use super::{shape, wait};
use crate::game::{Position, Size};

/// The features of the wait, then those of the shape.
pub const FEATURES: usize = wait::FEATURES + shape::FEATURES;
/// How many of those are the wait's.
pub const WAIT_FEATURES: usize = wait::FEATURES;
/// The weights are given at this many evenly spaced levels of fill, from empty to full.
pub const FILL_LEVELS: usize = 9;
/// The sides of the square boards that have weights of their own.
pub const SIDES: [usize; 3] = [10, 20, 30];

pub type Features = [f32; FEATURES];
/// By side, then by level of fill.
pub type Weights = [[Features; FILL_LEVELS]; SIDES.len()];

/// The features of one position.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub features: Features,
    /// How many steps further off the new food is than expected.
    pub excess_distance: f32,
}

/// Written by `examples/fit`. A JSON array of numbers is a Rust array too.
#[allow(clippy::approx_constant, reason = "a weight may happen to be near one")]
pub static FITTED: Weights = [
    include!("../../../data/autopilot-weights.10.json"),
    include!("../../../data/autopilot-weights.20.json"),
    include!("../../../data/autopilot-weights.30.json"),
];

/// The two fill levels that a snake of this length lies between, each with its share.
pub fn fill_levels(length: usize, size: Size) -> [(usize, f32); 2] {
    between(length as f32 / size.area() as f32 * (FILL_LEVELS - 1) as f32, FILL_LEVELS)
}

/// The weights for the position after the next meal, blended from the nearest sides and levels.
pub(super) fn blend(weights: &Weights, position: &Position) -> Features {
    let (length, size) = (position.snake(0).length() + 1, position.board().size());
    let place = (wait::side(size) - SIDES[0] as f32) / (SIDES[1] - SIDES[0]) as f32;
    let mut blend = [0.0; FEATURES];
    for (side, side_share) in between(place, SIDES.len()) {
        for (level, level_share) in fill_levels(length, size) {
            for (sum, weight) in blend.iter_mut().zip(weights[side][level]) {
                *sum += weight * side_share * level_share;
            }
        }
    }
    // With more foods one is always near, and so the position matters less.
    let foods = position.rules().foods.get() as f32;
    blend.map(|weight| weight / foods.sqrt().sqrt())
}

fn between(place: f32, count: usize) -> [(usize, f32); 2] {
    let below = (place as usize).min(count - 2);
    let beyond = (place - below as f32).clamp(0.0, 1.0);
    [(below, 1.0 - beyond), (below + 1, beyond)]
}

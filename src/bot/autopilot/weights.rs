//! What each feature of a position costs, in moves.

use super::{shape, wait};
use crate::game::Size;

/// The features of the wait, then those of the shape.
pub const FEATURES: usize = wait::FEATURES + shape::FEATURES;
pub const WAIT_FEATURES: usize = wait::FEATURES;
/// The weights are given at this many evenly spaced levels of fill, from empty to full.
pub const LEVELS: usize = 9;
/// The sides of the square boards that have weights of their own.
pub const SIDES: [usize; 3] = [10, 20, 30];

pub type Features = [f32; FEATURES];
/// By side, then by level of fill.
pub type Weights = [[Features; LEVELS]; SIDES.len()];

/// What the weights apply to in one position.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub features: Features,
    /// By how many steps the food that came is further off than was to be expected.
    pub bad_luck: f32,
}

/// Written by `examples/fit`. A JSON array of numbers is a Rust array too.
#[allow(clippy::approx_constant, reason = "a weight may happen to be near one")]
pub static FITTED: Weights = include!("../../../data/autopilot-weights.json");

/// The two levels that a snake of this length lies between, each with its share.
pub fn levels(length: usize, size: Size) -> [(usize, f32); 2] {
    between(length as f32 / size.area() as f32 * (LEVELS - 1) as f32, LEVELS)
}

/// The weights for a snake of this length, blended from the nearest sides and levels.
pub fn blend(weights: &Weights, length: usize, size: Size) -> Features {
    let place = (wait::side(size) - SIDES[0] as f32) / (SIDES[1] - SIDES[0]) as f32;
    let mut blend = [0.0; FEATURES];
    for (side, side_share) in between(place, SIDES.len()) {
        for (level, level_share) in levels(length, size) {
            for (sum, weight) in blend.iter_mut().zip(weights[side][level]) {
                *sum += weight * side_share * level_share;
            }
        }
    }
    blend
}

fn between(place: f32, count: usize) -> [(usize, f32); 2] {
    let below = (place as usize).min(count - 2);
    let beyond = (place - below as f32).clamp(0.0, 1.0);
    [(below, 1.0 - beyond), (below + 1, beyond)]
}

//! How long the next food is likely to take.
//!
//! It may appear in any free cell. So the share of those cells that a flood fill from the head has
//! not reached, summed over the fill's steps, is the expected wait.

use std::ops::ControlFlow;

use super::flood_fill::FloodFill;
use super::graph::MoveGraph;
use super::virtual_snake::VirtualSnake;
use crate::bot::Budget;
use crate::game::Size;

/// Steps are weighted in bands that end at these multiples of the board's side, because a cell that
/// stays cut off for long delays later meals too.
const BAND_ENDS: [f32; 6] = [0.4, 0.8, 1.3, 2.0, 3.5, 7.0];
const BANDS: usize = BAND_ENDS.len() + 1;

/// A fill is abandoned on the guess that the rest of it costs at least this share of what the
/// baseline route's rest did. That skips many fills, and loses few good routes.
const EXPECTED_SHARE: f32 = 0.7;

/// Each band weighs the unreached share and its square root, which makes small holes count.
pub const FEATURES: usize = 2 * BANDS;

/// The side of a square with the board's area.
pub fn side(size: Size) -> f32 {
    (size.area() as f32).sqrt()
}

fn band(step: u32, side: f32) -> usize {
    BAND_ENDS.iter().filter(|&&end| step as f32 > end * side).count()
}

fn terms(unreached: u32, room: usize) -> [f32; 2] {
    let share = unreached as f32 / room.max(1) as f32;
    [share, share.sqrt()]
}

/// The features that [`WaitCost`] weighs, and how many steps further off the food is than expected.
pub fn features<const DEGREE: usize>(
    graph: &MoveGraph<DEGREE>,
    snake: &VirtualSnake,
) -> ([f32; FEATURES], f32) {
    let mut features = [0.0; FEATURES];
    let mut excess_distance = -1.0;
    FloodFill::new(graph, &Budget::new(usize::MAX)).run(snake, |frontier| {
        let [share, root] = terms(frontier.unreached, snake.room());
        let band = band(frontier.step, side(graph.size));
        features[2 * band] += share;
        features[2 * band + 1] += root;
        excess_distance -= share;
        if snake.foods.first().is_some_and(|food| frontier.entered.contains(food)) {
            excess_distance += frontier.step as f32;
        }
        ControlFlow::Continue(())
    });
    (features, excess_distance)
}

/// Computes the cost of the wait after routes from one position.
#[derive(Debug)]
pub struct WaitCost<'a, const DEGREE: usize> {
    fill: FloodFill<'a, DEGREE>,
    /// For each step until the last band begins.
    weights: Vec<[f32; 2]>,
    /// The cost so far after each step of the last fill.
    running: Vec<f32>,
    /// The least that a fill is expected to add after each step, going by the baseline.
    expected_rest: Vec<f32>,
}

impl<'a, const DEGREE: usize> WaitCost<'a, DEGREE> {
    pub fn new(fill: FloodFill<'a, DEGREE>, weights: &[f32]) -> Self {
        let side = side(fill.graph.size);
        let steps = 0..=(BAND_ENDS[BANDS - 2] * side) as u32 + 1;
        let bands = steps.map(|step| band(step, side));
        let weights = bands.map(|band| [weights[2 * band], weights[2 * band + 1]]).collect();
        Self { fill, weights, running: Vec::new(), expected_rest: Vec::new() }
    }

    /// The cost, unless it is likely to reach `limit`.
    pub fn cost(&mut self, snake: &VirtualSnake, limit: f32) -> Option<f32> {
        let exceeds_limit = |cost: f32, step: usize| {
            cost + self.expected_rest.get(step).copied().unwrap_or(0.0) >= limit
        };
        if exceeds_limit(0.0, 0) {
            return None;
        }
        let (room, mut cost, mut gave_up) = (snake.room(), 0.0, false);
        self.running.clear();
        self.running.push(0.0);
        self.fill.run(snake, |frontier| {
            let step = frontier.step as usize;
            let weights = self.weights[step.min(self.weights.len() - 1)];
            let terms = terms(frontier.unreached, room);
            cost += weights[0] * terms[0] + weights[1] * terms[1];
            self.running.push(cost);
            gave_up = exceeds_limit(cost, step);
            let is_done = gave_up || frontier.unreached == 0;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (!gave_up).then_some(cost)
    }

    /// Makes the route that was evaluated last the baseline.
    pub fn set_baseline(&mut self) {
        let total = self.running.last().copied().unwrap_or(0.0);
        let rest = self.running.iter().map(|so_far| EXPECTED_SHARE * (total - so_far));
        self.expected_rest.clear();
        self.expected_rest.extend(rest);
    }
}

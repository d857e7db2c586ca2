//! The cost of a route: its steps, plus the moves that the position after it is expected to lose.

use std::collections::HashSet;

use super::flood_fill::FloodFill;
use super::graph::{CellIndex, IndexedRoute, MoveGraph};
use super::patches::Patches;
use super::shape::ShapeCost;
use super::virtual_snake::VirtualSnake;
use super::wait::{self, WaitCost};
use super::weights::Features;
use crate::bot::Budget;

/// Added to the cost of an unsafe route, so that any safe one beats it.
const UNSAFE_PENALTY: f32 = 1e5;

/// The inputs of a route search.
#[derive(Clone, Copy)]
pub struct SearchContext<'a, const DEGREE: usize> {
    pub graph: &'a MoveGraph<DEGREE>,
    pub patches: &'a Patches,
    pub weights: &'a Features,
    pub budget: &'a Budget,
    /// Whether a route may end where it does.
    pub is_safe: &'a dyn Fn(&VirtualSnake) -> bool,
}

/// Evaluates routes from one position, and keeps the current one and the best so far.
pub struct Evaluator<'a, const DEGREE: usize> {
    context: SearchContext<'a, DEGREE>,
    pub shape: ShapeCost<'a>,
    wait: WaitCost<'a, DEGREE>,
    /// The fingerprints of the routes seen.
    seen: HashSet<u64>,
    /// The cost of the position itself.
    base_cost: f32,
    pub current: IndexedRoute,
    current_cost: f32,
    best: Vec<CellIndex>,
    best_cost: f32,
}

impl<'a, const DEGREE: usize> Evaluator<'a, DEGREE> {
    /// `snake` has no route yet.
    pub fn new(context: SearchContext<'a, DEGREE>, snake: &VirtualSnake) -> Self {
        let (wait_weights, shape_weights) = context.weights.split_at(wait::FEATURES);
        let fill = FloodFill::new(context.graph, context.budget);
        let mut evaluator = Self {
            context,
            shape: ShapeCost::new(context.patches, snake, shape_weights, context.budget),
            wait: WaitCost::new(fill, wait_weights),
            seen: HashSet::new(),
            base_cost: 0.0,
            current: IndexedRoute::empty(context.graph.size),
            current_cost: f32::INFINITY,
            best: Vec::new(),
            best_cost: f32::INFINITY,
        };
        evaluator.base_cost = evaluator.cost(snake, f32::INFINITY).unwrap_or_default();
        evaluator
    }

    /// The best route, if it is safe.
    pub fn best(&self) -> Option<&[CellIndex]> {
        (self.best_cost < UNSAFE_PENALTY / 2.0).then_some(&self.best)
    }

    /// The best route's steps, plus what it adds to the cost of the position.
    pub fn excess_cost(&self) -> f32 {
        (self.best_cost - self.base_cost).max(0.0)
    }

    /// Makes the route on `snake` the current one if it is less than `tolerance` worse.
    pub fn consider(&mut self, snake: &VirtualSnake, tolerance: f32) -> bool {
        let limit = self.current_cost + tolerance;
        let Some(cost) = self.cost(snake, limit) else { return false };
        let cost = if (self.context.is_safe)(snake) { cost } else { cost + UNSAFE_PENALTY };
        if cost >= limit {
            return false;
        }
        self.wait.set_baseline();
        self.current.set(snake.route());
        self.current_cost = cost;
        if cost < self.best_cost {
            snake.route().clone_into(&mut self.best);
            self.best_cost = cost;
        }
        true
    }

    /// The cost of the route, unless it was evaluated before or is likely to reach `limit`.
    fn cost(&mut self, snake: &VirtualSnake, limit: f32) -> Option<f32> {
        if !self.seen.insert(fingerprint(snake)) {
            return None;
        }
        // The shape is cheaper to compute, and often makes the flood fill unnecessary.
        let cost = snake.steps() as f32 + self.shape.cost(snake);
        Some(cost + self.wait.cost(snake, limit - cost)?)
    }
}

/// Far quicker than a real hash, and a collision only skips one mutation.
fn fingerprint(snake: &VirtualSnake) -> u64 {
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = snake.route().iter().map(|cell| MULTIPLIER.wrapping_mul(cell.get() as u64));
    mixed.fold(0, |hash, cell| hash.rotate_left(7).wrapping_add(cell))
}

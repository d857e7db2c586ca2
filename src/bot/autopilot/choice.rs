//! The cost of a route: its steps, plus the moves that the position after it is expected to lose.

use std::collections::HashSet;

use super::flood::Flood;
use super::patches::Patches;
use super::roads::{Roads, Route, Spot};
use super::shape::Shape;
use super::trail::Trail;
use super::wait::{self, Wait};
use super::weights::Features;
use crate::bot::Work;

/// Added to the cost of a route that ends in danger, so that any safe one beats it.
const DANGER: f32 = 1e5;

/// What a search goes by.
#[derive(Clone, Copy)]
pub struct Search<'a, const WAYS: usize> {
    pub roads: &'a Roads<WAYS>,
    pub patches: &'a Patches,
    pub weights: &'a Features,
    pub work: &'a Work,
    /// Whether a route may end where it does.
    pub is_safe: &'a dyn Fn(&Trail) -> bool,
}

/// Evaluates routes from one position, and keeps the current one and the best so far.
pub struct Choice<'a, const WAYS: usize> {
    search: Search<'a, WAYS>,
    flood: Flood<'a>,
    shape: Shape<'a>,
    wait: Wait,
    /// The fingerprints of the routes seen.
    seen: HashSet<u64>,
    /// The cost of the position itself.
    standing: f32,
    present: Route,
    present_cost: f32,
    best: Vec<Spot>,
    best_cost: f32,
}

impl<'a, const WAYS: usize> Choice<'a, WAYS> {
    /// `trail` has no route yet.
    pub fn new(search: Search<'a, WAYS>, trail: &Trail) -> Self {
        let (wait_weights, shape_weights) = search.weights.split_at(wait::FEATURES);
        let mut choice = Self {
            search,
            flood: Flood::new(trail.size(), search.work),
            shape: Shape::new(search.patches, trail, shape_weights, search.work),
            wait: Wait::new(trail.size(), wait_weights),
            seen: HashSet::new(),
            standing: 0.0,
            present: Route::empty(trail.size()),
            present_cost: f32::INFINITY,
            best: Vec::new(),
            best_cost: f32::INFINITY,
        };
        choice.standing = choice.cost(trail, f32::INFINITY).unwrap_or_default();
        choice
    }

    pub fn shape(&self) -> &Shape<'a> {
        &self.shape
    }

    pub fn present(&self) -> &Route {
        &self.present
    }

    /// The best route, if it is safe.
    pub fn best(&self) -> Option<&[Spot]> {
        (self.best_cost < DANGER / 2.0).then_some(&self.best)
    }

    /// The moves that the best route costs: its steps, and the harm to the position.
    pub fn trouble(&self) -> f32 {
        (self.best_cost - self.standing).max(0.0)
    }

    /// Takes up the route on `trail` if it is less than `leeway` worse than the present one.
    pub fn consider(&mut self, trail: &Trail, leeway: f32) -> bool {
        let limit = self.present_cost + leeway;
        let Some(cost) = self.cost(trail, limit) else { return false };
        let cost = if (self.search.is_safe)(trail) { cost } else { cost + DANGER };
        if cost >= limit {
            return false;
        }
        self.wait.set_standard();
        self.present.set(trail.route());
        self.present_cost = cost;
        if cost < self.best_cost {
            trail.route().clone_into(&mut self.best);
            self.best_cost = cost;
        }
        true
    }

    /// The cost of the route, unless it has been judged before or looks set to reach `limit`.
    fn cost(&mut self, trail: &Trail, limit: f32) -> Option<f32> {
        if !self.seen.insert(fingerprint(trail)) {
            return None;
        }
        // The shape is the cheaper to price, and often spares the flood.
        let cost = trail.steps() as f32 + self.shape.price(trail);
        Some(cost + self.wait.price(self.search.roads, trail, &mut self.flood, limit - cost)?)
    }
}

/// Far quicker than a real hash, and a clash only skips one variation.
fn fingerprint(trail: &Trail) -> u64 {
    const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
    let scattered = trail.route().iter().map(|spot| SCATTER.wrapping_mul(spot.number() as u64));
    scattered.fold(0, |print, spot| print.rotate_left(7).wrapping_add(spot))
}

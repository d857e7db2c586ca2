//! The routes that a search holds on to: the one it is varying, and the best so far.

use super::judge::Judge;
use super::roads::Spot;
use super::route::Route;
use super::shape::Shape;
use super::trail::Trail;

/// Added to the cost of a route that ends in danger, so that any safe one beats it.
const DANGER: f32 = 1e5;

/// Whether a route may end where it does.
pub type IsSafe<'a> = &'a dyn Fn(&Trail) -> bool;

pub struct Choice<'a, const WAYS: usize> {
    judge: Judge<'a, WAYS>,
    is_safe: IsSafe<'a>,
    /// The price of the position itself.
    standing: f32,
    present: Route,
    present_cost: f32,
    best: Vec<Spot>,
    best_cost: f32,
}

impl<'a, const WAYS: usize> Choice<'a, WAYS> {
    /// `trail` has no route yet.
    pub fn new(mut judge: Judge<'a, WAYS>, is_safe: IsSafe<'a>, trail: &Trail) -> Self {
        Self {
            standing: judge.cost(trail, f32::INFINITY).unwrap_or_default(),
            judge,
            is_safe,
            present: Route::empty(trail.size()),
            present_cost: f32::INFINITY,
            best: Vec::new(),
            best_cost: f32::INFINITY,
        }
    }

    pub fn shape(&self) -> &Shape<'a> {
        self.judge.shape()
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
        let Some(cost) = self.judge.cost(trail, limit) else { return false };
        let cost = if (self.is_safe)(trail) { cost } else { cost + DANGER };
        if cost >= limit {
            return false;
        }
        self.judge.set_standard();
        self.present.set(trail.route());
        self.present_cost = cost;
        if cost < self.best_cost {
            trail.route().clone_into(&mut self.best);
            self.best_cost = cost;
        }
        true
    }
}

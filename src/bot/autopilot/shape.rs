//! The cost of the shape of the free space, now and as the tail recedes.
//!
//! A patch is occupied until the tail has left the last of its cells. A snake that lies close to
//! itself and to the walls occupies few, and so leaves the rest of the board in large pieces.

use std::cell::Cell;

use super::patches::{KINDS, Patch, Patches};
use super::virtual_snake::VirtualSnake;
use crate::bot::Budget;

/// Occupied patches are counted now, and over the next steps, as shares of the snake's length.
const HORIZONS: [f32; 4] = [0.0, 0.1, 0.33, 1.0];

/// One for each kind of patch in each horizon.
pub const FEATURES: usize = HORIZONS.len() * KINDS;

/// A cost in fixed point, which is quicker to add and compare.
pub type FixedCost = i32;
const UNITS_PER_MOVE: f32 = 1024.0;

/// Maps the steps until a patch is clear to the share of each horizon in which it is occupied.
fn occupied_shares(length: usize) -> impl Fn(u32) -> [f32; HORIZONS.len()] {
    let per_step = HORIZONS.map(|horizon| (horizon * length as f32).max(1.0).recip());
    move |wait| per_step.map(|share| (share * wait as f32).min(1.0))
}

/// The step in which each patch is clear again, for a snake with no route.
fn clear_at(patches: &Patches, snake: &VirtualSnake) -> Vec<u32> {
    let mut clear_at = vec![0; patches.kinds.len()];
    for (step, &cell) in (1..).zip(snake.body()) {
        for patch in patches.around[cell] {
            clear_at[patch.number()] = step;
        }
    }
    clear_at
}

/// The features that [`ShapeCost`] weighs, for a snake with no route.
pub fn features(patches: &Patches, snake: &VirtualSnake) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let shares = occupied_shares(snake.body().len());
    for (wait, &kind) in clear_at(patches, snake).into_iter().zip(&patches.kinds) {
        for (counts, share) in features.chunks_mut(KINDS).zip(shares(wait)) {
            counts[kind as usize] += share;
        }
    }
    features
}

/// Computes the cost of the shapes that routes from one position leave behind.
#[derive(Debug)]
pub struct ShapeCost<'a> {
    pub patches: &'a Patches,
    budget: &'a Budget,
    /// The cost of a patch, by the steps until it is clear and by its kind.
    costs: Vec<[FixedCost; KINDS]>,
    clear_at: Vec<u32>,
    /// The cost of what is left of the body, by the tail's steps, computed on demand.
    body_costs: Vec<Option<FixedCost>>,
    /// The number of routes evaluated, and for each patch the last that occupied it.
    routes: u32,
    occupied_by: Vec<Cell<u32>>,
}

impl<'a> ShapeCost<'a> {
    pub fn new(
        patches: &'a Patches,
        snake: &VirtualSnake,
        weights: &[f32],
        budget: &'a Budget,
    ) -> Self {
        let fed_length = snake.body().len() + 1;
        let shares = occupied_shares(fed_length);
        let cost = |wait| {
            let mut costs = [0.0; KINDS];
            for (weights, share) in weights.as_chunks::<KINDS>().0.iter().zip(shares(wait)) {
                costs = std::array::from_fn(|kind| costs[kind] + weights[kind] * share);
            }
            costs.map(|moves| (moves * UNITS_PER_MOVE) as FixedCost)
        };
        budget.spend(3 * fed_length);
        Self {
            patches,
            budget,
            costs: (0..=fed_length as u32).map(cost).collect(),
            clear_at: clear_at(patches, snake),
            body_costs: vec![None; fed_length],
            routes: 0,
            occupied_by: vec![Cell::new(0); patches.kinds.len()],
        }
    }

    /// The added cost of occupying a patch until `free_at`, after the tail has moved `tail_steps`.
    #[inline]
    pub fn added_cost(&self, free_at: u32, tail_steps: u32) -> impl Fn(Patch) -> FixedCost {
        let (costs, clear_at) = (&self.costs[..], &self.clear_at[..]);
        let costs = move |clear_at: u32| &costs[clear_at.saturating_sub(tail_steps) as usize];
        let occupied = costs(free_at);
        move |patch| {
            occupied[patch.kind as usize] - costs(clear_at[patch.number()])[patch.kind as usize]
        }
    }

    /// The cost of the shape at the end of the route, in moves.
    pub fn cost(&mut self, snake: &VirtualSnake) -> f32 {
        let (tail_steps, route) = (snake.tail_steps(), snake.route());
        let mut cost = self.body_cost(tail_steps);
        self.routes += 1;
        let (this_route, occupied_by) = (self.routes, &self.occupied_by[..]);
        // Backwards, because it is the last visit to a patch that counts.
        for (index, &cell) in route.iter().enumerate().rev() {
            let free_at = snake.route_free_at() + index as u32;
            let added_cost = self.added_cost(free_at, tail_steps);
            for patch in self.patches.around[cell] {
                let last = occupied_by[patch.number()].replace(this_route);
                cost += added_cost(patch) * FixedCost::from(last != this_route);
            }
        }
        self.budget.spend(route.len() * 3 / 2);
        cost as f32 / UNITS_PER_MOVE
    }

    fn body_cost(&mut self, tail_steps: u32) -> FixedCost {
        let Some(known) = self.body_costs.get_mut(tail_steps as usize) else { return 0 };
        *known.get_or_insert_with(|| {
            self.budget.spend(self.clear_at.len() / 5);
            let waits = self.clear_at.iter().map(|at| at.saturating_sub(tail_steps) as usize);
            let patches = waits.zip(&self.patches.kinds);
            patches.map(|(wait, &kind)| self.costs[wait][kind as usize]).sum()
        })
    }
}

//! The shape of the free space, now and as the tail recedes.
//!
//! A patch is spoilt until the tail has left the last of its cells. A snake that
//! lies close to itself and to the walls spoils few, and so leaves the rest of
//! the board in large pieces.

use super::patches::{KINDS, Patch, Patches};
use super::trail::Trail;
use crate::bot::Work;

/// Spoilt patches are counted now, and over these shares of the snake's length to come.
const HORIZONS: [f32; 4] = [0.0, 0.1, 0.33, 1.0];

/// One for each kind of patch in each horizon.
pub const FEATURES: usize = HORIZONS.len() * KINDS;

/// Whole numbers are quicker to add and compare.
pub type Price = i32;
const PRICE_OF_A_MOVE: f32 = 1024.0;

/// Tells for how much of each horizon a patch is spoilt that is whole after so many steps.
fn spoilt_shares(length: usize) -> impl Fn(u32) -> [f32; HORIZONS.len()] {
    let per_step = HORIZONS.map(|horizon| (horizon * length as f32).max(1.0).recip());
    move |wait| per_step.map(|share| (share * wait as f32).min(1.0))
}

/// The step in which each patch is whole again, for a trail with no route.
fn whole_at(patches: &Patches, trail: &Trail) -> Vec<u32> {
    let mut whole_at = vec![0; patches.kinds.len()];
    for (step, &spot) in (1..).zip(trail.body()) {
        for patch in patches.around[spot] {
            whole_at[patch.number()] = step;
        }
    }
    whole_at
}

/// What [`Shape`] weighs, for a trail with no route.
pub fn features(patches: &Patches, trail: &Trail) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let shares = spoilt_shares(trail.body().len());
    for (wait, &kind) in whole_at(patches, trail).into_iter().zip(&patches.kinds) {
        for (counts, share) in features.chunks_mut(KINDS).zip(shares(wait)) {
            counts[kind as usize] += share;
        }
    }
    features
}

/// Prices the shapes that routes from one position leave behind.
#[derive(Debug)]
pub struct Shape<'a> {
    patches: &'a Patches,
    work: &'a Work,
    /// The price of a patch, by the steps until it is whole and by its kind.
    prices: Vec<[Price; KINDS]>,
    whole_at: Vec<u32>,
    /// The price of what is left of the present body, by the cells shed, once asked for.
    body_prices: Vec<Option<Price>>,
    /// The number of routes priced, and for each patch the last that spoilt it.
    routes: u32,
    spoilt_by: Vec<u32>,
}

impl<'a> Shape<'a> {
    pub fn new(patches: &'a Patches, trail: &Trail, weights: &[f32], work: &'a Work) -> Self {
        let fed_length = trail.body().len() + 1;
        let shares = spoilt_shares(fed_length);
        let price = |wait| {
            let mut prices = [0.0; KINDS];
            for (weights, share) in weights.as_chunks::<KINDS>().0.iter().zip(shares(wait)) {
                prices = std::array::from_fn(|kind| prices[kind] + weights[kind] * share);
            }
            prices.map(|moves| (moves * PRICE_OF_A_MOVE) as Price)
        };
        work.add(3 * fed_length);
        Self {
            patches,
            work,
            prices: (0..=fed_length as u32).map(price).collect(),
            whole_at: whole_at(patches, trail),
            body_prices: vec![None; fed_length],
            routes: 0,
            spoilt_by: vec![0; patches.kinds.len()],
        }
    }

    pub fn patches(&self) -> &'a Patches {
        self.patches
    }

    /// Tells what it adds to spoil a patch until `free_at`, once the tail has left `shed` cells.
    #[inline]
    pub fn spoiling(&self, free_at: u32, shed: u32) -> impl Fn(Patch) -> Price {
        spoiling(&self.prices, &self.whole_at, free_at, shed)
    }

    /// The price of the shape at the end of the route, in moves.
    pub fn price(&mut self, trail: &Trail) -> f32 {
        let (shed, route) = (trail.shed(), trail.route());
        let mut price = self.body_price(shed);
        self.routes += 1;
        let (this_route, spoilt_by) = (self.routes, &mut self.spoilt_by[..]);
        // Backwards, because it is the last visit to a patch that counts.
        for (index, &spot) in route.iter().enumerate().rev() {
            let free_at = trail.route_free_at() + index as u32;
            let spoiling = spoiling(&self.prices, &self.whole_at, free_at, shed);
            for patch in self.patches.around[spot] {
                let last = std::mem::replace(&mut spoilt_by[patch.number()], this_route);
                price += spoiling(patch) * Price::from(last != this_route);
            }
        }
        self.work.add(route.len() * 3 / 2);
        price as f32 / PRICE_OF_A_MOVE
    }

    fn body_price(&mut self, shed: u32) -> Price {
        let Some(known) = self.body_prices.get_mut(shed as usize) else { return 0 };
        *known.get_or_insert_with(|| {
            self.work.add(self.whole_at.len() / 5);
            let waits = self.whole_at.iter().map(|at| at.saturating_sub(shed) as usize);
            waits
                .zip(&self.patches.kinds)
                .map(|(wait, &kind)| self.prices[wait][kind as usize])
                .sum()
        })
    }
}

#[inline]
fn spoiling(
    prices: &[[Price; KINDS]],
    whole_at: &[u32],
    free_at: u32,
    shed: u32,
) -> impl Fn(Patch) -> Price {
    let prices = move |whole_at: u32| &prices[whole_at.saturating_sub(shed) as usize];
    let spoilt = prices(free_at);
    move |patch| spoilt[patch.kind as usize] - prices(whole_at[patch.number()])[patch.kind as usize]
}

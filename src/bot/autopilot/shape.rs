//! The shape of the free space, now and as the tail recedes.
//!
//! A patch is spoilt until the tail has left the last of its cells. A snake that
//! lies close to itself and to the walls spoils few, and so leaves the rest of
//! the board in large pieces.

use super::patches::{KINDS, Kind, Patches};
use super::trail::Trail;
use super::work::Work;

/// Spoilt patches are counted now, and over these shares of the snake's length to come.
const HORIZONS: [f32; 4] = [0.0, 0.1, 0.33, 1.0];

/// One for each kind of patch in each horizon.
pub const FEATURES: usize = HORIZONS.len() * KINDS;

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
    prices: Vec<[f32; KINDS]>,
    whole_at: Vec<u32>,
    /// The same, but for while a route is being priced.
    whole_at_with_route: Vec<u32>,
    /// The price of what is left of the present body, by the cells shed, once asked for.
    body_prices: Vec<Option<f32>>,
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
            prices
        };
        let whole_at = whole_at(patches, trail);
        work.add(3 * fed_length);
        Self {
            patches,
            work,
            prices: (0..=fed_length as u32).map(price).collect(),
            whole_at_with_route: whole_at.clone(),
            whole_at,
            body_prices: vec![None; fed_length],
        }
    }

    /// The price of the shape at the end of the route.
    pub fn price(&mut self, trail: &Trail) -> f32 {
        let shed = trail.shed();
        let price = |whole_at: u32, kind: Kind| {
            self.prices[whole_at.saturating_sub(shed) as usize][kind as usize]
        };
        let body = self.body_prices.get_mut(shed as usize).map_or(0.0, |known| {
            *known.get_or_insert_with(|| {
                self.work.add(self.whole_at.len() / 4);
                let patches = self.whole_at.iter().zip(&self.patches.kinds);
                patches.map(|(&whole_at, &kind)| price(whole_at, kind)).sum()
            })
        });
        // A sum for each corner, so that the additions need not wait for one another.
        let mut changes = [0.0; 4];
        for (free_at, &spot) in (trail.route_free_at()..).zip(trail.route()) {
            for (change, patch) in changes.iter_mut().zip(self.patches.around[spot]) {
                let whole_at = &mut self.whole_at_with_route[patch.number()];
                *change += price(free_at, patch.kind) - price(*whole_at, patch.kind);
                *whole_at = free_at;
            }
        }
        for patch in trail.route().iter().flat_map(|&spot| &self.patches.around[spot]) {
            self.whole_at_with_route[patch.number()] = self.whole_at[patch.number()];
        }
        self.work.add(2 * trail.route().len());
        body + changes.iter().sum::<f32>()
    }
}

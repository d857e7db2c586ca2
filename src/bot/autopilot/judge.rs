//! What a route costs: its steps, and the moves that the position after it will lose.

use std::collections::HashSet;

use super::flood::Flood;
use super::patches::Patches;
use super::roads::Roads;
use super::shape::Shape;
use super::trail::Trail;
use super::wait::{self, Wait};
use super::weights::Features;
use super::work::Work;

/// Judges routes from one position.
#[derive(Debug)]
pub struct Judge<'a, const WAYS: usize> {
    roads: &'a Roads<WAYS>,
    flood: Flood<'a>,
    shape: Shape<'a>,
    wait: Wait,
    /// The fingerprints of the routes seen.
    seen: HashSet<u64>,
}

impl<'a, const WAYS: usize> Judge<'a, WAYS> {
    /// `trail` has no route yet.
    pub fn new(
        roads: &'a Roads<WAYS>,
        patches: &'a Patches,
        weights: &Features,
        trail: &Trail,
        work: &'a Work,
    ) -> Self {
        let (wait_weights, shape_weights) = weights.split_at(wait::FEATURES);
        Self {
            roads,
            flood: Flood::new(trail.size(), work),
            shape: Shape::new(patches, trail, shape_weights, work),
            wait: Wait::new(trail.size(), wait_weights),
            seen: HashSet::new(),
        }
    }

    pub fn shape(&self) -> &Shape<'a> {
        &self.shape
    }

    /// The cost of the route, unless it has been judged before or looks set to reach `limit`.
    pub fn cost(&mut self, trail: &Trail, limit: f32) -> Option<f32> {
        if !self.seen.insert(fingerprint(trail)) {
            return None;
        }
        // The shape is the cheaper to price, and often spares the flood.
        let cost = trail.steps() as f32 + self.shape.price(trail);
        Some(cost + self.wait.price(self.roads, trail, &mut self.flood, limit - cost)?)
    }

    /// Makes the route that was judged last the one to beat.
    pub fn set_standard(&mut self) {
        self.wait.set_standard();
    }
}

/// Far quicker than a real hash, and a clash only skips one variation.
fn fingerprint(trail: &Trail) -> u64 {
    const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
    let scattered = trail.route().iter().map(|spot| SCATTER.wrapping_mul(spot.number() as u64));
    scattered.fold(0, |print, spot| print.rotate_left(7).wrapping_add(spot))
}

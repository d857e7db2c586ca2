//! How long the next food is likely to take.
//!
//! It may appear in any free cell. So the share of those cells that a flood from
//! the head has not reached, summed over the flood's steps, is the expected wait.

use std::ops::ControlFlow;

use super::flood::Flood;
use super::roads::Roads;
use super::trail::Trail;
use crate::bot::Work;
use crate::game::Size;

/// Steps are weighed in bands that end at these multiples of the board's side,
/// because a cell that stays cut off for long spoils later meals too.
const BAND_ENDS: [f32; 6] = [0.4, 0.8, 1.3, 2.0, 3.5, 7.0];
const BANDS: usize = BAND_ENDS.len() + 1;

/// A flood is given up on the guess that the rest of it costs at least this share of what
/// the route to beat still had to pay. That spares many floods, and loses few good routes.
const SHARE_EXPECTED: f32 = 0.7;

/// Each band weighs the dry share and its square root, which makes small holes count.
pub const FEATURES: usize = 2 * BANDS;

/// The side of a square with the board's area.
pub fn side(size: Size) -> f32 {
    (size.area() as f32).sqrt()
}

fn band(step: u32, side: f32) -> usize {
    BAND_ENDS.iter().filter(|&&end| step as f32 > end * side).count()
}

fn terms(dry: u32, room: usize) -> [f32; 2] {
    let share = dry as f32 / room.max(1) as f32;
    [share, share.sqrt()]
}

/// What [`Wait`] weighs, and by how many steps the food is further off than expected.
pub fn features<const WAYS: usize>(roads: &Roads<WAYS>, trail: &Trail) -> ([f32; FEATURES], f32) {
    let mut features = [0.0; FEATURES];
    let mut bad_luck = -1.0;
    Flood::new(trail.size(), &Work::new(usize::MAX)).run(roads, trail, |wave| {
        let [share, root] = terms(wave.dry, trail.room());
        let band = band(wave.step, side(trail.size()));
        features[2 * band] += share;
        features[2 * band + 1] += root;
        bad_luck -= share;
        if trail.foods().first().is_some_and(|food| wave.entered.contains(food)) {
            bad_luck += wave.step as f32;
        }
        ControlFlow::Continue(())
    });
    (features, bad_luck)
}

/// Prices the wait after routes from one position.
#[derive(Debug)]
pub struct Wait {
    /// For each step until the last band begins.
    weights: Vec<[f32; 2]>,
    /// The price so far after each step of the last flood.
    running: Vec<f32>,
    /// The least that a flood is expected to add after each step, going by the one to beat.
    to_come: Vec<f32>,
}

impl Wait {
    pub fn new(size: Size, weights: &[f32]) -> Self {
        let side = side(size);
        let steps = 0..=(BAND_ENDS[BANDS - 2] * side) as u32 + 1;
        let bands = steps.map(|step| band(step, side));
        let weights = bands.map(|band| [weights[2 * band], weights[2 * band + 1]]).collect();
        Self { weights, running: Vec::new(), to_come: Vec::new() }
    }

    /// The price, unless it looks set to pass `limit`.
    pub fn price<const WAYS: usize>(
        &mut self,
        roads: &Roads<WAYS>,
        trail: &Trail,
        flood: &mut Flood,
        limit: f32,
    ) -> Option<f32> {
        let is_hopeless = |price: f32, step: usize| {
            price + self.to_come.get(step).copied().unwrap_or(0.0) >= limit
        };
        if is_hopeless(0.0, 0) {
            return None;
        }
        let (room, mut price, mut gave_up) = (trail.room(), 0.0, false);
        self.running.clear();
        self.running.push(0.0);
        flood.run(roads, trail, |wave| {
            let step = wave.step as usize;
            let weights = self.weights[step.min(self.weights.len() - 1)];
            let terms = terms(wave.dry, room);
            price += weights[0] * terms[0] + weights[1] * terms[1];
            self.running.push(price);
            gave_up = is_hopeless(price, step);
            if gave_up || wave.dry == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        (!gave_up).then_some(price)
    }

    /// Makes the route that was priced last the one to beat.
    pub fn set_standard(&mut self) {
        let total = self.running.last().copied().unwrap_or(0.0);
        self.to_come.clear();
        self.to_come.extend(self.running.iter().map(|so_far| SHARE_EXPECTED * (total - so_far)));
    }
}

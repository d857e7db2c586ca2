//! The first route to a food, which cares only for speed.

use super::deadlines::Deadlines;
use super::flood::Flood;
use super::trail::Trail;
use super::walk::{Style, Walk};
use super::work::Work;
use crate::game::SeededRng;

/// A draft may lay this many steps, or half of those to come, before it surveys afresh.
/// A survey knows nothing of the route since, which could wall the food off.
const STEPS_UNSURVEYED: u32 = 32;

/// Lays a route, which stops short of the food at a dead end or when half the work is spent.
pub fn draft<const WAYS: usize>(
    first: &Deadlines<WAYS>,
    trail: &mut Trail,
    flood: &mut Flood,
    rng: &mut SeededRng,
    work: &Work,
) {
    let (roads, mut fresh) = (first.roads(), None);
    loop {
        let deadlines = fresh.as_ref().unwrap_or(first);
        let before = trail.steps();
        let steps = (deadlines.deadline(0) - before).div_ceil(2).max(STEPS_UNSURVEYED);
        Walk::new(deadlines, trail, rng).roam(Style::Hasty, steps, 0);
        if trail.steps() == before {
            // The survey's way begins by waiting, which a snake cannot do.
            let exits = roads.exits[trail.head()];
            let Some(exit) = exits.into_iter().find(|&exit| trail.may_enter(exit)) else { return };
            trail.push(exit);
        }
        if trail.has_eaten() || work.done() > work.left() {
            return;
        }
        fresh = Deadlines::survey(roads, trail, flood, work);
        if fresh.is_none() {
            return;
        }
    }
}

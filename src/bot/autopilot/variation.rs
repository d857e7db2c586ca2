//! One random variation of a route: branch off, roam a while, then make for the food.

use super::deadlines::Deadlines;
use super::route::Route;
use super::trail::Trail;
use super::walk::{Style, Walk};
use crate::game::SeededRng;

/// A variation may take this many steps more than its route, and up to [`SLACK_SPREAD`]
/// more again. Going round by the wall is often far longer, and yet better.
const LEAST_SLACK: usize = 20;
const SLACK_SPREAD: usize = 28;
/// The most steps to roam is a power of two below this one, so that short runs are common.
const ROAM_DOUBLINGS: usize = 8;
/// Most variations are to mend one stretch, and keep the rest.
const REJOINING_PERCENT: usize = 75;

/// Following a wall or the body is what most often helps.
const ROAMING_STYLES: [Style; 6] = [
    Style::LeftHand,
    Style::LeftHand,
    Style::RightHand,
    Style::RightHand,
    Style::Straight,
    Style::Random,
];
const FINISHING_STYLES: [Style; 4] =
    [Style::LeftHand, Style::RightHand, Style::Straight, Style::Hasty];

/// Goes on from `trail`, which holds the beginning of `route`, by another way.
/// Tells whether that led to a food.
pub fn vary<const WAYS: usize>(
    route: &Route,
    deadlines: &Deadlines<WAYS>,
    trail: &mut Trail,
    rng: &mut SeededRng,
) -> bool {
    let taken = route.spots()[trail.steps() as usize];
    let exits = deadlines.roads().exits[trail.head()];
    if !exits.iter().any(|&exit| exit != taken && trail.may_enter(exit)) {
        return false;
    }
    let most_steps = route.spots().len() + LEAST_SLACK + rng.below(SLACK_SPREAD);
    let grade = deadlines.grade_for(most_steps as u32);
    let most_roamed = 1 << rng.below(ROAM_DOUBLINGS);
    let roamed = rng.below(most_roamed) as u32;
    let (roaming, finishing) = (rng.pick(ROAMING_STYLES), rng.pick(FINISHING_STYLES));
    let rejoined = (rng.below(100) < REJOINING_PERCENT).then_some(route);

    let mut walk = Walk::new(deadlines, trail, rng);
    walk.branch_off(taken, grade)
        && walk.roam(roaming, roamed, grade)
        && walk.finish(finishing, rejoined, grade)
}

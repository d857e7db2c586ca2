//! Improving a route by sweeping along it and trying a variation at each fork.

use super::choice::Choice;
use super::deadlines::Deadlines;
use super::roads::{Route, Spot};
use super::trail::Trail;
use super::walk::{Style, Walk};
use crate::bot::Work;
use crate::game::SeededRng;

/// Nearly all that more work can gain is in the few meals that need a long route or spoil the
/// position. So work is granted for each step, and for the squares of both steps and trouble.
const WORK_PER_STEP: f32 = 300.0;
const WORK_PER_STEP_SQUARED: f32 = 1.5;
const WORK_PER_TROUBLE_SQUARED: f32 = 5.0;
/// With four ways there are far more routes, and each takes longer to judge.
const FOUR_WAY_WORK_FACTOR: f32 = 3.0;
/// An easy meal has few routes, and this many sweeps with no change have tried them.
const MAX_IDLE_SWEEPS: u32 = 12;
/// A sweep varies a long route in about this many places, so that it gets to the end.
const PLACES_PER_SWEEP: usize = 64;
/// At first, a variation is kept if it is up to this many moves worse. That falls to none.
const HEAT: f32 = 3.0;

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

pub fn anneal<const WAYS: usize>(
    choice: &mut Choice<WAYS>,
    deadlines: &Deadlines<WAYS>,
    trail: &mut Trail,
    rng: &mut SeededRng,
    work: &Work,
) {
    let (began, allowed) = (work.done(), work.left() as f32);
    let mut idle_sweeps = 0;
    trail.rewind(0);
    while idle_sweeps < MAX_IDLE_SWEEPS && work.left() > 0 {
        let spent = (work.done() - began) as f32 / work_due(choice).min(allowed);
        if spent >= 1.0 {
            return;
        }
        let kept = trail.steps();
        if vary(choice.present(), deadlines, trail, rng) {
            let leeway = HEAT * (1.0 - spent) * rng.below(100) as f32 / 100.0;
            if choice.consider(trail, leeway) {
                idle_sweeps = 0;
            }
        }
        work.add(4 + 2 * (trail.steps() - kept) as usize);
        trail.rewind(kept);
        if !advance(trail, choice.present().spots(), rng) {
            idle_sweeps += 1;
        }
    }
}

fn work_due<const WAYS: usize>(choice: &Choice<WAYS>) -> f32 {
    let (steps, trouble) = (choice.present().spots().len() as f32, choice.trouble());
    let work = WORK_PER_STEP * steps
        + WORK_PER_STEP_SQUARED * steps * steps
        + WORK_PER_TROUBLE_SQUARED * trouble * trouble;
    if WAYS == 4 { work * FOUR_WAY_WORK_FACTOR } else { work }
}

/// Moves along `route` to the next place to vary it, or else back to its start.
fn advance(trail: &mut Trail, route: &[Spot], rng: &mut SeededRng) -> bool {
    let from = trail.steps() as usize;
    let to = from + 1 + rng.below(route.len() / PLACES_PER_SWEEP + 1);
    let goes_on = to < route.len();
    if goes_on {
        trail.extend(&route[from..to]);
    } else {
        trail.rewind(0);
    }
    goes_on
}

/// Goes on from `trail`, which holds the beginning of `route`, by another way.
/// Tells whether that led to a food.
fn vary<const WAYS: usize>(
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

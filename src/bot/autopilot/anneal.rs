//! Simulated annealing: sweeps along a route and tries a random mutation at each fork.

use super::deadlines::Deadlines;
use super::evaluator::Evaluator;
use super::graph::{CellIndex, IndexedRoute};
use super::virtual_snake::VirtualSnake;
use super::walk::Walk;
use super::walk::WalkPolicy::{self, Greedy, LeftHand, Random, RightHand, Straight};
use crate::game::SeededRng;

/// Extra work pays off almost only on the few meals that need a long route or leave a bad position.
/// So the budget grows with the steps, and with the squares of steps and excess cost.
const WORK_PER_STEP: f32 = 300.0;
const WORK_PER_STEP_SQUARED: f32 = 1.5;
const WORK_PER_EXCESS_COST_SQUARED: f32 = 5.0;
/// With four exits there are far more routes, and each takes longer to evaluate.
const FOUR_WAY_WORK_FACTOR: f32 = 3.0;
/// An easy meal has few routes, and this many sweeps with no change have tried them.
const MAX_IDLE_SWEEPS: u32 = 12;
/// A sweep mutates a long route in about this many places, so that it gets to the end.
const PLACES_PER_SWEEP: usize = 64;
/// At first, a mutation is kept if it is up to this many moves worse. That falls to zero.
const START_TEMPERATURE: f32 = 3.0;

/// A mutation may take this many steps more than its route, and up to [`SLACK_SPREAD`] more again.
/// Going round by the wall is often far longer, and yet better.
const MIN_SLACK: usize = 20;
const SLACK_SPREAD: usize = 28;
/// A random walk takes up to 2ⁿ steps, for a random n below this, so short walks are common.
const WALK_EXPONENTS: usize = 8;
/// Most mutations replace one stretch, and keep the rest.
const REJOINING_PERCENT: usize = 75;

/// Following a wall or the body is what most often helps.
const WALK_POLICIES: [WalkPolicy; 6] = [LeftHand, LeftHand, RightHand, RightHand, Straight, Random];
const FINISH_POLICIES: [WalkPolicy; 4] = [LeftHand, RightHand, Straight, Greedy];

pub fn anneal<const DEGREE: usize>(
    evaluator: &mut Evaluator<DEGREE>,
    deadlines: &Deadlines<DEGREE>,
    snake: &mut VirtualSnake,
    rng: &mut SeededRng,
) {
    let budget = deadlines.budget;
    let (began, allowed) = (budget.spent(), budget.left() as f32);
    let mut idle_sweeps = 0;
    snake.rewind(0);
    while idle_sweeps < MAX_IDLE_SWEEPS && budget.left() > 0 {
        let spent = (budget.spent() - began) as f32 / work_allowed(evaluator).min(allowed);
        if spent >= 1.0 {
            return;
        }
        let kept = snake.steps();
        if mutate(&evaluator.current, Walk::new(deadlines, snake, rng)) {
            let tolerance = START_TEMPERATURE * (1.0 - spent) * rng.below(100) as f32 / 100.0;
            if evaluator.consider(snake, tolerance) {
                idle_sweeps = 0;
            }
        }
        budget.spend(4 + 2 * (snake.steps() - kept) as usize);
        snake.rewind(kept);
        if !advance(snake, evaluator.current.cells(), rng) {
            idle_sweeps += 1;
        }
    }
}

fn work_allowed<const DEGREE: usize>(evaluator: &Evaluator<DEGREE>) -> f32 {
    let (steps, excess_cost) = (evaluator.current.cells().len() as f32, evaluator.excess_cost());
    let due = WORK_PER_STEP * steps
        + WORK_PER_STEP_SQUARED * steps * steps
        + WORK_PER_EXCESS_COST_SQUARED * excess_cost * excess_cost;
    if DEGREE == 4 { due * FOUR_WAY_WORK_FACTOR } else { due }
}

/// Moves along `route` to the next place to mutate it. At its end, rewinds and returns false.
fn advance(snake: &mut VirtualSnake, route: &[CellIndex], rng: &mut SeededRng) -> bool {
    let from = snake.steps() as usize;
    let to = from + 1 + rng.below(route.len() / PLACES_PER_SWEEP + 1);
    let goes_on = to < route.len();
    if goes_on {
        snake.extend(&route[from..to]);
    } else {
        snake.rewind(0);
    }
    goes_on
}

/// Branches off `route`, of which the snake holds a prefix, walks a while and then heads for a
/// food. Returns whether it got there.
fn mutate<const DEGREE: usize>(route: &IndexedRoute, mut walk: Walk<DEGREE>) -> bool {
    let Walk { deadlines, snake, rng, .. } = &mut walk;
    let taken = route.cells()[snake.steps() as usize];
    let exits = deadlines.graph.exits[snake.head()];
    if !exits.iter().any(|&exit| exit != taken && snake.may_enter(exit)) {
        return false;
    }
    let max_steps = route.cells().len() + MIN_SLACK + rng.below(SLACK_SPREAD);
    let tier = deadlines.tier_for(max_steps as u32);
    let max_walk_steps = 1 << rng.below(WALK_EXPONENTS);
    let walk_steps = rng.below(max_walk_steps) as u32;
    let (walk_policy, finish_policy) = (rng.pick(WALK_POLICIES), rng.pick(FINISH_POLICIES));
    let rejoined = (rng.below(100) < REJOINING_PERCENT).then_some(route);

    walk.branch_off(taken, tier)
        && walk.take_steps(walk_policy, walk_steps, tier)
        && walk.finish(finish_policy, rejoined, tier)
}

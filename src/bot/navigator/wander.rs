//! One step at a time, while no meal is safe.

use super::mood::Mood;
use super::plan::Plan;
use super::scout::{Safety, Scout};
use super::{SNAKE, meal};
use crate::game::{Destination, Direction, Item, Position, Seed, SeededRng, Stream};

/// A restless snake takes one step in this many at random, to get out of its rut.
const STEPS_PER_WHIM: usize = 4;
/// And it sets out towards the food on one whim in this many.
const WHIMS_PER_APPROACH: usize = 8;

/// The safest step. Of equals it takes the one with the longest way out, which
/// uses up slack beside the body and so gathers the free cells together.
pub fn plan(scout: &mut Scout, position: &Position, mood: Mood) -> Plan {
    let snake = position.snake(SNAKE);
    let mut rng = SeededRng::new(Seed(0), Stream::Bot, position.steps());
    let whim = mood >= Mood::Restless && rng.below(STEPS_PER_WHIM) == 0;
    // On a crowded board there is nowhere to gather the body.
    if whim
        && position.free().len() > snake.length()
        && mood < Mood::Resigned
        && rng.below(WHIMS_PER_APPROACH) == 0
        && let Some(plan) = meal::approach(scout, position, &mut rng)
    {
        return plan;
    }
    let mut merit = |direction: Direction| {
        let (_, after) = Plan::simulate_step(position, [direction]);
        let (safety, room) = match position.board().step(snake.head(), direction) {
            Destination::RandomWarp => (Safety::Narrow, 0),
            _ => scout.outlook(&after),
        };
        let is_clean = after.meal(SNAKE).is_none_or(Item::grows_snake);
        let room = if whim && safety > Safety::Trapped { rng.below(usize::MAX) } else { room };
        (if is_clean { safety } else { safety.min(Safety::Narrow) }, is_clean, room)
    };

    let mut ranked = snake.heading().choices().map(|direction| (merit(direction), direction));
    ranked.sort_unstable();
    let [(_, worst), _, ((safety, ..), best)] = ranked;
    let step = |direction| Plan::simulate_step(position, [direction]).0;
    match (mood, safety) {
        (Mood::Resigned, _) => step(worst),
        (_, Safety::Safe) => step(best),
        _ => scout.detour(position, 1).unwrap_or_else(|| step(best)),
    }
}

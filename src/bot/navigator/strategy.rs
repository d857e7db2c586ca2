//! Finding a route to something worth eating.

use super::SNAKE;
use super::mood::Mood;
use super::plan::Plan;
use super::scout::{Safety, Scout, Search, allow_poison};
use crate::bot::flood::{Flood, Visit};
use crate::game::{Bonus, Destination, Direction, Item, Position, Seed, SeededRng, Stream};

/// Enough to come at each of the nearest few foods from every side.
const MAX_TRIES: usize = 10;
/// A bonus that would score less is no better than food, and a detour besides.
const LEAST_BONUS_WORTH: u32 = 2;
/// A restless snake takes one step in this many at random, to get out of its rut.
const STEPS_PER_WHIM: usize = 4;
/// And it sets out towards the food on one whim in this many.
const WHIMS_PER_APPROACH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quarry {
    Bonus,
    Food,
    FoodPastPoison,
}

/// The shortest route found whose risk suits the mood.
pub fn plan_meal(scout: &mut Scout, position: &Position, mood: Mood) -> Option<Plan> {
    // A bonus counts nothing towards a level's goal.
    let wants_bonus = position.bonus().is_some() && position.rules().goal().is_none();
    let braves_poison = mood >= Mood::Restless && !position.poisons().is_empty();
    [(Quarry::Bonus, wants_bonus), (Quarry::Food, true), (Quarry::FoodPastPoison, braves_poison)]
        .into_iter()
        .filter(|&(_, wanted)| wanted)
        .find_map(|(quarry, _)| chase(scout, position, quarry, mood))
}

/// The safest step. Of equals it takes the one with the longest way out, which
/// uses up slack beside the body and so gathers the free cells together.
pub fn plan_wait(scout: &mut Scout, position: &Position, mood: Mood) -> Plan {
    let snake = position.snake(SNAKE);
    let mut rng = SeededRng::new(Seed(0), Stream::Bot, position.steps());
    let whim = mood >= Mood::Restless && rng.below(STEPS_PER_WHIM) == 0;
    // On a crowded board there is nowhere to gather the body.
    if whim
        && position.free().len() > snake.length()
        && mood < Mood::Resigned
        && rng.below(WHIMS_PER_APPROACH) == 0
        && let Some(plan) = approach(scout, position, &mut rng)
    {
        return plan;
    }
    let mut merit = |direction: Direction| {
        let (_, after) = Plan::simulate(position, &[direction]);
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
    let step = |direction| Plan::simulate(position, &[direction]).0;
    match (mood, safety) {
        (Mood::Resigned, _) => step(worst),
        (_, Safety::Safe) => step(best),
        _ => scout.detour(position, 1).unwrap_or_else(|| step(best)),
    }
}

/// A drawn part of the route to the nearest food, if it ends safely. Where the whole
/// route would shut the door behind the snake, it can gather its body half way.
fn approach(scout: &mut Scout, position: &Position, rng: &mut SeededRng) -> Option<Plan> {
    let mut flood = scout.flood(position);
    let Search::Found(food) = scout.search(&mut flood, |visit| Quarry::Food.is_at(visit, position))
    else {
        return None;
    };
    let route = flood.route_to(food);
    let steps = 1 + rng.below(route.len());
    let (plan, after) = Plan::simulate(position, &route[route.len() - steps..]);
    Mood::Calm.accepts(scout, &after).then_some(plan)
}

/// After each route that is too risky, the next must come from another side or, once
/// that has failed for a while, differ somewhere along the way.
fn chase(scout: &mut Scout, position: &Position, quarry: Quarry, mood: Mood) -> Option<Plan> {
    let mut rng = SeededRng::new(Seed(1), Stream::Bot, position.steps());
    let mut ruled_out = Vec::new();
    loop {
        let mut flood = scout.flood(position);
        quarry.clear_way(&mut flood, position);
        ruled_out.iter().for_each(|&cell| flood.close(cell));
        let Search::Found(meal) = scout.search(&mut flood, |visit| quarry.is_at(visit, position))
        else {
            let gambles = quarry != Quarry::Bonus && ruled_out.is_empty() && mood >= Mood::Restless;
            let route = gambles.then(|| flood.route_to_warp(SNAKE))??;
            return Some(Plan::simulate(position, &route).0);
        };
        let (plan, after) = scout.simulate(position, &flood, meal);
        if mood.accepts(scout, &after) {
            return Some(plan);
        }
        let back = if mood == Mood::Calm { 0 } else { rng.below(meal.steps.into()) };
        ruled_out.push(plan.cells().nth_back(1 + back).unwrap_or(meal.cell));
        if ruled_out.len() == MAX_TRIES || scout.is_tired() {
            return None;
        }
    }
}

impl Quarry {
    /// Keeps a flood off other meals, which would end the route early.
    fn clear_way(self, flood: &mut Flood, position: &Position) {
        if self == Self::Bonus {
            position.foods().iter().for_each(|&food| flood.close(food));
        } else if let Some(bonus) = position.bonus() {
            flood.close(bonus.cell);
        }
        if self == Self::FoodPastPoison {
            allow_poison(flood, position);
        }
    }

    fn is_at(self, visit: Visit, position: &Position) -> bool {
        let is_worth_it = |bonus: Bonus| {
            let steps_left = (bonus.steps_left + 1).saturating_sub(visit.steps.into());
            Bonus { steps_left, ..bonus }.points() >= LEAST_BONUS_WORTH
        };
        position.content(visit.cell).item().is_some_and(|item| match item {
            Item::Food => self != Self::Bonus,
            Item::Bonus => position.bonus().is_some_and(is_worth_it),
            Item::Poison => false,
        })
    }
}

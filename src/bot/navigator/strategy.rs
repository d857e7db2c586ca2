//! Choosing a plan: go for a meal, or stall while none is safe.

use super::SNAKE;
use super::pathfinder::{Pathfinder, Safety, allow_poison};
use super::plan::NavigatorPlan;
use super::risk::RiskLevel;
use crate::bot::bfs::{Bfs, BfsNode};
use crate::game::{Bonus, Destination, Direction, Item, Position, Seed, SeededRng, Stream};

/// Enough to approach each of the nearest few foods from every side.
const MAX_TRIES: usize = 10;
/// A bonus that would score less is no better than food, and a detour besides.
const MIN_BONUS_POINTS: u32 = 2;
/// From `RiskLevel::Low` on, one step in this many is random, to break out of a cycle.
const RANDOM_STEP_ODDS: usize = 4;
/// One random step in this many sets out towards the food instead.
const APPROACH_ODDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Bonus,
    Food,
    FoodPastPoison,
}

/// The inputs of one decision, and its searches.
pub struct Decision<'a> {
    pub position: &'a Position,
    pub risk: RiskLevel,
    pub pathfinder: Pathfinder,
}

impl Decision<'_> {
    /// The shortest route found to a meal that is safe enough for `risk`.
    pub fn plan_meal(&mut self) -> Option<NavigatorPlan> {
        let Self { position, risk, .. } = *self;
        // A bonus counts nothing towards a level's goal.
        let wants_bonus = position.bonus().is_some() && position.rules().goal().is_none();
        let allows_poison = risk >= RiskLevel::Low && !position.poisons().is_empty();
        let mut plan_if = |is_wanted, target| if is_wanted { self.plan_to(target) } else { None };
        plan_if(wants_bonus, Target::Bonus)
            .or_else(|| plan_if(true, Target::Food))
            .or_else(|| plan_if(allows_poison, Target::FoodPastPoison))
    }

    /// The safest step. Of equals it takes the one with the longest escape route, which fills the
    /// gaps beside the body and so keeps the free cells together.
    pub fn plan_stall(&mut self) -> NavigatorPlan {
        let Self { position, risk, .. } = *self;
        let snake = position.snake(SNAKE);
        let mut rng = SeededRng::new(Seed(0), Stream::Bot, position.steps());
        let is_random = risk >= RiskLevel::Low && rng.one_in(RANDOM_STEP_ODDS);
        // On a crowded board there is no room to wait half way.
        if is_random
            && position.free().len() > snake.length()
            && risk < RiskLevel::GiveUp
            && rng.one_in(APPROACH_ODDS)
            && let Some(plan) = self.approach(&mut rng)
        {
            return plan;
        }
        let mut rank = |direction: Direction| {
            let (_, after) = NavigatorPlan::simulate(position, &[direction]);
            let (safety, room) = match position.board().step(snake.head(), direction) {
                Destination::RandomWarp => (Safety::Risky, 0),
                _ => self.pathfinder.safety(&after),
            };
            let is_harmless = after.meal(SNAKE).is_none_or(Item::grows_snake);
            let is_shuffled = is_random && safety > Safety::Trapped;
            let room = if is_shuffled { rng.below(usize::MAX) } else { room };
            (if is_harmless { safety } else { safety.min(Safety::Risky) }, is_harmless, room)
        };

        let mut ranked = snake.heading().choices().map(|direction| (rank(direction), direction));
        ranked.sort_unstable();
        let [(_, worst), _, ((safety, ..), best)] = ranked;
        let step = |direction| NavigatorPlan::simulate(position, &[direction]).0;
        match (risk, safety) {
            (RiskLevel::GiveUp, _) => step(worst),
            (_, Safety::Safe) => step(best),
            _ => self.pathfinder.detour(position, 1).unwrap_or_else(|| step(best)),
        }
    }

    /// A random prefix of the route to the nearest food, if it ends safely. Where the whole route
    /// would trap the snake, it can wait half way for its body to follow.
    fn approach(&mut self, rng: &mut SeededRng) -> Option<NavigatorPlan> {
        let Self { position, ref mut pathfinder, .. } = *self;
        let mut bfs = pathfinder.bfs(position);
        let food = pathfinder.search(&mut bfs, |node| Target::Food.is_at(node, position))?;
        let route = bfs.route_to(food);
        let steps = 1 + rng.below(route.len());
        let (plan, after) = NavigatorPlan::simulate(position, &route[route.len() - steps..]);
        RiskLevel::Minimal.accepts(pathfinder, &after).then_some(plan)
    }

    /// Retries while routes are too risky, each time closing one cell of the last: the one before
    /// the meal or, at a higher risk level, a random one.
    fn plan_to(&mut self, target: Target) -> Option<NavigatorPlan> {
        let Self { position, risk, ref mut pathfinder } = *self;
        let mut rng = SeededRng::new(Seed(1), Stream::Bot, position.steps());
        let mut ruled_out = Vec::new();
        loop {
            let mut bfs = pathfinder.bfs(position);
            target.restrict(&mut bfs);
            ruled_out.iter().for_each(|&cell| bfs.close(cell));
            let Some(meal) = pathfinder.search(&mut bfs, |node| target.is_at(node, position))
            else {
                let tries_warp =
                    target != Target::Bonus && ruled_out.is_empty() && risk >= RiskLevel::Low;
                let route = tries_warp.then(|| bfs.route_to_warp(SNAKE))??;
                return Some(NavigatorPlan::simulate(position, &route).0);
            };
            let (plan, after) = pathfinder.simulate(&bfs, meal);
            if risk.accepts(pathfinder, &after) {
                return Some(plan);
            }
            let back = if risk == RiskLevel::Minimal { 0 } else { rng.below(meal.steps.into()) };
            ruled_out.push(plan.cells().nth_back(1 + back).unwrap_or(meal.cell));
            if ruled_out.len() == MAX_TRIES || pathfinder.is_out_of_budget() {
                return None;
            }
        }
    }
}

impl Target {
    /// Keeps a search off other meals, which would end the route early.
    fn restrict(self, bfs: &mut Bfs) {
        if self == Self::Bonus {
            bfs.position.foods().iter().for_each(|&food| bfs.close(food));
        } else if let Some(bonus) = bfs.position.bonus() {
            bfs.close(bonus.cell);
        }
        if self == Self::FoodPastPoison {
            allow_poison(bfs);
        }
    }

    fn is_at(self, node: BfsNode, position: &Position) -> bool {
        let is_worth_it = |bonus: Bonus| {
            let steps_left = (bonus.steps_left + 1).saturating_sub(node.steps.into());
            Bonus { steps_left, ..bonus }.points() >= MIN_BONUS_POINTS
        };
        position.content(node.cell).item().is_some_and(|item| match item {
            Item::Food => self != Self::Bonus,
            Item::Bonus => position.bonus().is_some_and(is_worth_it),
            Item::Poison => false,
        })
    }
}

//! Finding a good route to a food: a greedy route, then compact routes, then annealing.

use super::anneal::anneal;
use super::compact;
use super::deadlines::Deadlines;
use super::evaluator::{Evaluator, SearchContext};
use super::flood_fill::FloodFill;
use super::virtual_snake::VirtualSnake;
use super::walk::{Walk, WalkPolicy};
use crate::game::SeededRng;

/// Compact routes may be this much longer than the greedy one, and more if that is costly.
const MIN_DETOUR: f32 = 10.0;
const DETOUR_PER_EXCESS_COST: f32 = 0.5;
const MAX_DETOUR: f32 = 250.0;
/// The share of the work left that they may take. Annealing needs the rest.
const COMPACT_WORK_PERCENT: usize = 65;
/// The greedy route takes this many steps, or half of those to come, before it recomputes its
/// deadlines. They ignore the steps taken since, which could wall the food off.
const MIN_STEPS_PER_REFRESH: u32 = 32;

impl<const DEGREE: usize> SearchContext<'_, DEGREE> {
    /// Builds a safe route on `snake`, and returns whether there is one. It ends at a food, unless
    /// that is too far off to reach within the budget.
    pub fn search(&self, snake: &mut VirtualSnake, rng: &mut SeededRng) -> bool {
        snake.rewind(0);
        let mut fill = FloodFill::new(self.graph, self.budget);
        let Some(deadlines) = Deadlines::new(&mut fill, snake) else { return false };
        let mut evaluator = Evaluator::new(*self, snake);
        greedy_route(&deadlines, snake, &mut fill, rng);
        if !snake.has_eaten() {
            return snake.steps() > 0 && (self.is_safe)(snake);
        }
        evaluator.consider(snake, 0.0);
        // With four exits they take four times as long, and gain next to nothing.
        if DEGREE == 2 {
            self.consider_compact_routes(&mut evaluator, &deadlines, snake);
        }
        anneal(&mut evaluator, &deadlines, snake, rng);
        snake.rewind(0);
        evaluator.best().map(|route| snake.extend(route)).is_some()
    }

    fn consider_compact_routes(
        &self,
        evaluator: &mut Evaluator<DEGREE>,
        deadlines: &Deadlines<DEGREE>,
        snake: &mut VirtualSnake,
    ) {
        let detour =
            (MIN_DETOUR + DETOUR_PER_EXCESS_COST * evaluator.excess_cost()).min(MAX_DETOUR);
        let wanted = deadlines.tier_for(snake.steps() + detour as u32);
        let tiers = std::iter::successors(Some(wanted), |&tier| (tier > 0).then_some(tier * 2 / 3));
        let work_per_state = compact::work_per_state(self.graph.size);
        let Some((tier, needed)) = tiers
            .take_while(|_| self.budget.left() > 0)
            .map(|tier| (tier, deadlines.state_count(tier) * work_per_state))
            .find(|&(_, needed)| needed * 100 <= self.budget.left() * COMPACT_WORK_PERCENT)
        else {
            return;
        };
        self.budget.spend(needed);
        snake.rewind(0);
        for route in compact::routes(deadlines, tier, &evaluator.shape, snake) {
            if self.budget.left() > 0 {
                snake.rewind(0);
                snake.extend(&route);
                evaluator.consider(snake, 0.0);
            }
        }
    }
}

/// Builds the quickest route. It stops short of the food at a dead end or at half the budget.
fn greedy_route<'a, const DEGREE: usize>(
    first: &Deadlines<'a, DEGREE>,
    snake: &mut VirtualSnake,
    fill: &mut FloodFill<'a, DEGREE>,
    rng: &mut SeededRng,
) {
    let (graph, budget, mut fresh) = (fill.graph, fill.budget, None);
    loop {
        let deadlines = fresh.as_ref().unwrap_or(first);
        let before = snake.steps();
        let steps = (deadlines.deadline(0) - before).div_ceil(2).max(MIN_STEPS_PER_REFRESH);
        Walk::new(deadlines, snake, rng).take_steps(WalkPolicy::Greedy, steps, 0);
        if snake.steps() == before {
            // The deadlines assume that the snake first waits, which it cannot do.
            let exits = graph.exits[snake.head()];
            let Some(exit) = exits.into_iter().find(|&exit| snake.may_enter(exit)) else { return };
            snake.push(exit);
        }
        if snake.has_eaten() || budget.spent() > budget.left() {
            return;
        }
        fresh = Deadlines::new(fill, snake);
        if fresh.is_none() {
            return;
        }
    }
}

//! A lone snake's bot for any board: walls, portals and twists.
//!
//! Among obstacles no method is sure to win, so this one keeps an escape route. It takes the
//! shortest route to a meal after which the head can still reach the tail, since a snake that
//! follows its tail can wait indefinitely. Each route is simulated by the real rules, and then
//! followed until the position changes unexpectedly. While no meal is safe it stalls, and its
//! [`RiskLevel`] rises with time, so that every game ends.

mod pathfinder;
mod plan;
mod risk;
mod strategy;
#[cfg(test)]
mod tests;

use crate::game::{Cell, Direction, Item, Position, StepEvent};
use pathfinder::Pathfinder;
use plan::NavigatorPlan;
use risk::RiskLevel;
use strategy::Decision;

/// The only snake of a solo game.
const SNAKE: usize = 0;

/// Plays snake 0 of a solo game, from any position.
///
/// ```
/// use coil::bot::Navigator;
/// use coil::game::{Game, Mode, Rules, Seed};
///
/// let mut game = Game::new(Rules::of(Mode::Classic), Seed(1));
/// let mut navigator = Navigator::default();
/// for _ in 0..300 {
///     game.steer(0, navigator.steer(game.position()));
///     game.step();
/// }
/// assert!(game.position().score() > 10);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    plan: NavigatorPlan,
    /// Steps spent stalling since the snake last ate.
    stalled_steps: usize,
}

impl Navigator {
    /// Where to go in the next step. Call it once before each step.
    pub fn steer(&mut self, position: &Position) -> Direction {
        let on_course = self.plan.advance(position);
        if !on_course || position.steps() == 0 || position.meal(SNAKE) == Some(Item::Food) {
            self.stalled_steps = 0;
        }
        if position.outcome().is_some() {
            self.plan = NavigatorPlan::default();
        } else if !(on_course && self.plan.is_valid(position)) {
            let risk = RiskLevel::after(self.stalled_steps, position);
            let mut decision = Decision { position, risk, pathfinder: Pathfinder::default() };
            let meal = decision.plan_meal();
            // A chase that goes round in circles must come to an end too.
            let has_fled = |it: &_| matches!(it, StepEvent::ItemMoved { item: Item::Food, .. });
            self.stalled_steps +=
                usize::from(meal.is_none() || position.events().iter().any(has_fled));
            self.plan = meal.unwrap_or_else(|| decision.plan_stall());
        }
        self.plan.direction().unwrap_or(position.snake(SNAKE).heading())
    }

    /// The cells that it plans to enter, starting with the next.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.plan.cells()
    }
}

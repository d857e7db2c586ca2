//! The autopilot, which fills any empty board, in few moves. `docs/autopilot.md` has the method.
//!
//! Safety comes from the `one_way` grid, on which a snake cannot be trapped. Speed comes from
//! planning once for each food:
//!
//! | part | its job |
//! |---|---|
//! | `planner` | picks the kind of route; `fallback` has those for when a search fails |
//! | `search` | tries a greedy route and the `compact` routes, and then `anneal`s the best |
//! | `walk` | extends a route step by step, within `deadlines` |
//! | `evaluator` | adds to a route's steps the `wait` for the next food and the `shape` it leaves |
//! | `graph`, `virtual_snake`, `flood_fill` | the board, the snake and its reach, in fast forms |
//!
//! ```
//! use coil::bot::Autopilot;
//! use coil::game::{Arena, Game, Mode, Outcome, Rules, Seed, Size};
//!
//! let rules = Rules { arena: Arena::Open(Size::clamped(7, 5)), ..Rules::of(Mode::Classic) };
//! let (mut game, mut autopilot) = (Game::new(rules, Seed(1)), Autopilot::new());
//! while game.position().outcome().is_none() {
//!     game.steer(0, autopilot.steer(game.position()));
//!     game.step();
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Won));
//! ```

mod anneal;
mod compact;
mod deadlines;
mod evaluator;
mod fallback;
mod flood_fill;
mod graph;
mod one_way;
mod patches;
mod plan;
mod planner;
mod search;
mod shape;
#[cfg(test)]
mod tests;
mod virtual_snake;
mod wait;
mod walk;
pub mod weights;

use super::Navigator;
use crate::game::{Cell, Direction, Position, Twist};
use plan::AutopilotPlan;
use planner::Planner;
use weights::{Observation, Weights};

/// Steers the first snake.
#[derive(Debug, Default)]
pub struct Autopilot {
    /// Used instead of [`weights::FITTED`].
    weights: Option<Box<Weights>>,
    /// Built for the first position, and again when the board changes.
    planner: Option<Planner>,
    plan: AutopilotPlan,
    /// Steers while there is no plan: among walls and twists, or with no safe route in sight.
    navigator: Option<Navigator>,
}

impl Autopilot {
    pub fn new() -> Self {
        Self::default()
    }

    /// For fitting the weights.
    pub fn with_weights(weights: &Weights) -> Self {
        Self { weights: Some(Box::new(*weights)), ..Self::default() }
    }

    /// Where to go in the next step. Any position is allowed: the autopilot notices when the snake
    /// has left its plan.
    pub fn steer(&mut self, position: &Position) -> Direction {
        if is_plain(position) && position.outcome().is_none() {
            let planner = planner_for(&mut self.planner, position);
            self.plan.advance(position);
            let unfed_steps = self.plan.unfed_steps;
            // The guaranteed route is guaranteed only if it is followed to its end.
            if !self.plan.is_valid(position, planner.is_starving(unfed_steps)) {
                let weights = self.weights.as_deref().unwrap_or(&weights::FITTED);
                self.plan.set(planner.plan(position, weights, unfed_steps), position);
            }
        } else {
            self.plan = AutopilotPlan::default();
        }
        let planned = self.plan.cells().next().and_then(|next| direction_to(position, next));
        if let Some(direction) = planned {
            self.navigator = None;
            return direction;
        }
        self.navigator.get_or_insert_default().steer(position)
    }

    /// The cells that it plans to enter, as of the last [`Autopilot::steer`].
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.plan.cells().chain(self.navigator.iter().flat_map(Navigator::route))
    }

    /// The features of a position just after a meal, for fitting the weights.
    pub fn observe(&mut self, position: &Position) -> Observation {
        planner_for(&mut self.planner, position).observe(position)
    }
}

/// Whether the snake is alone on an empty board, with no twist but the bonus or the night.
fn is_plain(position: &Position) -> bool {
    position.board().is_open()
        && !position.is_versus()
        && position.rules().twists.iter().all(|twist| matches!(twist, Twist::Bonus | Twist::Night))
}

fn direction_to(position: &Position, next: Cell) -> Option<Direction> {
    let snake = position.snake(0);
    let leads_there =
        |&way: &Direction| position.board().neighbour(snake.head(), way) == Some(next);
    snake.heading().choices().into_iter().find(leads_there)
}

fn planner_for<'a>(planner: &'a mut Option<Planner>, position: &Position) -> &'a mut Planner {
    planner.take_if(|planner| !planner.matches(position));
    planner.get_or_insert_with(|| Planner::new(position))
}

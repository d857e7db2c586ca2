//! The autopilot, which fills any empty board, in few moves. `docs/autopilot.md` has the method.
//!
//! Safety comes from one-way `streets`, on which a snake cannot be trapped. Speed comes
//! from planning once for each food:
//!
//! | part | its job |
//! |---|---|
//! | `planner` | picks the kind of route; `escape` has those for when a search fails |
//! | `search` | offers its `choice` a `draft` and the `snug` routes, and then `anneal`s the best |
//! | `variation` | changes a route at random, by a `walk` within `deadlines` |
//! | `judge` | adds to a route's steps the `wait` for the next food and the `shape` it leaves |
//! | `roads`, `trail`, `flood` | the board, the snake and its reach, in the form that those need |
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
mod choice;
mod deadlines;
mod escape;
mod flood;
mod patches;
mod plan;
mod planner;
mod roads;
mod search;
mod shape;
mod snug;
mod streets;
#[cfg(test)]
mod tests;
mod trail;
mod wait;
mod walk;
pub mod weights;

use super::Navigator;
use crate::game::{Cell, Direction, Position, Twist};
use plan::Plan;
use planner::Planner;
use weights::{Observation, Weights};

/// Steers the first snake.
#[derive(Debug)]
pub struct Autopilot {
    weights: Box<Weights>,
    /// Made for the first position, and again when the board changes.
    planner: Option<Planner>,
    plan: Plan,
    /// Steers while there is no plan: among walls and twists, or with no safe route in sight.
    navigator: Option<Navigator>,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::new()
    }
}

impl Autopilot {
    pub fn new() -> Self {
        Self::with_weights(&weights::FITTED)
    }

    /// For fitting the weights.
    pub fn with_weights(weights: &Weights) -> Self {
        Self { weights: Box::new(*weights), planner: None, plan: Plan::default(), navigator: None }
    }

    /// Where to go in the next step. Any position will do: the
    /// autopilot notices when the snake has not kept to its plan.
    pub fn steer(&mut self, position: &Position) -> Direction {
        if is_plain(position) && position.outcome().is_none() {
            let planner = planner_for(&mut self.planner, position);
            self.plan.catch_up(position);
            let hunger = self.plan.hunger();
            // The sure way is sure only if it is kept to.
            if !self.plan.holds(position, planner.is_starving(hunger)) {
                self.plan.set(planner.plan(position, &self.weights, hunger), position);
            }
        } else {
            self.plan = Plan::default();
        }
        let planned = self.plan.cells().next().and_then(|next| direction_to(position, next));
        match planned {
            Some(direction) => {
                self.navigator = None;
                direction
            }
            None => self.navigator.get_or_insert_default().steer(position),
        }
    }

    /// The cells that it plans to enter, as of the last [`Autopilot::steer`].
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.plan.cells().chain(self.navigator.iter().flat_map(Navigator::route))
    }

    /// What the weights apply to in a position just after a meal, for fitting them.
    pub fn observe(&mut self, position: &Position) -> Observation {
        planner_for(&mut self.planner, position).observe(position)
    }
}

/// Whether the snake is alone on an empty board, with no twist but the bonus.
fn is_plain(position: &Position) -> bool {
    position.board().is_open()
        && !position.is_versus()
        && position.rules().twists.iter().all(|twist| twist == Twist::Bonus)
}

fn direction_to(position: &Position, next: Cell) -> Option<Direction> {
    let snake = position.snake(0);
    let leads_there =
        |&way: &Direction| position.board().neighbour(snake.head(), way) == Some(next);
    snake.heading().choices().into_iter().find(leads_there)
}

fn planner_for<'a>(planner: &'a mut Option<Planner>, position: &Position) -> &'a mut Planner {
    planner.take_if(|planner| !planner.suits(position));
    planner.get_or_insert_with(|| Planner::new(position))
}

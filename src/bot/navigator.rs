//! A lone snake's bot for any board: walls, portals and twists.
//!
//! Among obstacles no method is sure to win, so this one keeps a way out. It takes
//! the shortest route to a meal after which the head can still catch up with the
//! tail, for a snake that follows its tail can wait as long as it likes. Each route
//! is tried on a copy of the position, by the real rules, and then followed until
//! something unforeseen happens. While no meal is safe it wanders, and the longer
//! that lasts the more it will risk, so that every game ends.

mod mood;
mod plan;
mod scout;
mod strategy;
#[cfg(test)]
mod tests;

use super::flood::Exits;
use crate::game::{Cell, Direction, Item, Position, Rules};
use mood::Mood;
use plan::Plan;
use scout::Scout;

/// The snake that a lone player has.
const SNAKE: usize = 0;

/// Plays snake 0 of a solo game, from any position.
///
/// ```
/// use coil::bot::Navigator;
/// use coil::game::{Game, Mode, Rules, Seed};
///
/// let mut game = Game::new(Rules::of(Mode::Classic), Seed(1));
/// let mut navigator = Navigator::new();
/// for _ in 0..300 {
///     game.steer(0, navigator.steer(game.position()));
///     game.step();
/// }
/// assert!(game.position().score() > 10);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    /// The exits of the board of these rules.
    known: Option<(Rules, Exits)>,
    plan: Plan,
    /// Steps with no meal in view, since the snake last ate.
    waited: usize,
}

impl Navigator {
    pub fn new() -> Self {
        Self::default()
    }

    /// Where to go in the next step. Ask once before each.
    pub fn steer(&mut self, position: &Position) -> Direction {
        let snake = position.snake(SNAKE);
        if self.known.as_ref().is_some_and(|(rules, _)| rules != position.rules()) {
            *self = Self::new();
        }
        let (_, exits) = self
            .known
            .get_or_insert_with(|| (position.rules().clone(), Exits::new(position.board())));

        let on_course = self.plan.advance(position);
        if !on_course || position.steps() == 0 || position.meal(SNAKE) == Some(Item::Food) {
            self.waited = 0;
        }
        if position.outcome().is_some() {
            self.plan = Plan::default();
        } else if !(on_course && self.plan.holds(position)) {
            let mood = Mood::after(self.waited, position);
            let mut scout = Scout::new(exits);
            self.plan = strategy::plan_meal(&mut scout, position, mood).unwrap_or_else(|| {
                self.waited += 1;
                strategy::plan_wait(&mut scout, position, mood)
            });
        }
        self.plan.direction().unwrap_or(snake.heading())
    }

    /// The cells that it means to enter, beginning with that of the coming step.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.plan.cells()
    }
}

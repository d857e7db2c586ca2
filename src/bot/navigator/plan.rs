//! A simulated route, and the checks for when it is out of date.

use std::collections::VecDeque;

use super::SNAKE;
use crate::game::{Cell, Direction, Item, Position, StepEvent};

#[derive(Clone, Copy, Debug)]
struct PlannedStep {
    direction: Direction,
    /// `None` for a step into a random warp or a wall.
    enters: Option<Cell>,
}

#[derive(Clone, Debug, Default)]
pub struct NavigatorPlan {
    steps: VecDeque<PlannedStep>,
    /// The game's step count after the first of `steps`.
    expected_steps: u32,
    /// What lay on the board when the plan was made.
    foods: Vec<Cell>,
    bonus: Option<Cell>,
    length: usize,
}

impl NavigatorPlan {
    /// Follows `route` on a copy of the position, as far as the first meal, crash
    /// or random warp, and returns the position there too.
    pub fn simulate(position: &Position, route: &[Direction]) -> (Self, Position) {
        let mut after = position.clone();
        after.clear_turns();
        let mut steps = VecDeque::new();
        for &direction in route.iter().rev() {
            let enters = after.board().step(after.snake(SNAKE).head(), direction).cell();
            steps.push_back(PlannedStep { direction, enters });
            after.steer(SNAKE, direction);
            after.simulate_step();
            if after.outcome().is_some() || after.meal(SNAKE).is_some_and(Item::grows_snake) {
                break;
            }
        }
        let plan = Self {
            steps,
            expected_steps: position.steps() + 1,
            foods: position.foods().to_vec(),
            bonus: position.bonus().map(|bonus| bonus.cell),
            length: position.snake(SNAKE).length(),
        };
        (plan, after)
    }

    /// Drops the first step, and returns whether the snake took it.
    pub fn advance(&mut self, position: &Position) -> bool {
        // A meal can take the head elsewhere, by a tunnel or a flip.
        let ate_at = position.events().iter().find_map(|event| match *event {
            StepEvent::Tunnelled { snake: SNAKE, entrance: cell }
            | StepEvent::Ate { snake: SNAKE, cell, .. } => Some(cell),
            _ => None,
        });
        let entered = ate_at.unwrap_or(position.snake(SNAKE).head());
        let was_taken = |step: PlannedStep| step.enters.is_none_or(|cell| cell == entered);
        let on_course = self.steps.pop_front().is_some_and(was_taken)
            && position.steps() == self.expected_steps;
        self.expected_steps += 1;
        on_course
    }

    /// Whether there are steps left, and no item has appeared or gone. Poison and rubble appear
    /// only after a meal, which changes the length.
    pub fn is_valid(&self, position: &Position) -> bool {
        self.direction().is_some_and(|direction| !position.is_fatal(SNAKE, direction))
            && self.length == position.snake(SNAKE).length()
            && self.bonus == position.bonus().map(|bonus| bonus.cell)
            && self.foods == position.foods()
    }

    pub fn direction(&self) -> Option<Direction> {
        self.steps.front().map(|step| step.direction)
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.steps.iter().filter_map(|step| step.enters)
    }
}

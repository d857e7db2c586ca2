//! The chosen route, and whether the snake is still on it.

use std::collections::VecDeque;

use crate::game::{Cell, Position};

/// Enough of a position to tell whether it is the one expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PositionKey {
    steps: u32,
    head: Cell,
    length: usize,
    newest_food: Option<Cell>,
}

impl PositionKey {
    fn of(position: &Position) -> Self {
        let snake = position.snake(0);
        Self {
            steps: position.steps(),
            head: snake.head(),
            length: snake.length(),
            newest_food: position.foods().last().copied(),
        }
    }
}

#[derive(Debug, Default)]
pub struct AutopilotPlan {
    /// The cells still to enter.
    cells: VecDeque<Cell>,
    last_seen: Option<PositionKey>,
    /// Where the bonus lay when the plan was made.
    bonus: Option<Cell>,
    /// The steps since the snake last grew, or was steered by someone else.
    pub unfed_steps: usize,
}

impl AutopilotPlan {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    pub fn set(&mut self, cells: Vec<Cell>, position: &Position) {
        self.cells = cells.into();
        self.bonus = bonus(position);
    }

    /// Drops the step just taken, or the whole plan if anything else has happened.
    pub fn advance(&mut self, position: &Position) {
        let now = PositionKey::of(position);
        let Some(before) = self.last_seen.replace(now).filter(|&before| before != now) else {
            return;
        };
        let expected = |head| PositionKey { steps: before.steps + 1, head, ..before };
        let is_off_plan = self.cells.pop_front().is_some_and(|head| expected(head) != now);
        if is_off_plan {
            self.cells.clear();
        }
        self.unfed_steps =
            if is_off_plan || now.length != before.length { 0 } else { self.unfed_steps + 1 };
    }

    /// Whether there is a next step, and no bonus has appeared or gone since it was planned. A
    /// `binding` plan is invalidated only by a bonus in its next cell.
    pub fn is_valid(&self, position: &Position, binding: bool) -> bool {
        let bonus = bonus(position);
        self.cells
            .front()
            .is_some_and(|&next| bonus == self.bonus || (binding && bonus != Some(next)))
    }
}

fn bonus(position: &Position) -> Option<Cell> {
    position.bonus().map(|bonus| bonus.cell)
}

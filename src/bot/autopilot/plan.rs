//! The route that has been settled on, and whether the snake is still on it.

use std::collections::VecDeque;

use crate::game::{Cell, Position};

/// Enough of a position to tell whether it is the one expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Moment {
    steps: u32,
    head: Cell,
    length: usize,
    newest_food: Option<Cell>,
}

impl Moment {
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
pub struct Plan {
    /// The cells still to enter.
    cells: VecDeque<Cell>,
    /// The last position seen.
    moment: Option<Moment>,
    /// Where the bonus lay when the plan was made.
    bonus: Option<Cell>,
    hunger: usize,
}

impl Plan {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    /// The steps since the snake last grew, or was steered by someone else.
    pub fn hunger(&self) -> usize {
        self.hunger
    }

    pub fn set(&mut self, cells: Vec<Cell>, position: &Position) {
        self.cells = cells.into();
        self.bonus = bonus(position);
    }

    /// Ticks off the step just taken, or drops the plan if anything else has happened.
    pub fn catch_up(&mut self, position: &Position) {
        let now = Moment::of(position);
        let Some(before) = self.moment.replace(now).filter(|&before| before != now) else { return };
        let expected = |head| Moment { steps: before.steps + 1, head, ..before };
        let is_upset = self.cells.pop_front().is_some_and(|head| expected(head) != now);
        if is_upset {
            self.cells.clear();
        }
        self.hunger = if is_upset || now.length != before.length { 0 } else { self.hunger + 1 };
    }

    /// Whether there is a next step, and no bonus has come or gone since it was planned.
    /// A plan that is `binding` gives way only to a bonus right in its path.
    pub fn holds(&self, position: &Position, binding: bool) -> bool {
        let bonus = bonus(position);
        self.cells
            .front()
            .is_some_and(|&next| bonus == self.bonus || (binding && bonus != Some(next)))
    }
}

fn bonus(position: &Position) -> Option<Cell> {
    position.bonus().map(|bonus| bonus.cell)
}

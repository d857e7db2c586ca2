use arrayvec::ArrayVec;

use crate::game::Direction;

/// Enough for a U-turn and the turn after it; more would steer long after the keys.
const MAX_WAITING: usize = 3;

/// Turns that were pressed faster than the snake steps.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnQueue(ArrayVec<Direction, MAX_WAITING>);

impl TurnQueue {
    /// Keeps the turn if it crosses the one before it, or `heading` when none waits.
    pub fn push(&mut self, heading: Direction, turn: Direction) -> bool {
        self.0.last().unwrap_or(&heading).is_perpendicular_to(turn) && self.0.try_push(turn).is_ok()
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_at(0)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

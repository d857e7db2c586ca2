//! The mice twist: food that runs away.

use super::Position;
use crate::game::{Cell, Direction};

/// A mouse runs from a head that is no further away than this.
const ALARM_DISTANCE: u32 = 4;
/// It moves once in this many steps.
pub const STEPS_PER_MOVE: u32 = 2;

impl Position {
    pub(super) fn move_mice(&mut self) {
        if !self.steps.is_multiple_of(STEPS_PER_MOVE) {
            return;
        }
        for index in 0..self.foods.len() {
            if let Some(to) = self.escape_from(self.foods[index]) {
                self.move_food(index, to);
            }
        }
    }

    /// The neighbour that is furthest from the nearest head. `None` if the mouse is calm or cornered.
    ///
    /// It keeps to where food may fall, and never comes nearer to a head, so it lures no snake
    /// into a dead end and jumps into no mouth.
    fn escape_from(&self, cell: Cell) -> Option<Cell> {
        let heads = || self.snakes.iter().filter(|it| it.is_alive()).map(|it| it.head());
        let distance = |from| heads().map(|head| self.board.distance(head, from)).min();
        let now = distance(cell).filter(|&now| now <= ALARM_DISTANCE)?;
        // Of cells that are as many steps away, this prefers running to dodging.
        let squared = |from: Cell| {
            let to_head = |head: Cell| {
                let corners = [Cell::new(head.x, from.y), Cell::new(from.x, head.y)];
                corners.map(|corner| self.board.distance(from, corner).pow(2)).iter().sum::<u32>()
            };
            heads().map(to_head).min()
        };
        let beside = Direction::ALL.into_iter().filter_map(|way| self.board.neighbour(cell, way));
        beside
            .filter(|&next| self.free.contains(next) && self.board.fertile().contains(next))
            .filter(|&next| distance(next) > Some(now))
            .max_by_key(|&next| squared(next))
    }
}

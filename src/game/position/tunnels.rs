//! The tunnels twist: foods in pairs, each of which leads to the other.

use super::Position;
use crate::game::engine::{STEPS_TO_REACT, has_room_ahead};
use crate::game::{Cell, Item};

/// Two foods that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tunnel {
    pub ends: [Cell; 2],
    /// It tells the tunnels on a board apart, and stays the same for as long as this one is there.
    pub number: u8,
}

impl Tunnel {
    /// As many as there are colours for.
    pub const MAX: usize = 5;
    /// The free cells that a head needs ahead of it to come out.
    pub const ROOM_AHEAD: usize = 3;
}

impl Position {
    pub fn tunnels(&self) -> &[Tunnel] {
        &self.tunnels
    }

    /// The food that belongs to the one in `cell`.
    pub fn other_end(&self, cell: Cell) -> Option<Cell> {
        self.tunnels.iter().find_map(|&Tunnel { ends: [a, b], .. }| {
            (a == cell).then_some(b).or((b == cell).then_some(a))
        })
    }

    /// Where a snake that enters `cell` comes out. With no room there, or with another snake too
    /// near to avoid it, it eats the food in place.
    pub(super) fn tunnel_exit(&self, snake: usize, cell: Cell) -> Option<Cell> {
        let (exit, heading) = (self.other_end(cell)?, self.snakes[snake].heading());
        let mut others =
            self.snakes.iter().enumerate().filter(|&(index, it)| index != snake && it.is_alive());
        let is_clear = others.all(|(_, it)| self.board.distance(it.head(), exit) > STEPS_TO_REACT);
        let has_room = has_room_ahead(&self.board, &self.free, exit, heading, Tunnel::ROOM_AHEAD);
        (is_clear && has_room).then_some(exit)
    }

    /// Pairs a new food with one that has no other end yet.
    pub(super) fn dig_tunnel(&mut self, cell: Cell) {
        let is_single = |&food: &Cell| food != cell && self.other_end(food).is_none();
        let number = (0..u8::MAX).find(|&number| self.tunnels.iter().all(|it| it.number != number));
        if let (Some(other), Some(number)) = (self.foods.iter().copied().find(is_single), number) {
            self.tunnels.push(Tunnel { ends: [other, cell], number });
        }
    }

    /// Removes each tunnel that has been eaten from, with the end that is left of it.
    pub(super) fn close_tunnels(&mut self) {
        let is_eaten = |foods: &[Cell], it: &Tunnel| !it.ends.iter().all(|end| foods.contains(end));
        while let Some(index) = self.tunnels.iter().position(|it| is_eaten(&self.foods, it)) {
            for end in self.tunnels.remove(index).ends {
                if self.foods.contains(&end) {
                    self.remove_item(Item::Food, end);
                }
            }
        }
    }
}

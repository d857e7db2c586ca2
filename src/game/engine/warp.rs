//! Where a random warp comes out.

use std::iter;

use crate::game::{Cell, Direction, Position, Seed, SeededRng, Stream};

/// Free cells ahead that give a player time to find the snake again.
const ROOM_AHEAD: usize = 6;

/// A free cell with room ahead, or failing that as much room as any has.
pub(super) fn landing(position: &Position, heading: Direction, seed: Seed) -> Option<Cell> {
    // One event for each heading, so that the result does not depend on the snakes' order.
    let event = position.steps().wrapping_mul(4).wrapping_add(heading as u32);
    let mut rng = SeededRng::new(seed, Stream::Warp, event);
    let free = position.free();
    let ahead = |&cell: &Cell| {
        position.board().neighbour(cell, heading).filter(|&next| free.contains(next))
    };
    (0..=ROOM_AHEAD).rev().find_map(|room| {
        rng.find(free, |&cell| iter::successors(Some(cell), ahead).nth(room).is_some())
    })
}

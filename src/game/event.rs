//! What a step did, so that no reader has to infer it by comparing positions.

use super::{Cell, Crash, Item};

/// One thing that happened in a step. Plain movement is not an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEvent {
    /// The item is gone, with no `ItemRemoved`.
    Ate { snake: usize, item: Item, cell: Cell },
    /// The head went from the food in `entrance` to the other end, and eats that.
    Tunnelled { snake: usize, entrance: Cell },
    /// One cell longer.
    Grew { snake: usize },
    /// Head and tail swapped, after the move.
    Flipped { snake: usize },
    /// Its back half stayed behind, after any flip.
    Moulted { snake: usize },
    /// A cell of shed skin became free.
    SkinCrumbled { cell: Cell },
    /// `cell` is the one that it ran into, or at a solid edge that of its own head.
    Crashed { snake: usize, cause: Crash, cell: Cell },
    /// A new item appeared.
    ItemPlaced { item: Item, cell: Cell },
    /// It left the board uneaten.
    ItemRemoved { item: Item, cell: Cell },
    /// It changed cell, with no `ItemRemoved` or `ItemPlaced`.
    ItemMoved { item: Item, from: Cell, to: Cell },
    /// The rubble twist added a wall.
    RubbleFell { cell: Cell },
}

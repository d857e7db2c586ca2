//! The plain bot that the strengths are measured against.

use super::outlook::{Moves, Outlook};
use crate::game::Direction;

/// The shortest path to food whose first step is safe: it leaves room for the whole
/// body, and no other snake can make it fatal. Failing that, the step with most room.
pub fn choose(outlook: Outlook) -> Option<Direction> {
    let length = outlook.own().length();
    let safety =
        |direction| (outlook.room(direction, length) == length, !outlook.is_risky(direction));
    let moves = outlook.moves();
    let safe: Moves = moves.iter().copied().filter(|&way| safety(way) == (true, true)).collect();
    let to_food =
        outlook.flood_by(&safe).route_to_meal(outlook.snake).and_then(|mut route| route.pop());
    to_food.filter(|direction| safe.contains(direction)).or_else(|| {
        let floor = outlook.position.board().floor().len();
        moves.into_iter().rev().max_by_key(|&way| (safety(way), outlook.room(way, floor)))
    })
}

//! Keys, swipes and gamepads, each turned into the same [`Control`](crate::app::Control)s.

pub mod gamepad;
pub mod keymap;
pub mod swipe;

use crate::game::Direction;

/// The direction that a movement is mostly in, with y growing downwards.
fn main_direction(x: f64, y: f64) -> Direction {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

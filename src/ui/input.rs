//! Keys, swipes and gamepads, each turned into the same [`Control`](crate::app::Control)s.

pub mod gamepad;
pub mod keymap;
pub mod navigation;

use crate::game::Direction;

/// Pixels of travel that make a swipe: more than a shaky tap, less than a fingertip.
const MIN_SWIPE_PIXELS: f64 = 20.0;
/// To turn again, a stroke must go this many times further one way than the other,
/// or a diagonal drag would zigzag.
const MIN_TURN_RATIO: f64 = 1.5;

/// One stroke of a finger or a dragged pointer, which can make several turns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swipe {
    anchor: (f64, f64),
    last: Option<Direction>,
}

impl Swipe {
    /// Takes the offset from where the stroke began, and returns a new direction if it has one.
    pub fn move_to(&mut self, x: f64, y: f64) -> Option<Direction> {
        let (dx, dy) = (x - self.anchor.0, y - self.anchor.1);
        let (along, across) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        if along < MIN_SWIPE_PIXELS {
            return None;
        }
        self.anchor = (x, y);
        let direction = main_direction(dx, dy);
        let turns =
            self.last.is_none_or(|last| last != direction && along >= MIN_TURN_RATIO * across);
        turns.then(|| *self.last.insert(direction))
    }
}

/// The direction that a movement is mostly in, with y growing downwards.
fn main_direction(x: f64, y: f64) -> Direction {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    fn swipes(points: &[(i32, i32)]) -> Vec<Direction> {
        let mut stroke = Swipe::default();
        points.iter().filter_map(|&(x, y)| stroke.move_to(x.into(), y.into())).collect()
    }

    #[test]
    fn a_shaky_tap_is_no_swipe() {
        assert_eq!(swipes(&[(5, 3), (-8, 12), (0, 0)]), []);
    }

    #[test]
    fn one_stroke_makes_a_turn_at_each_of_its_corners() {
        let square = [(25, 0), (50, 2), (90, 0), (90, 30), (92, 80), (60, 80), (60, 50)];
        assert_eq!(swipes(&square), [Right, Down, Left, Up]);
    }

    #[test]
    fn a_diagonal_stroke_does_not_zigzag() {
        assert_eq!(swipes(&[(22, 18), (40, 41), (63, 60), (81, 83)]), [Right]);
    }
}

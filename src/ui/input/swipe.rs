//! Turns from a finger or a dragged pointer, several in one stroke.

use super::main_direction;
use crate::game::Direction;

/// Pixels of travel that make a swipe: more than a shaky tap, less than a fingertip.
const REACH: f64 = 20.0;
/// To turn again, a stroke must lean this much more one way than the other,
/// or a diagonal drag would zigzag.
const DECISIVE: f64 = 1.5;

/// One stroke, from touching down to lifting off.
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
        if along < REACH {
            return None;
        }
        self.anchor = (x, y);
        let direction = main_direction(dx, dy);
        let turns = self.last.is_none_or(|last| last != direction && along >= DECISIVE * across);
        turns.then(|| *self.last.insert(direction))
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

//! A snake's expression.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::geometry::{Point, ease_out};
use super::mark::Eyes;
use super::snake::AnimatedSnake;
use crate::game::{Direction, Item, Outcome};

/// The number of directions that eyes can look in. Few, so that faces are often cached.
const EYE_ANGLES: f64 = 16.0;
/// The distances from food, in cells, at which the mouth starts to open and is fully open.
const MOUTH_START_DISTANCE: f64 = 2.6;
const MOUTH_OPEN_DISTANCE: f64 = 1.0;
/// The steps between flicks of the tongue. It is out at the start of a round.
const TONGUE_PERIOD: u32 = 23;

#[derive(Clone, Copy, Debug)]
pub struct Expression {
    pub eyes: Eyes,
    pub mouth: f64,
    pub tongue: f64,
    /// How far a crash has thrown the head forward.
    pub bump: f64,
}

impl Expression {
    pub const HAPPY: Self = Self { eyes: Eyes::Happy, mouth: 0.0, tongue: 0.0, bump: 0.0 };

    pub fn of(animated: &AnimatedSnake, gaze: Option<Direction>) -> Self {
        let position = animated.position;
        if !animated.snake.is_alive() {
            return Self { eyes: Eyes::Crossed, ..Self::HAPPY };
        }
        if position.outcome() == Some(Outcome::Won) && animated.progress == 1.0 {
            return Self::HAPPY;
        }
        let (cell, forward) = (animated.segment(0).cell, Point::from(animated.heading()));
        let eats = matches!(position.meal(animated.index), Some(Item::Food | Item::Bonus));
        let food = position.nearest_food(cell).map(|food| Point::from(food) - cell.into());
        let food = food.map(|food| food + forward * (1.0 - animated.progress));
        let bearing = |to: Point| (to.angle() - forward.angle() + PI).rem_euclid(TAU) - PI;
        let eye_angle = gaze.map(Point::from).or(food).map_or(0.0, bearing);
        // A queued turn must show even if the eyes were on food that lies the same way.
        let eye_angle = if gaze.is_some() { eye_angle } else { eye_angle.clamp(-1.2, 1.2) };
        let opening = food.filter(|&food| bearing(food).abs() < FRAC_PI_2 * 0.6);
        let opening = opening
            .map_or(0.0, |food| ease_out(food.length(), MOUTH_START_DISTANCE, MOUTH_OPEN_DISTANCE));
        let mouth = if eats { 1.0 - ease_out(animated.progress, 0.6, 1.0) } else { opening };
        let has_room = position
            .board()
            .step(cell, animated.heading())
            .cell()
            .is_some_and(|ahead| position.free().contains(ahead));
        let tongue = match position.round_steps() % TONGUE_PERIOD {
            _ if mouth > 0.0 || !has_room => 0.0,
            0 => ease_out(animated.progress, 0.5, 1.0),
            1 => 1.0 - ease_out(animated.progress, 0.0, 0.9),
            _ => 0.0,
        };
        let eyes =
            Eyes::Looking(((eye_angle / TAU * EYE_ANGLES).round() * TAU / EYE_ANGLES).into());
        Self { eyes, mouth, tongue, bump: 0.0 }
    }
}

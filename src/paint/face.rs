//! A snake's expression.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::mark::Eyes;
use super::point::{Point, ease};
use super::trail::Trail;
use crate::game::{Direction, Item, Outcome};

/// The ways in which eyes can look. Few enough that a head is often one that was drawn before.
const GLANCES: f64 = 16.0;
/// The mouth begins to open, and is wide open, so many cells before the food.
const MOUTH_OPENS: f64 = 2.6;
const MOUTH_GAPES: f64 = 1.0;
/// The tongue flicks once in so many steps, and is out before the first.
const FLICK_STEPS: u32 = 23;

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub eyes: Eyes,
    pub mouth: f64,
    pub tongue: f64,
    /// How far a crash has thrown the head forward.
    pub bump: f64,
}

impl Face {
    pub const CALM: Self = Self { eyes: Eyes::Happy, mouth: 0.0, tongue: 0.0, bump: 0.0 };

    pub fn of(trail: &Trail, gaze: Option<Direction>) -> Self {
        let position = trail.position;
        if !trail.snake.is_alive() {
            return Self { eyes: Eyes::Dazed, ..Self::CALM };
        }
        if position.outcome() == Some(Outcome::Won) && trail.progress == 1.0 {
            return Self::CALM;
        }
        let (cell, forward) = (trail.segment(0).cell, Point::from(trail.heading()));
        let eats = matches!(position.meal(trail.index), Some(Item::Food | Item::Bonus));
        let food = position.nearest_food(cell).map(|food| Point::from(food) - cell.into());
        let food = food.map(|food| food + forward * (1.0 - trail.progress));
        let bearing = |to: Point| (to.angle() - forward.angle() + PI).rem_euclid(TAU) - PI;
        let glance = gaze.map(Point::from).or(food).map_or(0.0, bearing);
        // A queued turn must show even if the eyes were on food that lies the same way.
        let glance = if gaze.is_some() { glance } else { glance.clamp(-1.2, 1.2) };
        let appetite = food.filter(|&food| bearing(food).abs() < FRAC_PI_2 * 0.6);
        let appetite = appetite.map_or(0.0, |food| ease(food.length(), MOUTH_OPENS, MOUTH_GAPES));
        let mouth = if eats { 1.0 - ease(trail.progress, 0.6, 1.0) } else { appetite };
        let has_room = position
            .board()
            .step(cell, trail.heading())
            .cell()
            .is_some_and(|ahead| position.free().contains(ahead));
        let tongue = match position.round_steps() % FLICK_STEPS {
            _ if mouth > 0.0 || !has_room => 0.0,
            0 => ease(trail.progress, 0.5, 1.0),
            1 => 1.0 - ease(trail.progress, 0.0, 0.9),
            _ => 0.0,
        };
        let eyes = Eyes::Looking(((glance / TAU * GLANCES).round() * TAU / GLANCES).into());
        Self { eyes, mouth, tongue, bump: 0.0 }
    }
}

//! How much risk the navigator takes.

use super::SNAKE;
use super::pathfinder::{Pathfinder, Safety};
use crate::game::{Item, Position, Twist};

/// It rises the longer the navigator finds no safe meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiskLevel {
    Minimal,
    /// After stalling for a whole body length, it tries poison, warps and random turns.
    Low,
    /// It takes a meal with a risky escape route.
    Medium,
    /// It takes a meal with no escape route.
    High,
    /// The food is unreachable, so it ends the game.
    GiveUp,
}

impl RiskLevel {
    /// Added to the length for one lap, as even a short snake may go far before it can turn round.
    const LAP_MARGIN: usize = 20;
    /// In lengths of the snake. With less room, new food blocks a detour too often.
    const ROOM_FOR_A_DETOUR: usize = 2;

    pub fn after(stalled_steps: usize, position: &Position) -> Self {
        let laps = stalled_steps / (position.snake(SNAKE).length() + Self::LAP_MARGIN);
        match laps {
            0 => Self::Minimal,
            1..12 => Self::Low,
            12..24 => Self::Medium,
            24..32 => Self::High,
            _ => Self::GiveUp,
        }
    }

    /// Whether the position at the end of a route is safe enough.
    pub fn accepts(self, pathfinder: &mut Pathfinder, position: &Position) -> bool {
        let room = if self >= Self::Medium { 0 } else { Self::ROOM_FOR_A_DETOUR };
        let (safety, _) = pathfinder.safety(position);
        if self == Self::Minimal && safety == Safety::Safe && expects_rubble(position) {
            return pathfinder.has_two_escapes(position);
        }
        let min_safety = match self {
            Self::Minimal | Self::Low => Safety::Safe,
            Self::Medium => Safety::Risky,
            Self::High | Self::GiveUp => Safety::Trapped,
        };
        safety >= min_safety
            || !pathfinder.is_out_of_budget()
                && pathfinder.detour(position, room * position.snake(SNAKE).length()).is_some()
    }
}

fn expects_rubble(position: &Position) -> bool {
    position.rules().twists.contains(Twist::Rubble)
        && position.outcome().is_none()
        && position.meal(SNAKE) == Some(Item::Food)
}

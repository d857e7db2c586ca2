//! How much risk the navigator takes.

use super::SNAKE;
use super::scout::{Safety, Scout};
use crate::game::{Item, Position, Twist};

/// How waiting for a meal has worn on the navigator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Calm,
    /// The whole body has moved on to no avail: time to try poison, warps and random turns.
    Restless,
    /// It takes a meal with a narrow way out.
    Bold,
    /// It takes a meal with no way out.
    Desperate,
    /// The food is out of reach for good, and it ends the game.
    Resigned,
}

impl Mood {
    /// Added to a lap, as even a short snake may have far to go before it can turn round.
    const LAP_MARGIN: usize = 20;
    /// In lengths of the snake. With less room, new food spoils a detour too often.
    const ROOM_FOR_A_DETOUR: usize = 2;

    pub fn after(waited: usize, position: &Position) -> Self {
        let laps = waited / (position.snake(SNAKE).length() + Self::LAP_MARGIN);
        match laps {
            0 => Self::Calm,
            1..12 => Self::Restless,
            12..24 => Self::Bold,
            24..32 => Self::Desperate,
            _ => Self::Resigned,
        }
    }

    /// Whether the position at the end of a route is safe enough.
    pub fn accepts(self, scout: &mut Scout, position: &Position) -> bool {
        let room = if self >= Self::Bold { 0 } else { Self::ROOM_FOR_A_DETOUR };
        let (safety, _) = scout.outlook(position);
        if self == Self::Calm && safety == Safety::Safe && expects_rubble(position) {
            return scout.has_two_ways_out(position);
        }
        safety >= self.least_safety()
            || !scout.is_tired()
                && scout.detour(position, room * position.snake(SNAKE).length()).is_some()
    }

    fn least_safety(self) -> Safety {
        match self {
            Self::Calm | Self::Restless => Safety::Safe,
            Self::Bold => Safety::Narrow,
            Self::Desperate | Self::Resigned => Safety::Trapped,
        }
    }
}

fn expects_rubble(position: &Position) -> bool {
    position.rules().twists.contains(Twist::Rubble)
        && position.outcome().is_none()
        && position.meal(SNAKE) == Some(Item::Food)
}

//! The inputs whose keys the player can choose, which the settings store by name.

use std::str::FromStr;

use derive_more::Display;

use crate::game::{Direction, Expected, Lineup, ValueError};

/// It displays as its name in the settings file.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    /// For the player with this number, from 0.
    #[display("player{}-{_1}", _0 + 1)]
    Steer(usize, Direction),
    #[display("pause")]
    Pause,
    #[display("restart")]
    Restart,
    #[display("rewind")]
    Rewind,
    #[display("autopilot")]
    Autopilot,
    #[display("mute")]
    Mute,
}

impl Control {
    pub const COMMANDS: [Self; 5] =
        [Self::Pause, Self::Restart, Self::Rewind, Self::Autopilot, Self::Mute];
    pub const PLAYERS: usize = *Lineup::PLAYERS.end() as usize;

    /// One player's four, in the order in which WASD is spoken.
    pub fn steering(player: usize) -> [Self; 4] {
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|way| Self::Steer(player, way))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PLAYERS).flat_map(Self::steering).chain(Self::COMMANDS)
    }
}

impl FromStr for Control {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        /// All of them would not fit in a message.
        const NAMES: &[&str] = &[
            "pause",
            "restart",
            "rewind",
            "autopilot",
            "mute",
            "player1-up",
            "…",
            "player4-right",
        ];
        let named = Self::all().find(|control| control.to_string() == text);
        named.ok_or_else(|| Expected::OneOf(NAMES).error_for(text))
    }
}

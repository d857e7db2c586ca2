use std::ops::RangeInclusive;

use super::named_enum;

named_enum! {
    /// How well the computer's snakes play.
    Strength {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// Who plays. Players take the first snakes, and rivals the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lineup {
    players: u8,
    rivals: u8,
    strength: Strength,
}

impl Default for Lineup {
    fn default() -> Self {
        Self::SOLO
    }
}

impl Lineup {
    pub const MAX_SNAKES: usize = 6;
    pub const PLAYERS: RangeInclusive<u8> = 1..=4;
    pub const RIVALS: RangeInclusive<u8> = 0..=5;
    pub const SOLO: Self = Self { players: 1, rivals: 0, strength: Strength::Easy };

    pub fn new(players: u8, rivals: u8, strength: Strength) -> Option<Self> {
        // With no rivals the strength is unused, and must not make two lineups unequal.
        let strength = if rivals == 0 { Self::SOLO.strength } else { strength };
        let lineup = Self { players, rivals, strength };
        (Self::PLAYERS.contains(&players) && lineup.snakes() <= Self::MAX_SNAKES).then_some(lineup)
    }

    pub const fn players(self) -> usize {
        self.players as usize
    }

    pub const fn rivals(self) -> usize {
        self.rivals as usize
    }

    pub const fn strength(self) -> Strength {
        self.strength
    }

    pub const fn snakes(self) -> usize {
        self.players() + self.rivals()
    }

    pub const fn is_versus(self) -> bool {
        self.snakes() > 1
    }
}

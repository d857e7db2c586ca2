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

/// Who plays. People take the first snakes, and rivals the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lineup {
    people: u8,
    rivals: u8,
    strength: Strength,
}

impl Lineup {
    pub const MOST_SNAKES: usize = 6;
    pub const PEOPLE: RangeInclusive<u8> = 1..=4;
    pub const RIVALS: RangeInclusive<u8> = 0..=5;
    pub const SOLO: Self = Self { people: 1, rivals: 0, strength: Strength::Easy };

    pub fn new(people: u8, rivals: u8, strength: Strength) -> Option<Self> {
        // With no rivals their strength means nothing, and must not tell two lineups apart.
        let strength = if rivals == 0 { Self::SOLO.strength } else { strength };
        let lineup = Self { people, rivals, strength };
        (Self::PEOPLE.contains(&people) && lineup.snakes() <= Self::MOST_SNAKES).then_some(lineup)
    }

    pub const fn people(self) -> usize {
        self.people as usize
    }

    pub const fn rivals(self) -> usize {
        self.rivals as usize
    }

    pub const fn strength(self) -> Strength {
        self.strength
    }

    pub const fn snakes(self) -> usize {
        self.people() + self.rivals()
    }

    pub const fn is_versus(self) -> bool {
        self.snakes() > 1
    }
}

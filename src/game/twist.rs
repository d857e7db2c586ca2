use std::fmt;
use std::str::FromStr;

use super::{ValueError, named_enum};

named_enum! {
    /// An optional rule that combines with any mode and any other twist.
    Twist {
        /// A fruit that appears at random times, and scores more the sooner it is eaten.
        Bonus = "bonus",
        /// Every second food leaves a wall.
        Rubble = "rubble",
        /// A look-alike that shortens the snake, and kills it at length 1.
        Poison = "poison",
        /// Eating swaps head and tail.
        Flip = "flip",
        /// Every few foods, the back half of the snake stays behind as a wall that crumbles.
        Moult = "moult",
        /// Food runs from a near head, at half its speed.
        Mice = "mice",
        /// Foods come in pairs, and eating one brings the head out at the other.
        Tunnels = "tunnels",
        /// Only the cells near a head or a food are lit.
        Night = "night",
    }
}

/// A set of twists, written `bonus,flip` or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twists(u8);

impl Twists {
    pub const NONE: Self = Self(0);
    const NONE_NAME: &str = "none";

    pub const fn contains(self, twist: Twist) -> bool {
        self.0 >> twist as u8 & 1 == 1
    }

    #[must_use]
    pub const fn toggled(self, twist: Twist) -> Self {
        Self(self.0 ^ 1 << twist as u8)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether 1.0 has them all, so that version 1 of a format can hold them.
    pub fn are_in_1_0(self) -> bool {
        self.iter().all(|twist| twist as u8 <= Twist::Flip as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.contains(twist))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u8))
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.pad(Self::NONE_NAME);
        }
        f.pad(&self.iter().map(Twist::name).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Twists {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        if text.trim().eq_ignore_ascii_case(Self::NONE_NAME) {
            return Ok(Self::NONE);
        }
        text.split([',', ' ']).filter(|name| !name.is_empty()).map(str::parse).collect()
    }
}

//! Content hashes. They are stored, so they must be the same in every release.

use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;
use std::str::FromStr;

use derive_more::Display;
use fnv::FnvHasher;

use crate::game::{Level, LevelDraft, RunId, Tile};

/// A 64-bit FNV-1a hash, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{_0:0digits$x}", digits = Self::DIGITS)]
pub struct Digest(u64);

impl Digest {
    pub(super) const DIGITS: usize = 16;

    /// The digest of these lines, each with a line feed after it.
    pub(super) fn of_lines<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> Self {
        let mut hasher = FnvHasher::default();
        for line in lines {
            hasher.write(line.as_ref().as_bytes());
            hasher.write(b"\n");
        }
        Self(hasher.finish())
    }

    /// Covers all of its author's that decides how a level plays: neither its name, nor its star
    /// limits, nor the cells that Coil marks as unfit.
    /// It does not hash the level's text, which a later release may format differently.
    pub fn of_level(level: &Level) -> Self {
        let LevelDraft { name: _, stars: _, unfit: _, tiles, starts, edges, foods, twists, goal } =
            &**level;
        let (size, goal) = (tiles.size(), goal.map_or(0, u32::from));
        let tiles = tiles.iter().map(|(_, &tile)| match tile {
            Tile::Floor => '.',
            Tile::Barren => ',',
            Tile::Wall => '#',
            Tile::Warp => '?',
            Tile::Portal(letter) => letter.capital(),
            Tile::Exit(letter) => letter.capital().to_ascii_lowercase(),
        });
        let starts = starts
            .iter()
            .map(|start| format!("{} {} {}", start.head.x, start.head.y, start.heading));
        let rules = format!("{size} {edges} {foods} {twists} {goal}");
        Self::of_lines([rules, tiles.collect()].into_iter().chain(starts))
    }
}

impl FromStr for Digest {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", Digest(self.0))
    }
}

impl FromStr for RunId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(|Digest(number)| Self(number))
    }
}

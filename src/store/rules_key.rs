//! Which runs are compared with each other.

use std::fmt;
use std::str::FromStr;

use super::{Digest, FormatError};
use crate::game::{Arena, Edges, FoodCount, Mode, Rules, Size, Speed, Twists, ValueError};

/// A distinct set of rules, written `daily` or like `classic 20x16 solid 130 1 none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RulesKey {
    Chosen {
        mode: Mode,
        board: BoardKey,
        edges: Edges,
        speed: Speed,
        foods: FoodCount,
        twists: Twists,
    },
    /// The games of all days.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardKey {
    Open(Size),
    /// Of whatever size.
    Window,
    Level(Digest),
}

const WINDOW: &str = "window";
const LEVEL: &str = "level-";

impl RulesKey {
    /// The lineup is no part of it: only solo runs have records.
    pub fn of(rules: &Rules) -> Self {
        let &Rules { mode, edges, speed, foods, twists, .. } = rules;
        let board = match &rules.arena {
            Arena::Open(_) if mode == Mode::Daily => return Self::Daily,
            Arena::Open(size) => BoardKey::Open(*size),
            Arena::Window(_) => BoardKey::Window,
            Arena::Level(level) => BoardKey::Level(Digest::of_level(level)),
        };
        Self::Chosen { mode, board, edges, speed, foods, twists }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Self::Chosen { mode, .. } => mode,
            Self::Daily => Mode::Daily,
        }
    }
}

impl fmt::Display for RulesKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Chosen { mode, board, edges, speed, foods, twists } = self else {
            return Mode::Daily.fmt(f);
        };
        match board {
            BoardKey::Open(size) => write!(f, "{mode} {size}"),
            BoardKey::Window => write!(f, "{mode} {WINDOW}"),
            BoardKey::Level(digest) => write!(f, "{mode} {LEVEL}{digest}"),
        }?;
        write!(f, " {edges} {speed} {foods} {twists}")
    }
}

impl FromStr for RulesKey {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        if text == Mode::Daily.name() {
            return Ok(Self::Daily);
        }
        let mut words = text.splitn(6, ' ');
        let mut word = || words.next().unwrap_or_default();
        let mut chosen = || -> Result<Self, ValueError> {
            Ok(Self::Chosen {
                mode: word().parse()?,
                board: word().parse()?,
                edges: word().parse()?,
                speed: word().parse()?,
                foods: word().parse()?,
                twists: word().parse()?,
            })
        };
        chosen().map_err(FormatError::Value)
    }
}

impl FromStr for BoardKey {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        match text.strip_prefix(LEVEL).map(str::parse) {
            Some(Ok(digest)) => Ok(Self::Level(digest)),
            _ if text == WINDOW => Ok(Self::Window),
            _ => text.parse().map(Self::Open),
        }
    }
}

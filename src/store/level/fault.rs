//! What can be wrong with a level file, in the player's language.

use std::fmt;

use tr::tr;

use super::nibbles;
use crate::game::{LevelError, Size, ValueError};
use crate::labels;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelParseError {
    /// The format needs a line that reads like this.
    MissingLine(&'static str),
    NewerVersion(u32),
    ValueError(ValueError),
    /// A key, or a start's number in the order.
    Repeated(String),
    EmptyMap,
    UnknownSymbol(char),
    UnevenRow {
        length: usize,
        first: usize,
    },
    BadSize {
        width: usize,
        height: usize,
    },
    NotNibblesSize(Size),
    /// A Nibbles warp whose block lies on something else or over the edge.
    CrampedWarp,
    Unplayable(LevelError),
    /// It would be won before the first step.
    NoRoom,
    /// Nothing says that it is meant to be a level.
    Foreign,
}

impl From<ValueError> for LevelParseError {
    fn from(error: ValueError) -> Self {
        Self::ValueError(error)
    }
}

impl From<LevelError> for LevelParseError {
    fn from(error: LevelError) -> Self {
        Self::Unplayable(error)
    }
}

impl fmt::Display for LevelParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::MissingLine(line) => tr!("the line “{line}” is missing", line),
            Self::NewerVersion(version) => {
                tr!("level format {version} needs a newer version of Coil", version)
            }
            Self::ValueError(error) => error.to_string(),
            Self::Repeated(value) => tr!("“{value}” is given twice", value),
            Self::EmptyMap => tr!("the map is empty"),
            Self::UnknownSymbol(symbol) if symbol.is_whitespace() => {
                tr!("the map has a blank in it; floor is drawn with “.”")
            }
            Self::UnknownSymbol(symbol) => {
                let code = format!("U+{:04X}", u32::from(*symbol));
                // Translators: {code} is the character's number in Unicode.
                tr!("“{symbol}” ({code}) means nothing in a map", symbol, code)
            }
            Self::UnevenRow { length, first } => {
                tr!("this row’s length is {length}, but the first row’s is {first}", length, first)
            }
            Self::BadSize { width, height } => {
                let (size, (low, high)) = (format!("{width}×{height}"), Size::SIDES.into_inner());
                tr!("the board is {size}, but sides go from {low} to {high}", size, low, high)
            }
            Self::NotNibblesSize(size) => {
                let (size, expected) = (labels::size(*size), labels::size(nibbles::size()));
                tr!("the board is {size}, but a Nibbles level is {expected}", size, expected)
            }
            Self::CrampedWarp => {
                tr!("a warp needs 2×2 cells of floor, up and left from its letter")
            }
            Self::Unplayable(error) => error.to_string(),
            Self::NoRoom => tr!("the snake can reach no free floor from its start"),
            Self::Foreign => tr!("this is neither a replay nor a level"),
        })
    }
}

impl std::error::Error for LevelParseError {}

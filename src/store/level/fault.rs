//! What can be wrong with a level file.

use crate::game::{LevelError, Size, ValueError};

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

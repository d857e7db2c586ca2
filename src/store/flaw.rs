//! What can be wrong with a file that Coil wrote.

use std::fmt;

use tr::tr;

use super::level::LevelParseError;
use super::text::{FileError, FileErrorKind};
use crate::game::ValueError;

/// Why the text of a replay, a saved run, the settings or the scores was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Foreign,
    Newer,
    CutOff,
    /// The checksum does not match.
    Edited,
    /// This key is due and is not there.
    Missing(&'static str),
    Value(ValueError),
    TooManySnakes,
    BadTurn,
    /// In the level that a replay holds.
    Level(LevelParseError),
    /// In the words of the TOML or JSON reader.
    Syntax(String),
}

impl FileError {
    pub fn format_error(&self) -> Option<&FormatError> {
        match &self.cause {
            FileErrorKind::Content(cause) => cause.downcast_ref(),
            _ => None,
        }
    }
}

impl From<FormatError> for FileErrorKind {
    fn from(error: FormatError) -> Self {
        Self::Content(Box::new(error))
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Foreign => tr!("this is not a Coil replay"),
            Self::Newer => tr!("the file is from a newer version of Coil"),
            Self::CutOff => tr!("the file is cut off before its end"),
            Self::Edited => tr!("the file was edited or damaged after it was saved"),
            // Translators: {key} is a word of the file format, such as "seed".
            Self::Missing(key) => tr!("“{key}” is missing", key),
            Self::Value(value) => value.to_string(),
            Self::TooManySnakes => crate::labels::too_many_snakes(),
            // Translators: a turn is a change of the snake's direction.
            Self::BadTurn => tr!("this is not a turn"),
            Self::Level(fault) => fault.to_string(),
            Self::Syntax(words) => words.clone(),
        })
    }
}

impl std::error::Error for FormatError {}

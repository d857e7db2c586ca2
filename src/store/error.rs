//! Why a file or its text was refused. `labels` has the messages.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use derive_more::From;

use crate::game::{LevelError, RecordError, Size, ValueError};

/// A line and a column, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    /// In characters.
    pub column: usize,
}

/// An error in a text, with its location unless it is one of the text as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub location: Option<Location>,
    pub cause: FormatError,
}

pub type ParseResult<T> = Result<T, ParseError>;

impl ParseError {
    pub fn at(line: usize, column: usize, cause: FormatError) -> Self {
        Self { location: Some(Location { line, column }), cause }
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.into(), location: self.location, kind: self.cause.into() }
    }
}

impl From<FormatError> for ParseError {
    fn from(cause: FormatError) -> Self {
        Self { location: None, cause }
    }
}

/// Why a file could not be used.
#[derive(Debug, From)]
pub enum FileErrorKind {
    Io(io::Error),
    IsFolder,
    /// A pipe, a socket or a device, which could block or be endless.
    SpecialFile,
    #[from(skip)]
    TooLarge {
        limit: u64,
    },
    Format(FormatError),
    /// The replay parses, but cannot be played.
    Record(RecordError),
    /// What was to be saved could not be produced.
    Encoding(Box<dyn Error + Send + Sync>),
}

/// A file that could not be used.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub location: Option<Location>,
    pub kind: FileErrorKind,
}

impl FileError {
    pub fn new(path: &Path, kind: impl Into<FileErrorKind>) -> Self {
        Self { path: path.into(), location: None, kind: kind.into() }
    }

    pub fn is_missing(&self) -> bool {
        matches!(&self.kind, FileErrorKind::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// Why the text of a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum FormatError {
    NotReplay,
    Newer,
    Truncated,
    /// The checksum does not match.
    Corrupt,
    /// A mail program has moved the line ends.
    Rewrapped,
    NotUtf8,
    MissingKey(&'static str),
    /// A setting that belongs to no table, but is in one.
    Misplaced(String),
    /// A setting's value that would be good in quotes.
    Unquoted(String),
    #[from]
    Value(ValueError),
    TooManySnakes,
    BadTurn,
    /// The TOML parser's message.
    Syntax(String),
    /// The line that the level format requires.
    MissingLine(&'static str),
    NewerLevel(u32),
    /// The level uses what came with this version, and declares an older one.
    OlderLevel(u32),
    /// A key, or a start's number in the order.
    Duplicate(String),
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
    NotNibblesSize {
        size: Size,
        expected: Size,
    },
    /// A Nibbles warp whose 2×2 block overlaps something else or the edge.
    NoRoomForWarp,
    #[from]
    Level(LevelError),
    /// The level would be won before the first step.
    NoFreeFloor,
    /// Likewise, because all of its free floor is barren.
    NoFertileFloor,
    /// Neither the extension nor the first line is that of a level.
    UnknownFileType,
}

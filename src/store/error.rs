//! Why a file or its text was refused. `labels` has the messages.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use crate::game::{LevelError, Size, ValueError};

/// A line and a column, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    /// In characters.
    pub column: usize,
}

/// An error in a text, with its location if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<C> {
    pub location: Option<Location>,
    pub cause: C,
}

impl<C> Located<C> {
    /// An error of the text as a whole.
    pub fn new(cause: C) -> Self {
        Self { location: None, cause }
    }

    pub fn at(line: usize, column: usize, cause: C) -> Self {
        Self { location: Some(Location { line, column }), cause }
    }
}

impl<C: Error + Send + Sync + 'static> Located<C> {
    pub fn in_file(self, path: &Path) -> FileError {
        let kind = FileErrorKind::Content(Box::new(self.cause));
        FileError { path: path.into(), location: self.location, kind }
    }
}

/// Why a file could not be used.
#[derive(Debug)]
pub enum FileErrorKind {
    Io(io::Error),
    IsFolder,
    /// A pipe, a socket or a device, which could block or be endless.
    SpecialFile,
    TooLarge {
        limit: u64,
    },
    /// The cause of a [`Located`].
    Content(Box<dyn Error + Send + Sync>),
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

    pub fn format_error(&self) -> Option<&FormatError> {
        match &self.kind {
            FileErrorKind::Content(cause) => cause.downcast_ref(),
            _ => None,
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(&self.kind, FileErrorKind::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Why the text of a file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    NotReplay,
    Newer,
    Truncated,
    /// The checksum does not match.
    Corrupt,
    MissingKey(&'static str),
    Value(ValueError),
    TooManySnakes,
    BadTurn,
    /// The TOML parser's message.
    Syntax(String),
    /// The line that the level format requires.
    MissingLine(&'static str),
    NewerLevel(u32),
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
    Level(LevelError),
    /// The level would be won before the first step.
    NoFreeFloor,
    /// Neither the extension nor the first line is that of a level.
    UnknownFileType,
}

pub type ParseResult<T> = Result<T, Located<FormatError>>;

impl From<ValueError> for FormatError {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}

impl From<LevelError> for FormatError {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<FormatError> for FileErrorKind {
    fn from(error: FormatError) -> Self {
        Self::Content(Box::new(error))
    }
}

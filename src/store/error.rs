//! Why a file or its text was refused. `labels` has the messages.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use crate::game::{LevelError, Size, ValueError};

/// Where something stands in a text, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    /// In characters.
    pub column: usize,
}

/// What a reader found wrong with a text. Each format has its own kind of cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<C> {
    pub location: Option<Location>,
    pub cause: C,
}

impl<C> Located<C> {
    /// A mistake of the text as a whole.
    pub fn new(cause: C) -> Self {
        Self { location: None, cause }
    }

    pub fn at(line: usize, column: usize, cause: C) -> Self {
        Self { location: Some(Location { line, column }), cause }
    }
}

impl<C: Error + Send + Sync + 'static> Located<C> {
    pub fn in_file(self, path: &Path) -> FileError {
        let cause = FileErrorKind::Content(Box::new(self.cause));
        FileError { path: path.into(), location: self.location, cause }
    }
}

/// Why a file could not be used.
#[derive(Debug)]
pub enum FileErrorKind {
    Io(io::Error),
    Folder,
    /// A pipe, a socket or a device, which may never end or never answer.
    Special,
    TooLarge {
        limit: u64,
    },
    /// The cause of a [`Located`].
    Content(Box<dyn Error + Send + Sync>),
}

/// A file that could not be used. It displays as one line that is safe in a terminal.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub location: Option<Location>,
    pub cause: FileErrorKind,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<FileErrorKind>) -> Self {
        Self { path: path.into(), location: None, cause: cause.into() }
    }

    pub fn format_error(&self) -> Option<&FormatError> {
        match &self.cause {
            FileErrorKind::Content(cause) => cause.downcast_ref(),
            _ => None,
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(&self.cause, FileErrorKind::Io(error) if error.kind() == io::ErrorKind::NotFound)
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
    /// In the words of the TOML or JSON reader.
    Syntax(String),
    /// The format needs a line that reads like this.
    MissingLine(&'static str),
    NewerLevel(u32),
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
    NotNibblesSize {
        size: Size,
        expected: Size,
    },
    /// A Nibbles warp whose block lies on something else or over the edge.
    CrampedWarp,
    Unplayable(LevelError),
    /// It would be won before the first step.
    NoRoom,
    /// Nothing says that it is meant to be a level.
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
        Self::Unplayable(error)
    }
}

impl From<FormatError> for FileErrorKind {
    fn from(error: FormatError) -> Self {
        Self::Content(Box::new(error))
    }
}

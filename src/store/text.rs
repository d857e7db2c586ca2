//! Reading a player's file as text, and saying what is wrong with it.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::iter::FlatMap;
use std::path::{Path, PathBuf};
use std::str::{self, Split};

use tr::tr;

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

    pub fn is_missing(&self) -> bool {
        matches!(&self.cause, FileErrorKind::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// The text of a file of at most `limit` bytes: UTF-8, unless a byte-order mark says otherwise.
pub fn read(path: &Path, limit: u64) -> Result<String, FileError> {
    let bytes = read_bytes(path, limit).map_err(|cause| FileError::new(path, cause))?;
    Ok(decode(&bytes))
}

/// Enough of a file's text to tell its kind and version, however large it is.
pub(super) fn peek(path: &Path) -> Result<String, FileErrorKind> {
    const BYTES: u64 = 1024;
    FileErrorKind::unless_file(fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(BYTES).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileErrorKind> {
    // Asked before opening, because opening a pipe waits for a writer.
    let metadata = FileErrorKind::unless_file(fs::metadata(path)?)?;
    if metadata.len() > limit {
        return Err(FileErrorKind::TooLarge { limit });
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // A file can hold more than it says, or grow meanwhile.
    let length = File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if length as u64 > limit { Err(FileErrorKind::TooLarge { limit }) } else { Ok(bytes) }
}

pub(super) type Lines<'a> =
    FlatMap<str::Lines<'a>, Split<'a, char>, fn(&'a str) -> Split<'a, char>>;

/// The lines of a text, however they end.
pub(super) fn lines(text: &str) -> Lines<'_> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// `text` with a stand-in for each character that a terminal would obey rather than show.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, "\u{fffd}").into()
    } else {
        text.into()
    }
}

impl FileErrorKind {
    pub(super) fn unless_file(metadata: fs::Metadata) -> Result<fs::Metadata, Self> {
        match metadata {
            _ if metadata.is_file() => Ok(metadata),
            _ if metadata.is_dir() => Err(Self::Folder),
            _ => Err(Self::Special),
        }
    }
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for FileErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => {
                // The C library's wording is translated already; the number after it helps nobody.
                let words = error.to_string();
                f.write_str(words.split(" (os error").next().unwrap_or_default())
            }
            Self::Folder => f.write_str(&tr!("this is a folder, not a file")),
            Self::Special => f.write_str(&tr!("this is a pipe or a device, not a file")),
            Self::TooLarge { limit } => {
                let size = glib::format_size_full(*limit, glib::FormatSizeFlags::IEC_UNITS);
                f.write_str(&tr!("the file is larger than the limit of {size}", size))
            }
            Self::Content(cause) => cause.fmt(f),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (file, cause) = (self.path.display(), &self.cause);
        f.write_str(&printable(&match self.location {
            Some(Location { line, column }) => {
                tr!("{file}, line {line}, column {column}: {cause}", file, line, column, cause)
            }
            // Translators: a file's name, and what is wrong with the file.
            None => tr!("{file}: {cause}", file, cause),
        }))
    }
}

impl Error for FileError {}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    fn read_back(bytes: &[u8], limit: u64) -> Result<String, FileError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        read(file.path(), limit)
    }

    #[test]
    fn a_byte_order_mark_names_the_encoding() {
        for bytes in
            [&b"\xc3\xa9"[..], b"\xef\xbb\xbf\xc3\xa9", b"\xff\xfe\xe9\0", b"\xfe\xff\0\xe9"]
        {
            assert_eq!(read_back(bytes, 9).unwrap(), "é");
        }
    }

    #[test]
    fn the_limit_is_the_last_size_allowed() {
        assert_eq!(read_back(b"1234", 4).unwrap(), "1234");
        assert!(matches!(
            read_back(b"12345", 4).unwrap_err().cause,
            FileErrorKind::TooLarge { limit: 4 }
        ));
    }

    #[test]
    fn folders_pipes_and_devices_are_refused_without_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(matches!(read(folder.path(), 9).unwrap_err().cause, FileErrorKind::Folder));
        assert!(matches!(read(&pipe, 9).unwrap_err().cause, FileErrorKind::Special));
        assert!(matches!(
            read(Path::new("/dev/zero"), 9).unwrap_err().cause,
            FileErrorKind::Special
        ));
    }

    #[test]
    fn an_error_is_one_printable_line() {
        let error = Located::at(2, 3, io::Error::other("bad")).in_file(Path::new("a\x1b[2J\n"));
        assert_eq!(error.to_string(), "a\u{fffd}[2J\u{fffd}, line 2, column 3: bad");
    }
}

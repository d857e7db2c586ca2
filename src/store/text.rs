//! Reading a player's file as text, and saying what is wrong with it.

use std::fs::{self, File};
use std::io::Read;
use std::iter::FlatMap;
use std::path::Path;
use std::str::{self, Split};

use super::{FileError, FileErrorKind};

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

impl FileErrorKind {
    pub(super) fn unless_file(metadata: fs::Metadata) -> Result<fs::Metadata, Self> {
        match metadata {
            _ if metadata.is_file() => Ok(metadata),
            _ if metadata.is_dir() => Err(Self::Folder),
            _ => Err(Self::Special),
        }
    }
}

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
}

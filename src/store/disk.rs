//! Size-limited reads, folder locks and atomic writes. A crash leaves the old file or the new one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::{FileError, FileErrorKind};

/// As many symbolic links in a row as Linux itself follows.
const MAX_LINKS: usize = 40;
const TEMP_EXTENSION: &str = "tmp";

/// A file's text, with U+FFFD in place of any bytes that are not UTF-8.
#[derive(Debug)]
pub struct Text {
    pub text: String,
    /// Whether there were such bytes.
    pub is_lossy: bool,
}

impl Text {
    pub fn read(path: &Path, limit: u64) -> Result<Self, FileError> {
        Ok(match String::from_utf8(read_bytes(path, limit)?) {
            Ok(text) => Self { text, is_lossy: false },
            Err(error) => {
                Self { text: String::from_utf8_lossy(error.as_bytes()).into(), is_lossy: true }
            }
        })
    }

    /// Whether this part of the text has lost characters.
    pub fn is_garbled(&self, part: &str) -> bool {
        self.is_lossy && part.contains(char::REPLACEMENT_CHARACTER)
    }
}

/// The text of a file in which stray bytes need no error of their own.
pub fn read(path: &Path, limit: u64) -> Result<String, FileError> {
    Text::read(path, limit).map(|file| file.text)
}

/// A file of at most `limit` bytes. One with a byte-order mark is converted to plain UTF-8.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let bytes = read_limited(path, limit).map_err(|cause| FileError::new(path, cause))?;
    Ok(match Encoding::for_bom(&bytes) {
        None => bytes,
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some(_) => decode(&bytes).into(),
    })
}

/// The start of a file's text, enough for its format and version.
/// It is empty if the file cannot be read.
pub fn peek(path: &Path) -> String {
    read_start(path, 1024)
}

/// As [`peek`], with the first `length` bytes.
pub fn read_start(path: &Path, length: u64) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
    }
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, FileErrorKind> {
    // Checked before opening, because opening a pipe waits for a writer.
    let metadata = require_file(fs::metadata(path)?)?;
    if metadata.len() > limit {
        return Err(FileErrorKind::TooLarge { limit });
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // A file can be longer than its metadata says, or grow meanwhile.
    let length = File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if length as u64 > limit { Err(FileErrorKind::TooLarge { limit }) } else { Ok(bytes) }
}

/// Locks `folder` against other threads and processes, until the returned file is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    create_folder(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Creates a folder and its parents, durably.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(sync_parent)
}

/// Replaces the file at `path`, or the one that it links to, durably and atomically.
/// The caller holds the folder's [`lock`].
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileErrorKind> {
    let target = follow_links(path);
    let old = existing_file(&target)?;
    // A fixed name, so that the next write removes what a killed process left.
    let temp = sibling(&target, ".", TEMP_EXTENSION);
    let _ = fs::remove_file(&temp);
    let mut file = File::create_new(&temp)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(contents.as_ref())
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&temp, &target))
        .inspect_err(|_| drop(fs::remove_file(&temp)))?;
    Ok(sync_parent(&target)?)
}

/// As [`write_atomic`], outside Coil's folders. It locks the folder itself, to leave no lock file.
pub fn write_external(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileErrorKind> {
    // Not every file system can lock a folder, and that is no reason not to save.
    let _lock = File::open(parent(&follow_links(path))).inspect(|folder| drop(folder.lock()));
    write_atomic(path, contents)
}

/// Adds a line to a file, which begins with `header` if it is new.
pub fn append(path: &Path, header: &str, line: &str) -> Result<(), FileErrorKind> {
    let length = existing_file(path)?.map_or(0, |file| file.len());
    if length == 0 {
        return write_atomic(path, format!("{header}\n{line}\n"));
    }
    let mut file = File::options().read(true).append(true).open(path)?;
    let mut last = [0];
    file.read_exact_at(&mut last, length - 1)?;
    // The last line may be incomplete after a crash, and this one must not be joined to it.
    let gap = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{gap}{line}\n").as_bytes())?;
    Ok(file.sync_data()?)
}

/// Renames a file to the first unused `NAME.damaged[-N]`, and returns that path.
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let target = follow_links(path);
    let mut aside = sibling(&target, "", "damaged");
    let mut number = 1;
    while aside.is_symlink() || aside.exists() {
        number += 1;
        aside = sibling(&target, "", &format!("damaged-{number}"));
    }
    rename(&target, &aside)?;
    Ok(aside)
}

/// Renames a file within its folder, durably.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_parent(to)
}

/// Removes a file, if it is still there.
pub fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}

/// The paths in a folder, or none if it cannot be read.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Cleans a locked folder whose file names do not recur, so that no later write would do it.
pub fn remove_temp_files(folder: &Path) {
    for temp in list(folder).filter(|path| path.extension() == Some(TEMP_EXTENSION.as_ref())) {
        let _ = fs::remove_file(temp);
    }
}

/// The metadata of a regular file, if there is one. Anything else must not be replaced.
fn existing_file(path: &Path) -> Result<Option<fs::Metadata>, FileErrorKind> {
    match fs::metadata(path) {
        Ok(metadata) => require_file(metadata).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn require_file(metadata: fs::Metadata) -> Result<fs::Metadata, FileErrorKind> {
    match metadata {
        _ if metadata.is_file() => Ok(metadata),
        _ if metadata.is_dir() => Err(FileErrorKind::IsFolder),
        _ => Err(FileErrorKind::SpecialFile),
    }
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is yet to be created.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = parent(&path).join(target);
    }
    path
}

fn sibling(path: &Path, prefix: &str, extension: &str) -> PathBuf {
    let mut name = OsString::from(prefix);
    name.extend([path.file_name().unwrap_or_default(), ".".as_ref(), extension.as_ref()]);
    path.with_file_name(name)
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn sync_parent(path: &Path) -> io::Result<()> {
    match File::open(parent(path)).and_then(|folder| folder.sync_all()) {
        // Network and portal file systems cannot sync a folder.
        Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(()),
        result => result,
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
            read_back(b"12345", 4).unwrap_err().kind,
            FileErrorKind::TooLarge { limit: 4 }
        ));
    }

    #[test]
    fn folders_pipes_and_devices_are_refused_without_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(matches!(read(folder.path(), 9).unwrap_err().kind, FileErrorKind::IsFolder));
        assert!(matches!(read(&pipe, 9).unwrap_err().kind, FileErrorKind::SpecialFile));
        assert!(matches!(
            read(Path::new("/dev/zero"), 9).unwrap_err().kind,
            FileErrorKind::SpecialFile
        ));
    }
}

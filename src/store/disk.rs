//! The one safe writer: a file is always either what it was or what it was to become.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::{FileError, FileErrorKind};

/// As many symbolic links in a row as Linux itself follows.
const MAX_LINKS: usize = 40;
const DRAFT_EXTENSION: &str = "tmp";

/// The text of a file of at most `limit` bytes: UTF-8, unless a byte-order mark says otherwise.
pub fn read(path: &Path, limit: u64) -> Result<String, FileError> {
    read_text(path, limit).map_err(|cause| FileError::new(path, cause))
}

/// Enough of a file's text to tell its kind and version, however large it is.
/// It is empty if the file cannot be read.
pub fn peek(path: &Path) -> String {
    const BYTES: u64 = 1024;
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(BYTES).read_to_end(&mut bytes));
    }
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn read_text(path: &Path, limit: u64) -> Result<String, FileErrorKind> {
    // Checked before opening, because opening a pipe waits for a writer.
    let metadata = require_file(fs::metadata(path)?)?;
    if metadata.len() > limit {
        return Err(FileErrorKind::TooLarge { limit });
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // A file can be longer than its metadata says, or grow meanwhile.
    let length = File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if length as u64 > limit { Err(FileErrorKind::TooLarge { limit }) } else { Ok(decode(&bytes)) }
}

/// Waits until no other thread or process is changing `folder`. Dropping the file lets them in.
pub fn lock(folder: &Path) -> io::Result<File> {
    make_folder(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Makes a folder and its parents, so that they outlast a power cut.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(sync_parent)
}

/// Replaces the file at `path`, or the one that it links to, durably and in one step.
/// The caller holds the folder's [`lock`].
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileErrorKind> {
    let target = follow_links(path);
    let old = existing_file(&target)?;
    // Always the same name, so that what a killed process left is cleared by the next write.
    let draft = sibling(&target, ".", DRAFT_EXTENSION);
    let _ = fs::remove_file(&draft);
    let mut file = File::create_new(&draft)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(contents.as_ref())
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft)))?;
    Ok(sync_parent(&target)?)
}

/// As [`write`], in a folder of the player's, where no lock file belongs.
pub fn write_as_guest(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileErrorKind> {
    // Not every file system can lock a folder, and that is no reason not to save.
    let _lock = File::open(parent(&follow_links(path))).inspect(|folder| drop(folder.lock()));
    write(path, contents)
}

/// Adds a line to a file, which begins with `heading` if it is new.
pub fn append(path: &Path, heading: &str, line: &str) -> Result<(), FileErrorKind> {
    let length = existing_file(path)?.map_or(0, |file| file.len());
    if length == 0 {
        return write(path, format!("{heading}\n{line}\n"));
    }
    let mut file = File::options().read(true).append(true).open(path)?;
    let mut last = [0];
    file.read_exact_at(&mut last, length - 1)?;
    // A line that was torn must not swallow this one.
    let gap = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{gap}{line}\n").as_bytes())?;
    Ok(file.sync_data()?)
}

/// Gives a file a name that nothing else has or will take, and tells which.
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

/// What a folder holds; nothing, if it cannot be read.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Removes what killed writers left in a locked folder whose files never have the same name twice.
pub fn remove_drafts(folder: &Path) {
    for draft in list(folder).filter(|path| path.extension() == Some(DRAFT_EXTENSION.as_ref())) {
        let _ = fs::remove_file(draft);
    }
}

/// Refuses anything but a plain file, or none: a device must not be replaced.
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
        _ if metadata.is_dir() => Err(FileErrorKind::Folder),
        _ => Err(FileErrorKind::Special),
    }
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is yet to be made.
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

//! The one safe writer: a file is always either what it was or what it was to become.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::FileErrorKind;

/// As many symbolic links in a row as Linux itself follows.
const MAX_LINKS: usize = 40;
const DRAFT_EXTENSION: &str = "tmp";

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
        Ok(metadata) => FileErrorKind::unless_file(metadata).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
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

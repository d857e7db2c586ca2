//! One call's access to a folder: its lock, its notices, and the handling of bad files.

use std::fs::File;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use super::{FileError, FileErrorKind, FormatError, ParseError, ParseResult, disk};

/// A problem with a file that the player should be told about. None stops the game.
#[derive(Debug)]
pub enum Notice {
    /// A damaged file has been renamed, and a fresh one takes its place.
    MovedAside {
        error: FileError,
        to: PathBuf,
    },
    /// A file from a newer version is neither used nor changed.
    Newer(PathBuf),
    /// A file, or a line of the history, could not be read and stays as it is.
    NotRead(FileError),
    /// The settings were read, except for these lines, which stay as they are.
    BadLines {
        path: PathBuf,
        errors: Vec<ParseError>,
    },
    NotSaved(FileError),
    /// The scores were older than the history or the replays, and have been completed from them.
    Recovered,
}

impl Notice {
    fn path(&self) -> Option<&Path> {
        match self {
            Self::Recovered => None,
            Self::Newer(path) | Self::BadLines { path, .. } => Some(path),
            Self::MovedAside { error, .. } | Self::NotRead(error) | Self::NotSaved(error) => {
                Some(&error.path)
            }
        }
    }
}

/// A result that is always usable, and the problems met in getting it.
#[derive(Debug)]
#[must_use = "the player must see the notices"]
pub struct WithNotices<T> {
    pub value: T,
    pub notices: Vec<Notice>,
}

impl<T> WithNotices<T> {
    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> WithNotices<U> {
        WithNotices { value: f(self.value), notices: self.notices }
    }

    /// Returns the value, and adds the notices to others.
    pub fn collect_into(self, notices: &mut Vec<Notice>) -> T {
        notices.extend(self.notices);
        self.value
    }
}

impl<T> From<T> for WithNotices<T> {
    fn from(value: T) -> Self {
        Self { value, notices: Vec::new() }
    }
}

/// Why a file cannot be read or written. The transaction holds the notice that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessError {
    /// It is from a newer version, so trying again will not help.
    Newer,
    Failed,
}

pub type AccessResult<T = ()> = Result<T, AccessError>;

#[derive(Debug)]
pub struct Transaction<'a> {
    folder: &'a Path,
    /// Tried once at most: a retry would guard a write, but not the read before it.
    lock: Option<AccessResult<File>>,
    notices: Vec<Notice>,
}

impl<'a> Transaction<'a> {
    /// Takes the lock only before the first change. Reads need none, as all writes are atomic.
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, lock: None, notices: Vec::new() }
    }

    /// Takes the lock now, to cover the reads too. If that fails, only the changes fail.
    pub fn locked(folder: &'a Path) -> Self {
        let mut transaction = Self::new(folder);
        let _ = transaction.lock();
        transaction
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn finish<T>(self, value: T) -> WithNotices<T> {
        WithNotices { value, notices: self.notices }
    }

    /// The content of a file, unless it is missing, empty, or damaged and now moved aside.
    pub fn load<T>(
        &mut self,
        path: &Path,
        limit: u64,
        parse: impl Fn(&str) -> ParseResult<T>,
    ) -> AccessResult<Option<T>> {
        let error = match read(path, limit, &parse) {
            Ok(content) => return Ok(content),
            Err(error) => error,
        };
        let damaged =
            matches!(error.kind, FileErrorKind::Format(_) | FileErrorKind::TooLarge { .. });
        if matches!(error.kind, FileErrorKind::Format(FormatError::Newer)) {
            return Err(self.report_newer(path));
        } else if damaged && self.lock.is_none() {
            // Another process may have moved it aside and saved a good one by now.
            let _ = self.lock();
            return self.load(path, limit, parse);
        } else if damaged
            && self.lock().is_ok()
            && let Ok(to) = disk::move_aside(path)
        {
            self.notify(Notice::MovedAside { error, to });
            return Ok(None);
        }
        self.notify(Notice::NotRead(error));
        Err(AccessError::Failed)
    }

    /// Runs `change` under the lock, and reports a failure as one to save `path`.
    pub fn modify<E: Into<FileErrorKind>>(
        &mut self,
        path: &Path,
        change: impl FnOnce() -> Result<(), E>,
    ) -> AccessResult {
        self.lock()?;
        change().map_err(|cause| self.report_failure(path, cause))
    }

    pub fn report_newer(&mut self, path: &Path) -> AccessError {
        self.notify(Notice::Newer(path.into()));
        AccessError::Newer
    }

    pub fn notify(&mut self, notice: Notice) {
        // One call may read the same file several times.
        let is_same = |known: &Notice| {
            discriminant(known) == discriminant(&notice) && known.path() == notice.path()
        };
        if !self.notices.iter().any(is_same) {
            self.notices.push(notice);
        }
    }

    pub fn lock(&mut self) -> AccessResult {
        if self.lock.is_none() {
            let lock = disk::lock(self.folder);
            self.lock = Some(lock.map_err(|error| self.report_failure(self.folder, error)));
        }
        if let Some(Ok(_)) = self.lock { Ok(()) } else { Err(AccessError::Failed) }
    }

    fn report_failure(&mut self, path: &Path, cause: impl Into<FileErrorKind>) -> AccessError {
        // A full disk fails every write, and the player needs to hear it once.
        if !self.notices.iter().any(|notice| matches!(notice, Notice::NotSaved(_))) {
            self.notify(Notice::NotSaved(FileError::new(path, cause)));
        }
        AccessError::Failed
    }
}

/// The content of a file, unless it is missing or empty. This changes nothing.
pub fn read<T>(
    path: &Path,
    limit: u64,
    parse: impl Fn(&str) -> ParseResult<T>,
) -> Result<Option<T>, FileError> {
    match disk::read(path, limit) {
        Ok(text) if text.trim().is_empty() => Ok(None),
        Ok(text) => parse(&text).map(Some).map_err(|error| error.in_file(path)),
        Err(error) if error.is_missing() => Ok(None),
        Err(error) => Err(error),
    }
}

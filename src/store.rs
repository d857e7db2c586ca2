//! The files: players, settings, scores, history, saved runs, replays and levels.
//!
//! A [`Store`] is only the paths of its folders. Each call reads what it needs, and
//! one that changes anything holds its folder's lock from the read to the write, so
//! two processes lose nothing. Every call blocks; those that write belong on a worker thread.
//!
//! A file error never stops the game: a call returns what it could read, with [`Notice`]s
//! for the player. There are three layers. `disk` reads and writes atomically, `transaction`
//! locks and handles a missing, damaged or newer file, and each kind of file has its own
//! module on top. `labels` has all messages, and `docs/files.md` has the formats.
//!
//! ```
//! use coil::game::Mode;
//! use coil::store::Store;
//!
//! let folder = tempfile::tempdir()?;
//! let store = Store::at(folder.path());
//! let saved = store.update_settings(|settings| settings.mode = Mode::Rush);
//! assert!(saved.notices.is_empty());
//! assert_eq!(store.settings().value.mode, Mode::Rush);
//! # std::io::Result::Ok(())
//! ```

pub mod campaign;
mod check;
mod checksummed;
mod digest;
mod disk;
mod document;
mod error;
mod history;
mod job;
pub mod level;
pub mod library;
mod lines;
mod mail;
mod players;
mod recording;
pub mod replay;
mod rules_key;
mod runs;
mod scores;
mod serialization;
mod settings;
mod settings_change;
mod transaction;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use directories::ProjectDirs;

use self::mail::{Attachment, Mail};
use crate::game::{Level, Record};

pub use check::{Check, ResumedRun};
pub use digest::Digest;
pub use error::{FileError, FileErrorKind, FormatError, Location, ParseError, ParseResult};
pub use history::{History, Statistics};
pub use job::{FinishedRun, Job, Reply, Startup};
pub use players::{PlayerId, Players, Profile};
pub use replay::save_replay;
pub use rules_key::{BoardKey, RuleValues, RulesKey};
pub use runs::{MAX_SAVED_RUNS, SavedRun};
pub use scores::{DailyScores, Entry, MergedTable, Scores, Standing, Table};
pub use settings::{Settings, WindowState};
pub use settings_change::SettingsChange;
pub use transaction::{Notice, WithNotices};

/// The folders of one player's files. Creating it touches no file.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    /// Holds the levels, and every player's `data`.
    shared: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The first player's: see [`Store::of`].
    pub fn for_user() -> Self {
        match ProjectDirs::from("org", "coilgame", "Coil") {
            Some(dirs) => Self { config: dirs.config_dir().into(), ..Self::at(dirs.data_dir()) },
            // No file can be created there, so with no home folder each save fails and is reported.
            None => Self::at("/dev/null"),
        }
    }

    /// Keeps everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { config: data.clone(), shared: data.clone(), data }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// Its turns are not checked until [`Record::replay`].
    Replay(Record),
    Level(Arc<Level>),
}

/// Reads a replay, whatever its extension, or else a level. This changes no file.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    if is_replay(path) {
        return replay::read(path).map(Opened::Replay);
    }
    let is_named_replay =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(replay::EXTENSION));
    match level::read(path) {
        Ok(level) => Ok(Opened::Level(Arc::new(level))),
        // The name promises a replay, so give the error of the replay parser.
        Err(_) if is_named_replay => replay::read(path).map(Opened::Replay),
        Err(error) => Err(error),
    }
}

/// Whether [`open`] takes the file for a replay, judged by its first bytes.
pub fn is_replay(path: &Path) -> bool {
    // A greeting may be as long here as in a level file.
    let start = disk::read_start(path, level::MAX_BYTES);
    match Mail::find(&start) {
        Some(mail) => mail.attachment == Attachment::Replay,
        None => replay::REPLAY.has_header(&start),
    }
}

/// Saves what `write` produces at a path of the player's choice. A failure leaves the old file.
pub fn save<E: Error + Send + Sync + 'static>(
    path: &Path,
    write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
) -> Result<(), FileError> {
    let mut contents = Vec::new();
    write(&mut contents)
        .map_err(|error| FileError::new(path, FileErrorKind::Encoding(error.into())))?;
    disk::write_external(path, contents).map_err(|cause| FileError::new(path, cause))
}

/// Seconds since 1970, the unit of all stored dates.
pub fn unix_time(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

//! Opening a file that may be a replay or a level.

use std::path::Path;
use std::sync::Arc;

use super::{FileError, level, replay, text};
use crate::game::{Level, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// Whether its turns are possible shows when it is played: see [`Record::replay`].
    Replay(Record),
    Level(Arc<Level>),
}

/// Reads a replay, under whatever name, or else a level. Nothing stored is changed.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    if is_replay(path) {
        return replay::read(path).map(Opened::Replay);
    }
    let is_named_replay =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(replay::EXTENSION));
    match level::read(path) {
        Ok(level) => Ok(Opened::Level(Arc::new(level))),
        // What is wrong with it as a level would only puzzle someone who was sent a replay.
        Err(_) if is_named_replay => replay::read(path).map(Opened::Replay),
        Err(error) => Err(error),
    }
}

/// Whether [`open`] takes the file for a replay, judged by its first bytes.
pub fn is_replay(path: &Path) -> bool {
    text::peek(path).is_ok_and(|start| replay::REPLAY.begins(&start))
}

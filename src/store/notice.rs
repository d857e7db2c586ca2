//! What the player should be told about their files. None of it stops the game.

use std::path::{Path, PathBuf};

use super::FileError;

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
    NotSaved(FileError),
}

impl Notice {
    pub(super) fn path(&self) -> &Path {
        match self {
            Self::Newer(path) => path,
            Self::MovedAside { error, .. } | Self::NotRead(error) | Self::NotSaved(error) => {
                &error.path
            }
        }
    }
}

/// The best answer that the files allow, and what went wrong on the way to it.
#[derive(Debug)]
#[must_use = "the player must see the notices"]
pub struct WithNotices<T> {
    pub value: T,
    pub notices: Vec<Notice>,
}

//! What the player should be told about their files. None of it stops the game.

use std::fmt;
use std::path::PathBuf;

use tr::tr;

use super::text::{FileError, printable};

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

/// The best answer that the files allow, and what went wrong on the way to it.
#[derive(Debug)]
#[must_use = "the player must see the notices"]
pub struct WithNotices<T> {
    pub value: T,
    pub notices: Vec<Notice>,
}

impl<T> WithNotices<T> {
    /// The value, once `show` has had each notice.
    pub fn tell(self, show: impl FnMut(Notice)) -> T {
        self.notices.into_iter().for_each(show);
        self.value
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::MovedAside { error, to } => {
                let name = to.file_name().unwrap_or_default().display();
                // Translators: {error} names the file and says what is wrong with it.
                tr!("A damaged file was moved aside as “{name}” ({error})", name, error)
            }
            Self::Newer(path) => tr!(
                "“{name}” is from a newer version of Coil, so nothing is read from it or saved in it",
                name = path.file_name().unwrap_or_default().display()
            ),
            Self::NotRead(FileError { path, location, cause }) => {
                let line = location.map(|location| format!(":{}", location.line)).unwrap_or_default();
                let file = format!("{}{line}", path.display());
                tr!("Could not read {file}: {cause}", file, cause)
            }
            Self::NotSaved(FileError { path, cause, .. }) => {
                tr!("Could not save {file}: {cause}", file = path.display(), cause)
            }
        }))
    }
}

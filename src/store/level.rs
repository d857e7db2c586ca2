//! Level files: Coil's own, and those of GNOME Nibbles and nSnake.
//!
//! All three draw the board as text, so they share the line reader and the map parser,
//! and differ in their symbols and in the lines around the map. Only Coil's own
//! format is written, and it holds any [`Level`] exactly. See `docs/levels.md`.

mod header;
mod mailed;
mod map;
mod native;
mod nibbles;
mod nsnake;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub(super) use native::{oldest_version, parse_lines};
pub use native::{parse, to_text};

use super::{FileError, FormatError, ParseError, ParseResult, disk};
use crate::game::{Game, Level, Mode, Rules, Seed, Start, Tile, named_enum};

/// Several times what the largest board takes in any encoding.
pub const MAX_BYTES: u64 = 256 * 1024;

named_enum! {
    /// A kind of level file. Its name is its extension.
    LevelFormat {
        Coil = "coil-level",
        Nibbles = "gnl",
        Nsnake = "nsnake",
    }
}

impl LevelFormat {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    pub fn parse(self, text: &str) -> ParseResult<Level> {
        match self {
            Self::Coil => native::parse(text),
            Self::Nibbles => nibbles::parse(text),
            Self::Nsnake => nsnake::parse(text),
        }
    }
}

/// Reads a file in the format of its extension, or else in Coil's own, which may be in a message.
/// A level with no name takes the file's.
pub fn read(path: &Path) -> Result<Level, FileError> {
    let file = disk::Text::read(path, MAX_BYTES)?;
    let level = match LevelFormat::of(path) {
        None if !native::has_header(&file.text) && mailed::find(&file.text).is_none() => {
            Err(FormatError::UnknownFileType.into())
        }
        None | Some(LevelFormat::Coil) => mailed::parse(&file),
        Some(format) => format.parse(&file.text).map_err(|error| match error.cause {
            FormatError::UnknownSymbol(char::REPLACEMENT_CHARACTER) if file.is_lossy => {
                ParseError { cause: FormatError::NotUtf8, ..error }
            }
            _ => error,
        }),
    };
    let level = level.and_then(require_free_floor).map_err(|error| error.in_file(path))?;
    Ok(match path.file_stem() {
        // nSnake's files have no set encoding, and are not the player's to mend.
        Some(stem) if level.name.is_empty() || file.is_garbled(&level.name) => {
            level.named(stem.to_string_lossy().into_owned())
        }
        _ => level,
    })
}

fn require_free_floor(level: Level) -> ParseResult<Level> {
    let Start { head, heading } = level.starts[0];
    let ahead = level.size().neighbour(head, heading, level.edges);
    // Nearly every level has floor straight ahead, which saves setting up a game.
    if ahead.is_some_and(|cell| level.tiles[cell] == Tile::Floor) {
        return Ok(level);
    }
    let rules = Rules::of(Mode::Classic).on_level(Arc::new(level.clone()).unmarked());
    match Game::new(rules, Seed(0)).position() {
        start if start.outcome().is_none() => Ok(level),
        start if start.free().is_empty() => Err(FormatError::NoFreeFloor.into()),
        _ => Err(FormatError::NoFertileFloor.into()),
    }
}

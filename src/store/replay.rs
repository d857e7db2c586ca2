//! `.coil` files: a whole [`Record`] as a few lines of text. See `docs/files.md`.
//!
//! There is no score in the file. Reading does not play the game either: whether
//! the turns are possible shows in [`Record::replay`], which every user of a record calls.

mod sealed;
mod turns;

use std::path::Path;
use std::sync::Arc;

use sealed::Reader;
pub(super) use sealed::{Kind, Writer};

use super::transaction::{AccessError, Transaction};
use super::{FileError, FileErrorKind, FormatError, Located, Location, disk, level, text, values};
use crate::game::{Arena, Expected, Level, Lineup, Record, Rules, ValueError};

pub const EXTENSION: &str = "coil";
/// Over twice what a fixed round trip takes, at its unluckiest, to fill the largest board.
pub const MAX_STEPS: u32 = 300_000_000;
/// Room for 130 million turns.
pub const MAX_BYTES: u64 = 256 << 20;

pub(super) const REPLAY: Kind = Kind("coil-replay");
const WINDOW: &str = "window ";
const LEVEL: &str = "level";
/// Stands before each line of the level, so that none can be taken for the replay's own.
const LEVEL_MARGIN: &str = "|";

/// ```
/// use coil::game::{Mode, Record, Rules, Seed};
/// use coil::store::replay;
///
/// let record = Record::new(Rules::of(Mode::Rush), Seed(7));
/// assert_eq!(replay::parse(&replay::to_text(&record)), Ok(record));
/// ```
pub fn to_text(record: &Record) -> String {
    text_after(Writer::new(REPLAY), record)
}

pub fn parse(text: &str) -> Result<Record, Located<FormatError>> {
    read_record(REPLAY.open(text)?)
}

pub fn read(path: &Path) -> Result<Record, FileError> {
    parse(&text::read(path, MAX_BYTES)?).map_err(|mistake| mistake.in_file(path))
}

/// Saves a replay where the player asks. What was there stays whole if this fails.
pub fn save_replay(path: &Path, record: &Record) -> Result<(), FileError> {
    readable_text(Writer::new(REPLAY), record)
        .and_then(|text| disk::write_as_guest(path, &text))
        .map_err(|cause| FileError::new(path, cause))
}

pub(super) fn write(path: &Path, record: &Record) -> Result<(), FileErrorKind> {
    disk::write(path, &readable_text(Writer::new(REPLAY), record)?)
}

/// Writes one of the store's own replays, or removes it for `None`. A newer file is left alone.
pub(super) fn replace(
    transaction: &mut Transaction,
    path: &Path,
    record: Option<&Record>,
) -> Result<(), AccessError> {
    transaction.lock()?;
    if REPLAY.is_newer(path) {
        return Err(transaction.leave_newer(path));
    }
    transaction.change(path, || match record {
        Some(record) => write(path, record),
        None => Ok(disk::remove(path)?),
    })
}

/// What `writer` has, and then the record, unless that is past the limits for reading it again.
pub(super) fn readable_text(writer: Writer, record: &Record) -> Result<String, FileErrorKind> {
    if record.steps > MAX_STEPS {
        let steps = Expected::Number(0..=MAX_STEPS.into()).error_for(&record.steps.to_string());
        return Err(FormatError::Value(steps).into());
    }
    let text = text_after(writer, record);
    if text.len() as u64 > MAX_BYTES {
        return Err(FileErrorKind::TooLarge { limit: MAX_BYTES });
    }
    Ok(text)
}

fn text_after(mut writer: Writer, Record { rules, seed, steps, turns }: &Record) -> String {
    writer.field("mode", rules.mode);
    match &rules.arena {
        Arena::Open(size) => writer.field("board", size),
        Arena::Window(size) => writer.field("board", format_args!("{WINDOW}{size}")),
        Arena::Level(level) => {
            writer.field("board", LEVEL);
            for line in level::to_text(level).lines() {
                writer.line(format_args!("{LEVEL_MARGIN}{line}"));
            }
        }
    }
    writer.field("edges", rules.edges);
    writer.field("speed", rules.speed);
    writer.field("foods", rules.foods);
    writer.field("twists", rules.twists);
    if rules.lineup.is_versus() {
        writer.field("players", rules.lineup.players());
        writer.field("rivals", rules.lineup.rivals());
        writer.field("strength", rules.lineup.strength());
    }
    writer.field("seed", seed);
    writer.field("steps", steps);
    writer.line("turns:");
    turns::write(&mut writer.0, turns);
    writer.seal()
}

pub(super) fn read_record(mut reader: Reader) -> Result<Record, Located<FormatError>> {
    let rules = Rules {
        mode: reader.value("mode")?,
        arena: read_arena(&mut reader)?,
        edges: reader.value("edges")?,
        speed: reader.value("speed")?,
        foods: reader.value("foods")?,
        twists: reader.value("twists")?,
        lineup: read_lineup(&mut reader)?,
    };
    let seed = reader.value("seed")?;
    let steps = reader.field("steps", |text| {
        ValueError::number(text, 0..=MAX_STEPS).map_err(FormatError::Value)
    })?;
    reader
        .field("turns", |text| if text.is_empty() { Ok(()) } else { Err(FormatError::BadTurn) })?;
    Ok(Record { rules, seed, steps, turns: turns::read(reader)? })
}

fn read_arena(reader: &mut Reader) -> Result<Arena, Located<FormatError>> {
    let open = reader.field("board", |text| {
        let arena = match text.strip_prefix(WINDOW) {
            _ if text == LEVEL => return Ok(None),
            Some(size) => size.parse().map(Arena::Window),
            None => text.parse().map(Arena::Open),
        };
        arena.map(Some).map_err(FormatError::Value)
    })?;
    open.map_or_else(|| Ok(Arena::Level(Arc::new(read_level(reader)?))), Ok)
}

fn read_level(reader: &mut Reader) -> Result<Level, Located<FormatError>> {
    let (mut text, mut numbers) = (String::new(), Vec::new());
    while let Some(line) = reader.after(LEVEL_MARGIN) {
        text.extend([line.text, "\n"]);
        numbers.push(line.number);
    }
    level::parse(&text).map_err(|Located { location, cause }| {
        let location = location.and_then(|Location { line, column }| {
            Some(Location { line: *numbers.get(line - 1)?, column: column + LEVEL_MARGIN.len() })
        });
        Located { location, cause: FormatError::Level(cause) }
    })
}

fn read_lineup(reader: &mut Reader) -> Result<Lineup, Located<FormatError>> {
    let Some(players) = reader.optional("players", Ok)? else { return Ok(Lineup::SOLO) };
    let rivals = reader.field("rivals", Ok)?;
    values::lineup(players, rivals, reader.value("strength")?).map_err(Located::new)
}

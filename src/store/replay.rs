//! `.coil` files: a whole [`Record`] as a few lines of text. See `docs/files.md`.
//!
//! There is no score in the file. Parsing does not play the game either:
//! [`Record::replay`], which every user of a record calls, checks that the turns are possible.

mod mailed;
mod turns;

use std::path::Path;
use std::sync::Arc;

use super::checksummed::{Magic, Reader, Writer};
use super::transaction::{AccessResult, Transaction};
use super::{
    FileError, FileErrorKind, FormatError, ParseResult, RuleValues, disk, level, serialization,
};
use crate::game::{Arena, Assistance, Expected, Lineup, Record, Rules};

pub const EXTENSION: &str = "coil";
/// Over twice the worst case of a fixed Hamiltonian cycle on the largest board.
pub const MAX_STEPS: u32 = 300_000_000;
/// Room for 130 million turns.
pub const MAX_BYTES: u64 = 256 << 20;

pub(super) const REPLAY: Magic = Magic("coil-replay");
pub(super) const ASSISTED: &str = "assisted";
const PLAYER: &str = "player";
const SAFE_RUBBLE: (&str, &str) = ("rubble", "safe");
const GENTLE: (&str, &str) = ("play", "gentle");
const WINDOW: &str = "window ";
const LEVEL: &str = "level";
const LEVEL_PREFIX: &str = "|";

/// ```
/// use coil::game::{Mode, Record, Rules, Seed};
/// use coil::store::replay;
///
/// let record = Record::new(Rules::of(Mode::Rush), Seed(7));
/// assert_eq!(replay::parse(&replay::to_text(&record)), Ok(record));
/// ```
pub fn to_text(record: &Record) -> String {
    write_record(header(record), record)
}

pub fn parse(text: &str) -> ParseResult<Record> {
    let mut reader = REPLAY.open(text)?;
    let assistance = reader.optional_field(ASSISTED).map(|line| line.parse()).transpose()?;
    let player = reader.optional_field(PLAYER).map(|line| line.parse()).transpose()?;
    Ok(Record { player, ..read_record(reader, assistance.unwrap_or_default())? })
}

/// The file may also be a message with the replay in it.
pub fn read(path: &Path) -> Result<Record, FileError> {
    mailed::parse(&disk::Text::read(path, MAX_BYTES)?).map_err(|error| error.in_file(path))
}

/// Saves a replay at a path of the player's choice. A failure leaves the old file.
pub fn save_replay(path: &Path, record: &Record) -> Result<(), FileError> {
    checked_text(header(record), record)
        .and_then(|text| disk::write_external(path, &text))
        .map_err(|cause| FileError::new(path, cause))
}

pub(super) fn write(path: &Path, record: &Record) -> Result<(), FileErrorKind> {
    disk::write_atomic(path, &checked_text(header(record), record)?)
}

/// Writes one of the store's own replays, or removes it for `None`. A newer file is left alone.
pub(super) fn replace(
    transaction: &mut Transaction,
    path: &Path,
    record: Option<&Record>,
) -> AccessResult {
    transaction.lock()?;
    if REPLAY.is_newer(path) {
        return Err(transaction.report_newer(path));
    }
    transaction.modify(path, || match record {
        Some(record) => write(path, record),
        None => Ok(disk::remove(path)?),
    })
}

/// Appends the record to `writer`, and refuses a result that is too large to be read back.
pub(super) fn checked_text(writer: Writer, record: &Record) -> Result<String, FileErrorKind> {
    if record.steps > MAX_STEPS {
        let steps = Expected::Number(0..=MAX_STEPS.into()).error_for(&record.steps.to_string());
        return Err(FormatError::Value(steps).into());
    }
    let text = write_record(writer, record);
    if text.len() as u64 > MAX_BYTES {
        return Err(FileErrorKind::TooLarge { limit: MAX_BYTES });
    }
    Ok(text)
}

/// The oldest version of a replay or a saved run that can hold these rules.
pub(super) fn oldest_version(rules: &Rules) -> u64 {
    let has_newer_level = rules.level().is_some_and(|level| level::oldest_version(level) > 1);
    let has_newer_rule = rules.safe_rubble || rules.gentle || !rules.twists.are_in_1_0();
    if has_newer_rule || has_newer_level { 2 } else { 1 }
}

fn header(record: &Record) -> Writer {
    let is_newer = record.is_assisted() || record.player.is_some();
    let mut writer = Writer::new(REPLAY, if is_newer { 2 } else { oldest_version(&record.rules) });
    if record.is_assisted() {
        writer.field(ASSISTED, record.assistance);
    }
    record.player.iter().for_each(|name| writer.field(PLAYER, name));
    writer
}

fn write_record(mut writer: Writer, record: &Record) -> String {
    let Record { rules, seed, steps, turns, assistance: _, player: _ } = record;
    writer.field("mode", rules.mode);
    match &rules.arena {
        Arena::Open(size) => writer.field("board", size),
        Arena::Window(size) => writer.field("board", format_args!("{WINDOW}{size}")),
        Arena::Level(level) => {
            writer.field("board", LEVEL);
            writer.prefixed(LEVEL_PREFIX, &level::to_text(level));
        }
    }
    for (key, value) in RuleValues::of(rules).fields() {
        writer.field(key, value);
    }
    for (is_set, (key, value)) in [(rules.safe_rubble, SAFE_RUBBLE), (rules.gentle, GENTLE)] {
        if is_set {
            writer.field(key, value);
        }
    }
    if rules.lineup.is_versus() {
        writer.field("players", rules.lineup.players());
        writer.field("rivals", rules.lineup.rivals());
        writer.field("strength", rules.lineup.strength());
    }
    writer.field("seed", seed);
    writer.field("steps", steps);
    writer.line("turns:");
    turns::write(&mut writer.0, turns);
    writer.finish()
}

pub(super) fn read_record(mut reader: Reader, assistance: Assistance) -> ParseResult<Record> {
    let (mode, arena) = (reader.field("mode")?.parse()?, read_arena(&mut reader)?);
    let values = RuleValues::parse(|key| reader.field(key))?;
    let [safe_rubble, gentle] = [SAFE_RUBBLE, GENTLE]
        .map(|(key, value)| reader.optional_field(key).is_some_and(|it| it.is(value)));
    let lineup = read_lineup(&mut reader)?;
    let rules = values.into_rules(mode, arena, lineup);
    let rules = Rules { safe_rubble, gentle: gentle && rules.can_be_gentle(), ..rules };
    let seed = reader.field("seed")?.parse()?;
    let steps = reader.field("steps")?.parse_number(0..=MAX_STEPS)?;
    let rest = reader.field("turns")?;
    if !rest.text.is_empty() {
        return Err(rest.error(FormatError::BadTurn));
    }
    Ok(Record { rules, seed, steps, turns: turns::read(reader.0)?, assistance, player: None })
}

fn read_arena(reader: &mut Reader) -> ParseResult<Arena> {
    let board = reader.field("board")?;
    if board.text == LEVEL {
        Ok(Arena::Level(Arc::new(level::parse_lines(board, reader.prefixed(LEVEL_PREFIX))?)))
    } else if let Some(size) = board.strip_prefix(WINDOW) {
        size.parse().map(Arena::Window)
    } else {
        board.parse().map(Arena::Open)
    }
}

fn read_lineup(reader: &mut Reader) -> ParseResult<Lineup> {
    let Some(players) = reader.optional_field("players") else { return Ok(Lineup::SOLO) };
    let (rivals, strength) = (reader.field("rivals")?, reader.field("strength")?.parse()?);
    serialization::lineup(players.text, rivals.text, strength).map_err(Into::into)
}

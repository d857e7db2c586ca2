//! The file of one saved run: the fields of its [`Run`], then its record as in a replay.

use std::cmp::Reverse;
use std::fs::File;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use itertools::Itertools;

use crate::game::{
    Arena, Assistance, Game, Level, Milestone, Record, Rules, Run, RunId, Splits, named_enum,
};
use crate::store::checksummed::{Magic, Writer};
use crate::store::lines::{Line, lines};
use crate::store::transaction::{AccessResult, Transaction};
use crate::store::{Digest, FileErrorKind, FormatError, ParseResult, RulesKey, disk, replay};

const RUN: Magic = Magic("coil-run");
const LATE: &str = "late";
/// Marks each line of the ghost's replay.
const GHOST_PREFIX: &str = ">";
/// About 10 ms of replaying, or nine hours of play.
const MAX_REPLAYED_STEPS: u32 = 250_000;

named_enum! {
    /// Its name is the file's extension.
    RunStatus {
        /// A plain launch continues it.
        Current = "current",
        /// Choosing its rules continues it.
        Shelved = "shelved",
        /// It is finished, but its score could not be saved yet.
        Waiting = "waiting",
    }
}

/// A saved run, and its game where it stopped.
#[derive(Clone, Debug)]
pub struct SavedRun {
    pub run: Run,
    /// `None` for a run so long that replaying it here would hold up the saves.
    pub game: Option<Game>,
}

/// A file named `SLOT-RUN.STATUS`.
#[derive(Debug)]
pub struct RunFile {
    pub path: PathBuf,
    pub slot: Digest,
    pub run: RunId,
    pub status: RunStatus,
    /// When the run was last played.
    pub modified: SystemTime,
}

pub fn folder(transaction: &Transaction) -> PathBuf {
    transaction.path(super::FOLDER)
}

named_enum! {
    /// Races and past daily games, practice and assisted runs have separate slots, so that they never evict the player's own run.
    SlotKind {
        Own = "own",
        Race = "race",
        Practice = "practice",
        Assisted = "assisted",
    }
}

/// Runs with the same slot replace each other.
pub fn slot(rules: &Rules, kind: SlotKind) -> Digest {
    let (key, lineup) = (RulesKey::of(rules), rules.lineup);
    let (players, rivals, strength) = (lineup.players(), lineup.rivals(), lineup.strength());
    Digest::of_lines([format!("{key} {players} {rivals} {strength} {kind}")])
}

impl RunFile {
    pub fn new(transaction: &Transaction, run: &Run, status: RunStatus) -> Self {
        let kind = match run {
            _ if run.record.assistance == Assistance::Practice => SlotKind::Practice,
            _ if run.record.is_assisted() => SlotKind::Assisted,
            Run { ghost: Some(_), .. } | Run { is_late: true, .. } => SlotKind::Race,
            _ => SlotKind::Own,
        };
        let slot = slot(&run.record.rules, kind);
        let path = folder(transaction).join(format!("{slot}-{}.{status}", run.id));
        Self { path, slot, run: run.id, status, modified: SystemTime::now() }
    }

    /// The files that pass `filter`, newest first.
    pub fn list(transaction: &Transaction, filter: impl Fn(&Self) -> bool) -> Vec<Self> {
        let files = disk::list(&folder(transaction)).filter_map(Self::from_path).filter(filter);
        files.sorted_by_key(|file| Reverse(file.modified)).collect()
    }

    fn from_path(path: PathBuf) -> Option<Self> {
        let (slot, run) = path.file_stem()?.to_str()?.split_once('-')?;
        Some(Self {
            slot: slot.parse().ok()?,
            run: run.parse().ok()?,
            status: path.extension()?.to_str()?.parse().ok()?,
            modified: path.metadata().ok()?.modified().ok()?,
            path,
        })
    }

    pub fn is_newer(&self) -> bool {
        RUN.is_newer(&self.path)
    }

    /// By its first lines alone.
    pub fn is_assisted(&self) -> bool {
        let start = disk::peek(&self.path);
        let value = lines(&start).find_map(|line| line.strip_prefix("assisted:")?.parse().ok());
        value.is_some_and(|assistance: Assistance| assistance != Assistance::None)
    }

    pub fn counts(&self, transaction: &mut Transaction) -> bool {
        !self.is_assisted()
            && self.load(transaction, None).is_ok_and(|it| it.is_some_and(|it| it.run.counts()))
    }

    /// Any `level` must have the same digest, and replaces the run's own copy but for its marks.
    pub fn load(
        &self,
        transaction: &mut Transaction,
        level: Option<&Arc<Level>>,
    ) -> AccessResult<Option<SavedRun>> {
        transaction.load(&self.path, replay::MAX_BYTES, |text| parse(self.run, text, level))
    }

    pub fn write(&self, run: &Run) -> Result<(), FileErrorKind> {
        // Version 1 knows of no help but the autopilot's steering.
        let has_newer_help =
            matches!(run.record.assistance, Assistance::Hinting | Assistance::Practice);
        let is_newer = has_newer_help || run.is_late;
        let version = if is_newer { 2 } else { replay::oldest_version(&run.record.rules) };
        let mut writer = Writer::new(RUN, version);
        writer.field(replay::ASSISTED, run.record.assistance);
        if run.is_late {
            writer.field(LATE, true);
        }
        writer.field("nanoseconds", run.played.as_nanos());
        for (milestone, time) in run.splits.iter() {
            writer.field(&split_key(milestone), time.as_nanos());
        }
        if let Some(ghost) = &run.ghost {
            writer.prefixed(GHOST_PREFIX, &replay::to_text(ghost));
        }
        self.path.parent().map(disk::create_folder).transpose()?;
        disk::write_atomic(&self.path, &replay::checked_text(writer, &run.record)?)?;
        // The kernel's timestamps are too coarse to order two saves in a row.
        let _ = File::open(&self.path).and_then(|file| file.set_modified(self.modified));
        Ok(())
    }
}

fn split_key(milestone: Milestone) -> String {
    format!("split-{milestone}")
}

fn parse(id: RunId, text: &str, level: Option<&Arc<Level>>) -> ParseResult<SavedRun> {
    let time = |line| parse_generated(line).map(Duration::from_nanos);
    let mut reader = RUN.open(text)?;
    let assistance = parse_generated(reader.field(replay::ASSISTED)?)?;
    let is_late = reader.optional_field(LATE).is_some();
    let played = time(reader.field("nanoseconds")?)?;
    let mut splits = Splits::default();
    for milestone in Milestone::ALL {
        if let Some(line) = reader.optional_field(&split_key(milestone)) {
            splits.keep_best(milestone, time(line)?);
        }
    }
    let with_level = |mut record: Record| {
        if let (Some(level), Arena::Level(own)) = (level, &mut record.rules.arena) {
            *own = level.marked(own.unfit.clone());
        }
        record
    };
    let ghost: String = reader.prefixed(GHOST_PREFIX).flat_map(|line| [line.text, "\n"]).collect();
    let ghost = (!ghost.is_empty())
        .then(|| replay::parse(&ghost).map(with_level).map(Arc::new))
        .transpose()?;
    let record = with_level(replay::read_record(reader, assistance)?);
    let game = (record.steps <= MAX_REPLAYED_STEPS).then(|| record.replay());
    let game = game.transpose().map_err(|_| FormatError::Corrupt)?;
    Ok(SavedRun { run: Run { id, record, played, splits, ghost, is_late }, game })
}

/// Parses a value that only Coil writes, so that a bad one can only be damage.
fn parse_generated<T: FromStr>(value: Line) -> ParseResult<T> {
    value.text.parse().map_err(|_| value.error(FormatError::Corrupt))
}

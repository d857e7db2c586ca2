//! Saving a run, continuing it and recording it when it ends.
//!
//! There is one saved run for each of the last few sets of rules. A file's name gives its
//! slot, its run and its status, so start-up opens one file and there is no index to go stale.
//! A run that is evicted is recorded first, as if it had been abandoned.

mod file;

use std::path::PathBuf;
use std::sync::Arc;

pub use file::SavedRun;
use file::{RunFile, RunStatus};

use super::transaction::{AccessResult, Transaction};
use super::{FileError, Scores, Store, WithNotices, disk, recording, replay, unix_time};
use crate::game::{Level, Position, Record, Rules, Run, RunId, Seed};

/// Every mode, and a few levels or versus games besides.
pub const MAX_SAVED_RUNS: usize = 10;
pub(super) const FOLDER: &str = "unfinished";
pub(super) const LAST_REPLAY: &str = "last.coil";

impl Store {
    /// Records a run that has ended or been abandoned at `end`, on `date` (seconds since 1970).
    ///
    /// A run that counts goes into the scores and the history. Any run becomes the last
    /// replay and loses its saved copy, and all other saved runs are shelved.
    /// The result is the scores as they are in the file.
    pub fn record_run(&self, run: &Run, end: &Position, date: u64) -> WithNotices<Scores> {
        let mut transaction = Transaction::locked(&self.data);
        let _ = record_waiting(&mut transaction);
        let scores = recording::load_scores(&mut transaction);
        let recorded = recording::record(&mut transaction, scores, run, end, date);
        let _ = shelve_all_but(&mut transaction, None);
        if run.record.steps > 0 {
            match recorded {
                Ok(_) => remove_copies(&mut transaction, run),
                Err(_) => drop(write(&mut transaction, run, RunStatus::Waiting)),
            }
            let path = transaction.path(LAST_REPLAY);
            let _ = replay::replace(&mut transaction, &path, Some(&run.record));
        }
        transaction.finish(recorded.unwrap_or_else(|_| self.inspect_scores().value))
    }

    pub fn last_replay(&self) -> Result<Record, FileError> {
        replay::read(&self.last_replay_path())
    }

    pub fn last_replay_path(&self) -> PathBuf {
        self.data.join(LAST_REPLAY)
    }

    /// Saves the run that is on screen. A run of no steps is not saved, but shelves the others.
    /// If it was rewound to there, it loses its saved copy.
    pub fn save_run(&self, run: &Run) -> WithNotices<()> {
        let mut transaction = Transaction::locked(&self.data);
        let _ = shelve_all_but(&mut transaction, (run.record.steps > 0).then_some(run.id));
        if run.record.steps > 0 {
            let _ = save(&mut transaction, run);
        } else {
            remove_copies(&mut transaction, run);
        }
        transaction.finish(())
    }

    /// Stops [`Store::latest_run`] from returning a run. [`Store::saved_run`] still finds it.
    pub fn shelve_run(&self) -> WithNotices<()> {
        let mut transaction = Transaction::new(&self.data);
        let _ = shelve_all_but(&mut transaction, None);
        transaction.finish(())
    }

    /// The run that was on screen at closing, if one was.
    pub fn latest_run(&self) -> WithNotices<Option<SavedRun>> {
        let mut transaction = Transaction::new(&self.data);
        let _ = record_waiting(&mut transaction);
        let files = RunFile::list(&transaction, |file| file.status == RunStatus::Current);
        let found = files.iter().find_map(|file| resume(&mut transaction, file, None));
        transaction.finish(found)
    }

    /// The saved run with these rules, and with `seed` if one is given, as it must
    /// be for the daily game. The player's own run comes before a race or an assisted run.
    ///
    /// It takes its level from `rules`, as the name or the star limits may have been edited since.
    pub fn saved_run(&self, rules: &Rules, seed: Option<Seed>) -> WithNotices<Option<SavedRun>> {
        let mut transaction = Transaction::new(&self.data);
        let files = RunFile::list(&transaction, |file| file.status != RunStatus::Waiting);
        let found = file::SlotKind::ALL
            .into_iter()
            .map(|kind| file::slot(rules, kind))
            .flat_map(|slot| files.iter().filter(move |file| file.slot == slot))
            .filter_map(|file| resume(&mut transaction, file, rules.level()))
            .find(|found| seed.is_none_or(|seed| seed == found.run.record.seed));
        transaction.finish(found)
    }
}

/// Removes the saved copies of a run that has no more use for them.
fn remove_copies(transaction: &mut Transaction, run: &Run) {
    for file in &RunFile::list(transaction, |file| file.run == run.id) {
        let _ = record_if_diverged(transaction, file, run).and_then(|()| remove(transaction, file));
    }
}

/// Records the runs whose scores could not be saved earlier, oldest first.
fn record_waiting(transaction: &mut Transaction) -> AccessResult {
    let files =
        RunFile::list(transaction, |file| file.status == RunStatus::Waiting && !file.is_newer());
    files.iter().rev().try_for_each(|file| record_and_remove(transaction, file))
}

/// Writes the run on screen, then evicts others in its slot and the oldest beyond the limit.
/// Runs that count and runs that do not have a limit each, so that neither pushes out the other.
fn save(transaction: &mut Transaction, run: &Run) -> AccessResult {
    let is_new = RunFile::list(transaction, |file| file.run == run.id).is_empty();
    let saved = write(transaction, run, RunStatus::Current)?;
    let others = RunFile::list(transaction, |file| file.path != saved.path && !file.is_newer());
    let (mut evicted, mut others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|file| file.slot == saved.slot);
    if is_new && others.len() >= MAX_SAVED_RUNS {
        others.retain(|file| file.counts(transaction) == run.counts());
        evicted.extend(others.into_iter().skip(MAX_SAVED_RUNS - 1));
    }
    evicted.iter().try_for_each(|file| record_and_remove(transaction, file))
}

/// Writes a run's file in place of its earlier copies.
fn write(transaction: &mut Transaction, run: &Run, status: RunStatus) -> AccessResult<RunFile> {
    let new = RunFile::new(transaction, run, status);
    let mut copies = RunFile::list(transaction, |file| file.run == run.id);
    copies.iter().try_for_each(|copy| record_if_diverged(transaction, copy, run))?;
    transaction.modify(&new.path, || new.write(run))?;
    copies.retain(|copy| copy.path != new.path);
    copies.iter().try_for_each(|copy| remove(transaction, copy))?;
    disk::remove_temp_files(&file::folder(transaction));
    Ok(new)
}

/// Before `run` replaces a saved copy of itself, records the copy if it went another way.
fn record_if_diverged(transaction: &mut Transaction, copy: &RunFile, run: &Run) -> AccessResult {
    if copy.is_newer() {
        return Err(transaction.report_newer(&copy.path));
    } else if !run.counts() {
        // There is no score at stake, and the autopilot's runs can be too long to read each time.
        return Ok(());
    } else if run.record.rules.gentle {
        // It goes another way whenever it has been shut in.
        return Ok(());
    }
    match copy.load(transaction, None)? {
        // This happens when two windows continue the same run.
        Some(other) if !is_prefix_of(&other.run, run) => record_saved(transaction, copy, &other),
        _ => Ok(()),
    }
}

fn is_prefix_of(earlier: &Run, later: &Run) -> bool {
    let (earlier, later) = (&earlier.record, &later.record);
    let shared = later.turns.len() - later.turns_from(earlier.steps).len();
    earlier.steps <= later.steps && earlier.turns == later.turns[..shared]
}

/// Loads a run to continue. One that was saved after its end is recorded instead.
fn resume(
    transaction: &mut Transaction,
    file: &RunFile,
    level: Option<&Arc<Level>>,
) -> Option<SavedRun> {
    let found = file.load(transaction, level).ok()??;
    if found.game.as_ref().is_some_and(|game| game.position().outcome().is_some()) {
        let _ = record_and_remove(transaction, file);
        return None;
    }
    Some(found)
}

/// Records a saved run as it stands, and removes its file.
fn record_and_remove(transaction: &mut Transaction, file: &RunFile) -> AccessResult {
    transaction.lock()?;
    // The autopilot's runs have no score to record, and can take long to load.
    if !file.is_assisted()
        && let Some(saved) = file.load(transaction, None)?
    {
        record_saved(transaction, file, &saved)?;
    }
    remove(transaction, file)
}

fn record_saved(transaction: &mut Transaction, file: &RunFile, saved: &SavedRun) -> AccessResult {
    let replayed = || saved.run.counts().then(|| saved.run.record.replay().ok())?;
    let Some(game) = saved.game.clone().or_else(replayed) else { return Ok(()) };
    let (scores, date) = (recording::load_scores(transaction), unix_time(file.modified));
    recording::record(transaction, scores, &saved.run, game.position(), date).map(drop)
}

fn shelve_all_but(transaction: &mut Transaction, kept: Option<RunId>) -> AccessResult {
    let is_other = |file: &RunFile| file.status == RunStatus::Current && Some(file.run) != kept;
    let files = RunFile::list(transaction, |file| is_other(file) && !file.is_newer());
    files.iter().try_for_each(|RunFile { path, .. }| {
        let shelved = path.with_extension(RunStatus::Shelved.name());
        transaction.modify(path, || disk::rename(path, &shelved))
    })
}

fn remove(transaction: &mut Transaction, file: &RunFile) -> AccessResult {
    transaction.modify(&file.path, || disk::remove(&file.path))
}

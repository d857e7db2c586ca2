//! Runs that can be continued, one for each of the last few sets of rules.
//!
//! A file's name tells its slot, its run and whether it is the run on screen, so
//! start-up opens one file, and no index can fall out of step. A run that has to
//! make room goes into the scores first, just as if it had been abandoned.

mod file;

use std::cmp::Reverse;
use std::sync::Arc;

pub use file::SavedRun;
use file::{RunFile, State};

use super::document::Document;
use super::transaction::{AccessResult, Transaction};
use super::{FileError, Recorded, Scores, Store, WithNotices, disk, finish, replay};
use crate::game::{Level, Position, Record, Rules, Run, RunId, Seed};

/// Every mode, and a few levels or versus games besides.
pub const MAX_SAVED_RUNS: usize = 10;
const LAST_REPLAY: &str = "last.coil";

impl Store {
    /// Takes in a run that has ended or been abandoned at `end`, on `date` (seconds since 1970).
    ///
    /// One that counts goes into the scores and the history. Any becomes the last
    /// replay and is no longer unfinished, and no saved run is on screen afterwards.
    pub fn record_run(&self, run: &Run, end: &Position, date: u64) -> WithNotices<Recorded> {
        let mut transaction = Transaction::to_change(&self.data);
        let _ = enter_waiting(&mut transaction);
        let scores = Scores::load(&mut transaction);
        let (recorded, result) = finish::record(&mut transaction, scores, run, end, date);
        let _ = shelve_all_but(&mut transaction, None);
        if run.record.steps > 0 {
            match result {
                Ok(()) => forget(&mut transaction, run),
                Err(_) => drop(write(&mut transaction, run, State::Waiting)),
            }
            let _ =
                replay::replace(&mut transaction, &self.data.join(LAST_REPLAY), Some(&run.record));
        }
        transaction.end(recorded)
    }

    pub fn last_replay(&self) -> Result<Record, FileError> {
        replay::read(&self.data.join(LAST_REPLAY))
    }

    /// Saves the run that is on screen. One that has yet to take a step leaves nothing to continue.
    pub fn save_run(&self, run: &Run) -> WithNotices<()> {
        let mut transaction = Transaction::to_change(&self.data);
        let _ = shelve_all_but(&mut transaction, (run.record.steps > 0).then_some(run.id));
        if run.record.steps > 0 {
            let _ = save(&mut transaction, run);
        }
        transaction.end(())
    }

    /// Notes that no saved run is on screen any more. Each can still be fetched by its rules.
    pub fn shelve_run(&self) -> WithNotices<()> {
        let mut transaction = Transaction::to_read(&self.data);
        let _ = shelve_all_but(&mut transaction, None);
        transaction.end(())
    }

    /// The run that was on screen at closing, if one was.
    pub fn latest_run(&self) -> WithNotices<Option<SavedRun>> {
        let mut transaction = Transaction::to_read(&self.data);
        let _ = enter_waiting(&mut transaction);
        let files = RunFile::list(&transaction, |file| file.state == State::OnScreen);
        let found = files.iter().find_map(|file| resume(&mut transaction, file, None));
        transaction.end(found)
    }

    /// The unfinished run with these rules, and with this seed if one is asked for, as it must
    /// be for the daily game. A person's own run comes before a race or an assisted run.
    ///
    /// It takes its level from `rules`, as the name or the star limits may have been edited since.
    pub fn saved_run(&self, rules: &Rules, seed: Option<Seed>) -> WithNotices<Option<SavedRun>> {
        let mut transaction = Transaction::to_read(&self.data);
        let files = RunFile::list(&transaction, |file| file.state != State::Waiting);
        let found = file::Sort::ALL
            .into_iter()
            .map(|sort| file::slot(rules, sort))
            .flat_map(|slot| files.iter().filter(move |file| file.slot == slot))
            .filter_map(|file| resume(&mut transaction, file, rules.level()))
            .find(|found| seed.is_none_or(|seed| seed == found.run.record.seed));
        transaction.end(found)
    }
}

/// Drops the saved copies of a run that has been finished.
fn forget(transaction: &mut Transaction, run: &Run) {
    for file in &RunFile::list(transaction, |file| file.run == run.id) {
        let _ = secure(transaction, file, run).and_then(|()| remove(transaction, file));
    }
}

/// Enters the runs that were kept for later, oldest first.
fn enter_waiting(transaction: &mut Transaction) -> AccessResult {
    let files = RunFile::list(transaction, |file| file.state == State::Waiting && !file.is_newer());
    files.iter().rev().try_for_each(|file| retire(transaction, file))
}

/// Writes the run on screen, and then clears its slot and any that are too many.
fn save(transaction: &mut Transaction, run: &Run) -> AccessResult {
    let saved = write(transaction, run, State::OnScreen)?;
    let mut others = RunFile::list(transaction, |file| file.path != saved.path && !file.is_newer());
    others.sort_by_key(|file| (file.slot == saved.slot, Reverse(file.modified)));
    for (index, file) in others.iter().enumerate() {
        if file.slot == saved.slot || index + 1 >= MAX_SAVED_RUNS {
            retire(transaction, file)?;
        }
    }
    Ok(())
}

/// Writes a run's file in place of its earlier copies.
fn write(transaction: &mut Transaction, run: &Run, state: State) -> AccessResult<RunFile> {
    let new = RunFile::new(transaction, run, state);
    let mut copies = RunFile::list(transaction, |file| file.run == run.id);
    copies.iter().try_for_each(|copy| secure(transaction, copy, run))?;
    transaction.change(&new.path, || new.write(run))?;
    copies.retain(|copy| copy.path != new.path);
    copies.iter().try_for_each(|copy| remove(transaction, copy))?;
    disk::remove_drafts(&file::folder(transaction));
    Ok(new)
}

/// Sees to it that no score is lost when `run` takes the place of an earlier copy of itself.
fn secure(transaction: &mut Transaction, copy: &RunFile, run: &Run) -> AccessResult {
    if copy.is_newer() {
        return Err(transaction.leave_newer(&copy.path));
    } else if !run.counts() {
        // There is no score at stake, and the autopilot's runs can be too long to read each time.
        return Ok(());
    }
    match copy.load(transaction, None)? {
        // A run goes two ways when two windows continue it.
        Some(other) if !leads_to(&other.run, run) => record_saved(transaction, copy, &other),
        _ => Ok(()),
    }
}

fn leads_to(earlier: &Run, later: &Run) -> bool {
    let (earlier, later) = (&earlier.record, &later.record);
    let shared = later.turns.partition_point(|turn| turn.step < earlier.steps);
    earlier.steps <= later.steps && earlier.turns == later.turns[..shared]
}

/// Loads a run to continue. One that was saved when it was over is entered instead.
fn resume(
    transaction: &mut Transaction,
    file: &RunFile,
    level: Option<&Arc<Level>>,
) -> Option<SavedRun> {
    let found = file.load(transaction, level).ok()??;
    if found.game.position().outcome().is_some() {
        let _ = retire(transaction, file);
        return None;
    }
    Some(found)
}

/// Enters a saved run as it stands, and drops its file.
fn retire(transaction: &mut Transaction, file: &RunFile) -> AccessResult {
    transaction.lock()?;
    if let Some(saved) = file.load(transaction, None)? {
        record_saved(transaction, file, &saved)?;
    }
    remove(transaction, file)
}

fn record_saved(transaction: &mut Transaction, file: &RunFile, saved: &SavedRun) -> AccessResult {
    let scores = Scores::load(transaction);
    finish::record(transaction, scores, &saved.run, saved.game.position(), file.date()).1
}

fn shelve_all_but(transaction: &mut Transaction, kept: Option<RunId>) -> AccessResult {
    let is_other = |file: &RunFile| file.state == State::OnScreen && Some(file.run) != kept;
    let files = RunFile::list(transaction, |file| is_other(file) && !file.is_newer());
    files.iter().try_for_each(|file| transaction.change(&file.path, || file.shelve()))
}

fn remove(transaction: &mut Transaction, file: &RunFile) -> AccessResult {
    transaction.change(&file.path, || disk::remove(&file.path))
}

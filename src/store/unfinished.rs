//! Runs that can be continued, one for each of the last few sets of rules.
//!
//! A file's name tells its slot, its run and whether it is the run on screen, so
//! start-up opens one file, and no index can fall out of step. A run that has to
//! make room goes into the scores first, just as if it had been abandoned.

mod file;

use std::cmp::Reverse;
use std::sync::Arc;

use file::{RunFile, State};

use super::transaction::{AccessError, Transaction};
use super::{Store, WithNotices, disk, finish};
use crate::game::{Game, Level, Rules, Run, Seed};

/// Every mode, and a few levels or versus games besides.
pub const MAX_SAVED_RUNS: usize = 10;

/// A saved run, and its game where it stopped.
#[derive(Clone, Debug)]
pub struct SavedRun {
    pub run: Run,
    pub game: Game,
}

impl Store {
    /// Saves the run that is on screen. One that has yet to take a step leaves nothing to continue.
    pub fn save_run(&self, run: &Run) -> WithNotices<()> {
        let mut transaction = Transaction::to_change(&self.data);
        let _ = shelve_all_but(&mut transaction, Some(run).filter(|run| run.record.steps > 0));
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
        let mut files = RunFile::list(&transaction);
        files.retain(|file| file.state == State::OnScreen);
        let found = files.iter().find_map(|file| resume(&mut transaction, file, None));
        transaction.end(found)
    }

    /// The unfinished run with these rules, and with this seed if one is asked for, as it must
    /// be for the daily game. A person's own run comes before a race or an assisted run.
    ///
    /// It takes its level from `rules`, as the name or the star limits may have been edited since.
    pub fn saved_run(&self, rules: &Rules, seed: Option<Seed>) -> WithNotices<Option<SavedRun>> {
        let mut transaction = Transaction::to_read(&self.data);
        let mut files = RunFile::list(&transaction);
        files.retain(|file| file.state != State::Waiting);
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
pub(super) fn forget(transaction: &mut Transaction, run: &Run) {
    for file in RunFile::list(transaction).iter().filter(|file| file.run == run.id) {
        let _ = secure(transaction, file, run).and_then(|()| remove(transaction, file));
    }
}

/// Keeps a finished run whose score could not be saved, so that it is entered once it can be.
pub(super) fn keep_for_later(transaction: &mut Transaction, run: &Run) {
    let _ = write(transaction, run, State::Waiting);
}

/// Enters the runs that were kept for later, oldest first.
pub(super) fn enter_waiting(transaction: &mut Transaction) -> Result<(), AccessError> {
    let files = RunFile::list(transaction);
    let mut waiting =
        files.iter().rev().filter(|file| file.state == State::Waiting && !file.is_newer());
    waiting.try_for_each(|file| retire(transaction, file))
}

/// Writes the run on screen, and then clears its slot and any that are too many.
fn save(transaction: &mut Transaction, run: &Run) -> Result<(), AccessError> {
    let saved = write(transaction, run, State::OnScreen)?;
    let mut others = RunFile::list(transaction);
    others.retain(|file| file.path != saved.path && !file.is_newer());
    others.sort_by_key(|file| (file.slot == saved.slot, Reverse(file.modified)));
    for (index, file) in others.iter().enumerate() {
        if file.slot == saved.slot || index + 1 >= MAX_SAVED_RUNS {
            retire(transaction, file)?;
        }
    }
    Ok(())
}

/// Writes a run's file in place of its earlier copies.
fn write(transaction: &mut Transaction, run: &Run, state: State) -> Result<RunFile, AccessError> {
    let new = RunFile::new(transaction, run, state);
    let mut copies = RunFile::list(transaction);
    copies.retain(|file| file.run == run.id);
    copies.iter().try_for_each(|copy| secure(transaction, copy, run))?;
    transaction.change(&new.path, || new.write(run))?;
    copies
        .iter()
        .filter(|copy| copy.path != new.path)
        .try_for_each(|copy| remove(transaction, copy))?;
    disk::remove_drafts(&file::folder(transaction));
    Ok(new)
}

/// Sees to it that no score is lost when `run` takes the place of an earlier copy of itself.
fn secure(transaction: &mut Transaction, copy: &RunFile, run: &Run) -> Result<(), AccessError> {
    if copy.is_newer() {
        return Err(transaction.leave_newer(&copy.path));
    } else if !run.counts() {
        // There is no score at stake, and the autopilot's runs can be too long to read each time.
        return Ok(());
    }
    match copy.load(transaction, None)? {
        // A run goes two ways when two windows continue it.
        Some(other) if !leads_to(&other.run, run) => {
            finish::enter(transaction, &other.run, other.game.position(), copy.date()).1
        }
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
fn retire(transaction: &mut Transaction, file: &RunFile) -> Result<(), AccessError> {
    transaction.lock()?;
    if let Some(SavedRun { run, game }) = file.load(transaction, None)? {
        finish::enter(transaction, &run, game.position(), file.date()).1?;
    }
    remove(transaction, file)
}

pub(super) fn shelve_all_but(
    transaction: &mut Transaction,
    kept: Option<&Run>,
) -> Result<(), AccessError> {
    let is_kept = |file: &RunFile| kept.is_some_and(|run| run.id == file.run);
    RunFile::list(transaction)
        .iter()
        .filter(|file| file.state == State::OnScreen && !is_kept(file) && !file.is_newer())
        .try_for_each(|file| transaction.change(&file.path, || file.shelve()))
}

fn remove(transaction: &mut Transaction, file: &RunFile) -> Result<(), AccessError> {
    transaction.change(&file.path, || disk::remove(&file.path))
}

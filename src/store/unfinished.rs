//! Runs that can be continued, one for each of the last few sets of rules.
//!
//! A file's name tells its slot, its run and whether it is the run on screen, so
//! start-up opens one file, and no index can fall out of step. A run that has to
//! make room goes into the scores first, just as if it had been abandoned.

mod file;

use std::cmp::Reverse;
use std::fs;

use file::{RunFile, State};

use super::visit::{Barred, Visit};
use super::{Noted, Store, disk, finish};
use crate::game::{Game, Rules, Run, Seed};

/// Every mode, and a few levels or versus games besides.
pub const MOST_UNFINISHED: usize = 10;

/// A saved run, and its game where it stopped.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub run: Run,
    pub game: Game,
}

impl Store {
    /// Saves the run that is on screen. One that has yet to take a step leaves nothing to continue.
    pub fn save_run(&self, run: &Run) -> Noted<()> {
        let mut visit = Visit::to_change(&self.data);
        let _ = shelve_all_but(&mut visit, Some(run).filter(|run| run.record.steps > 0));
        if run.record.steps > 0 {
            let _ = save(&mut visit, run);
        }
        visit.end(())
    }

    /// Notes that no saved run is on screen any more. Each can still be fetched by its rules.
    pub fn shelve_run(&self) -> Noted<()> {
        let mut visit = Visit::to_read(&self.data);
        let _ = shelve_all_but(&mut visit, None);
        visit.end(())
    }

    /// The run that was on screen at closing, if one was.
    pub fn latest_run(&self) -> Noted<Option<Unfinished>> {
        let mut visit = Visit::to_read(&self.data);
        let _ = enter_waiting(&mut visit);
        let mut files = RunFile::list(&visit);
        files.retain(|file| file.state == State::OnScreen);
        let found = files.iter().find_map(|file| resume(&mut visit, file));
        visit.end(found)
    }

    /// The unfinished run with these rules, and with this seed if one is asked for, as it must
    /// be for the daily game. A person's own run comes before a race or an assisted run.
    pub fn saved_run(&self, rules: &Rules, seed: Option<Seed>) -> Noted<Option<Unfinished>> {
        let mut visit = Visit::to_read(&self.data);
        let mut files = RunFile::list(&visit);
        files.retain(|file| file.state != State::Waiting);
        let found = file::Sort::ALL
            .into_iter()
            .map(|sort| file::slot(rules, sort))
            .flat_map(|slot| files.iter().filter(move |file| file.slot == slot))
            .filter_map(|file| resume(&mut visit, file))
            .find(|found| seed.is_none_or(|seed| seed == found.run.record.seed));
        visit.end(found)
    }
}

/// Drops the saved copies of a run that has been finished.
pub(super) fn forget(visit: &mut Visit, run: &Run) {
    for file in RunFile::list(visit).iter().filter(|file| file.run == run.id) {
        let _ = secure(visit, file, run).and_then(|()| remove(visit, file));
    }
}

/// Keeps a finished run whose score could not be saved, so that it is entered once it can be.
pub(super) fn keep_for_later(visit: &mut Visit, run: &Run) {
    let _ = write(visit, run, State::Waiting);
}

/// Enters the runs that were kept for later, oldest first.
pub(super) fn enter_waiting(visit: &mut Visit) -> Result<(), Barred> {
    let files = RunFile::list(visit);
    let mut waiting =
        files.iter().rev().filter(|file| file.state == State::Waiting && !file.is_newer());
    waiting.try_for_each(|file| retire(visit, file))
}

/// Writes the run on screen, and then clears its slot and any that are too many.
fn save(visit: &mut Visit, run: &Run) -> Result<(), Barred> {
    let saved = write(visit, run, State::OnScreen)?;
    let mut others = RunFile::list(visit);
    others.retain(|file| file.path != saved.path && !file.is_newer());
    others.sort_by_key(|file| (file.slot == saved.slot, Reverse(file.modified)));
    for (index, file) in others.iter().enumerate() {
        if file.slot == saved.slot || index + 1 >= MOST_UNFINISHED {
            retire(visit, file)?;
        }
    }
    Ok(())
}

/// Writes a run's file in place of its earlier copies.
fn write(visit: &mut Visit, run: &Run, state: State) -> Result<RunFile, Barred> {
    let new = RunFile::new(visit, run, state);
    let mut copies = RunFile::list(visit);
    copies.retain(|file| file.run == run.id);
    copies.iter().try_for_each(|copy| secure(visit, copy, run))?;
    visit.change(&new.path, || new.write(run))?;
    copies.iter().filter(|copy| copy.path != new.path).try_for_each(|copy| remove(visit, copy))?;
    disk::remove_drafts(&file::folder(visit));
    Ok(new)
}

/// Sees to it that no score is lost when `run` takes the place of an earlier copy of itself.
fn secure(visit: &mut Visit, copy: &RunFile, run: &Run) -> Result<(), Barred> {
    if copy.is_newer() {
        return Err(visit.leave_newer(&copy.path));
    } else if !run.counts() {
        // There is no score at stake, and the autopilot's runs can be too long to read each time.
        return Ok(());
    }
    match copy.load(visit)? {
        // A run goes two ways when two windows continue it.
        Some(other) if !leads_to(&other.run, run) => {
            finish::enter(visit, &other.run, other.game.position(), copy.date()).1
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
fn resume(visit: &mut Visit, file: &RunFile) -> Option<Unfinished> {
    let found = file.load(visit).ok()??;
    if found.game.position().outcome().is_some() {
        let _ = retire(visit, file);
        return None;
    }
    Some(found)
}

/// Enters a saved run as it stands, and drops its file.
fn retire(visit: &mut Visit, file: &RunFile) -> Result<(), Barred> {
    visit.lock()?;
    if let Some(Unfinished { run, game }) = file.load(visit)? {
        finish::enter(visit, &run, game.position(), file.date()).1?;
    }
    remove(visit, file)
}

pub(super) fn shelve_all_but(visit: &mut Visit, kept: Option<&Run>) -> Result<(), Barred> {
    let is_kept = |file: &RunFile| kept.is_some_and(|run| run.id == file.run);
    RunFile::list(visit)
        .iter()
        .filter(|file| file.state == State::OnScreen && !is_kept(file) && !file.is_newer())
        .try_for_each(|file| visit.change(&file.path, || file.shelve()))
}

fn remove(visit: &mut Visit, file: &RunFile) -> Result<(), Barred> {
    // It is gone already if it was damaged.
    visit.change(
        &file.path,
        || if file.path.exists() { fs::remove_file(&file.path) } else { Ok(()) },
    )
}

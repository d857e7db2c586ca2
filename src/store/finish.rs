//! All that happens to the files when a run ends, and the replays that stay behind.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::document::Document;
use super::transaction::{AccessError, Transaction};
use super::{
    Entry, FileError, FileErrorKind, Scores, Standing, Store, WithNotices, disk, history, replay,
    unfinished,
};
use crate::game::{Position, Record, Run, RunId};

const LAST_REPLAY: &str = "last.coil";
const REPLAYS: &str = "replays";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recorded {
    pub standing: Standing,
    /// The scores with this run in them, unless they could not be saved.
    pub scores: Option<Scores>,
}

impl Store {
    /// Takes in a run that has ended or been abandoned at `end`, on `date` (seconds since 1970).
    ///
    /// One that counts goes into the scores and the history. Any becomes the last
    /// replay and is no longer unfinished, and no saved run is on screen afterwards.
    pub fn record_run(&self, run: &Run, end: &Position, date: u64) -> WithNotices<Recorded> {
        let mut transaction = Transaction::to_change(&self.data);
        let _ = unfinished::enter_waiting(&mut transaction);
        let (finished, entered) = enter(&mut transaction, run, end, date);
        let _ = unfinished::shelve_all_but(&mut transaction, None);
        if run.record.steps > 0 {
            match entered {
                Ok(()) => unfinished::forget(&mut transaction, run),
                Err(_) => unfinished::keep_for_later(&mut transaction, run),
            }
            let _ =
                replay::replace(&mut transaction, &self.data.join(LAST_REPLAY), Some(&run.record));
        }
        transaction.end(finished)
    }

    /// Tries again to record a run whose score could not be saved, and returns whether it now is.
    pub fn retry_record(&self, run: &Run, end: &Position, date: u64) -> WithNotices<bool> {
        let mut transaction = Transaction::to_change(&self.data);
        let is_saved = Scores::load(&mut transaction).is_ok_and(|stored| {
            stored.holds(run, end)
                || enter_into(&mut transaction, Ok(stored), run, end, date).1.is_ok()
        });
        transaction.end(is_saved)
    }

    pub fn last_replay(&self) -> Result<Record, FileError> {
        replay::read(&self.data.join(LAST_REPLAY))
    }

    pub fn replay(&self, entry: &Entry) -> Result<Record, FileError> {
        let missing =
            || FileError::new(&self.data.join(REPLAYS), io::Error::from(io::ErrorKind::NotFound));
        replay::read(&self.replay_path(entry).ok_or_else(missing)?)
    }

    /// Where an entry's replay is, unless it could not be saved.
    pub fn replay_path(&self, entry: &Entry) -> Option<PathBuf> {
        let mut paths =
            disk::list(&self.data.join(REPLAYS)).map(|folder| in_folder(&folder, entry.run));
        paths.find(|path| path.exists())
    }
}

/// Puts a run in the scores and the history. After an error it is worth trying again later.
pub(super) fn enter(
    transaction: &mut Transaction,
    run: &Run,
    end: &Position,
    date: u64,
) -> (Recorded, Result<(), AccessError>) {
    let stored = Scores::load(transaction);
    enter_into(transaction, stored, run, end, date)
}

fn enter_into(
    transaction: &mut Transaction,
    stored: Result<Scores, AccessError>,
    run: &Run,
    end: &Position,
    date: u64,
) -> (Recorded, Result<(), AccessError>) {
    let mut finished = Recorded { scores: stored.clone().ok(), ..Recorded::default() };
    if !run.counts() || run.record.steps == 0 {
        return (finished, Ok(()));
    }
    let saved = stored.and_then(|stored| {
        let mut scores = stored.clone();
        finished.standing = scores.record(run, end, date);
        let saved =
            if scores == stored { Ok(()) } else { save(transaction, &stored, &scores, run) };
        finished.scores = saved.is_ok().then_some(scores);
        saved
    });
    let appended = history::append(transaction, run, end.score(), date);
    // Scores from a newer version will never take the run, so the history has to do.
    (
        finished,
        if saved == Err(AccessError::Newer) && appended != Err(AccessError::Failed) {
            Ok(())
        } else {
            saved
        },
    )
}

/// Saves the scores, such that no entry is on disk before its replay, nor after it.
fn save(
    transaction: &mut Transaction,
    old: &Scores,
    new: &Scores,
    run: &Run,
) -> Result<(), AccessError> {
    transaction.lock()?;
    let Some(folder) = new.replays else { return new.save(transaction) };
    let folder = transaction.path(REPLAYS).join(folder.to_string());
    let path = in_folder(&folder, run.id);
    let is_new = |entry: &Entry| entry.run == run.id && !old.entries().any(|old| old == entry);
    let replay_saved = if new.entries().any(is_new) {
        disk::make_folder(&folder)
            .map_err(FileErrorKind::from)
            .and_then(|()| replay::write(&path, &run.record))
    } else {
        Ok(())
    };
    // The score is worth more than its replay, so it is saved and reported first.
    let saved = new.save(transaction);
    let _ = transaction.change(&path, || replay_saved);
    remove_unlisted(&folder, if saved.is_ok() { new } else { old });
    saved
}

fn remove_unlisted(folder: &Path, scores: &Scores) {
    let listed: HashSet<RunId> = scores.entries().map(|entry| entry.run).collect();
    for path in disk::list(folder) {
        let run = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        if run.is_some_and(|run| !listed.contains(&run) && path == in_folder(folder, run)) {
            let _ = fs::remove_file(path);
        }
    }
    disk::remove_drafts(folder);
    // This only succeeds when the very first score could not be saved.
    let _ = fs::remove_dir(folder);
}

fn in_folder(folder: &Path, run: RunId) -> PathBuf {
    folder.join(format!("{run}.{}", replay::EXTENSION))
}

//! Recording a run in the scores and the history, and keeping the replays of the high scores.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::document::Document;
use super::transaction::{AccessError, AccessResult, Transaction};
use super::{Entry, FileError, Scores, Store, WithNotices, disk, history, replay};
use crate::game::{Position, Record, Run, RunId};

const REPLAYS: &str = "replays";

impl Store {
    /// Tries again to record a run whose score could not be saved, and returns whether it now is.
    pub fn retry_record(&self, run: &Run, end: &Position, date: u64) -> WithNotices<bool> {
        let mut transaction = Transaction::locked(&self.data);
        let is_saved = Scores::load(&mut transaction).is_ok_and(|stored| {
            stored.contains_result(run, end)
                || record(&mut transaction, Ok(stored), run, end, date).is_ok()
        });
        transaction.finish(is_saved)
    }

    pub fn replay(&self, entry: &Entry) -> Result<Record, FileError> {
        let missing =
            || FileError::new(&self.data.join(REPLAYS), io::Error::from(io::ErrorKind::NotFound));
        replay::read(&self.replay_path(entry).ok_or_else(missing)?)
    }

    /// Where an entry's replay is, unless it could not be saved.
    pub fn replay_path(&self, entry: &Entry) -> Option<PathBuf> {
        let mut paths =
            disk::list(&self.data.join(REPLAYS)).map(|folder| replay_file(&folder, entry.run));
        paths.find(|path| path.exists())
    }
}

/// Adds a run that counts to the `stored` scores and the history, and returns the scores.
/// An error means that it is worth trying again later.
pub fn record(
    transaction: &mut Transaction,
    stored: AccessResult<Scores>,
    run: &Run,
    end: &Position,
    date: u64,
) -> AccessResult<Scores> {
    if !run.counts() || run.record.steps == 0 {
        return Ok(stored.unwrap_or_default());
    }
    let saved = stored.and_then(|stored| {
        let mut scores = stored.clone();
        scores.record(run, end, date);
        if scores != stored {
            save(transaction, &stored, &scores, run)?;
        }
        Ok(scores)
    });
    let appended = history::append(transaction, run, end.score(), date);
    match saved {
        // Scores from a newer version will never take the run, so the history is enough.
        Err(AccessError::Newer) if appended != Err(AccessError::Failed) => Ok(Scores::default()),
        saved => saved,
    }
}

/// Saves the scores. A replay is written before its entry and removed after it, in case of a crash.
fn save(transaction: &mut Transaction, old: &Scores, new: &Scores, run: &Run) -> AccessResult {
    transaction.lock()?;
    let Some(folder) = new.replays else { return new.save(transaction) };
    let folder = transaction.path(REPLAYS).join(folder.to_string());
    let path = replay_file(&folder, run.id);
    let is_new = |entry: &Entry| entry.run == run.id && !old.entries().any(|old| old == entry);
    let write_replay = || {
        disk::create_folder(&folder)?;
        replay::write(&path, &run.record)
    };
    let replay_saved = if new.entries().any(is_new) { write_replay() } else { Ok(()) };
    // Only the first failure is reported, and the score's matters more than its replay's.
    let saved = new.save(transaction);
    let _ = transaction.modify(&path, || replay_saved);
    remove_unlisted_replays(&folder, if saved.is_ok() { new } else { old });
    saved
}

fn remove_unlisted_replays(folder: &Path, scores: &Scores) {
    let listed: HashSet<RunId> = scores.entries().map(|entry| entry.run).collect();
    for path in disk::list(folder) {
        let run = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        if run.is_some_and(|run| !listed.contains(&run) && path == replay_file(folder, run)) {
            let _ = fs::remove_file(path);
        }
    }
    disk::remove_temp_files(folder);
    // The folder is empty, and so removed, only if the very first score could not be saved.
    let _ = fs::remove_dir(folder);
}

fn replay_file(folder: &Path, run: RunId) -> PathBuf {
    folder.join(format!("{run}.{}", replay::EXTENSION))
}

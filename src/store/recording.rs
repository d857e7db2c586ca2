//! Recording a run, and keeping the scores in step with the history and the replays.
//!
//! `scores.toml` is a cache. It holds a fingerprint of the history and the replays that it was
//! made from. If that no longer fits, as after a backup is restored or a crash, they are read
//! again and whatever the scores lack is added.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::document::Document;
use super::history::{self, RunResult};
use super::transaction::{AccessError, AccessResult, Transaction};
use super::{
    BoardKey, Digest, Entry, FileError, FileErrorKind, FormatError, Notice, RulesKey, Scores,
    Store, WithNotices, campaign, disk, replay, unix_time,
};
use crate::game::{Day, LocalTime, Position, Record, Run, RunId};

pub(super) const REPLAYS: &str = "replays";
/// Where new replays go. Those of 1.0 are in folders beside it.
const NEW_REPLAYS: &str = "replays/best";

type ReplayFiles = BTreeMap<RunId, PathBuf>;

impl Store {
    pub fn scores(&self) -> WithNotices<Scores> {
        let mut transaction = Transaction::new(&self.data);
        let scores = load_scores(&mut transaction);
        transaction.finish(scores.unwrap_or_default())
    }

    /// As [`Store::scores`], but it changes no file, not even a damaged one.
    pub fn inspect_scores(&self) -> WithNotices<Scores> {
        let (mut scores, mut notices) = match Scores::inspect(&self.data) {
            Ok(scores) => (scores, Vec::new()),
            Err(error) => (Scores::default(), vec![Notice::NotRead(error)]),
        };
        let is_newer = matches!(
            notices[..],
            [Notice::NotRead(FileError { kind: FileErrorKind::Format(FormatError::Newer), .. })]
        );
        if !is_newer && is_outdated(&scores, &self.data) {
            notices.extend(recover(&mut scores, &self.data));
        }
        WithNotices { value: scores, notices }
    }

    /// Adds today to the streak, as its daily game has begun.
    pub fn record_daily_start(&self, now: LocalTime) -> WithNotices<Scores> {
        let mut transaction = Transaction::locked(&self.data);
        let scores = load_scores(&mut transaction).map(|mut scores| {
            scores.daily.record_start(now);
            let _ = scores.save(&mut transaction);
            scores
        });
        transaction.finish(scores.unwrap_or_default())
    }

    /// Tries again to record a run whose score could not be saved, and returns whether it now is.
    pub fn retry_record(&self, run: &Run, end: &Position, date: u64) -> WithNotices<bool> {
        let mut transaction = Transaction::locked(&self.data);
        let is_saved = load_scores(&mut transaction).is_ok_and(|stored| {
            let result = RunResult::new(run, end, date);
            if !stored.contains(&result) {
                return record(&mut transaction, Ok(stored), run, end, date).is_ok();
            }
            // The score can be back from the history, when nothing else found room.
            let has_replay = find_replay(&self.data, run.id).is_some();
            has_replay
                || !stored.lists_exactly(&result)
                || write_replay(&mut transaction, run).is_ok()
        });
        transaction.finish(is_saved)
    }

    /// Empties a table and deletes its replays, for good. Stars and the streak stay.
    pub fn clear_table(&self, key: RulesKey, date: u64) -> WithNotices<Scores> {
        let mut transaction = Transaction::locked(&self.data);
        let cleared = load_scores(&mut transaction).and_then(|mut scores| {
            let before = scores.clone();
            if scores.clear_tables(|table| table.key == key) {
                history::append_clearing(&mut transaction, key, date)?;
                save_and_prune(
                    &mut transaction,
                    &mut scores,
                    &listed_runs(&before),
                    before.fingerprint.is_some(),
                )?;
            }
            Ok(scores)
        });
        transaction.finish(cleared.unwrap_or_else(|_| self.inspect_scores().value))
    }

    pub fn replay(&self, entry: &Entry) -> Result<Record, FileError> {
        let missing =
            || FileError::new(&self.data.join(REPLAYS), io::Error::from(io::ErrorKind::NotFound));
        replay::read(&self.replay_path(entry).ok_or_else(missing)?)
    }

    /// Where an entry's replay is, unless it could not be saved.
    pub fn replay_path(&self, entry: &Entry) -> Option<PathBuf> {
        find_replay(&self.data, entry.run)
    }
}

/// The scores, with all that the history and the replays hold.
pub fn load_scores(transaction: &mut Transaction) -> AccessResult<Scores> {
    let (mut scores, folder) = (Scores::load(transaction)?, transaction.path(""));
    if !is_outdated(&scores, &folder) {
        return Ok(scores);
    }
    if transaction.lock().is_ok() {
        // Another process may have been recording a run.
        scores = Scores::load(transaction)?;
    }
    if is_outdated(&scores, &folder) {
        recover(&mut scores, &folder).into_iter().for_each(|notice| transaction.notify(notice));
        let _ = scores.save(transaction);
    }
    Ok(scores)
}

/// Adds a run that counts to the replays, the history and the `stored` scores, and returns the
/// scores. An error means that it is worth trying again later.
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
    let mut result = RunResult::new(run, end, date);
    let mut scores = match stored {
        Ok(scores) => scores,
        Err(error) => {
            let appended = history::append(transaction, &result);
            // Scores from a newer version will never take the run, so the history is enough.
            let is_done = error == AccessError::Newer && appended != Err(AccessError::Failed);
            return if is_done { Ok(Scores::default()) } else { Err(error) };
        }
    };
    transaction.lock()?;
    let (folder, listed_before) = (transaction.path(""), listed_runs(&scores));
    result.follows_skipped_day = result.day.is_some_and(|day| scores.daily.follows_skipped(day));
    // A race of today's replay has added the day with its first step.
    result.is_late &= !result.day.is_some_and(|day| scores.daily.has(day));
    let has_whole_history = scores.fingerprint.is_some() || history::length(&folder) == 0;
    scores.add(&result);

    // A replay is written before its entry and removed after it, in case of a crash.
    if scores.lists_exactly(&result) {
        let _ = write_replay(transaction, run);
    }
    let _ = history::append(transaction, &result);
    save_and_prune(transaction, &mut scores, &listed_before, has_whole_history)?;
    Ok(scores)
}

/// Saves the scores, and then deletes the replays of the runs that have just left them.
fn save_and_prune(
    transaction: &mut Transaction,
    scores: &mut Scores,
    listed_before: &BTreeSet<RunId>,
    has_whole_history: bool,
) -> AccessResult {
    let folder = transaction.path("");
    let mut replays = replay_files(&folder);
    let pushed_out = listed_before - &listed_runs(scores);
    let obsolete = pushed_out.iter().filter_map(|run| replays.remove(run)).collect_vec();
    scores.fingerprint = fingerprint(&folder, &replays).filter(|_| has_whole_history);
    scores.save(transaction)?;
    obsolete.into_iter().for_each(|path| drop(fs::remove_file(path)));
    disk::remove_temp_files(&folder.join(NEW_REPLAYS));
    Ok(())
}

fn write_replay(transaction: &mut Transaction, run: &Run) -> AccessResult {
    let new_replays = transaction.path(NEW_REPLAYS);
    let existing = find_replay(&transaction.path(""), run.id);
    let path = existing.unwrap_or(replay_file(&new_replays, run.id));
    transaction.modify(&path, || {
        disk::create_folder(&new_replays)?;
        replay::write(&path, &run.record)
    })
}

fn is_outdated(scores: &Scores, folder: &Path) -> bool {
    scores.fingerprint != fingerprint(folder, &replay_files(folder))
}

/// `None` while there is no history and no replay. The history only grows, so its length will do.
fn fingerprint(folder: &Path, replays: &ReplayFiles) -> Option<Digest> {
    let history = history::length(folder);
    let lines = replays.keys().map(RunId::to_string).chain([history.to_string()]);
    (history > 0 || !replays.is_empty()).then(|| Digest::of_lines(lines))
}

/// Adds every run in the history or the replays. The notices tell whether the scores lacked any.
fn recover(scores: &mut Scores, folder: &Path) -> Vec<Notice> {
    let (before, mut replays) = (scores.clone(), replay_files(folder));
    let WithNotices { value: lines, mut notices } = history::read(folder);
    // A history that cannot be read now is tried again next time.
    let was_read = !lines.is_empty() || notices.is_empty();
    scores.fingerprint = fingerprint(folder, &replays).filter(|_| was_read);
    // Such a table is older than its clearing. The lines after that fill it again.
    let cleared: BTreeSet<_> = lines.iter().filter(|it| it.is_cleared).map(|it| it.run).collect();
    scores.clear_tables(|table| table.entries.iter().any(|entry| cleared.contains(&entry.run)));
    // The daily top ten of 1.0 does not say which day a run was of, but its replay does.
    let tables = scores.tables().iter().filter(|table| table.key != RulesKey::Daily);
    let entries = tables.flat_map(|table| &table.entries).chain(scores.daily.entries());
    let complete = entries.filter(|entry| entry.steps.is_some());
    let complete: BTreeSet<_> = complete.map(|entry| entry.run).collect();
    replays.retain(|run, _| !complete.contains(run));

    let campaign_names = LazyCell::new(|| {
        campaign::levels()
            .iter()
            .map(|it| (Digest::of_level(it), &it.name))
            .collect::<BTreeMap<_, _>>()
    });
    let mut daily_without_day = Vec::new();
    for mut result in lines {
        let replay = replays.remove(&result.run);
        // A line from 1.0 has only the score. The rest is in the replay, if that was kept.
        let is_from_1_0 = result.steps.is_none();
        let full = replay
            .filter(|_| is_from_1_0)
            .and_then(|path| result_of_replay(result.run, &path, result.date))
            .map(|full| RunResult { is_cleared: result.is_cleared, ..full });
        let has_full_result = !is_from_1_0 || full.is_some() || complete.contains(&result.run);
        if !has_full_result
            && let RulesKey::Chosen { board: BoardKey::Level(level), .. } = result.rules
        {
            result.level = campaign_names.get(&level).map(|&name| name.clone()).unwrap_or_default();
        }
        full.iter().chain([&result]).for_each(|result| scores.add(result));
        if is_from_1_0 && result.rules == RulesKey::Daily {
            scores.daily.note_played(LocalTime::utc(result.date));
            if !has_full_result {
                daily_without_day.push(result);
            }
        }
    }
    let results = replays.into_iter().filter_map(|(run, path)| {
        result_of_replay(run, &path, unix_time(path.metadata().ok()?.modified().ok()?))
    });
    results.sorted_by_key(|result| result.date).for_each(|result| scores.add(&result));

    // A daily run is taken for the game of the day that it ended on. That adds a day to the
    // streak only where days may have been lost.
    let may_lack_days = before.daily.last_day().is_none() || !scores.has_same_results(&before);
    for result in daily_without_day {
        let day = LocalTime::utc(result.date).day();
        if scores.daily.has(day) || may_lack_days && Some(day) > before.daily.last_day() {
            scores.add(&RunResult { day: Some(day), ..result });
        }
    }
    notices.extend((!scores.has_same_results(&before)).then_some(Notice::Recovered));
    notices
}

fn result_of_replay(id: RunId, path: &Path, date: u64) -> Option<RunResult> {
    let run = Some(Run { id, ..Run::new(replay::read(path).ok()?) }).filter(Run::counts)?;
    let result = RunResult::new(&run, run.record.replay().ok()?.position(), date);
    let is_late = result.day.is_some_and(|Day(day)| LocalTime::utc(date).day().0.abs_diff(day) > 1);
    Some(RunResult { is_late, ..result })
}

fn listed_runs(scores: &Scores) -> BTreeSet<RunId> {
    scores.entries().map(|entry| entry.run).collect()
}

fn replay_files(folder: &Path) -> ReplayFiles {
    let paths = disk::list(&folder.join(REPLAYS)).flat_map(|folder| disk::list(&folder));
    let replays = paths.filter(|path| path.extension() == Some(replay::EXTENSION.as_ref()));
    // A player's own `ada.coil` would parse as an ID too.
    let id = |stem: &str| stem.parse().ok().filter(|id: &RunId| id.to_string() == stem);
    replays.filter_map(|path| Some((id(path.file_stem()?.to_str()?)?, path))).collect()
}

fn find_replay(folder: &Path, run: RunId) -> Option<PathBuf> {
    let mut paths = disk::list(&folder.join(REPLAYS)).map(|folder| replay_file(&folder, run));
    paths.find(|path| path.exists())
}

fn replay_file(folder: &Path, run: RunId) -> PathBuf {
    folder.join(format!("{run}.{}", replay::EXTENSION))
}

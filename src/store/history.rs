//! Every run that counted, one line of JSON each. Only the scores dialog reads it.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::serialization::{is_default, millis};
use super::transaction::{AccessResult, Transaction};
use super::{FormatError, Notice, ParseError, RulesKey, Store, WithNotices, disk};
use crate::game::{Run, RunId, Splits};

const FILE: &str = "history.jsonl";
const VERSION: u64 = 1;
/// Room for some seven million runs.
const MAX_BYTES: u64 = 1 << 30;

pub type History = BTreeMap<RulesKey, Statistics>;

/// The totals of all runs with one set of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Each run's date (seconds since 1970) and score, oldest first.
    pub scores: Vec<(u64, u32)>,
    pub played: Duration,
    /// The best time to each milestone.
    pub splits: Splits,
}

#[derive(Deserialize)]
struct VersionLine {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct HistoryEntry {
    run: RunId,
    rules: RulesKey,
    date: u64,
    score: u32,
    millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    splits: Splits,
}

fn totals_by_rules(entries: Vec<HistoryEntry>) -> History {
    // A run that was recorded twice counts once, with its better result.
    let mut best = HashMap::with_capacity(entries.len());
    for line in &entries {
        let result = (line.score, line.millis);
        best.entry(line.run).and_modify(|best| *best = result.max(*best)).or_insert(result);
    }
    let mut by_rules = History::new();
    for line in entries {
        if best.get(&line.run) == Some(&(line.score, line.millis)) {
            best.remove(&line.run);
            let totals = by_rules.entry(line.rules).or_default();
            totals.scores.push((line.date, line.score));
            totals.played = totals.played.saturating_add(Duration::from_millis(line.millis));
            totals.splits.merge(&line.splits);
        }
    }
    by_rules.values_mut().for_each(|totals| totals.scores.sort_by_key(|&(date, _)| date));
    by_rules
}

impl Store {
    /// Reads the whole history. Nothing in it is ever overwritten, so a damaged line just stays.
    pub fn history(&self) -> WithNotices<History> {
        let path = self.data.join(FILE);
        let mut entries = Vec::new();
        let notice = match disk::read(&path, MAX_BYTES) {
            Ok(text) if version(&text) > Some(VERSION) => Some(Notice::Newer(path)),
            Ok(text) => {
                parse_entries(&text, &mut entries).map(|it| Notice::NotRead(it.in_file(&path)))
            }
            Err(error) if error.is_missing() => None,
            Err(error) => Some(Notice::NotRead(error)),
        };
        WithNotices { value: totals_by_rules(entries), notices: Vec::from_iter(notice) }
    }
}

pub(super) fn append(
    transaction: &mut Transaction,
    run: &Run,
    score: u32,
    date: u64,
) -> AccessResult {
    let path = transaction.path(FILE);
    if version(&disk::peek(&path)) > Some(VERSION) {
        return Err(transaction.report_newer(&path));
    }
    let line = HistoryEntry {
        run: run.id,
        rules: RulesKey::of(&run.record.rules),
        date,
        score,
        millis: millis(run.played),
        splits: run.splits,
    };
    transaction.modify(&path, || {
        let line = serde_json::to_string(&line).map_err(io::Error::from)?;
        disk::append(&path, &format!(r#"{{"version":{VERSION}}}"#), &line)
    })
}

fn version(text: &str) -> Option<u64> {
    serde_json::from_str(text.lines().next()?).ok().map(|VersionLine { version }| version)
}

/// Adds every line that parses. Returns the first damaged one; truncated lines are skipped.
fn parse_entries(text: &str, entries: &mut Vec<HistoryEntry>) -> Option<ParseError> {
    let mut damaged = None;
    for (number, line) in (1..).zip(text.lines()).skip(version(text).is_some().into()) {
        // A power cut can leave zeros in place of a line's end.
        match serde_json::from_str(line.trim_end_matches('\0')) {
            Ok(line) => entries.push(line),
            Err(error) if error.is_eof() => {}
            Err(_) => damaged = damaged.or(Some(number)),
        }
    }
    damaged.map(|number| ParseError::at(number, 1, FormatError::Corrupt))
}

//! Every run that counted, one line of JSON each. Only the scores dialog reads it.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::transaction::{AccessResult, Transaction};
use super::values::{improve_splits, is_default, millis};
use super::{FormatError, Located, Notice, ParseResult, RulesKey, Store, WithNotices, disk};
use crate::game::{Run, RunId, Splits};

const FILE: &str = "history.jsonl";
const VERSION: u64 = 1;
/// Room for some seven million runs.
const MAX_BYTES: u64 = 1 << 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(BTreeMap<RulesKey, Statistics>);

/// All the runs with one set of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Each run's date (seconds since 1970) and score, oldest first.
    pub scores: Vec<(u64, u32)>,
    pub played: Duration,
    /// The best time to each milestone.
    pub splits: Splits,
}

#[derive(Deserialize)]
struct Heading {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Line {
    run: RunId,
    rules: RulesKey,
    date: u64,
    score: u32,
    millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    splits: Splits,
}

impl Statistics {
    pub fn runs(&self) -> usize {
        self.scores.len()
    }
}

impl History {
    pub fn of(&self, key: &RulesKey) -> Option<&Statistics> {
        self.0.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&RulesKey, &Statistics)> {
        self.0.iter()
    }

    fn sum_up(lines: Vec<Line>) -> Self {
        // A run that was finished twice counts once, with its better result.
        let mut best = HashMap::with_capacity(lines.len());
        for line in &lines {
            let result = (line.score, line.millis);
            best.entry(line.run).and_modify(|best| *best = result.max(*best)).or_insert(result);
        }
        let mut summaries = BTreeMap::<RulesKey, Statistics>::new();
        for line in lines {
            if best.get(&line.run) == Some(&(line.score, line.millis)) {
                best.remove(&line.run);
                let summary = summaries.entry(line.rules).or_default();
                summary.scores.push((line.date, line.score));
                summary.played = summary.played.saturating_add(Duration::from_millis(line.millis));
                improve_splits(&mut summary.splits, &line.splits);
            }
        }
        summaries.values_mut().for_each(|summary| summary.scores.sort_by_key(|&(date, _)| date));
        Self(summaries)
    }
}

impl Store {
    /// Reads the whole history. Nothing in it is ever overwritten, so a damaged line just stays.
    pub fn history(&self) -> WithNotices<History> {
        let mut transaction = Transaction::to_read(&self.data);
        let path = transaction.path(FILE);
        let mut lines = Vec::new();
        match disk::read(&path, MAX_BYTES) {
            Ok(text) if version(&text) > Some(VERSION) => transaction.note(Notice::Newer(path)),
            Ok(text) => {
                if let Err(mistake) = read_lines(&text, &mut lines) {
                    transaction.note(Notice::NotRead(mistake.in_file(&path)));
                }
            }
            Err(error) if error.is_missing() => {}
            Err(error) => transaction.note(Notice::NotRead(error)),
        }
        transaction.end(History::sum_up(lines))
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
        return Err(transaction.leave_newer(&path));
    }
    let rules = RulesKey::of(&run.record.rules);
    let line =
        Line { run: run.id, rules, date, score, millis: millis(run.played), splits: run.splits };
    transaction.change(&path, || {
        let line = serde_json::to_string(&line).map_err(io::Error::from)?;
        disk::append(&path, &format!(r#"{{"version":{VERSION}}}"#), &line)
    })
}

fn version(text: &str) -> Option<u64> {
    serde_json::from_str(text.lines().next()?).ok().map(|Heading { version }| version)
}

/// Adds every line that can be read. The error is the first that is damaged, not merely torn.
fn read_lines(text: &str, lines: &mut Vec<Line>) -> ParseResult<()> {
    let mut result = Ok(());
    for (number, line) in (1..).zip(text.lines()).skip(version(text).is_some().into()) {
        // A power cut can leave zeros in place of a line's end.
        match serde_json::from_str(line.trim_end_matches('\0')) {
            Ok(line) => lines.push(line),
            Err(error) if error.is_eof() => {}
            Err(_) => result = result.and(Err(Located::at(number, 1, FormatError::Edited))),
        }
    }
    result
}

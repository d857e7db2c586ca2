//! Every run that counted, one line of JSON each. The scores can be made again from it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::serialization::{is_default, millis};
use super::transaction::{AccessResult, Transaction};
use super::{FormatError, Notice, ParseError, RulesKey, Store, WithNotices, disk};
use crate::game::{Day, Level, Outcome, Position, Run, RunId, Size, Splits};

pub(super) const FILE: &str = "history.jsonl";
const VERSION: u64 = 1;
/// Room for some six million runs.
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

/// One line of the history: all that the scores need to know of a run.
/// Lines from 1.0 end at `splits`, and 1.0 passes over the keys after it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RunResult {
    pub run: RunId,
    pub rules: RulesKey,
    pub date: u64,
    pub score: u32,
    pub millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Splits,
    pub size: Option<Size>,
    pub steps: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    /// The level's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earns_stars: bool,
    /// The date of a daily game.
    #[serde(skip_serializing_if = "is_default")]
    pub day: Option<Day>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows_skipped_day: bool,
    /// A race, or a daily game that was begun after its day. It adds no day to the streak.
    #[serde(default, rename = "late", skip_serializing_if = "is_default")]
    pub is_late: bool,
    /// This line is no run. It clears the table of its rules, and 1.0 takes it for a score of 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clears: bool,
    /// A later line has cleared its table. Its stars stay.
    #[serde(skip)]
    pub is_cleared: bool,
}

impl RunResult {
    pub fn new(run: &Run, end: &Position, date: u64) -> Self {
        let (rules, won) = (&run.record.rules, end.outcome() == Some(Outcome::Won));
        let is_as_designed = |level: &Arc<Level>| level.has_own(rules.foods, rules.edges);
        Self {
            run: run.id,
            rules: RulesKey::of(rules),
            date,
            score: end.score(),
            millis: millis(run.played),
            splits: run.splits,
            size: Some(rules.size()),
            steps: Some(run.record.steps),
            won,
            level: rules.level().map(|level| level.name.clone()).unwrap_or_default(),
            earns_stars: won && rules.goal().is_some() && rules.level().is_some_and(is_as_designed),
            day: Day::of(rules, run.record.seed),
            follows_skipped_day: false,
            is_late: run.is_late || run.ghost.is_some(),
            clears: false,
            is_cleared: false,
        }
    }
}

fn totals_by_rules(mut entries: Vec<RunResult>) -> History {
    entries.retain(|line| !line.is_cleared);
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
    pub fn history(&self) -> WithNotices<History> {
        read(&self.data).map(totals_by_rules)
    }
}

/// Reads the whole history. Nothing in it is ever overwritten, so a damaged line just stays.
pub(super) fn read(folder: &Path) -> WithNotices<Vec<RunResult>> {
    let (path, mut entries) = (folder.join(FILE), Vec::new());
    let notice = match disk::read(&path, MAX_BYTES) {
        Ok(text) if version(&text) > Some(VERSION) => Some(Notice::Newer(path)),
        Ok(text) => parse_entries(&text, &mut entries).map(|it| Notice::NotRead(it.in_file(&path))),
        Err(error) if error.is_missing() => None,
        Err(error) => Some(Notice::NotRead(error)),
    };
    let mut cleared = HashSet::new();
    for line in entries.iter_mut().rev() {
        cleared.extend(line.clears.then_some(line.rules));
        line.is_cleared = cleared.contains(&line.rules);
    }
    entries.retain(|line| !line.clears);
    WithNotices { value: entries, notices: Vec::from_iter(notice) }
}

/// In bytes.
pub(super) fn length(folder: &Path) -> u64 {
    folder.join(FILE).metadata().map_or(0, |metadata| metadata.len())
}

/// Notes that the runs so far with these rules have left their table.
pub(super) fn append_clearing(
    transaction: &mut Transaction,
    rules: RulesKey,
    date: u64,
) -> AccessResult {
    let line = serde_json::json!({
        "run": RunId::random(), "rules": rules, "date": date, "score": 0, "millis": 0, "clears": true,
    });
    append(transaction, &line)
}

pub(super) fn append(transaction: &mut Transaction, result: &impl Serialize) -> AccessResult {
    let path = transaction.path(FILE);
    if version(&disk::peek(&path)) > Some(VERSION) {
        return Err(transaction.report_newer(&path));
    }
    transaction.modify(&path, || {
        let line = serde_json::to_string(result).map_err(io::Error::from)?;
        disk::append(&path, &format!(r#"{{"version":{VERSION}}}"#), &line)
    })
}

fn version(text: &str) -> Option<u64> {
    serde_json::from_str(text.lines().next()?).ok().map(|VersionLine { version }| version)
}

/// Adds every line that parses. Returns the first damaged one; truncated lines are skipped.
fn parse_entries(text: &str, entries: &mut Vec<RunResult>) -> Option<ParseError> {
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

//! The top tens, the daily streak and the progress through levels.
//!
//! They share one file, so that a run changes all of them or none. Recording a run
//! again changes nothing, so it is safe to repeat after a crash.

mod daily;
mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use daily::DailyScores;
pub use table::{Entry, Table};

use super::document::Document;
use super::serialization::is_default;
use super::transaction::Transaction;
use super::{Digest, FileError, RulesKey, Store, WithNotices};
use crate::game::{Day, Level, Outcome, Position, Rules, Run, RunId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    /// The folder of these scores' replays, named after the first run. Scores that
    /// replace a damaged file get a new folder, so that the old replays are not deleted.
    pub(super) replays: Option<RunId>,
    #[serde(skip_serializing_if = "is_default")]
    daily: DailyScores,
    #[serde(skip_serializing_if = "is_default")]
    levels: BTreeMap<Digest, LevelProgress>,
    #[serde(rename = "table", skip_serializing_if = "is_default")]
    tables: Vec<Table>,
}

/// How a run compares with those before it. Every field is `None` for a run that does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Its rank in the top ten, from 1.
    pub rank: Option<usize>,
    /// The best score of the other runs with its rules.
    pub previous_best: Option<u32>,
    /// The stars that it earned on a level with a goal.
    pub stars: Option<u8>,
}

/// The best result on a level whose goal has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelProgress {
    /// From 1 to 3.
    pub stars: u8,
    pub steps: u32,
}

impl LevelProgress {
    /// What a run earned, if it won a level that has a goal. More foods or
    /// other edges would make the star limits mean nothing.
    fn of_run(end: &Position) -> Option<Self> {
        let rules = end.rules();
        let level = rules.level().filter(|_| rules.goal().is_some())?;
        let as_designed = rules.foods == level.foods && rules.edges == level.edges;
        (as_designed && end.outcome() == Some(Outcome::Won))
            .then(|| Self { stars: level.stars_for(end.steps()), steps: end.steps() })
    }
}

impl Scores {
    /// Ordered by mode, then by board.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The table for these rules, once a run has scored. Versus games have none.
    pub fn table(&self, rules: &Rules) -> Option<&Table> {
        let key = RulesKey::of(rules);
        self.tables.iter().find(|table| table.key == key && !rules.lineup.is_versus())
    }

    pub fn best(&self, rules: &Rules) -> Option<u32> {
        self.table(rules)?.best()
    }

    pub fn daily(&self) -> &DailyScores {
        &self.daily
    }

    /// The most stars and the fewest steps, once the level's goal has been reached.
    pub fn progress(&self, level: &Level) -> Option<LevelProgress> {
        self.levels.get(&Digest::of_level(level)).copied()
    }

    /// Every entry, and so every run whose replay is kept.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(|table| &table.entries).chain(self.daily.entry())
    }

    /// Whether the run has an entry with this result or a better one.
    pub(super) fn contains_result(&self, run: &Run, end: &Position) -> bool {
        let entry = Entry::new(run, end, 0);
        self.entries().any(|old| old.run == run.id && !entry.beats(old))
    }

    /// Adds a run that counts. This changes no file.
    pub fn record(&mut self, run: &Run, end: &Position, date: u64) -> Standing {
        let rules = &run.record.rules;
        let entry = Entry::new(run, end, date);
        let others = self.table(rules).into_iter().flat_map(|table| &table.entries);
        let previous_best = others.filter(|old| old.run != run.id).map(|old| old.score).max();
        if let Some(day) = Day::of(rules, run.record.seed) {
            self.daily.record(day, entry);
        }
        let earned = LevelProgress::of_run(end);
        if let Some((level, earned)) = rules.level().zip(earned) {
            let best = self.levels.entry(Digest::of_level(level)).or_insert(earned);
            best.stars = best.stars.max(earned.stars);
            best.steps = best.steps.min(earned.steps);
        }
        let rank = (entry.score > 0).then(|| {
            self.replays.get_or_insert(run.id);
            let table = self.table_mut(RulesKey::of(rules));
            table.level = rules.level().map(|level| level.name.clone()).unwrap_or_default();
            table.splits.merge(&run.splits);
            table.record(entry)
        });
        let stars = earned.map(|progress| progress.stars);
        Standing { rank: rank.flatten(), previous_best, stars }
    }

    fn table_mut(&mut self, key: RulesKey) -> &mut Table {
        let index = self.tables.iter().position(|table| table.key == key).unwrap_or_else(|| {
            let index = self.tables.partition_point(|table| table.key < key);
            let (level, splits, entries) = Default::default();
            self.tables.insert(index, Table { key, level, splits, entries });
            index
        });
        &mut self.tables[index]
    }
}

impl Document for Scores {
    const FILE: &str = "scores.toml";
    const VERSION: u64 = 1;
    /// Room for the full tables of 50,000 sets of rules.
    const MAX_BYTES: u64 = 64 << 20;
}

impl Store {
    pub fn scores(&self) -> WithNotices<Scores> {
        let mut transaction = Transaction::new(&self.data);
        let scores = Scores::load(&mut transaction);
        transaction.finish(scores.unwrap_or_default())
    }

    /// As [`Store::scores`], but changes nothing: a damaged file is an error.
    pub fn inspect_scores(&self) -> Result<Scores, FileError> {
        Scores::inspect(&self.data)
    }
}

//! The top tens, the daily streak and the progress through levels.
//!
//! They share one file, so that a run changes all of them or none. Adding a run again
//! changes nothing, so they can be brought up to date from the history at any time.

mod daily;
mod merged;
mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use daily::DailyScores;
pub use merged::MergedTable;
pub use table::{Entry, Table};

use super::document::Document;
use super::history::RunResult;
use super::serialization::is_default;
use super::{BoardKey, Digest, RulesKey};
use crate::game::{Level, Position, Rules, Run, RunId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    /// Of the history and the replays that these scores were made from.
    pub(super) fingerprint: Option<Digest>,
    /// Version 1 named the folder of its replays.
    #[serde(skip_serializing)]
    replays: Option<RunId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) daily: DailyScores,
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

/// The best win on a level. Its stars follow from the limits, which copies of a level can differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LevelProgress {
    /// `None` if it has only been won gently, which earns one star however quick it is.
    steps: Option<u32>,
}

impl LevelProgress {
    fn of_win(rules: RulesKey, steps: Option<u32>) -> Self {
        let is_gentle = matches!(rules, RulesKey::Chosen { values, .. } if values.gentle);
        Self { steps: steps.filter(|_| !is_gentle) }
    }

    fn stars(self, level: &Level) -> u8 {
        self.steps.map_or(1, |steps| level.stars_for(steps))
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

    /// The fewest steps in which the level's goal has been reached.
    pub fn fewest_steps(&self, level: &Level) -> Option<u32> {
        self.levels.get(&Digest::of_level(level))?.steps
    }

    /// From 0 to 3, by this level's own limits.
    pub fn stars(&self, level: &Level) -> u8 {
        self.levels.get(&Digest::of_level(level)).map_or(0, |progress| progress.stars(level))
    }

    /// Every entry, and so every run whose replay is kept.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.table_entries().chain(self.daily.entries())
    }

    fn table_entries(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(|table| &table.entries)
    }

    /// Tells whether there was such a table.
    pub fn clear_tables(&mut self, is_cleared: impl Fn(&Table) -> bool) -> bool {
        self.tables.extract_if(.., |table| is_cleared(table)).count() > 0
    }

    /// Whether the run has an entry with this result or a better one.
    pub(super) fn contains(&self, result: &RunResult) -> bool {
        self.entries().any(|old| old.run == result.run && !Entry::of(result).beats(old))
    }

    /// Whether the run has an entry with this very result.
    pub(super) fn lists_exactly(&self, result: &RunResult) -> bool {
        self.entries().any(|old| old.run == result.run && !old.beats(&Entry::of(result)))
    }

    /// Whether the two have the same high scores, stars and streak.
    pub(super) fn has_same_results(&self, other: &Self) -> bool {
        self.table_entries().eq(other.table_entries())
            && (&self.levels, &self.daily.days) == (&other.levels, &other.daily.days)
    }

    /// Adds a run that counts, and tells how it compares. This changes no file.
    pub fn record(&mut self, run: &Run, end: &Position, date: u64) -> Standing {
        let (rules, result) = (&run.record.rules, RunResult::new(run, end, date));
        let others = self.table(rules).into_iter().flat_map(|table| &table.entries);
        let previous_best = others.filter(|old| old.run != run.id).map(|old| old.score).max();
        self.add(&result);
        let is_own = |entry: &Entry| entry.run == run.id;
        let index = self.table(rules).and_then(|table| table.entries.iter().position(is_own));
        let level = rules.level().filter(|_| result.earns_stars);
        let stars =
            level.map(|level| LevelProgress::of_win(result.rules, result.steps).stars(level));
        Standing { rank: index.map(|index| index + 1), previous_best, stars }
    }

    pub(super) fn add(&mut self, result: &RunResult) {
        if let Some(day) = result.day {
            self.daily.add(day, result);
        }
        if let RulesKey::Chosen { board: BoardKey::Level(level), .. } = result.rules
            && result.earns_stars
        {
            let new = LevelProgress::of_win(result.rules, result.steps);
            let best = self.levels.entry(level).or_insert(new);
            best.steps = best.steps.into_iter().chain(new.steps).min();
        }
        if result.score > 0 && !result.is_cleared {
            self.table_mut(result.rules).add(result);
        }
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
    const VERSION: u64 = 2;
    /// Room for the full tables of 50,000 sets of rules.
    const MAX_BYTES: u64 = 64 << 20;
}

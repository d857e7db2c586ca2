//! The top ten of one set of rules.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::game::{Level, RunId, Size, Splits};
use crate::store::RulesKey;
use crate::store::history::RunResult;
use crate::store::serialization::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(rename = "rules")]
    pub key: RulesKey,
    /// The level's name when it was last played; empty on an open board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: String,
    /// The best times of all runs, in the top ten or not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Splits,
    /// Best first.
    #[serde(default, rename = "entry")]
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub score: u32,
    /// Seconds since 1970.
    pub date: u64,
    /// These two can be unknown for a run from 1.0 that was recovered without its replay.
    pub size: Option<Size>,
    pub steps: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    pub run: RunId,
}

impl Entry {
    pub(super) fn of(result: &RunResult) -> Self {
        let &RunResult { score, date, size, steps, won, run, .. } = result;
        Self { score, date, size: size.or(result.rules.size()), steps, won, run }
    }

    /// What it earned on the level of its table: none unless it won with the level's own foods and edges.
    pub fn stars(&self, key: RulesKey, level: &Level) -> u8 {
        match key {
            RulesKey::Chosen { values, .. }
                if self.won && level.has_own(values.foods, values.edges) =>
            {
                super::LevelProgress::of_win(key, self.steps).stars(level)
            }
            _ => 0,
        }
    }

    /// Wins on one board mostly score the same, so the quicker one is the better.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let ranking_key = |entry: &Self| (entry.score, entry.won.then_some(Reverse(entry.steps)));
        ranking_key(self) > ranking_key(other)
    }

    /// Whether it is better, or the same run with nothing unknown.
    pub(super) fn improves_on(&self, old: &Self) -> bool {
        let completes = self.run == old.run && old.steps.is_none() && self.steps.is_some();
        self.beats(old) || completes && !old.beats(self)
    }
}

impl Table {
    pub const MAX_ENTRIES: usize = 10;

    pub fn best(&self) -> Option<u32> {
        self.entries.iter().map(|entry| entry.score).max()
    }

    /// Inserts a result below those that it does not beat.
    /// A run that is here already keeps the better of its two results, or the more complete.
    pub(super) fn add(&mut self, result: &RunResult) {
        let entry = Entry::of(result);
        if !result.level.is_empty() {
            self.level.clone_from(&result.level);
        }
        self.splits.merge(&result.splits);
        self.entries.retain(|old| old.run != entry.run || !entry.improves_on(old));
        if self.entries.iter().all(|old| old.run != entry.run) {
            let index = self.entries.iter().take_while(|old| !entry.beats(old)).count();
            self.entries.insert(index, entry);
            self.entries.truncate(Self::MAX_ENTRIES);
        }
    }
}

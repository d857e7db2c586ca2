//! The top ten of one set of rules.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Position, Run, RunId, Size, Splits};
use crate::store::RulesKey;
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
    pub size: Size,
    pub steps: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    pub run: RunId,
}

impl Entry {
    pub(super) fn new(run: &Run, end: &Position, date: u64) -> Self {
        Self {
            score: end.score(),
            date,
            size: run.record.rules.size(),
            steps: run.record.steps,
            won: end.outcome() == Some(Outcome::Won),
            run: run.id,
        }
    }

    /// Wins on one board mostly score the same, so the quicker one is the better.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let ranking_key = |entry: &Self| (entry.score, entry.won.then_some(Reverse(entry.steps)));
        ranking_key(self) > ranking_key(other)
    }
}

impl Table {
    pub const MAX_ENTRIES: usize = 10;

    pub fn best(&self) -> Option<u32> {
        self.entries.iter().map(|entry| entry.score).max()
    }

    /// Inserts an entry below those that it does not beat, and returns its rank, from 1.
    /// A run that is here already keeps the better of its two results.
    pub(super) fn record(&mut self, entry: Entry) -> Option<usize> {
        if let Some(index) = self.entries.iter().position(|old| old.run == entry.run) {
            if !entry.beats(&self.entries[index]) {
                return Some(index + 1);
            }
            self.entries.remove(index);
        }
        let index = self.entries.iter().take_while(|old| !entry.beats(old)).count();
        self.entries.insert(index, entry);
        self.entries.truncate(Self::MAX_ENTRIES);
        (index < Self::MAX_ENTRIES).then_some(index + 1)
    }
}

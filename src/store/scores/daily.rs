//! The streak of daily games, and the best run of the day.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::game::Day;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DailyScores {
    /// A set, not a count: yesterday's saved run may be recorded after today's.
    days: BTreeSet<u64>,
    best: Option<DailyBest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyBest {
    day: u64,
    entry: Entry,
}

impl DailyScores {
    pub fn best(&self, today: Day) -> Option<&Entry> {
        self.best.as_ref().filter(|best| best.day == today.0).map(|best| &best.entry)
    }

    /// Days played in a row. Not having played today does not break the streak yet.
    pub fn streak(&self, today: Day) -> usize {
        let unplayed = usize::from(!self.days.contains(&today.0));
        (0..=today.0).rev().skip(unplayed).take_while(|day| self.days.contains(day)).count()
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.best.as_ref().map(|best| &best.entry)
    }

    pub(super) fn record(&mut self, Day(day): Day, entry: Entry) {
        // A run may end after midnight, but racing an old replay does not repair a streak.
        if !matches!(Day::at(entry.date).0.checked_sub(day), Some(0 | 1)) {
            return;
        }
        self.days.insert(day);
        // A best from a future day was set while the clock was wrong.
        let is_replaced = |best: DailyBest| {
            best.day < day
                || best.day > Day::at(entry.date).0 + 1
                || best.day == day && entry.beats(&best.entry)
        };
        if entry.score > 0 && self.best.is_none_or(is_replaced) {
            self.best = Some(DailyBest { day, entry });
        }
    }
}

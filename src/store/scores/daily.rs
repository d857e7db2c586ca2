//! The streak of daily games, and the best run of each day.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Entry;
use crate::game::{Day, LocalTime};
use crate::store::history::RunResult;
use crate::store::serialization::is_default;

/// The dates of two time zones differ by two days at most.
const MAX_DAYS_AHEAD: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct DailyScores {
    /// A set, not a count: yesterday's saved run may be recorded after today's.
    pub(super) days: BTreeSet<Day>,
    /// Dates that a change of time zone skipped. They neither add to a streak nor break it.
    #[serde(skip_serializing_if = "is_default")]
    skipped: BTreeSet<Day>,
    last_played: Option<LocalTime>,
    #[serde(skip_serializing_if = "is_default")]
    #[serde(serialize_with = "write_best", deserialize_with = "read_best")]
    best: BTreeMap<Day, Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyBest {
    day: Day,
    entry: Entry,
}

fn write_best<S: Serializer>(best: &BTreeMap<Day, Entry>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(best.iter().map(|(&day, &entry)| DailyBest { day, entry }))
}

fn read_best<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Day, Entry>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Each(Vec<DailyBest>),
        /// Version 1 kept only the last day's.
        Last(DailyBest),
    }
    let days = match Stored::deserialize(from)? {
        Stored::Each(days) => days,
        Stored::Last(day) => vec![day],
    };
    Ok(days.into_iter().map(|DailyBest { day, entry }| (day, entry)).collect())
}

impl DailyScores {
    pub fn best(&self, day: Day) -> Option<&Entry> {
        self.best.get(&day)
    }

    /// Days played in a row. Not having played today does not break the streak yet.
    pub fn streak(&self, now: LocalTime) -> usize {
        let (today, just_skipped) = (now.day(), self.day_skipped_before(now));
        // After a move to the west, the last day played can still be to come.
        let latest = self.days.range(..=Day(today.0 + MAX_DAYS_AHEAD)).next_back();
        let days = (0..=latest.map_or(today, |&latest| latest.max(today)).0).rev().map(Day);
        let is_excused =
            |day| day >= today || self.skipped.contains(&day) || Some(day) == just_skipped;
        let streak = days.take_while(|&day| self.days.contains(&day) || is_excused(day));
        streak.filter(|day| self.days.contains(day)).count()
    }

    pub(in crate::store) fn record_start(&mut self, now: LocalTime) {
        self.skipped.extend(self.day_skipped_before(now));
        self.days.insert(now.day());
        self.last_played = Some(now);
    }

    /// For a run from 1.0, whose days were those of UTC: the upgrade is a change of time zone.
    pub(in crate::store) fn note_played(&mut self, time: LocalTime) {
        if self.last_played.is_none_or(|last| last.date < time.date) {
            self.last_played = Some(time);
        }
    }

    /// Whether the day counts towards the streak.
    pub fn has(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    pub(in crate::store) fn last_day(&self) -> Option<Day> {
        self.days.last().copied()
    }

    pub(in crate::store) fn follows_skipped(&self, day: Day) -> bool {
        self.skipped.contains(&day.previous())
    }

    pub(in crate::store) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.best.values()
    }

    pub(super) fn add(&mut self, day: Day, result: &RunResult) {
        if !result.is_late {
            self.days.insert(day);
        }
        self.skipped.extend(result.follows_skipped_day.then(|| day.previous()));
        let entry = Entry::of(result);
        if entry.score > 0 && self.best(day).is_none_or(|best| entry.improves_on(best)) {
            self.best.insert(day, entry);
        }
    }

    /// Yesterday, if it was not played but no day has been missed by the clock of
    /// the time zone of the last game, or by the clock of this one.
    fn day_skipped_before(&self, now: LocalTime) -> Option<Day> {
        let (last, yesterday) = (self.last_played?, now.day().previous());
        let is_on_time =
            last.in_zone_of(now).day() >= yesterday || now.in_zone_of(last).day() <= yesterday;
        let has_moved_east = now.utc_offset > last.utc_offset;
        (has_moved_east && is_on_time && !self.days.contains(&yesterday)).then_some(yesterday)
    }
}

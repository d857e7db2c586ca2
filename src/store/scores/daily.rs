//! The streak of daily games, and the best run of the day.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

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
    best: Option<DailyBest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyBest {
    day: Day,
    entry: Entry,
}

impl DailyScores {
    pub fn best(&self, day: Day) -> Option<&Entry> {
        self.best.as_ref().filter(|best| best.day == day).map(|best| &best.entry)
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

    pub(in crate::store) fn has(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    pub(in crate::store) fn last_day(&self) -> Option<Day> {
        self.days.last().copied()
    }

    pub(in crate::store) fn follows_skipped(&self, day: Day) -> bool {
        self.skipped.contains(&day.previous())
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.best.as_ref().map(|best| &best.entry)
    }

    pub(super) fn add(&mut self, day: Day, result: &RunResult) {
        // Racing an old replay does not repair a streak.
        if !result.is_race {
            self.days.insert(day);
        }
        self.skipped.extend(result.follows_skipped_day.then(|| day.previous()));
        let entry = Entry::of(result);
        // The best can be of a later day, after a move to the west or under a wrong clock.
        let is_today = self.last_played.is_some_and(|last| last.day() == day);
        let is_replaced = |best: DailyBest| {
            if best.day == day { entry.beats(&best.entry) } else { best.day < day || is_today }
        };
        if entry.score > 0 && self.days.contains(&day) && self.best.is_none_or(is_replaced) {
            self.best = Some(DailyBest { day, entry });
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

use std::sync::Arc;
use std::time::Duration;

use super::{Position, Record, named_enum};

named_enum! {
    /// A point of a run for which a split time is kept.
    Milestone {
        Foods25 = "25",
        Foods50 = "50",
        Foods100 = "100",
        FullBoard = "full",
    }
}

impl Milestone {
    /// The foods that it takes, unless it is the full board.
    pub const fn foods(self) -> Option<u32> {
        match self {
            Self::Foods25 => Some(25),
            Self::Foods50 => Some(50),
            Self::Foods100 => Some(100),
            Self::FullBoard => None,
        }
    }

    fn is_reached(self, position: &Position) -> bool {
        self.foods().map_or(position.is_full(), |foods| position.eaten() >= foods)
    }
}

/// The time to each milestone that was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splits([Option<Duration>; Milestone::ALL.len()]);

impl Splits {
    pub fn get(&self, milestone: Milestone) -> Option<Duration> {
        self.0[milestone as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Milestone, Duration)> {
        Milestone::ALL.into_iter().filter_map(|milestone| Some((milestone, self.get(milestone)?)))
    }

    /// Keeps `time` unless there is a shorter one already.
    pub fn keep_best(&mut self, milestone: Milestone, time: Duration) {
        let best = &mut self.0[milestone as usize];
        *best = Some(best.map_or(time, |best| best.min(time)));
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(milestone, time)| self.keep_best(milestone, time));
    }

    /// Records `time` for every milestone that `position` has reached.
    pub fn record_reached(&mut self, position: &Position, time: Duration) {
        for milestone in Milestone::ALL.into_iter().filter(|it| it.is_reached(position)) {
            self.keep_best(milestone, time);
        }
    }

    /// Forgets the milestones that `position` has not reached.
    pub fn keep_reached(&mut self, position: &Position) {
        for milestone in Milestone::ALL.into_iter().filter(|it| !it.is_reached(position)) {
            self.0[milestone as usize] = None;
        }
    }
}

/// Distinguishes a resumed run from a separate one with identical moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId(pub u64);

impl RunId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

/// A record, plus the facts about the run that a replay does not need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: RunId,
    pub record: Record,
    /// Paused time does not count.
    pub played: Duration,
    pub splits: Splits,
    /// The run that this one races against.
    pub ghost: Option<Arc<Record>>,
    /// Whether it is a daily game that was begun after its day.
    pub is_late: bool,
}

impl Run {
    pub fn new(record: Record) -> Self {
        Self {
            id: RunId::random(),
            record,
            played: Duration::ZERO,
            splits: Splits::default(),
            ghost: None,
            is_late: false,
        }
    }

    /// Whether it belongs in the high scores and the history.
    pub fn counts(&self) -> bool {
        !self.record.is_assisted() && !self.record.rules.lineup.is_versus()
    }
}

//! How well a level's goal has been reached.

use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Position};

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
    pub(super) fn earned(end: &Position) -> Option<Self> {
        let rules = end.rules();
        let level = rules.level().filter(|_| rules.goal().is_some())?;
        let as_designed = rules.foods == level.foods && rules.edges == level.edges;
        (as_designed && end.outcome() == Some(Outcome::Won))
            .then(|| Self { stars: level.stars_for(end.steps()), steps: end.steps() })
    }

    pub(super) fn improve(&mut self, other: Self) {
        *self = Self { stars: self.stars.max(other.stars), steps: self.steps.min(other.steps) };
    }
}

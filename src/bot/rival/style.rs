//! What sets the searching strengths apart.

use super::appraisal::Points;

#[derive(Debug)]
pub struct Style {
    /// The most steps that it looks ahead.
    pub depth: usize,
    /// The cells that it shares out between short snakes when it appraises a position.
    pub horizon: usize,
    /// Whether it gives up on distant food that another snake will get to first.
    pub judges_races: bool,
    /// The worth of a cell that it reaches first, and the cost of one that a foe does.
    /// Any more, and it would sooner guard food than eat it.
    pub territory: Points,
    /// The worth of each cell that a foe lacks for its body.
    pub squeeze: Points,
}

impl Style {
    /// Careful and peaceable: it eats, and keeps out of trouble that is one step away.
    pub const MEDIUM: Self =
        Self { depth: 1, horizon: 40, judges_races: false, territory: 0, squeeze: 0 };
    pub const HARD: Self =
        Self { depth: 12, horizon: 160, judges_races: true, territory: 3, squeeze: 150 };
}

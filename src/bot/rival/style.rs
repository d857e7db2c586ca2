//! What sets the searching strengths apart.

/// Worths are in the points of [`appraisal`](super::appraisal).
#[derive(Debug)]
pub struct Style {
    /// The most steps that it looks ahead.
    pub depth: usize,
    /// The cells that it shares out between the heads when it appraises a position.
    pub horizon: usize,
    /// The worth of a cell that it reaches first, and the cost of one that a foe does.
    pub territory: i32,
    /// The cost of each cell that it lacks for its body.
    pub cramp: i32,
    /// The worth of each cell that a foe lacks.
    pub squeeze: i32,
}

impl Style {
    pub const MEDIUM: Self = Self { depth: 1, horizon: 40, territory: 0, cramp: 100, squeeze: 0 };
    pub const HARD: Self = Self { depth: 12, horizon: 400, territory: 4, cramp: 100, squeeze: 50 };
}

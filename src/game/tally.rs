use super::Lineup;

/// The rounds of a versus match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [u8; Lineup::MAX_SNAKES],
    rounds: u8,
    last_winner: Option<usize>,
}

impl Tally {
    pub const WINS_NEEDED: u8 = 3;
    /// Drawn rounds count for nobody, so a match needs an end of its own.
    /// Six snakes can take thirteen rounds to settle it without any.
    pub const MAX_ROUNDS: u8 = 15;

    pub fn wins(&self, snake: usize) -> u8 {
        self.wins[snake]
    }

    /// Rounds finished.
    pub fn rounds(&self) -> u8 {
        self.rounds
    }

    /// Who took the last finished round, unless it was drawn.
    pub fn last_winner(&self) -> Option<usize> {
        self.last_winner
    }

    /// Who has more rounds than anyone else.
    pub fn leader(&self) -> Option<usize> {
        sole_best(self.wins.into_iter().enumerate())
    }

    pub(super) fn is_settled(&self) -> bool {
        self.wins.contains(&Self::WINS_NEEDED) || self.rounds >= Self::MAX_ROUNDS
    }

    pub(super) fn end_round(&mut self, winner: Option<usize>) {
        self.rounds += 1;
        self.last_winner = winner;
        if let Some(snake) = winner {
            self.wins[snake] += 1;
        }
    }
}

/// The snake with the highest value, unless that is shared.
pub(super) fn sole_best<T: Ord + Copy>(
    values: impl Iterator<Item = (usize, T)> + Clone,
) -> Option<usize> {
    let (snake, best) = values.clone().max_by_key(|&(_, value)| value)?;
    (values.filter(|&(_, value)| value == best).count() == 1).then_some(snake)
}

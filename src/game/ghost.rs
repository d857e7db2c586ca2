use std::sync::Arc;

use super::record::step_with_turns;
use super::{Game, Position, Record};

/// A record that is played forwards beside a run.
///
/// It is not checked ahead, so its length costs nothing. It stops where it turns out to be impossible.
#[derive(Clone, Debug)]
pub struct Ghost {
    record: Arc<Record>,
    game: Game,
    /// The index of the first turn that is still to come. `None` once one was impossible.
    next_turn: Option<usize>,
}

impl Ghost {
    pub fn new(record: Arc<Record>) -> Self {
        Self { game: record.start(), record, next_turn: Some(0) }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Plays on to the position after `step` steps, or to its end.
    pub fn advance_to(&mut self, step: u32) {
        while let Some(next_turn) = self.next_turn
            && self.position().steps() < step.min(self.record.steps)
            && self.position().outcome().is_none()
        {
            let mut turns = &self.record.turns[next_turn..];
            let stepped = step_with_turns(&mut self.game, &mut turns);
            self.next_turn = stepped.ok().map(|()| self.record.turns.len() - turns.len());
        }
    }
}

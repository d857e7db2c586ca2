use std::sync::Arc;

use super::record::step_with_turns;
use super::{Game, Record};

/// A seek plays on from the checkpoint before it: this many steps take under a millisecond.
const MIN_SPACING: u32 = 10_000;
/// Bounds the memory of a very long run, at the price of slower seeks.
const MAX_CHECKPOINTS: usize = 256;

/// Copies of a game at even intervals, from which any of its steps is quick to reach.
#[derive(Clone, Debug)]
pub struct Checkpoints {
    games: Vec<Arc<Game>>,
    spacing: u32,
}

impl Default for Checkpoints {
    fn default() -> Self {
        Self { games: Vec::new(), spacing: MIN_SPACING }
    }
}

impl Checkpoints {
    /// It must be shown the game at its start, and after each step.
    #[inline]
    pub fn observe(&mut self, game: &Game) {
        if game.position().steps() as usize == self.games.len() * self.spacing as usize {
            self.push(game);
        }
    }

    /// Takes `game` to the position after `step` steps of a record that has been observed.
    pub fn seek(&self, record: &Record, game: &mut Game, step: u32) {
        let checkpoint = &self.games[(step / self.spacing) as usize];
        if !(checkpoint.position().steps()..=step).contains(&game.position().steps()) {
            *game = Game::clone(checkpoint);
        }
        let mut turns = record.turns_from(game.position().steps());
        for _ in game.position().steps()..step {
            let result = step_with_turns(game, &mut turns);
            debug_assert!(result.is_ok(), "the record has been played before");
        }
    }

    /// Forgets all that came after this step.
    pub fn truncate(&mut self, step: u32) {
        self.games.truncate((step / self.spacing) as usize + 1);
    }

    #[cold]
    fn push(&mut self, game: &Game) {
        self.games.push(Arc::new(game.clone()));
        if self.games.len() > MAX_CHECKPOINTS {
            self.games = self.games.iter().step_by(2).cloned().collect();
            self.spacing *= 2;
        }
    }
}

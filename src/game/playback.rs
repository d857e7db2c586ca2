use std::sync::Arc;

use super::{Checkpoints, Game, Position, Record, RecordError};

/// A checked record, and a seekable position in it.
#[derive(Clone, Debug)]
pub struct Playback {
    record: Arc<Record>,
    checkpoints: Checkpoints,
    game: Game,
}

impl Playback {
    /// Replays the record once to check it, and starts at step 0.
    pub fn new(record: impl Into<Arc<Record>>) -> Result<Self, RecordError> {
        Self::with_progress(record, |_| Ok(()))
    }

    /// As [`Playback::new`], with the `progress` of [`Record::try_replay`].
    pub fn with_progress<E: From<RecordError>>(
        record: impl Into<Arc<Record>>,
        progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (record, mut checkpoints) = (record.into(), Checkpoints::default());
        let on_step = |game: &Game| {
            checkpoints.observe(game);
            Ok(())
        };
        let game = record.try_replay(on_step, progress)?;
        let mut playback = Self { record, checkpoints, game };
        playback.seek(0);
        Ok(playback)
    }

    /// For a record that has just been played, with its checkpoints and any of its positions.
    pub fn from_parts(record: Arc<Record>, checkpoints: Checkpoints, game: Game) -> Self {
        Self { record, checkpoints, game }
    }

    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub fn checkpoints(&self) -> &Checkpoints {
        &self.checkpoints
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_at_end(&self) -> bool {
        self.position().steps() == self.record.steps
    }

    /// Goes to the position after `step` steps, or to the end.
    pub fn seek(&mut self, step: u32) {
        self.checkpoints.seek(&self.record, &mut self.game, step.min(self.record.steps));
    }

    pub fn step(&mut self) {
        self.seek(self.position().steps() + 1);
    }
}

use std::sync::Arc;

use super::record::step_with_turns;
use super::{Game, Position, Record, RecordError};

/// A seek plays on from the checkpoint before it: this many steps take under a millisecond.
const MIN_CHECKPOINT_SPACING: u32 = 10_000;
/// Bounds the memory of a very long replay, at the price of slower seeks.
const MAX_CHECKPOINTS: u32 = 256;

/// A checked record, and a seekable position in it.
#[derive(Clone, Debug)]
pub struct Playback {
    record: Arc<Record>,
    checkpoints: Arc<[Game]>,
    spacing: u32,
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
        let record = record.into();
        let spacing = (record.steps / MAX_CHECKPOINTS).max(MIN_CHECKPOINT_SPACING);
        let mut checkpoints = Vec::new();
        let on_step = |game: &Game| {
            if game.position().steps().is_multiple_of(spacing) {
                checkpoints.push(game.clone());
            }
            Ok(())
        };
        record.try_replay(on_step, progress)?;
        Ok(Self { game: checkpoints[0].clone(), checkpoints: checkpoints.into(), spacing, record })
    }

    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_at_end(&self) -> bool {
        self.position().steps() == self.record.steps
    }

    /// Goes to the position after `step` steps, or to the end.
    pub fn seek(&mut self, step: u32) {
        let step = step.min(self.record.steps);
        let checkpoint = &self.checkpoints[(step / self.spacing) as usize];
        if !(checkpoint.position().steps()..=step).contains(&self.position().steps()) {
            self.game = checkpoint.clone();
        }
        let now = self.position().steps();
        let mut turns =
            &self.record.turns[self.record.turns.partition_point(|turn| turn.step < now)..];
        for _ in now..step {
            let result = step_with_turns(&mut self.game, &mut turns);
            debug_assert!(result.is_ok(), "the record was checked when it was opened");
        }
    }

    pub fn step(&mut self) {
        self.seek(self.position().steps() + 1);
    }
}

//! Playing the way out of a last chance.

use std::sync::Arc;
use std::time::Duration;

use super::step_timer::StepTimer;
use super::{StepSummary, Time, Timeline};
use crate::game::{Cell, Direction, Game, LastChance, Position};

/// Time to take in the board and the move that was made.
const OPENING_PAUSE: Duration = Duration::from_millis(1400);
/// The moves after the tail that show that the snake is free.
const MORE_MOVES: usize = 6;
const STEP_TIME: Duration = Duration::from_millis(200);
/// A long escape is played faster, to take about this long.
const MAX_TIME: Duration = Duration::from_secs(8);
const MIN_STEP_TIME: Duration = Duration::from_millis(20);

/// Plays it once, and stops at its end.
#[derive(Debug)]
pub struct EscapePlayer {
    chance: LastChance,
    moves: Vec<(Direction, Cell)>,
    game: Game,
    snapshot: Arc<Position>,
    step_timer: StepTimer,
}

impl EscapePlayer {
    pub fn new(chance: LastChance, now: Time) -> Self {
        Self {
            moves: chance.escape(MORE_MOVES),
            game: chance.game.clone(),
            snapshot: Arc::new(chance.game.position().clone()),
            step_timer: StepTimer::due_at(now + OPENING_PAUSE),
            chance,
        }
    }

    pub fn chance(&self) -> &LastChance {
        &self.chance
    }

    /// The cells that the head has yet to enter.
    pub fn route(&self) -> Arc<[Cell]> {
        self.moves_left().iter().map(|&(_, cell)| cell).collect()
    }

    fn moves_left(&self) -> &[(Direction, Cell)] {
        &self.moves[(self.game.position().steps() - self.chance.step()) as usize..]
    }
}

impl Timeline for EscapePlayer {
    fn position(&self) -> &Arc<Position> {
        &self.snapshot
    }

    fn progress(&self, now: Time) -> f64 {
        self.step_timer.progress(now)
    }

    fn wake_at(&self) -> Option<Time> {
        self.moves_left().first().map(|_| self.step_timer.due())
    }

    fn is_moving(&self, now: Time) -> bool {
        self.snapshot.steps() > self.chance.step()
            && (self.wake_at().is_some() || self.progress(now) < 1.0)
    }

    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepSummary {
        let (now, mut events) = (clock(), StepSummary::default());
        if let Some(&(direction, _)) = self.moves_left().first()
            && self.step_timer.due() <= now
        {
            self.game.step_without_new_items(direction);
            let step_time = MAX_TIME / self.moves.len() as u32;
            self.step_timer.on_step(now, step_time.clamp(MIN_STEP_TIME, STEP_TIME));
            self.snapshot = Arc::new(self.game.position().clone());
            events.add_step(&self.snapshot);
        }
        events
    }
}

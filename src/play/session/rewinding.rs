//! Going back in a solo run.

use std::sync::Arc;
use std::time::Duration;

use super::{Phase, Session};
use crate::game::{Assistance, Cell, Ghost, Playback, Record, Run};
use crate::play::controllers::Controllers;
use crate::play::step_timer::StepTimer;
use crate::play::{Time, speed};

/// What one press takes back of a run that is not played step by step.
const TIME_PER_PRESS: Duration = Duration::from_secs(1);
/// The snake goes back this much faster than it came.
const SPEED_FACTOR: f64 = 2.5;
/// A key that is still down after this long is being held.
const HOLD_DELAY: Duration = Duration::from_millis(350);
/// A long way back is drawn in this many strides at most, and none takes less than the time below.
const MAX_STRIDES: u32 = 30;
const MIN_STRIDE_TIME: Duration = Duration::from_millis(20);
const MAX_STRIDE_TIME: Duration = Duration::from_millis(70);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rewind {
    /// The step to stop at, unless the key is held.
    target: u32,
    stride: u32,
    /// From when the key counts as held, while it is down.
    held_from: Option<Time>,
}

impl Session {
    /// Practice that begins where a replay is now.
    pub fn practice(playback: &Playback) -> Self {
        let (position, mut checkpoints) = (playback.position(), playback.checkpoints().clone());
        let mut record = Record {
            assistance: Assistance::Practice,
            player: None,
            ..Record::clone(playback.record())
        };
        record.truncate(position.steps());
        checkpoints.truncate(position.steps());
        let phase = if position.outcome().is_some() { Phase::Over } else { Phase::Rewound };
        Self::with_phase(Run::new(record), playback.game().clone(), checkpoints, phase)
    }

    /// The run so far, at its present step.
    pub fn playback(&self) -> Playback {
        let record = Arc::new(self.run.record.clone());
        Playback::from_parts(record, self.checkpoints.clone(), self.game.clone())
    }

    pub fn can_rewind(&self) -> bool {
        self.run.record.steps > 0 && !self.rules().lineup.is_versus()
    }

    /// The step that one press goes back to.
    pub fn step_before(&self) -> u32 {
        let from =
            if self.phase == Phase::Rewinding { self.rewind.target } else { self.run.record.steps };
        let step_time = self.rules().step_time(self.game.position().eaten());
        from.saturating_sub(
            step_time.map_or(1, |time| TIME_PER_PRESS.div_duration_f64(time).ceil() as u32),
        )
    }

    /// Makes the rest a new run that does not count, and that races no ghost.
    pub fn make_practice(&mut self) {
        if self.run.counts() || self.phase == Phase::Over {
            self.renew_id();
        }
        self.run.record.assistance = Assistance::Practice;
        (self.run.ghost, self.ghost) = (None, None);
        self.guide.clear();
    }

    /// From `start` on, glides back to a step, and then waits there for a direction.
    pub fn rewind_to(&mut self, target: u32, start: Time, now: Time) {
        let stride = self.run.record.steps.saturating_sub(target).div_ceil(MAX_STRIDES).max(1);
        self.rewind = Rewind { target, stride, held_from: None };
        if self.phase != Phase::Rewinding {
            self.set_phase(Phase::Rewinding, now);
            self.controllers = Controllers::new(&self.game);
            self.step_timer = StepTimer::default();
            self.wait_until = Some(start);
        }
    }

    /// While the key is held, a rewind goes on and on.
    pub fn hold_rewind(&mut self, is_held: bool, now: Time) {
        self.rewind.held_from = is_held.then(|| now + HOLD_DELAY);
        if self.phase == Phase::Rewinding && !is_held {
            self.wait_until = self.wait_until.map(|_| now);
        }
    }

    /// Ends a rewind at once, at the step that it was going to.
    pub fn finish_rewind(&mut self, now: Time) {
        if self.phase == Phase::Rewinding {
            self.go_back_to(self.rewind.target.min(self.run.record.steps));
            // A ghost can only go forwards.
            self.run.ghost.clone().into_iter().for_each(|it| self.set_ghost(Ghost::new(it)));
            self.update_snapshot();
            self.step_timer = StepTimer::default();
            self.set_phase(Phase::Rewound, now);
        }
    }

    /// Shows these cells as a route, for as long as the head follows them.
    pub fn set_guide(&mut self, cells: impl DoubleEndedIterator<Item = Cell>) {
        self.guide = cells.rev().collect();
    }

    pub fn guide(&self) -> impl Iterator<Item = Cell> {
        self.guide.iter().rev().copied().filter(|_| self.phase != Phase::Rewinding)
    }

    /// A stride has been drawn. The snapshot stays one stride behind, to be drawn backwards.
    pub(super) fn on_rewind_deadline(&mut self, now: Time) {
        let (Rewind { target, stride, held_from }, steps) = (self.rewind, self.run.record.steps);
        self.update_snapshot();
        self.step_timer = StepTimer::default();
        self.wait_until = None;
        let next = match held_from {
            _ if steps > target => target.max(steps.saturating_sub(stride)),
            Some(from) if steps > 0 && from > now => return self.wait_until = Some(from),
            Some(_) if steps > 0 => steps - 1,
            _ => return self.finish_rewind(now),
        };
        let time = speed::normal_step_time(self.game.position()).div_f64(SPEED_FACTOR);
        self.step_timer.on_step(now, time.clamp(MIN_STRIDE_TIME, MAX_STRIDE_TIME));
        self.go_back_to(next);
    }

    fn go_back_to(&mut self, step: u32) {
        self.checkpoints.seek(&self.run.record, &mut self.game, step);
        self.checkpoints.truncate(step);
        self.run.record.truncate(step);
        self.run.splits.keep_reached(self.game.position());
        (self.has_chosen, self.nudges) = Default::default();
    }
}

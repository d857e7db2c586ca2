//! When the next step is due, and taking it.

use std::sync::Arc;
use std::time::Duration;

use super::control::COUNT_BEAT;
use super::{Phase, Session};
use crate::game::{Position, Status};
use crate::play::step_timer::{StepTimer, WORK_PER_WAKE};
use crate::play::{Assistance, StepEvents, Time, Timed, alive, pace};

/// The wait for a late turn before a fatal step.
const GRACE: Duration = Duration::from_millis(60);
/// How long a step made by a key takes to draw.
const KEY_STEP: Duration = Duration::from_millis(70);
const ROUND_BREAK: Duration = Duration::from_millis(1800);
/// Once every person has crashed, the rivals finish the round this much faster.
const FAST_FORWARD: u32 = 6;

impl Timed for Session {
    fn position(&self) -> &Arc<Position> {
        &self.shown
    }

    fn progress(&self, now: Time) -> f64 {
        self.step_timer.progress(now)
    }

    fn wake_at(&self) -> Option<Time> {
        let waits_for_keys = self.game.position().status() == Status::Playing
            && self.is_stepwise()
            && !self.have_all_chosen();
        self.wait_until
            .or((self.phase == Phase::Running && !waits_for_keys).then(|| self.step_timer.due()))
    }

    fn is_moving(&self, now: Time) -> bool {
        (self.phase == Phase::Running && !self.is_stepwise()) || self.progress(now) < 1.0
    }

    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepEvents {
        let now = clock();
        let mut events = StepEvents::default();
        while self.wake_at().is_some_and(|due| due <= now) && clock() < now + WORK_PER_WAKE {
            self.wake(now, &mut events);
        }
        if events.stepped {
            self.publish();
        }
        events
    }
}

impl Session {
    fn wake(&mut self, now: Time, events: &mut StepEvents) {
        match self.phase {
            Phase::Counting(count @ 2..) => {
                self.phase = Phase::Counting(count - 1);
                self.wait_until = Some(now + COUNT_BEAT);
            }
            Phase::Counting(_) => self.go(now),
            Phase::Running
                if self.wait_until.is_none()
                    && !self.is_stepwise()
                    && self.is_heading_for_a_crash() =>
            {
                self.wait_until = Some(now + GRACE);
            }
            _ => self.step(now, events),
        }
    }

    fn step(&mut self, now: Time, events: &mut StepEvents) {
        let before = self.game.position();
        let (alive_before, began_round) = (alive(before), before.status() == Status::RoundOver);
        if self.wait_until.take().is_some() {
            self.step_timer = StepTimer::due_at(now);
        }
        self.run.assisted |= self.assistance() != Assistance::None;
        self.controllers.steer(&mut self.game);
        self.run.record.step(&mut self.game);
        self.clock_up(now);
        self.chosen = Default::default();
        self.step_timer.beat(now, self.step_time());

        let position = self.game.position();
        self.controllers.after_step(position);
        self.run.splits.mark(position, self.run.played);
        events.note_step(position, alive_before);
        match position.status() {
            Status::Over(_) => self.enter(Phase::Over, now),
            Status::RoundOver => {
                self.enter(Phase::BetweenRounds, now);
                self.wait_until = Some(now + ROUND_BREAK);
            }
            Status::Playing if began_round => {
                self.step_timer = StepTimer::default();
                self.count_down(now);
            }
            Status::Playing => {}
        }
    }

    pub(super) fn step_time(&self) -> Duration {
        let position = self.game.position();
        if self.is_stepwise() {
            KEY_STEP
        } else if self.is_attended() {
            pace::own_step(position)
        } else if self.assistance() == Assistance::Steering {
            self.autopilot_speed.step_time(position)
        } else if position.status() == Status::Playing {
            pace::own_step(position) / FAST_FORWARD
        } else {
            pace::own_step(position)
        }
    }

    /// Whether a person's snake is about to go straight into something.
    pub(super) fn is_heading_for_a_crash(&self) -> bool {
        let position = self.game.position();
        let doomed = |person: usize| {
            self.controllers.queues[person].peek().is_none()
                && position.is_fatal(person, position.snake(person).heading())
        };
        position.status() == Status::Playing && self.controllers.players(position).any(doomed)
    }
}

//! When the next step is due, and taking it.

use std::sync::Arc;
use std::time::Duration;

use super::input::COUNTDOWN_INTERVAL;
use super::{Phase, Session};
use crate::game::{Assistance, Position, Status};
use crate::play::step_timer::{MAX_STEPPING_TIME, StepTimer};
use crate::play::{StepSummary, Time, Timeline, speed};

/// The wait for a late turn before a fatal step.
const GRACE_PERIOD: Duration = Duration::from_millis(60);
/// How long a step made by a key takes to draw.
const STEPWISE_STEP_TIME: Duration = Duration::from_millis(70);
const ROUND_BREAK: Duration = Duration::from_millis(1800);
/// Once every player has crashed, the rivals finish the round this much faster.
const FAST_FORWARD_FACTOR: u32 = 6;

impl Timeline for Session {
    fn position(&self) -> &Arc<Position> {
        &self.snapshot
    }

    fn progress(&self, now: Time) -> f64 {
        let progress = self.step_timer.progress(now);
        let is_being_undone = self.snapshot.steps() > self.run.record.steps;
        if is_being_undone { 1.0 - progress } else { progress }
    }

    fn wake_at(&self) -> Option<Time> {
        let waits_for_keys = self.game.position().status() == Status::Playing
            && self.is_stepwise()
            && !self.have_all_chosen();
        let moves =
            self.phase == Phase::Running && !waits_for_keys || self.phase == Phase::Rewinding;
        self.wait_until.or(moves.then(|| self.step_timer.due()))
    }

    fn is_moving(&self, now: Time) -> bool {
        (self.phase == Phase::Running && !self.is_stepwise())
            || self.phase == Phase::Rewinding
            || self.progress(now) < 1.0
    }

    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepSummary {
        let now = clock();
        let mut events = StepSummary::default();
        while self.wake_at().is_some_and(|due| due <= now) && clock() < now + MAX_STEPPING_TIME {
            self.on_deadline(now, &mut events);
        }
        if events.stepped {
            self.update_snapshot();
        }
        events
    }
}

impl Session {
    fn on_deadline(&mut self, now: Time, events: &mut StepSummary) {
        let is_gentle = self.rules().gentle;
        if is_gentle {
            self.drop_fatal_turn();
        }
        match self.phase {
            Phase::Rewinding => self.on_rewind_deadline(now),
            Phase::Running
                if is_gentle && (self.is_about_to_crash() || !self.has_free_direction()) =>
            {
                self.block(now)
            }
            Phase::Countdown(count @ 2..) => {
                self.phase = Phase::Countdown(count - 1);
                self.wait_until = Some(now + COUNTDOWN_INTERVAL);
            }
            Phase::Countdown(_) => self.start(now),
            Phase::Running
                if self.wait_until.is_none() && !self.is_stepwise() && self.is_about_to_crash() =>
            {
                self.wait_until = Some(now + GRACE_PERIOD);
            }
            _ => self.step(now, events),
        }
    }

    fn step(&mut self, now: Time, events: &mut StepSummary) {
        let began_round = self.game.position().status() == Status::RoundOver;
        if self.wait_until.take().is_some() {
            self.step_timer = StepTimer::due_at(now);
        }
        self.run.record.add_assistance(self.controllers.assistance());
        self.controllers.steer(&mut self.game);
        self.run.record.step(&mut self.game);
        self.checkpoints.observe(&self.game);
        self.update_play_time(now);
        (self.has_chosen, self.nudges) = Default::default();
        self.step_timer.on_step(now, self.step_time());

        let position = self.game.position();
        if self.guide.pop() != Some(position.snake(0).head()) {
            self.guide.clear();
        }
        self.controllers.after_step(position);
        self.run.splits.record_reached(position, self.run.played);
        events.add_step(position);
        match position.status() {
            Status::Over(_) => self.set_phase(Phase::Over, now),
            Status::RoundOver => {
                self.set_phase(Phase::BetweenRounds, now);
                self.wait_until = Some(now + ROUND_BREAK);
            }
            Status::Playing if began_round => {
                self.step_timer = StepTimer::default();
                self.start_countdown(now);
            }
            Status::Playing => {}
        }
    }

    /// The turns after it go too, as they were meant to follow it.
    fn drop_fatal_turn(&mut self) {
        let queue = &mut self.controllers.queues[0];
        if queue.peek().is_some_and(|turn| self.game.position().is_fatal(0, turn)) {
            queue.clear();
        }
    }

    pub(super) fn step_time(&self) -> Duration {
        let position = self.game.position();
        if self.is_stepwise() {
            STEPWISE_STEP_TIME
        } else if self.needs_player() {
            speed::normal_step_time(position)
        } else if self.assistance() == Assistance::Steering {
            self.autopilot_speed.step_time(position)
        } else if position.status() == Status::Playing {
            speed::normal_step_time(position) / FAST_FORWARD_FACTOR
        } else {
            speed::normal_step_time(position)
        }
    }

    /// Whether a player's snake is about to go straight into something.
    pub(super) fn is_about_to_crash(&self) -> bool {
        let position = self.game.position();
        let will_crash = |player: usize| {
            self.controllers.queues[player].peek().is_none()
                && position.is_fatal(player, position.snake(player).heading())
        };
        position.status() == Status::Playing && self.controllers.players(position).any(will_crash)
    }
}

//! What the players' keys do to a run.

use std::time::Duration;

use super::{Phase, Session};
use crate::game::{Direction, Status};
use crate::play::step_timer::StepTimer;
use crate::play::{Assistance, AutopilotSpeed, Time};

const COUNT_FROM: u8 = 3;
pub(super) const COUNT_BEAT: Duration = Duration::from_millis(400);
/// On resuming right in front of something fatal, the time left to turn.
const TIME_TO_TURN: Duration = Duration::from_millis(600);

impl Session {
    /// A direction key of one of the people. The autopilot must have let go of the first snake.
    pub fn press(&mut self, person: usize, direction: Direction, now: Time) {
        let position = self.game.position();
        if !self.controllers.players(position).any(|snake| snake == person) {
            // Someone who is out of the round can still resume it.
            if self.phase == Phase::Paused {
                self.toggle_pause(now);
            }
            return;
        }
        let heading = position.snake(person).heading();
        let reverses = direction == heading.opposite();
        let has_way_out = heading.choices().into_iter().any(|way| !position.is_fatal(person, way));
        let unwise = reverses || (has_way_out && position.is_fatal(person, direction));
        match self.phase {
            Phase::Over | Phase::BetweenRounds => {}
            Phase::Ready if unwise => {}
            _ if self.is_stepwise() && position.status() == Status::Playing => {
                if !reverses {
                    self.choose(person, direction, now);
                }
            }
            Phase::Running => {
                // A late turn ends the wait for one.
                if self.controllers.queues[person].push(heading, direction)
                    && self.wait_until.take().is_some()
                {
                    self.step_timer = StepTimer::due_at(now);
                }
            }
            Phase::Ready | Phase::Paused | Phase::Counting(_) => {
                self.controllers.queues[person].clear();
                if !unwise {
                    self.controllers.queues[person].push(heading, direction);
                }
                // One player's key must not catch the others unready.
                match (self.controllers.queues.len(), self.phase) {
                    (1, _) => self.go(now),
                    (_, Phase::Counting(_)) => {}
                    _ => self.count_down(now),
                }
            }
        }
    }

    /// Pauses, or resumes after a short count.
    pub fn toggle_pause(&mut self, now: Time) {
        match self.phase {
            Phase::Paused if self.is_stepwise() || !self.is_attended() => self.go(now),
            Phase::Paused => self.count_down(now),
            _ => self.pause(now),
        }
    }

    pub fn pause(&mut self, now: Time) {
        if matches!(self.phase, Phase::Running | Phase::Counting(_) | Phase::BetweenRounds) {
            self.enter(Phase::Paused, now);
            self.step_timer = StepTimer::default();
            self.chosen = Default::default();
            self.controllers.queues.iter_mut().for_each(|queue| queue.clear());
        }
    }

    /// Runs from this moment, with no key and no count.
    pub fn go(&mut self, now: Time) {
        if self.phase == Phase::Over {
            return;
        }
        self.enter(Phase::Running, now);
        self.step_timer = StepTimer::due_at(now);
        if !self.is_stepwise() && self.is_heading_for_a_crash() {
            self.wait_until = Some(now + TIME_TO_TURN.max(self.step_time()));
        }
    }

    /// Handing the snake to the autopilot also sets it going.
    pub fn set_assistance(&mut self, assistance: Assistance, now: Time) {
        if self.phase == Phase::Over || assistance == self.assistance() {
            return;
        }
        let was_steering = self.assistance() == Assistance::Steering;
        self.controllers.set_assistance(assistance, &self.game);
        self.run.assisted |= self.assistance() != Assistance::None && self.is_under_way();
        match (self.phase, assistance) {
            (Phase::Running, _) if was_steering => {
                // The player may have been watching at any speed: give them a whole step.
                self.step_timer = StepTimer::due_at(now + self.step_time());
            }
            (Phase::Running, Assistance::Steering) => {
                self.wait_until = None;
                self.step_timer.retime(now, self.step_time());
            }
            (Phase::Ready | Phase::Paused, Assistance::Steering) if !self.is_attended() => {
                self.go(now)
            }
            _ => {}
        }
    }

    pub fn set_autopilot_speed(&mut self, autopilot_speed: AutopilotSpeed, now: Time) {
        self.autopilot_speed = autopilot_speed;
        if self.phase == Phase::Running && !self.is_attended() {
            self.step_timer.retime(now, self.step_time());
        }
    }

    pub(super) fn count_down(&mut self, now: Time) {
        self.enter(Phase::Counting(COUNT_FROM), now);
        self.wait_until = Some(now + COUNT_BEAT);
    }

    /// Step by step, the snakes move once every person has chosen.
    fn choose(&mut self, person: usize, direction: Direction, now: Time) {
        self.enter(Phase::Running, now);
        self.controllers.queues[person].clear();
        self.controllers.queues[person]
            .push(self.game.position().snake(person).heading(), direction);
        self.chosen[person] = true;
        if self.have_all_chosen() {
            self.step_timer = StepTimer::due_at(now);
        }
    }

    pub(super) fn have_all_chosen(&self) -> bool {
        self.controllers.players(self.game.position()).all(|person| self.chosen[person])
    }
}

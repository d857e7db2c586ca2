//! What the players' keys do to a run.

use std::time::Duration;

use super::{Phase, Session};
use crate::game::{Assistance, Direction, Status};
use crate::play::step_timer::StepTimer;
use crate::play::{AutopilotSpeed, Time};

const COUNTDOWN_FROM: u8 = 3;
pub(super) const COUNTDOWN_INTERVAL: Duration = Duration::from_millis(400);
/// On resuming right in front of something fatal, the time left to turn.
const RESUME_GRACE_PERIOD: Duration = Duration::from_millis(600);

impl Session {
    /// A direction key of one of the players. It does not steer a snake that the autopilot has.
    pub fn press(&mut self, player: usize, direction: Direction, now: Time) {
        // A gentle snake goes back by itself, and the keys that led it astray are still being pressed.
        if !self.rules().gentle {
            self.finish_rewind(now);
        }
        let position = self.game.position();
        if !self.controllers.players(position).any(|snake| snake == player) {
            // Someone who is out of the round can still resume it.
            if self.phase == Phase::Paused {
                self.toggle_pause(now);
            }
            return;
        }
        let heading = position.snake(player).heading();
        let reverses = direction == heading.opposite();
        let has_safe_move = position.free_directions(player).next().is_some();
        let is_fatal = reverses || position.is_fatal(player, direction);
        let is_rejected = reverses || (has_safe_move && is_fatal);
        let waits = matches!(self.phase, Phase::Blocked | Phase::Rewound) || self.is_stepwise();
        match self.phase {
            Phase::Over | Phase::BetweenRounds | Phase::Rewinding => {}
            Phase::Ready if self.is_joining() => self.join(player, now),
            Phase::Ready if is_rejected => self.refused = Some(direction),
            _ if self.rules().gentle && waits && is_fatal => self.block(now),
            Phase::Rewound if is_rejected => {}
            _ if self.is_stepwise() && position.status() == Status::Playing => {
                if !reverses {
                    self.commit_move(player, direction, now);
                }
            }
            Phase::Running => {
                // A turn ends the grace period.
                if self.controllers.queues[player].push(heading, direction)
                    && self.wait_until.take().is_some()
                {
                    self.step_timer = StepTimer::due_at(now);
                }
            }
            Phase::Ready
            | Phase::Paused
            | Phase::Countdown(_)
            | Phase::Blocked
            | Phase::Rewound => {
                self.controllers.queues[player].clear();
                if !is_rejected {
                    self.controllers.queues[player].push(heading, direction);
                }
                // With several players, a countdown lets the others get ready.
                match (self.controllers.queues.len(), self.phase) {
                    (1, _) => self.start(now),
                    (_, Phase::Countdown(_)) => {}
                    _ => self.start_countdown(now),
                }
            }
        }
    }

    /// The countdown to a match begins once every player has joined. The key for that is no turn.
    pub fn join(&mut self, player: usize, now: Time) {
        self.has_chosen[player] = true;
        if self.have_all_chosen() {
            self.start_countdown(now);
        }
    }

    /// Pauses, or resumes after a countdown. A match starts without those who have not joined.
    pub fn toggle_pause(&mut self, now: Time) {
        if self.is_joining() {
            self.start_countdown(now);
        } else if !self.is_paused() {
            self.pause(now);
        } else if self.is_stepwise() || !self.needs_player() {
            self.start(now);
        } else {
            self.start_countdown(now);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused | Phase::Rewound)
    }

    pub fn can_pause(&self) -> bool {
        !self.is_paused() && !matches!(self.phase, Phase::Ready | Phase::Over)
    }

    pub fn pause(&mut self, now: Time) {
        self.finish_rewind(now);
        if self.can_pause() {
            self.set_phase(Phase::Paused, now);
            self.step_timer = StepTimer::default();
            self.has_chosen = Default::default();
            self.controllers.queues.iter_mut().for_each(|queue| queue.clear());
        }
    }

    /// Starts or resumes at once, with no key and no countdown.
    pub fn start(&mut self, now: Time) {
        if self.phase == Phase::Over {
            return;
        }
        self.set_phase(Phase::Running, now);
        self.step_timer = StepTimer::due_at(now);
        if !self.is_stepwise() && !self.rules().gentle && self.is_about_to_crash() {
            self.wait_until = Some(now + RESUME_GRACE_PERIOD.max(self.step_time()));
        }
    }

    /// Handing the snake to the autopilot also starts the run.
    pub fn set_assistance(&mut self, assistance: Assistance, now: Time) {
        if matches!(self.phase, Phase::Over | Phase::Rewinding) || assistance == self.assistance() {
            return;
        }
        let was_steering = self.assistance() == Assistance::Steering;
        self.controllers.set_assistance(assistance, &self.game);
        if self.is_in_progress() {
            self.run.record.add_assistance(self.controllers.assistance());
        }
        match (self.phase, assistance) {
            (Phase::Running, _) if was_steering => {
                // The player may have been watching at any speed: give them a whole step.
                self.step_timer = StepTimer::due_at(now + self.step_time());
            }
            (Phase::Running, Assistance::Steering) => {
                self.wait_until = None;
                self.step_timer.set_interval(now, self.step_time());
            }
            (
                Phase::Ready | Phase::Paused | Phase::Blocked | Phase::Rewound,
                Assistance::Steering,
            ) if !self.needs_player() => self.start(now),
            _ => {}
        }
    }

    pub fn set_autopilot_speed(&mut self, autopilot_speed: AutopilotSpeed, now: Time) {
        self.autopilot_speed = autopilot_speed;
        if self.phase == Phase::Running && !self.needs_player() {
            self.step_timer.set_interval(now, self.step_time());
        }
    }

    /// Stops a gentle snake until it is turned.
    pub(super) fn block(&mut self, now: Time) {
        self.set_phase(Phase::Blocked, now);
        self.nudges += 1;
    }

    pub(super) fn start_countdown(&mut self, now: Time) {
        self.set_phase(Phase::Countdown(COUNTDOWN_FROM), now);
        self.has_chosen = Default::default();
        self.wait_until = Some(now + COUNTDOWN_INTERVAL);
    }

    /// Step by step, the snakes move once every player has chosen.
    fn commit_move(&mut self, player: usize, direction: Direction, now: Time) {
        self.set_phase(Phase::Running, now);
        self.controllers.queues[player].clear();
        self.controllers.queues[player]
            .push(self.game.position().snake(player).heading(), direction);
        self.has_chosen[player] = true;
        if self.have_all_chosen() {
            self.step_timer = StepTimer::due_at(now);
        }
    }

    pub(super) fn have_all_chosen(&self) -> bool {
        self.controllers.players(self.game.position()).all(|player| self.has_chosen[player])
    }
}

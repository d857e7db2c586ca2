//! One run, from waiting for the first key to its end.

mod control;
mod stepping;

use std::sync::Arc;
use std::time::Duration;

use super::controllers::Controllers;
use super::step_timer::StepTimer;
use super::{Assistance, AutopilotSpeed, Time};
use crate::game::{
    Cell, Crash, Direction, Game, Lineup, Playback, Position, Record, Rules, Run, RunId, Seed,
    Splits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    /// The number shown while counting down to a start or a resumption.
    Counting(u8),
    Running,
    Paused,
    /// Showing how a versus round ended.
    BetweenRounds,
    Over,
}

/// A run in time.
#[derive(Debug)]
pub struct Session {
    run: Run,
    game: Game,
    shown: Arc<Position>,
    controllers: Controllers,
    phase: Phase,
    step_timer: StepTimer,
    /// The end of a count, of a break between rounds, or of the wait for a late turn.
    wait_until: Option<Time>,
    /// The last moment whose playing time is in `run`, while running.
    clocked: Time,
    /// Step by step, the people who have chosen their move.
    chosen: [bool; Lineup::MAX_SNAKES],
    autopilot_speed: AutopilotSpeed,
    ghost: Option<Ghost>,
}

#[derive(Debug)]
struct Ghost {
    playback: Playback,
    shown: Arc<Position>,
}

impl Session {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let record = Record::new(rules, seed);
        let game = record.start();
        Self::at(Run::new(record), game, Phase::Ready)
    }

    /// A saved run and the unfinished game that its record leads to, paused.
    pub fn continued(run: Run, game: Game) -> Self {
        let ghost = run.ghost.clone().and_then(|record| Playback::new(record).ok());
        let mut session = Self::at(run, game, Phase::Paused);
        ghost.into_iter().for_each(|ghost| session.set_ghost(ghost));
        session
    }

    /// A race against a recorded run, with its rules and its seed.
    pub fn race(ghost: Playback) -> Self {
        let record = Arc::clone(ghost.record());
        let mut session = Self::new(record.rules.clone(), record.seed);
        session.run.ghost = Some(record);
        session.set_ghost(ghost);
        session
    }

    fn at(run: Run, game: Game, phase: Phase) -> Self {
        Self {
            shown: Arc::new(game.position().clone()),
            controllers: Controllers::new(&game),
            run,
            game,
            phase,
            step_timer: StepTimer::default(),
            wait_until: None,
            clocked: Time::ZERO,
            chosen: Default::default(),
            autopilot_speed: AutopilotSpeed::default(),
            ghost: None,
        }
    }

    /// Gives a run that has yet to start other rules. It stays the same run.
    pub fn refit(&mut self, rules: Rules, now: Time) {
        let (id, assistance) = (self.run.id, self.assistance());
        *self = Self::new(rules, self.run.record.seed);
        self.run.id = id;
        self.set_assistance(assistance, now);
    }

    /// Shows a recorded run, which keeps step with this one.
    pub fn set_ghost(&mut self, playback: Playback) {
        self.ghost = Some(Ghost { shown: Arc::new(playback.position().clone()), playback });
        self.publish();
    }

    /// What this run is a race against, if it is one.
    pub fn raced(&self) -> Option<&Playback> {
        self.run.ghost.as_ref().and(self.ghost.as_ref()).map(|ghost| &ghost.playback)
    }

    /// Goes on as another run, once what has been played so far has been entered.
    pub fn branch(&mut self) {
        self.run.id = RunId::fresh();
    }

    /// Whether help from the autopilot would now cost a person their score.
    pub fn has_score_at_stake(&self) -> bool {
        self.is_under_way() && self.run.counts()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn rules(&self) -> &Rules {
        &self.run.record.rules
    }

    /// The run as of its last step or pause.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether there is anything to lose by dropping it.
    pub fn is_under_way(&self) -> bool {
        self.run.record.steps > 0 && self.phase != Phase::Over
    }

    pub fn played(&self, now: Time) -> Duration {
        let running = self.phase == Phase::Running;
        self.run.played + if running { now.saturating_sub(self.clocked) } else { Duration::ZERO }
    }

    pub fn splits(&self) -> &Splits {
        &self.run.splits
    }

    pub fn assistance(&self) -> Assistance {
        self.controllers.assistance()
    }

    /// The cells that the autopilot plans to enter.
    pub fn route(&self) -> Arc<[Cell]> {
        if self.phase == Phase::Over { Arc::default() } else { self.controllers.route() }
    }

    /// For each snake, the turn that waits for the next step.
    pub fn next_turns(&self) -> [Option<Direction>; Lineup::MAX_SNAKES] {
        std::array::from_fn(|snake| self.controllers.queues.get(snake)?.peek())
    }

    pub fn ghost(&self) -> Option<&Arc<Position>> {
        self.ghost.as_ref().map(|ghost| &ghost.shown)
    }

    /// Points ahead of the ghost after as many steps; negative when behind.
    pub fn lead(&self) -> Option<i64> {
        Some(i64::from(self.shown.score()) - i64::from(self.ghost()?.score()))
    }

    /// Whether the snakes wait for a key before each step.
    pub fn is_stepwise(&self) -> bool {
        self.rules().step_time(0).is_none() && self.is_attended()
    }

    /// Whether any living snake depends on a person.
    pub fn is_attended(&self) -> bool {
        self.controllers.players(self.game.position()).next().is_some()
    }

    /// Whether the run ended in a way that its rules follow at once with another.
    pub fn restarts_at_once(&self) -> bool {
        self.rules().restarts_after_bite() && self.shown.snake(0).crash() == Some(Crash::Itself)
    }

    fn enter(&mut self, phase: Phase, now: Time) {
        self.clock_up(now);
        self.phase = phase;
        self.wait_until = None;
    }

    fn clock_up(&mut self, now: Time) {
        self.run.played = self.played(now);
        self.clocked = now;
    }

    /// Copies the position for drawing: once for each batch of steps, not for each step.
    fn publish(&mut self) {
        self.shown = Arc::new(self.game.position().clone());
        if let Some(Ghost { playback, shown }) = &mut self.ghost {
            playback.seek(self.shown.steps());
            if playback.position().steps() != shown.steps() {
                *shown = Arc::new(playback.position().clone());
            }
        }
    }
}

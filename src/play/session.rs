//! One run, from waiting for the first key to its end.

mod input;
mod rewinding;
mod stepping;

use std::sync::Arc;
use std::time::Duration;

use self::rewinding::Rewind;
use super::controllers::Controllers;
use super::step_timer::StepTimer;
use super::{AutopilotSpeed, Time};
use crate::game::{
    Assistance, Cell, Checkpoints, Crash, Direction, Game, Ghost, Lineup, Position, Record, Rules,
    Run, RunId, Seed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    /// The number shown while counting down to a start or the end of a pause.
    Countdown(u8),
    Running,
    Paused,
    /// In gentle play, waiting in front of an obstacle.
    Blocked,
    /// Gliding backwards.
    Rewinding,
    /// Waiting for a direction, where a rewind has ended.
    Rewound,
    /// Showing how a versus round ended.
    BetweenRounds,
    Over,
}

/// A run with its phase, its timing and whoever steers it.
#[derive(Debug)]
pub struct Session {
    run: Run,
    game: Game,
    checkpoints: Checkpoints,
    /// A copy of the game's position that the painter can keep.
    snapshot: Arc<Position>,
    controllers: Controllers,
    phase: Phase,
    step_timer: StepTimer,
    /// The end of a countdown's number, of a break between rounds, or of a grace period.
    wait_until: Option<Time>,
    play_time_updated_at: Time,
    /// The players who have joined a match, or who have chosen their move step by step.
    has_chosen: [bool; Lineup::MAX_SNAKES],
    autopilot_speed: AutopilotSpeed,
    ghost: Option<ShownGhost>,
    rewind: Rewind,
    /// The way out that a gentle snake is shown. Its next cell is the last.
    guide: Vec<Cell>,
    /// How often a gentle snake has been stopped since its last step.
    nudges: u32,
    /// The last key that could not start the run.
    refused: Option<Direction>,
}

#[derive(Debug)]
struct ShownGhost {
    ghost: Ghost,
    snapshot: Arc<Position>,
}

impl Session {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let record = Record::new(rules, seed);
        let (game, mut checkpoints) = (record.start(), Checkpoints::default());
        checkpoints.observe(&game);
        Self::with_phase(Run::new(record), game, checkpoints, Phase::Ready)
    }

    /// A saved run, paused. `game` is where its record leads, and `ghost` has come as far.
    pub fn resumed(run: Run, game: Game, checkpoints: Checkpoints, ghost: Option<Ghost>) -> Self {
        let mut session = Self::with_phase(run, game, checkpoints, Phase::Paused);
        ghost.into_iter().for_each(|ghost| session.set_ghost(ghost));
        session
    }

    /// A race against a recorded run, with its rules and its seed.
    pub fn race(record: Arc<Record>) -> Self {
        let mut session = Self::new(record.rules.clone(), record.seed);
        session.run.record.assistance = match record.assistance {
            // Following the autopilot's ghost is following a hint.
            Assistance::Steering => Assistance::Hinting,
            other => other,
        };
        session.run.ghost = Some(Arc::clone(&record));
        session.set_ghost(Ghost::new(record));
        session
    }

    fn with_phase(run: Run, game: Game, checkpoints: Checkpoints, phase: Phase) -> Self {
        Self {
            snapshot: Arc::new(game.position().clone()),
            controllers: Controllers::new(&game),
            run,
            game,
            checkpoints,
            phase,
            step_timer: StepTimer::default(),
            wait_until: None,
            play_time_updated_at: Time::ZERO,
            has_chosen: Default::default(),
            autopilot_speed: AutopilotSpeed::default(),
            ghost: None,
            rewind: Rewind::default(),
            guide: Vec::new(),
            nudges: 0,
            refused: None,
        }
    }

    /// Changes the rules of a run that has not started. Its ID and its seed stay.
    pub fn set_rules(&mut self, rules: Rules, now: Time) {
        let (id, assistance) = (self.run.id, self.assistance());
        *self = Self::new(rules, self.run.record.seed);
        self.run.id = id;
        self.set_assistance(assistance, now);
    }

    /// Shows a recorded run beside this one, at the same step.
    pub fn set_ghost(&mut self, ghost: Ghost) {
        self.ghost = Some(ShownGhost { snapshot: Arc::new(ghost.position().clone()), ghost });
        self.update_snapshot();
    }

    /// Marks a daily game as begun after its day.
    pub fn set_late(&mut self) {
        self.run.is_late = true;
    }

    /// Makes the rest a new run, once the score so far has been recorded.
    pub fn renew_id(&mut self) {
        self.run.id = RunId::random();
    }

    /// Whether there is a score that help or a rewind would disqualify.
    pub fn has_unrecorded_score(&self) -> bool {
        self.is_in_progress() && self.run.counts()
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

    /// Whether it has taken a step and has not ended.
    pub fn is_in_progress(&self) -> bool {
        self.run.record.steps > 0 && self.phase != Phase::Over
    }

    pub fn played(&self, now: Time) -> Duration {
        let running = self.phase == Phase::Running;
        self.run.played
            + if running { now.saturating_sub(self.play_time_updated_at) } else { Duration::ZERO }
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
        self.ghost.as_ref().map(|ghost| &ghost.snapshot)
    }

    /// Points ahead of the ghost after as many steps; negative when behind.
    pub fn lead(&self) -> Option<i64> {
        Some(i64::from(self.snapshot.score()) - i64::from(self.ghost()?.score()))
    }

    /// Whether the snakes wait for a key before each step.
    pub fn is_stepwise(&self) -> bool {
        self.rules().step_time(0).is_none() && self.needs_player()
    }

    /// The last key, if that could not start the run.
    pub fn refused(&self) -> Option<Direction> {
        self.refused.filter(|_| self.phase == Phase::Ready)
    }

    /// Whether it is a match that waits for its players.
    pub fn is_joining(&self) -> bool {
        self.phase == Phase::Ready && self.snapshot.is_versus()
    }

    pub fn has_joined(&self, player: usize) -> bool {
        self.has_chosen[player]
    }

    pub fn nudges(&self) -> u32 {
        self.nudges
    }

    /// Whether a gentle snake waits with no move left.
    pub fn is_shut_in(&self) -> bool {
        self.phase == Phase::Blocked && !self.has_free_direction()
    }

    fn has_free_direction(&self) -> bool {
        self.game.position().free_directions(0).next().is_some()
    }

    /// Whether any living snake is steered by a player.
    pub fn needs_player(&self) -> bool {
        self.controllers.players(self.game.position()).next().is_some()
    }

    /// Whether the run ended with a bite after which its rules start another at once.
    pub fn restarts_at_once(&self) -> bool {
        self.rules().restarts_after_bite() && self.snapshot.snake(0).crash() == Some(Crash::Itself)
    }

    fn set_phase(&mut self, phase: Phase, now: Time) {
        self.update_play_time(now);
        self.phase = phase;
        self.wait_until = None;
    }

    fn update_play_time(&mut self, now: Time) {
        self.run.played = self.played(now);
        self.play_time_updated_at = now;
    }

    /// Copies the position for drawing: once for each batch of steps, not for each step.
    fn update_snapshot(&mut self) {
        self.snapshot = Arc::new(self.game.position().clone());
        if let Some(ShownGhost { ghost, snapshot }) = &mut self.ghost {
            ghost.advance_to(self.snapshot.steps());
            if ghost.position().steps() != snapshot.steps() {
                *snapshot = Arc::new(ghost.position().clone());
            }
        }
    }
}

//! Playing a replay in real time.

use std::sync::Arc;
use std::time::Duration;

use super::step_timer::{MAX_STEPPING_TIME, StepTimer};
use super::{ReplaySpeed, StepSummary, Time, Timeline, speed};
use crate::game::{Playback, Position, Status};

/// At normal speed, a replay waits this long on the end of a versus round.
const ROUND_BREAK: Duration = Duration::from_secs(1);
const ENDING: Duration = Duration::from_secs(4);

/// Plays a [`Playback`], with pause, seeking and speeds.
#[derive(Debug)]
pub struct ReplayPlayer {
    playback: Playback,
    snapshot: Arc<Position>,
    playing: bool,
    speed: ReplaySpeed,
    step_timer: StepTimer,
}

impl ReplayPlayer {
    /// Playing from where the playback is.
    pub fn new(playback: Playback, now: Time) -> Self {
        Self {
            snapshot: Arc::new(playback.position().clone()),
            playing: !playback.is_at_end(),
            playback,
            speed: ReplaySpeed::default(),
            step_timer: StepTimer::due_at(now),
        }
    }

    /// Playing from a few seconds before the end, which is where the playback is.
    pub fn near_end(mut playback: Playback, now: Time) -> Self {
        let steps = ENDING.div_duration_f64(speed::normal_step_time(playback.position()));
        playback.seek(playback.record().steps.saturating_sub(steps as u32));
        Self::new(playback, now)
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> ReplaySpeed {
        self.speed
    }

    /// Playing on from the end starts over.
    pub fn toggle_pause(&mut self, now: Time) {
        let at_end = self.playback.is_at_end();
        self.playing = !self.playing;
        self.seek(if at_end { 0 } else { self.snapshot.steps() }, now);
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    pub fn seek(&mut self, step: u32, now: Time) {
        self.playback.seek(step);
        self.step_timer = StepTimer::due_at(now);
        self.update_snapshot();
    }

    /// Pauses, and goes so many steps forwards or back.
    pub fn step_by(&mut self, steps: i32, now: Time) {
        self.pause();
        self.seek(self.snapshot.steps().saturating_add_signed(steps), now);
    }

    pub fn set_speed(&mut self, speed: ReplaySpeed, now: Time) {
        self.speed = speed;
        self.step_timer.set_interval(now, self.step_time());
    }

    /// So many notches faster, or slower, as far as there are any.
    pub fn shift_speed(&mut self, notches: i8, now: Time) {
        self.set_speed(
            ReplaySpeed::at(self.speed.index().saturating_add_signed(notches.into())),
            now,
        );
    }

    fn step_time(&self) -> Duration {
        let position = self.playback.position();
        let normal = if position.status() == Status::RoundOver {
            ROUND_BREAK
        } else {
            speed::normal_step_time(position)
        };
        normal.div_f64(self.speed.factor())
    }

    fn update_snapshot(&mut self) {
        self.playing &= !self.playback.is_at_end();
        if self.snapshot.steps() != self.playback.position().steps() {
            self.snapshot = Arc::new(self.playback.position().clone());
        }
    }
}

impl Timeline for ReplayPlayer {
    fn position(&self) -> &Arc<Position> {
        &self.snapshot
    }

    fn progress(&self, now: Time) -> f64 {
        self.step_timer.progress(now)
    }

    fn wake_at(&self) -> Option<Time> {
        self.playing.then(|| self.step_timer.due())
    }

    fn is_moving(&self, now: Time) -> bool {
        self.playing || self.progress(now) < 1.0
    }

    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepSummary {
        let now = clock();
        let mut events = StepSummary::default();
        while self.playing
            && !self.playback.is_at_end()
            && self.step_timer.due() <= now
            && clock() < now + MAX_STEPPING_TIME
        {
            self.playback.step();
            self.step_timer.on_step(now, self.step_time());
            events.add_step(self.playback.position());
        }
        self.update_snapshot();
        events
    }
}

//! A replay in time.

use std::sync::Arc;
use std::time::Duration;

use super::step_timer::{StepTimer, WORK_PER_WAKE};
use super::{StepEvents, Time, Timed, alive, pace};
use crate::game::{Playback, Position, Status};

/// At its own speed, a replay rests this long on the end of a versus round.
const ROUND_BREAK: Duration = Duration::from_secs(1);

/// A power of two, from ¼ to 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplaySpeed(i8);

impl ReplaySpeed {
    pub const ALL: [Self; 7] = [Self(-2), Self(-1), Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub fn factor(self) -> f64 {
        2f64.powi(self.0.into())
    }

    /// Its place in [`ReplaySpeed::ALL`].
    pub fn index(self) -> usize {
        (self.0 - Self::ALL[0].0) as usize
    }

    /// So many stops faster, or slower, as far as there are any.
    #[must_use]
    pub fn shifted(self, stops: isize) -> Self {
        Self::ALL[self.index().saturating_add_signed(stops).min(Self::ALL.len() - 1)]
    }
}

/// Plays a [`Playback`], with pause, seeking and speeds.
#[derive(Debug)]
pub struct ReplayPlayer {
    playback: Playback,
    shown: Arc<Position>,
    playing: bool,
    speed: ReplaySpeed,
    step_timer: StepTimer,
}

impl ReplayPlayer {
    /// Playing from the start.
    pub fn new(mut playback: Playback, now: Time) -> Self {
        playback.seek(0);
        Self {
            shown: Arc::new(playback.position().clone()),
            playing: !playback.is_at_end(),
            playback,
            speed: ReplaySpeed::default(),
            step_timer: StepTimer::due_at(now),
        }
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
        self.seek(if at_end { 0 } else { self.shown.steps() }, now);
    }

    pub fn seek(&mut self, step: u32, now: Time) {
        self.playback.seek(step);
        self.step_timer = StepTimer::due_at(now);
        self.publish();
    }

    /// Pauses, and goes so many steps forwards or back.
    pub fn step_by(&mut self, steps: i32, now: Time) {
        self.playing = false;
        self.seek(self.shown.steps().saturating_add_signed(steps), now);
    }

    pub fn set_speed(&mut self, speed: ReplaySpeed, now: Time) {
        self.speed = speed;
        self.step_timer.retime(now, self.step_time());
    }

    fn step_time(&self) -> Duration {
        let position = self.playback.position();
        let own = if position.status() == Status::RoundOver {
            ROUND_BREAK
        } else {
            pace::own_step(position)
        };
        own.div_f64(self.speed.factor())
    }

    fn publish(&mut self) {
        self.playing &= !self.playback.is_at_end();
        if self.shown.steps() != self.playback.position().steps() {
            self.shown = Arc::new(self.playback.position().clone());
        }
    }
}

impl Timed for ReplayPlayer {
    fn position(&self) -> &Arc<Position> {
        &self.shown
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

    fn advance(&mut self, clock: &dyn Fn() -> Time) -> StepEvents {
        let now = clock();
        let mut events = StepEvents::default();
        while self.playing
            && !self.playback.is_at_end()
            && self.step_timer.due() <= now
            && clock() < now + WORK_PER_WAKE
        {
            let alive_before = alive(self.playback.position());
            self.playback.step();
            self.step_timer.beat(now, self.step_time());
            events.note_step(self.playback.position(), alive_before);
        }
        self.publish();
        events
    }
}

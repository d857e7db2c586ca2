//! Watching a replay, and racing it.

use std::sync::Arc;

use super::requests::Topic;
use super::{Control, Effect, Screen, State, WindowEffect};
use crate::game::Direction;
use crate::play::ReplayPlayer;

impl State {
    pub(super) fn show_replay(&mut self, replay: ReplayPlayer) {
        self.run.session.pause(self.now);
        self.screen = Screen::Replay(Box::new(replay));
        self.effects.push(Effect::Window(WindowEffect::FocusBoard));
    }

    pub(super) fn watch_current_run(&mut self) {
        self.requests.cancel(Topic::Open);
        self.show_replay(ReplayPlayer::near_end(self.run.session.playback(), self.now));
    }

    /// Does nothing unless a replay is on screen.
    pub(super) fn with_replay(&mut self, change: impl FnOnce(&mut ReplayPlayer)) {
        if let Screen::Replay(replay) = &mut self.screen {
            change(replay);
        }
    }

    pub(super) fn control_replay(&mut self, control: Control) {
        let now = self.now;
        self.with_replay(|replay| match control {
            Control::Steer(_, Direction::Left) => replay.step_by(-1, now),
            Control::Steer(_, Direction::Right) => replay.step_by(1, now),
            Control::Steer(_, Direction::Up) => replay.shift_speed(1, now),
            Control::Steer(_, Direction::Down) => replay.shift_speed(-1, now),
            Control::Pause => replay.toggle_pause(now),
            Control::Restart => replay.seek(0, now),
            Control::Rewind | Control::Autopilot | Control::Mute => {}
        });
    }

    /// Starts a run with the replay's rules and seed, against its ghost.
    pub(super) fn race_replay(&mut self) {
        if let Some(replay) = self.replay() {
            self.next_run.select_race(Arc::clone(replay.playback().record()));
            self.requests.cancel(Topic::Open);
            self.start_run();
        }
    }
}

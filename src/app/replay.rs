//! Watching a replay, and racing it.

use std::sync::Arc;

use super::requests::Topic;
use super::{Control, Effect, Screen, State, WindowEffect};
use crate::game::{Direction, Playback, PlayerName, Record};
use crate::play::ReplayPlayer;
use crate::store::{Job, PlayerId};

impl State {
    /// The replay on screen as it is saved for a friend: with its player's name, if they typed one.
    pub fn shared_record(&self) -> Option<Record> {
        let record = Record::clone(self.replay()?.playback().record());
        Some(Record { player: self.replay_name(), ..record })
    }

    pub(super) fn replay_name(&self) -> Option<PlayerName> {
        let record = self.replay()?.playback().record();
        let owner = self.replay_owner.filter(|_| record.rules.lineup.players() == 1);
        owner.map_or(record.player.clone(), |owner| self.players.profile(owner).name)
    }

    pub(super) fn open_stored_replay(&mut self, player: PlayerId, find: Job) {
        self.opening_owner = Some(player);
        self.run_job_for(player, find);
    }

    pub(super) fn on_replay_opened(&mut self, playback: Playback) {
        self.show_replay(ReplayPlayer::new(playback, self.now), self.opening_owner);
    }

    fn show_replay(&mut self, replay: ReplayPlayer, owner: Option<PlayerId>) {
        self.replay_owner = owner;
        self.run.session.pause(self.now);
        self.screen = Screen::Replay(Box::new(replay));
        self.effects.push(Effect::Window(WindowEffect::FocusBoard));
    }

    pub(super) fn watch_current_run(&mut self) {
        self.requests.cancel(Topic::Open);
        self.show_replay(
            ReplayPlayer::near_end(self.run.session.playback(), self.now),
            Some(self.player),
        );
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

//! Handing the snake to the autopilot and taking it back, and the hint.

use super::requests::Topic;
use super::runs::Wait;
use super::{Screen, State};
use crate::game::Assistance;
use crate::play::{AutopilotSpeed, Phase};

impl State {
    /// Gives the autopilot a run of its own. The player's run is saved for later.
    pub(super) fn watch_autopilot(&mut self) {
        let session = &self.run.session;
        let is_players = session.is_in_progress() && !self.run.shows_autopilot_bar;
        if is_players || session.phase() == Phase::Over {
            self.start_run();
        }
        self.requests.cancel(Topic::Open);
        self.screen = Screen::Playing;
        self.engage_autopilot();
    }

    /// Hands over the current run, or takes it back paused.
    pub(super) fn toggle_autopilot(&mut self) {
        if self.run.session.phase() == Phase::Over {
            self.watch_autopilot();
        } else if self.run.is_autopilot_steering() {
            self.let_player_steer();
            self.run.session.pause(self.now);
        } else {
            self.engage_autopilot();
        }
    }

    pub(super) fn engage_autopilot(&mut self) {
        self.run.session.finish_rewind(self.now);
        // What the player has scored unaided counts, as if they had restarted here.
        if self.run.session.has_unrecorded_score() {
            self.record_run();
            self.run.session.renew_id();
        }
        self.run.wait = Wait::Nothing;
        self.run.shows_autopilot_bar = true;
        self.run.session.set_autopilot_speed(self.autopilot_speed, self.now);
        self.run.session.set_assistance(Assistance::Steering, self.now);
    }

    /// Leaves the steering to the player, with the hint if that is on.
    pub(super) fn let_player_steer(&mut self) {
        // A run that was begun unaided stays so.
        let hints = self.settings.hint && !self.run.session.has_unrecorded_score();
        let assistance = if hints { Assistance::Hinting } else { Assistance::None };
        self.run.session.set_assistance(assistance, self.now);
    }

    /// Starts an autopilot that was waiting for the window, and keeps the hint as it is set.
    pub(super) fn update_assistance(&mut self) {
        let is_laid_out = self.next_run.window_cells.is_some() && !self.is_run_covered();
        if matches!(self.run.wait, Wait::Layout) && is_laid_out {
            self.engage_autopilot();
        } else if !self.run.is_autopilot_steering() {
            self.let_player_steer();
        }
    }

    pub(super) fn set_autopilot_speed(&mut self, speed: AutopilotSpeed) {
        self.autopilot_speed = speed;
        self.run.session.set_autopilot_speed(speed, self.now);
    }
}

//! What each key means on the present screen.

use tr::tr;

use super::runs::Wait;
use super::{Control, Device, Effect, Menu, Screen, State, WindowEffect};
use crate::game::{Direction, Mode, Selection};
use crate::play::{Phase, Timeline};
use crate::store::{SettingsChange, campaign};

impl State {
    pub(super) fn on_control(&mut self, control: Control) {
        self.last_control_at = self.now;
        let is_loading = self.loading_progress().is_some();
        match control {
            Control::Mute => self.toggle_mute(),
            Control::Steer(keys, direction) => self.on_steer(Device::Keys(keys), direction),
            _ if self.run.menu == Some(Menu::Restart) => {}
            // The run beneath the progress bar is not the one that the player has in mind.
            Control::Restart if is_loading => self.cancel_loading(),
            _ if is_loading => {}
            Control::Rewind if self.is_run_covered() => self.play_from_here(),
            _ if self.replay().is_some() => self.control_replay(control),
            Control::Pause if self.escape().is_some() => self.show_escape(),
            Control::Rewind => {
                self.rewind();
                self.run.session.hold_rewind(true, self.now);
            }
            Control::Pause => self.run.session.toggle_pause(self.now),
            Control::Restart => self.ask_to_restart(),
            Control::Autopilot => self.toggle_autopilot(),
        }
    }

    /// A held key is one press, except that it scrubs through a replay.
    pub(super) fn on_control_repeated(&mut self, control: Control) {
        if matches!(control, Control::Steer(..)) && self.loading_progress().is_none() {
            self.control_replay(control);
        }
    }

    /// After a run, goes on to the next level or plays again. After its escape, tries that.
    pub(super) fn on_confirm(&mut self) {
        if self.escape().is_some() && self.loading_progress().is_none() {
            return self.play_from_here();
        } else if self.is_joining() {
            return self.run.session.toggle_pause(self.now);
        } else if !self.shows_ended_run() {
            return;
        }
        match campaign::next_level(self.run.session.position())
            .filter(|_| self.run.has_result_card())
        {
            Some(level) => {
                self.play_selection(Selection { level: Some(level), ..Mode::Classic.into() })
            }
            None => self.restart(),
        }
    }

    /// Cancels a load, leaves a replay or an escape, closes a menu or the result card, pauses, or else leaves full screen.
    pub(super) fn on_back(&mut self) {
        if self.loading_progress().is_some() {
            self.cancel_loading();
        } else if self.is_run_covered() {
            self.screen = Screen::Playing;
        } else if self.run.menu.is_some() {
            self.run.menu = None;
        } else if self.run.has_result_card() {
            self.run.wait = Wait::Nothing;
        } else if self.run.session.can_pause() {
            self.run.session.pause(self.now);
        } else {
            self.effects.push(Effect::Window(WindowEffect::LeaveFullscreen));
        }
    }

    pub(super) fn on_gamepad_start(&mut self) {
        if self.loading_progress().is_some() {
            self.cancel_loading();
        } else if self.shows_ended_run() || self.escape().is_some() {
            self.on_confirm();
        } else if self.run.menu.is_some() {
            self.resume_from_menu();
        } else if self.is_run_covered() || self.run.session.is_paused() {
            self.on_control(Control::Pause);
        } else {
            self.open_menu(Menu::Pause);
        }
    }

    pub(super) fn on_gamepad_activate(&mut self, pad: usize) {
        if !self.is_joining() {
            self.on_confirm();
        } else if let Some(seat) = self.seat_of(Device::Pad(pad)) {
            self.run.session.join(seat, self.now);
        }
    }

    /// Pauses, unless the autopilot is playing by itself.
    pub(super) fn on_focus_lost(&mut self) {
        if self.run.session.needs_player() || !self.run.is_autopilot_steering() {
            self.run.session.pause(self.now);
        }
    }

    pub(super) fn shift_speed(&mut self, notches: i8) {
        if let Screen::Replay(replay) = &mut self.screen {
            replay.shift_speed(notches, self.now);
        } else if self.run.shows_autopilot_bar {
            self.set_autopilot_speed(self.autopilot_speed.shifted(notches));
        }
    }

    fn is_joining(&self) -> bool {
        !self.is_run_covered() && self.run.session.is_joining()
    }

    fn seat_of(&mut self, device: Device) -> Option<usize> {
        match self.run.session.rules().lineup.players() {
            // Every set of keys and every pad steers the one snake.
            1 => Some(0),
            count => self.seats.claim(device, count),
        }
    }

    pub(super) fn on_steer(&mut self, device: Device, direction: Direction) {
        self.last_control_at = self.now;
        if self.loading_progress().is_some() || self.run.menu == Some(Menu::Restart) {
            return;
        } else if self.replay().is_some() {
            return self.control_replay(Control::Steer(0, direction));
        }
        let Some(player) = self.seat_of(device) else { return };
        if player == 0 {
            self.let_player_steer();
        }
        self.run.session.press(player, direction, self.now);
        if !matches!(self.run.wait, Wait::ResultCard(_)) {
            self.effects.push(Effect::Window(WindowEffect::FocusBoard));
        }
    }

    fn toggle_mute(&mut self) {
        let muted = !self.settings.muted;
        self.change_settings(SettingsChange::Muted(muted));
        self.show_status(if muted { tr!("Sound is off") } else { tr!("Sound is on") });
    }

    fn shows_ended_run(&self) -> bool {
        !self.is_run_covered() && self.run.session.phase() == Phase::Over
    }

    /// By a replay, an escape or the progress bar.
    pub(super) fn is_run_covered(&self) -> bool {
        self.shown_session().is_none() || self.loading_progress().is_some()
    }
}

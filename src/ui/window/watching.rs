//! Watching: replays, and the autopilot.

use std::sync::Arc;

use adw::subclass::prelude::*;
use gtk::gio;
use gtk::prelude::*;
use tr::tr;

use super::Window;
use crate::game::{Direction, Playback, Record};
use crate::play::{Assistance, Phase, ReplayPlayer, Time};
use crate::store::{FileError, Store};
use crate::ui::autopilot_bar::AutopilotBar;
use crate::ui::input::Control;
use crate::ui::plan::Plan;
use crate::ui::replay_bar::ReplayBar;

impl Window {
    pub(super) fn watch(&self, playback: Playback) {
        self.act(|stage, now| {
            stage.session.pause(now);
            stage.replay = Some(ReplayPlayer::new(playback, now));
        });
        self.imp().board.grab_focus();
    }

    /// Watches one of the replays that the store keeps.
    pub(super) fn watch_kept(
        &self,
        read: impl FnOnce(&Store) -> Result<Record, FileError> + Send + 'static,
    ) {
        let record = self.profile().fetch(read);
        self.spawn(async move |window| match record.await {
            Some(Ok(record)) => window.check_and_watch(record).await,
            Some(Err(error)) if error.is_missing() => {
                window.mention(&tr!("There is no such replay yet"))
            }
            Some(Err(error)) => window.complain(&error),
            None => {}
        });
    }

    pub(super) async fn watch_this_run(&self) {
        let record = self.imp().stage.borrow().session.run().record.clone();
        self.check_and_watch(record).await;
    }

    async fn check_and_watch(&self, record: Record) {
        match gio::spawn_blocking(|| Playback::new(record)).await {
            Ok(Ok(playback)) => self.watch(playback),
            Ok(Err(error)) => self.complain(&error),
            Err(_) => {}
        }
    }

    pub(super) fn view(&self, change: impl FnOnce(&mut ReplayPlayer, Time)) {
        self.act(|stage, now| stage.replay.as_mut().map_or((), |viewer| change(viewer, now)));
    }

    pub(super) fn control_replay(&self, control: Control) {
        self.view(|viewer, now| match control {
            Control::Steer(_, Direction::Left) => viewer.step_by(-1, now),
            Control::Steer(_, Direction::Right) => viewer.step_by(1, now),
            Control::Steer(_, Direction::Up) => viewer.set_speed(viewer.speed().shifted(1), now),
            Control::Steer(_, Direction::Down) => viewer.set_speed(viewer.speed().shifted(-1), now),
            Control::Pause => viewer.toggle_pause(now),
            Control::Restart => viewer.seek(0, now),
            Control::Autopilot | Control::Mute => {}
        });
    }

    pub(super) fn watched_record(&self) -> Option<Arc<Record>> {
        Some(Arc::clone(self.imp().stage.borrow().replay.as_ref()?.playback().record()))
    }

    pub(super) fn race(&self) {
        let playback =
            self.imp().stage.borrow().replay.as_ref().map(|viewer| viewer.playback().clone());
        if let Some(playback) = playback {
            self.pause();
            self.begin(Plan::race(playback));
        }
    }

    /// Unlike handing the snake over, this leaves a player's own run as it is, saved for later.
    pub(super) fn watch_autopilot(&self) {
        let stage = self.imp().stage.borrow();
        let (session, plan) = (&stage.session, stage.plan.clone());
        let needs_own_run =
            session.phase() == Phase::Over || (session.is_in_progress() && !stage.piloted);
        drop(stage);
        if needs_own_run {
            self.pause();
            self.begin(plan);
        }
        self.hand_over();
    }

    pub(super) fn toggle_autopilot(&self) {
        let stage = self.imp().stage.borrow();
        let (phase, assistance) = (stage.session.phase(), stage.session.assistance());
        drop(stage);
        if phase == Phase::Over {
            self.watch_autopilot();
        } else if assistance == Assistance::Steering {
            self.act(|stage, now| {
                stage.session.set_assistance(self.hint_for(&stage.session), now);
                stage.session.pause(now);
            });
        } else {
            self.hand_over();
        }
    }

    pub(super) fn hand_over(&self) {
        // What the player has scored alone is theirs, as if they had restarted here.
        let is_at_stake = self.imp().stage.borrow().session.has_unrecorded_score();
        if is_at_stake {
            self.finish_run();
        }
        let haste = self.autopilot_bar().haste();
        self.act(|stage, now| {
            (stage.replay, stage.piloted) = (None, true);
            if is_at_stake {
                stage.session.renew_id();
            }
            stage.session.set_autopilot_speed(haste, now);
            stage.session.set_assistance(Assistance::Steering, now);
        });
    }

    pub(super) fn autopilot_bar(&self) -> &AutopilotBar {
        self.imp().autopilot_bar.get_or_init(|| {
            let set_autopilot_speed = self.callback(|window, &haste| {
                window.act(|stage, now| stage.session.set_autopilot_speed(haste, now))
            });
            AutopilotBar::new(move |haste| set_autopilot_speed(&haste))
        })
    }

    pub(super) fn replay_bar(&self) -> &ReplayBar {
        self.imp().replay_bar.get_or_init(|| {
            let seek =
                self.callback(|window, &step| window.view(|viewer, now| viewer.seek(step, now)));
            let set_speed = self
                .callback(|window, &speed| window.view(|viewer, now| viewer.set_speed(speed, now)));
            ReplayBar::new(move |step| seek(&step), move |speed| set_speed(&speed))
        })
    }
}

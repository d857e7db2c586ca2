//! What a launch opens, and acting on the settings.

use std::sync::Arc;

use adw::subclass::prelude::*;
use gtk::glib;
use gtk::prelude::*;

use super::Window;
use crate::cli::Launch;
use crate::game::{Level, Lineup};
use crate::play::{Assistance, Session};
use crate::store::{SavedRun, Store};
use crate::ui::calendar::today;
use crate::ui::input::keymap::Keymap;
use crate::ui::plan::Plan;

impl Window {
    /// Launches take turns, or a slow one would undo the next.
    pub fn launch(&self, launch: Launch) {
        let (window, earlier) = (self.clone(), self.imp().launching.take());
        self.imp().launching.replace(Some(glib::spawn_future_local(async move {
            let is_first = earlier.is_none();
            if let Some(earlier) = earlier {
                earlier.await.ok();
            }
            window.carry_out(launch, is_first).await;
        })));
    }

    async fn carry_out(&self, launch: Launch, is_first: bool) {
        if is_first {
            self.restore().await;
        }
        match &launch.file {
            Some(path) => self.open_file(path.clone(), &launch).await,
            None if launch.is_plain() => {}
            None => self.start(&launch, None).await,
        }
        self.present();
        if is_first {
            self.after_layout(Self::listen_to_gamepads);
        }
    }

    /// Goes back to how the window was closed.
    async fn restore(&self) {
        let profile = self.profile();
        profile.load_settings().await;
        let latest = profile.ask(Store::latest_run).await.flatten();
        let size = self.remembered_size();
        self.set_default_size(size.width.into(), size.height.into());
        self.set_maximized(size.maximized);
        self.apply_palette();
        match latest {
            Some(SavedRun { run, game }) => {
                let session = Session::resumed(run, game);
                let rules = session.rules();
                let usual = Plan::of(
                    rules.mode,
                    rules.level().cloned(),
                    rules.lineup,
                    &profile.settings(),
                    today(),
                );
                let plan = session.race_ghost().cloned().map_or(usual, Plan::race);
                self.stage(session, plan);
            }
            None => {
                let settings = profile.settings().clone();
                self.begin(Plan::of(settings.mode, None, Lineup::SOLO, &settings, today()));
                self.continue_saved_run().await;
            }
        }
        // The window need not wait for these.
        self.spawn(async |window| window.profile().load_scores().await);
    }

    /// Plays by a launch's options, on a level if one came with them.
    pub(super) async fn start(&self, launch: &Launch, level: Option<Arc<Level>>) {
        let settings = self.profile().settings().clone();
        let rules = match level {
            None => launch.rules(&settings, today()),
            Some(_) => launch.over(
                Plan::of(launch.mode.unwrap_or_default(), level, Lineup::SOLO, &settings, today())
                    .rules,
            ),
        };
        if let Err(error) = rules.check_starts() {
            return self.complain(&error);
        }
        self.pause();
        self.begin(Plan { seed: launch.seed, ..Plan::new(rules) });
        if launch.autopilot {
            self.after_layout(Self::watch_autopilot);
        } else {
            self.continue_saved_run().await;
        }
    }

    /// Calls once the board has its size, which a run that fills the window needs before it starts.
    fn after_layout(&self, call: fn(&Self)) {
        self.add_tick_callback(move |window, _| {
            if window.imp().board.width() == 0 {
                return glib::ControlFlow::Continue;
            }
            window.refit();
            call(window);
            glib::ControlFlow::Break
        });
    }

    pub(super) fn follow_settings(&self) {
        let imp = self.imp();
        let after = self.profile().settings().clone();
        let before = imp.applied.replace(after.clone());
        imp.keymap.replace(Keymap::new(&after.keys));
        self.set_switch("show-route", after.show_route);
        if before.theme != after.theme {
            self.apply_palette();
        }
        self.act(|stage, _| stage.note_best(&self.profile().scores()));
        if self.is_visible() {
            self.act(|stage, now| {
                if stage.session.assistance() != Assistance::Steering {
                    stage.session.set_assistance(self.hint_for(&stage.session), now);
                }
                stage.plan.follow(&before, &after, today());
            });
            self.follow_plan();
        }
    }
}

//! Making every widget say what is on stage. Each part leaves alone what has not changed.

use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use tr::tr;

use super::{Stage, Window};
use crate::game::Mode;
use crate::labels;
use crate::paint::Scene;
use crate::play::{Assistance, Phase, Timeline};
use crate::ui::calendar::{now, today};
use crate::ui::{describe, remarks, widgets};

impl Window {
    pub(super) fn refresh(&self) {
        let stage = self.imp().stage.borrow();
        self.show_header(&stage);
        self.show_status(&stage);
        self.show_bar(&stage);
        self.show_result(&stage);
        self.imp().prompt.show(self.prompt_for(&stage), self.profile().palette());
        self.describe(&stage);
        self.imp().scene.replace(Some(self.scene(&stage)));
        self.draw_soon();
    }

    pub(super) fn apply_palette(&self) {
        let imp = self.imp();
        imp.board.set_palette(self.profile().palette());
        imp.prompt.forget();
        imp.status.forget();
        self.update();
    }

    fn show_header(&self, stage: &Stage) {
        let (imp, position) = (self.imp(), stage.timed().position());
        let own_score = if stage.session.run().counts() { position.score() } else { 0 };
        widgets::show_text(&imp.score, &position.snake(0).score().to_string());
        widgets::show_text(&imp.best, &stage.best.unwrap_or(0).max(own_score).to_string());
        // A match goes by rounds, which the status strip shows.
        imp.score_counter.set_visible(!position.is_versus());
        imp.best_counter.set_visible(stage.replay.is_none() && !position.is_versus());
        let is_open_versus = position.is_versus() && position.rules().level().is_none();
        widgets::show_text(
            &imp.mode,
            &if is_open_versus { tr!("Versus") } else { labels::title(position.rules()) },
        );
        let phase = stage.session.phase();
        let is_playing =
            stage.replay.as_ref().map_or(phase != Phase::Paused, |viewer| viewer.is_playing());
        widgets::show_pausing(&imp.pause_button, is_playing);
        self.action_set_enabled(
            "win.pause",
            stage.replay.is_some() || !matches!(phase, Phase::Ready | Phase::Over),
        );
    }

    fn show_status(&self, stage: &Stage) {
        let (position, session) = (stage.timed().position(), &stage.session);
        let mut said = remarks::progress(position);
        said.extend(position.rules().twists.iter().map(labels::twist));
        if stage.replay.is_none() {
            if position.rules().mode == Mode::Daily {
                let days = self.profile().scores().daily().streak(today());
                said.extend((days > 0).then(|| remarks::streak(days)));
            }
            said.extend(session.lead().map(remarks::lead));
            if self.profile().settings().timer && !position.is_versus() {
                said.extend(remarks::timer(
                    session.played(now()),
                    session.splits(),
                    &stage.best_splits,
                ));
            }
            // While the autopilot's own controls show, that goes without saying.
            let is_helped = session.run().assisted || session.assistance() != Assistance::None;
            said.extend((is_helped && !stage.piloted).then(remarks::not_counted));
        }
        let snakes = if position.is_versus() { position.snakes().len() } else { 0 };
        let rounds_won: Vec<_> = (0..snakes).map(|snake| position.tally().wins(snake)).collect();
        self.imp().status.show(&said, &rounds_won, self.profile().palette());
    }

    fn show_bar(&self, stage: &Stage) {
        let is_steering = stage.session.assistance() == Assistance::Steering;
        let bar: Option<&gtk::Widget> = if let Some(viewer) = &stage.replay {
            self.replay_bar().follow(viewer);
            Some(self.replay_bar().upcast_ref())
        } else if stage.piloted {
            self.autopilot_bar().follow(stage.session.position());
            Some(self.autopilot_bar().upcast_ref())
        } else {
            None
        };
        self.set_switch("autopilot", is_steering);
        let holder = &self.imp().bar;
        if holder.child().as_ref() != bar {
            if holder.focus_child().is_some() {
                self.imp().board.grab_focus();
            }
            holder.set_child(bar);
            holder.set_visible(bar.is_some());
        }
    }

    fn show_result(&self, stage: &Stage) {
        let imp = self.imp();
        match stage.verdict.as_ref().filter(|_| stage.replay.is_none()) {
            Some(verdict) if !imp.result.get_visible() => {
                imp.result.present(verdict, self.next_level().is_some(), self.profile().palette());
                if !imp.menu_button.popover().is_some_and(|menu| menu.is_visible()) {
                    imp.result.first_choice().grab_focus();
                }
            }
            None if imp.result.get_visible() => {
                imp.board.grab_focus();
                imp.result.set_visible(false);
            }
            _ => {}
        }
    }

    /// A board that moves by itself changes faster than it could be read out.
    fn describe(&self, stage: &Stage) {
        let session = &stage.session;
        let is_still = match &stage.replay {
            Some(viewer) => !viewer.is_playing(),
            None => session.phase() != Phase::Running || session.is_stepwise(),
        };
        let text =
            if is_still { describe::position(stage.timed().position()) } else { String::new() };
        let imp = self.imp();
        if *imp.description.borrow() != text {
            imp.board.update_property(&[Property::Description(&text)]);
            imp.description.replace(text);
        }
    }

    fn scene(&self, stage: &Stage) -> Scene {
        let (session, still) = (&stage.session, Scene::still(Arc::clone(stage.timed().position())));
        if stage.replay.is_some() {
            return still;
        }
        let shows_route =
            session.assistance() == Assistance::Hinting || self.profile().settings().show_route;
        Scene {
            gaze: session.next_turns(),
            ghost: session.ghost().cloned(),
            route: if shows_route { session.route() } else { Arc::default() },
            ..still
        }
    }
}

//! Timeouts take the steps and the frame clock draws between them. Both stop when all is still.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;
use gtk::prelude::*;

use super::{Stage, Window};
use crate::game::{Item, Outcome};
use crate::play::{Phase, StepEvents, Time};
use crate::ui::calendar::now;
use crate::ui::sound::Cue;

/// Left to drawing and input between batches of steps, however fast those come.
const BREATHER: Duration = Duration::from_millis(8);
/// With a write's own time, this keeps what a power cut can lose under five seconds.
const AUTOSAVE: Duration = Duration::from_secs(3);
/// Only the autopilot makes more turns than this. Its huge records are saved less often.
const TURNS_PER_AUTOSAVE: usize = 200_000;

/// A timeout that can be set again or called off.
#[derive(Debug, Default)]
pub(super) struct Alarm(Rc<RefCell<Option<glib::SourceId>>>);

impl Alarm {
    pub fn set(&self, window: &Window, delay: Duration, ring: fn(&Window)) {
        self.cancel();
        let (source, window) = (Rc::clone(&self.0), window.downgrade());
        // GLib counts whole milliseconds, and waking early would be waking for nothing.
        let delay = Duration::from_millis(delay.as_micros().div_ceil(1000) as u64);
        self.0.replace(Some(glib::timeout_add_local_once(delay, move || {
            source.take();
            window.upgrade().iter().for_each(ring);
        })));
    }

    pub fn cancel(&self) {
        if let Some(source) = self.0.take() {
            source.remove();
        }
    }

    fn is_set(&self) -> bool {
        self.0.borrow().is_some()
    }
}

#[derive(Debug, Default)]
pub(super) struct Timers {
    step: Alarm,
    pub save: Alarm,
    pub refit: Alarm,
    frames: RefCell<Option<gtk::TickCallbackId>>,
}

impl Timers {
    pub fn stop(&self) {
        [&self.step, &self.save, &self.refit].into_iter().for_each(Alarm::cancel);
        self.stop_frames();
    }

    fn stop_frames(&self) {
        if let Some(frames) = self.frames.take() {
            frames.remove();
        }
    }
}

impl Window {
    /// The one way to change what is on stage: does that, takes any step that is due, and shows the result.
    pub(super) fn act(&self, change: impl FnOnce(&mut Stage, Time)) {
        let imp = self.imp();
        let (news, was_paused) = {
            let mut stage = imp.stage.borrow_mut();
            let was_paused = stage.session.phase() == Phase::Paused;
            change(&mut stage, now());
            (stage.timed_mut().advance(&now), was_paused)
        };
        self.sound(news);
        self.schedule(news);
        self.refresh();
        self.keep(news, was_paused);
    }

    /// Shows the stage as it now is.
    pub(super) fn update(&self) {
        self.act(|_, _| {});
    }

    pub(super) fn pause(&self) {
        self.act(|stage, now| {
            stage.session.pause(now);
            if let Some(viewer) = stage.replay.as_mut().filter(|viewer| viewer.is_playing()) {
                viewer.toggle_pause(now);
            }
        });
    }

    /// Draws at once, unless the next frame will.
    pub(super) fn draw_soon(&self) {
        if self.imp().timers.frames.borrow().is_none() {
            self.draw();
        }
    }

    pub(super) fn play_cue(&self, cue: Cue) {
        if !self.profile().settings().muted {
            self.imp().speaker.play(cue);
        }
    }

    fn schedule(&self, news: StepEvents) {
        let (imp, now) = (self.imp(), now());
        let (stage, timers) = (imp.stage.borrow(), &imp.timers);
        let least = if news.stepped { BREATHER } else { Duration::ZERO };
        match stage.timed().wake_at() {
            Some(due) => timers.step.set(self, due.saturating_sub(now).max(least), Self::update),
            None => timers.step.cancel(),
        }
        imp.speaker.stay_open(timers.step.is_set() && !self.profile().settings().muted);
        if !(stage.timed().is_moving(now) && self.settings().is_gtk_enable_animations()) {
            timers.stop_frames();
        } else if timers.frames.borrow().is_none() {
            timers.frames.replace(Some(self.add_tick_callback(|window, _| window.tick())));
        }
    }

    fn tick(&self) -> glib::ControlFlow {
        let is_moving = self.imp().stage.borrow().timed().is_moving(now());
        self.draw();
        if !is_moving {
            self.imp().timers.frames.take();
        }
        is_moving.into()
    }

    fn draw(&self) {
        let imp = self.imp();
        if let Some(mut scene) = imp.scene.borrow().clone() {
            scene.progress = imp.stage.borrow().timed().progress(now());
            imp.board.show(scene);
        }
    }

    fn sound(&self, news: StepEvents) {
        let stage = self.imp().stage.borrow();
        let position = stage.timed().position();
        // Meals that come faster than frames would only buzz.
        let is_hurried = stage.timed().wake_at().is_some_and(|due| due < now() + 2 * BREATHER);
        let cue = match news.meal {
            _ if news.ended && position.outcome() == Some(Outcome::Won) => Cue::Win,
            _ if news.crashed => Cue::Crash,
            Some(_) if is_hurried => return,
            Some(Item::Food) => Cue::Eat(position.eaten()),
            Some(Item::Bonus) => Cue::Bonus,
            Some(Item::Poison) => Cue::Poison,
            None => return,
        };
        self.play_cue(cue);
    }

    /// Enters a run that has ended, and saves one that goes on.
    fn keep(&self, news: StepEvents, was_paused: bool) {
        let imp = self.imp();
        let stage = imp.stage.borrow();
        let (phase, turns) = (stage.session.phase(), stage.session.run().record.turns.len());
        let (stepped, ended) =
            (news.stepped && stage.replay.is_none(), news.ended && stage.replay.is_none());
        drop(stage);
        if ended {
            self.end_run();
        } else if phase == Phase::Paused && !was_paused {
            self.save_run();
        } else if stepped && !imp.timers.save.is_set() {
            imp.timers.save.set(
                self,
                AUTOSAVE * (1 + turns / TURNS_PER_AUTOSAVE) as u32,
                Self::save_run,
            );
        }
    }
}

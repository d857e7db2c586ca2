//! Beginning, continuing and ending runs.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;
use gtk::prelude::*;

use super::{Stage, Window};
use crate::game::{Arena, Day, Level, Lineup, Mode, Outcome, Playback, Rules, RunId, Seed, Size};
use crate::play::{Assistance, Phase, Session, Timeline};
use crate::store::{SavedRun, Standing, Store, campaign};
use crate::ui::board::BoardView;
use crate::ui::calendar::{now, today};
use crate::ui::plan::Plan;
use crate::ui::sound::Cue;
use crate::ui::verdict::Verdict;

/// The side of a cell on a board that fills the window.
const WINDOW_CELL: i32 = 30;
/// Time to see the crash before the dialog covers it.
const RESULT_DELAY: Duration = Duration::from_millis(500);

impl Window {
    /// The present run's score counts, and a fresh one begins.
    pub(super) fn restart(&self) {
        let (plan, was_players_own) = {
            let stage = self.imp().stage.borrow();
            let same_rules =
                *stage.session.rules() == stage.plan.settle(today(), self.fitting_size()).0;
            (stage.plan.clone(), same_rules && stage.session.run().counts())
        };
        if self.imp().stage.borrow().session.is_in_progress() {
            self.finish_run();
        }
        if was_players_own { self.begin(plan) } else { self.take_up(plan) }
    }

    /// Puts the present run aside for later, and takes up the plan's unfinished run or else a fresh one.
    pub(super) fn choose(&self, plan: Plan) {
        self.pause();
        self.take_up(plan);
    }

    pub(super) fn choose_mode(&self, mode: Mode, level: Option<Arc<Level>>, lineup: Lineup) {
        let plan = Plan::of(mode, level, lineup, &self.profile().settings(), today());
        self.choose(plan);
    }

    /// A fresh run at once, which gives way to the plan's unfinished one if the store has it.
    fn take_up(&self, plan: Plan) {
        self.begin(plan);
        self.spawn(async |window| window.continue_saved_run().await);
    }

    /// A fresh run, in place of one that has been saved or entered.
    pub(super) fn begin(&self, plan: Plan) {
        let (rules, seed) = plan.settle(today(), self.fitting_size());
        let session = match plan.race.clone() {
            Some(ghost) => Session::race(ghost),
            None => Session::new(rules, seed.unwrap_or_else(|| Seed(rand::random()))),
        };
        self.stage(session, plan);
    }

    pub(super) async fn continue_saved_run(&self) {
        let (fresh, plan) = (self.run_id(), self.imp().stage.borrow().plan.clone());
        let (rules, seed) = plan.settle(today(), self.fitting_size());
        let saved = self.profile().ask(move |store| store.saved_run(&rules, seed)).await.flatten();
        let untouched =
            self.run_id() == fresh && self.imp().stage.borrow().session.phase() == Phase::Ready;
        if let Some(SavedRun { run, game }) = saved.filter(|_| untouched) {
            self.stage(Session::resumed(run, game), plan);
        }
    }

    pub(super) fn stage(&self, mut session: Session, plan: Plan) {
        if session.ghost().is_none() {
            self.summon_daily_ghost(&session);
        }
        session.set_assistance(self.hint_for(&session), now());
        self.act(|stage, _| {
            *stage = Stage::new(session, plan);
            stage.note_best(&self.profile().scores());
        });
        self.imp().board.grab_focus();
        if !self.imp().stage.borrow().was_saved {
            self.save_run();
        }
    }

    /// The hint, if it is on. A run that a person has begun unaided stays so.
    pub(super) fn hint_for(&self, session: &Session) -> Assistance {
        let hints = self.profile().settings().hint && !session.has_unrecorded_score();
        if hints { Assistance::Hinting } else { Assistance::None }
    }

    fn summon_daily_ghost(&self, session: &Session) {
        let run = session.run();
        let (id, Some(day)) = (run.id, Day::of(&run.record.rules, run.record.seed)) else { return };
        let ghost = self.profile().fetch(move |store| {
            let record = store.replay(store.inspect_scores().ok()?.daily().best(day)?).ok()?;
            Playback::new(record).ok()
        });
        self.spawn(async move |window| {
            if let Some(ghost) = ghost.await.flatten().filter(|_| window.run_id() == id) {
                window.act(|stage, _| stage.session.set_ghost(ghost));
            }
        });
    }

    pub(super) fn save_run(&self) {
        self.imp().timers.save.cancel();
        let mut stage = self.imp().stage.borrow_mut();
        if stage.session.is_in_progress() {
            self.profile().save(stage.session.run().clone());
            // Its first save may have pushed another run out, and so into the scores.
            if !mem::replace(&mut stage.was_saved, true) {
                self.spawn(async |window| window.profile().load_scores().await);
            }
        } else {
            self.profile().ask(Store::shelve_run);
        }
    }

    pub(super) fn finish_run(&self) -> glib::JoinHandle<Standing> {
        let imp = self.imp();
        imp.timers.save.cancel();
        imp.told.borrow_mut().clear();
        let session = &imp.stage.borrow().session;
        self.profile().finish(session.run().clone(), session.position().as_ref().clone())
    }

    pub(super) fn end_run(&self) {
        let (id, entered) = (self.run_id(), self.finish_run());
        let stage = self.imp().stage.borrow();
        let (restarts_at_once, plan) = (stage.session.restarts_at_once(), stage.plan.clone());
        let was_steering = stage.session.assistance() == Assistance::Steering;
        drop(stage);
        if restarts_at_once {
            self.begin(plan);
            return match was_steering {
                true => self.hand_over(),
                false => self.act(|stage, now| stage.session.start(now)),
            };
        }
        self.spawn(async move |window| {
            glib::timeout_future(RESULT_DELAY).await;
            let standing = entered.await.unwrap_or_default();
            if window.run_id() == id {
                window.announce(standing);
            }
        });
    }

    fn announce(&self, standing: Standing) {
        let mut is_record = false;
        self.act(|stage, _| {
            if stage.session.rules().mode != Mode::Daily {
                stage.best = stage.best.max(standing.previous_best);
            }
            let verdict =
                Verdict::new(stage.session.run(), stage.session.position(), standing, stage.best);
            is_record =
                verdict.is_record && stage.session.position().outcome() == Some(Outcome::Crashed);
            stage.verdict = Some(verdict);
        });
        if is_record {
            self.play_cue(Cue::Record);
        }
    }

    /// The campaign level after the one that has just been won.
    pub(super) fn next_level(&self) -> Option<Arc<Level>> {
        let stage = self.imp().stage.borrow();
        let end = stage.session.position();
        let level = end
            .rules()
            .level()
            .filter(|_| end.outcome() == Some(Outcome::Won) && !end.is_versus())?;
        campaign::levels().iter().skip_while(|other| *other != level).nth(1).cloned()
    }

    /// A run that has yet to start gives way to a change of preferences, once no replay covers it.
    pub(super) fn follow_plan(&self) {
        if self.newer_rules().is_some() {
            let plan = self.imp().stage.borrow().plan.clone();
            self.take_up(plan);
        }
    }

    /// A board that fills the window follows its size until the run starts.
    pub(super) fn refit(&self) {
        if let Some(rules) = self.newer_rules().filter(|it| matches!(it.arena, Arena::Window(_))) {
            self.act(|stage, now| stage.session.set_rules(rules, now));
        }
    }

    /// The rules that the waiting run would have if it began now, if those are not its own.
    fn newer_rules(&self) -> Option<Rules> {
        let stage = self.imp().stage.borrow();
        (stage.session.phase() == Phase::Ready && stage.replay.is_none())
            .then(|| stage.plan.settle(today(), self.fitting_size()).0)
            .filter(|rules| rules != stage.session.rules())
    }

    fn fitting_size(&self) -> Option<Size> {
        let board = &self.imp().board;
        (board.width() > 0)
            .then(|| BoardView::cells_that_fit(board.width(), board.height(), WINDOW_CELL))
    }

    fn run_id(&self) -> RunId {
        self.imp().stage.borrow().session.run().id
    }
}

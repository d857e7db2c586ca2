//! Starting, saving, resuming and ending the run that is on screen.

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;

use super::requests::Topic;
use super::rewind::ReviewState;
use super::{Effect, Menu, RunSummary, Screen, State, WindowEffect};
use crate::game::{
    Arena, Assistance, Day, LastChance, Rules, RunId, Seed, Selection, Size, Splits,
};
use crate::play::{Phase, Session, Time};
use crate::store::{FinishedRun, Job, ResumedRun, SettingsChange};

/// Time to see the crash before the result card covers it.
const RESULT_DELAY: Duration = Duration::from_millis(500);

/// The run on screen, and what the application keeps about it.
#[derive(Debug)]
pub(super) struct CurrentRun {
    pub session: Session,
    pub wait: Wait,
    pub menu: Option<Menu>,
    pub reviewing: ReviewState,
    /// The last chance that a gentle snake has most recently gone back to.
    pub gentle_chance: Option<LastChance>,
    /// When to save it. `None` while its file is up to date, and once it has been recorded.
    pub save_at: Option<Time>,
    has_been_saved: bool,
    /// Whether it has taken a step since it came on screen.
    pub has_stepped: bool,
    /// The best score and times before this run.
    pub best: Option<u32>,
    pub best_splits: Splits,
    /// Set once the autopilot has steered, and not cleared when the player takes over.
    pub shows_autopilot_bar: bool,
}

/// What a run that is not moving waits for, apart from the waits of its [`Phase`].
#[derive(Debug)]
pub(super) enum Wait {
    Nothing,
    /// The autopilot starts once the window has a size, which the board may have to fill.
    Layout,
    /// It stands in for the run that was on screen at closing, until that has loaded.
    LatestRun,
    /// The run has ended. Its result card shows at this time, or as soon after as it is recorded.
    ResultDelay(Time, Arc<FinishedRun>),
    /// The result card is on screen.
    ResultCard(RunSummary),
}

impl CurrentRun {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            wait: Wait::Nothing,
            menu: None,
            reviewing: ReviewState::Idle,
            gentle_chance: None,
            save_at: None,
            has_been_saved: false,
            has_stepped: false,
            best: None,
            best_splits: Splits::default(),
            shows_autopilot_bar: false,
        }
    }

    pub fn id(&self) -> RunId {
        self.session.run().id
    }

    /// The date whose daily game this is.
    pub fn day(&self) -> Option<Day> {
        Day::of(self.session.rules(), self.session.run().record.seed)
    }

    pub fn is_autopilot_steering(&self) -> bool {
        self.session.assistance() == Assistance::Steering
    }

    /// Whether the result card is on screen or about to be. Keys do the same in both cases.
    pub fn has_result_card(&self) -> bool {
        matches!(self.wait, Wait::ResultDelay(..) | Wait::ResultCard(_))
    }
}

impl State {
    /// Plays what the player has picked, and opens on it next time.
    pub(super) fn play_selection(&mut self, selection: Selection) {
        self.choose(selection);
        self.resume_or_start();
    }

    pub(super) fn choose(&mut self, selection: Selection) {
        self.remember(&selection);
        self.set_next_selection(selection);
    }

    pub(super) fn remember(&mut self, selection: &Selection) {
        if selection.lineup.is_versus() {
            self.change_settings(SettingsChange::Versus(selection.lineup));
        } else if selection.level.is_none() {
            self.change_settings(SettingsChange::Mode(selection.mode));
        }
        self.run_job(Job::SaveSelection(selection.clone()));
    }

    /// Sets what is played from now on. A file that is still being opened is no longer wanted.
    pub(super) fn set_next_selection(&mut self, selection: Selection) {
        self.requests.cancel(Topic::Open);
        // People may take other places in another game.
        self.seats = Default::default();
        self.next_run.select(selection);
    }

    /// Records the run so far, and starts again.
    pub(super) fn restart(&mut self) {
        self.run.session.finish_rewind(self.now);
        if self.run.session.is_in_progress() {
            self.record_run();
        }
        // After a run with other rules, or the autopilot's, the player's own may be waiting.
        let session = &self.run.session;
        if session.run().counts() && *session.rules() == self.next_rules() {
            self.start_run();
        } else {
            self.resume_or_start();
        }
    }

    /// Starts a new run now, and replaces it with the saved one if that loads before the first move.
    pub(super) fn resume_or_start(&mut self) {
        self.start_run();
        self.run_job(Job::LoadSavedRun(
            self.next_rules(),
            self.next_run.required_seed(self.today()),
        ));
    }

    /// Shows a new run, which waits for the first key.
    pub(super) fn start_run(&mut self) {
        self.show_new_run();
        self.run_job(Job::ShelveRun);
    }

    /// As [`State::start_run`], but the next launch still continues what it would have.
    pub(super) fn show_new_run(&mut self) {
        let seed = self.next_run.required_seed(self.today()).or(self.next_run.seed);
        let seed = seed.unwrap_or_else(|| Seed(self.rng.next_u64()));
        self.replace_run(match self.next_run.race.clone() {
            Some(ghost) => Session::race(ghost),
            None => Session::new(self.next_rules(), seed),
        });
        if self.next_run.past_day.is_some() {
            self.run.session.set_late();
        }
        self.screen = Screen::Playing;
    }

    pub(super) fn cancel_saved_run(&mut self) {
        self.requests.cancel(Topic::SavedRun);
        self.requests.cancel(Topic::Resume);
    }

    /// Shows a saved run, paused.
    pub(super) fn resume(&mut self, ResumedRun { run, game, checkpoints, ghost }: ResumedRun) {
        if game.position().outcome().is_some() {
            return;
        }
        let is_current_file = matches!(self.run.wait, Wait::LatestRun);
        let was_autopilots = run.record.assistance == Assistance::Steering;
        self.replace_run(Session::resumed(run, game, checkpoints, ghost));
        if was_autopilots {
            self.engage_autopilot();
            self.run.session.pause(self.now);
        }
        if !is_current_file {
            // Saving marks its file as the current one.
            self.save_run();
        }
    }

    /// The only way to change the run on screen, so the old one's last steps are always saved.
    pub(super) fn replace_run(&mut self, session: Session) {
        if self.run.save_at.is_some() {
            self.run.session.pause(self.now);
            self.save_run();
        }
        self.cancel_saved_run();
        self.requests.cancel(Topic::Ghost);
        self.run = CurrentRun::new(session);
        self.update_best();
        self.load_daily_ghost();
        self.effects.push(Effect::Window(WindowEffect::FocusBoard));
    }

    fn load_daily_ghost(&mut self) {
        if let Some(day) = self.run.day().filter(|_| self.run.session.ghost().is_none()) {
            self.run_job(Job::LoadDailyGhost(day));
        }
    }

    pub(super) fn save_run(&mut self) {
        self.run.save_at = None;
        // One that is back at its start has an older copy to remove.
        if self.run.session.is_in_progress() || self.run.session.phase() == Phase::Rewound {
            self.run_job(Job::SaveRun(self.run.session.run().clone()));
            // The first save may push out another saved run, whose score is then recorded.
            if !std::mem::replace(&mut self.run.has_been_saved, true) {
                self.run_job(Job::LoadScores);
            }
        }
    }

    pub(super) fn on_run_ended(&mut self) {
        let finished = self.record_run();
        if !self.run.session.restarts_at_once() {
            self.run.wait = Wait::ResultDelay(self.now + RESULT_DELAY, finished);
            return;
        }
        let was_autopilot = self.run.is_autopilot_steering();
        self.start_run();
        if was_autopilot { self.engage_autopilot() } else { self.run.session.start(self.now) }
    }

    /// A run that has not started follows a change of preferences or of the date,
    /// once no replay covers it. Tells whether it was replaced.
    pub(super) fn replace_outdated_run(&mut self) -> bool {
        let is_outdated = matches!(self.screen, Screen::Playing)
            && self.run.session.phase() == Phase::Ready
            && (self.newer_rules().is_some() || self.is_daily_outdated());
        if is_outdated {
            self.resume_or_start();
        }
        is_outdated
    }

    /// Whether the run is another day's daily game, and the next run would be today's.
    pub(super) fn is_daily_outdated(&self) -> bool {
        let is_for_today = self.next_run.race.is_none() && self.next_run.past_day.is_none();
        is_for_today && self.run.day().is_some_and(|day| day != self.today())
    }

    /// A board that fills the window follows its size until the run starts.
    pub(super) fn fit_run_to_window(&mut self, cells: Size) {
        let was_up_to_date = self.newer_rules().is_none();
        self.next_run.window_cells = Some(cells);
        let is_resized = |rules: &Rules| was_up_to_date && matches!(rules.arena, Arena::Window(_));
        if let Some(rules) = self.newer_rules().filter(is_resized) {
            self.run.session.set_rules(rules, self.now);
        }
    }

    /// The rules that a run which has not started would get now, if they differ from its own.
    fn newer_rules(&self) -> Option<Rules> {
        let rules = (self.run.session.phase() == Phase::Ready).then(|| self.next_rules())?;
        (rules != *self.run.session.rules()).then_some(rules)
    }

    fn next_rules(&self) -> Rules {
        self.next_run.rules(&self.settings, self.today())
    }
}

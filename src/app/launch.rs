//! Starting up, later launches, opening files and closing.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::runs::Wait;
use super::{Screen, State, WindowEffect};
use crate::game::{Day, Level, Lineup, Mode, Overrides, PlayerName, Rules, Seed, Selection};
use crate::store::{Check, Job, SettingsChange, Startup, WindowState};

/// What the command line asks of the window. Only the name is remembered for later launches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    pub file: Option<PathBuf>,
    pub name: Option<PlayerName>,
    pub mode: Option<Mode>,
    pub lineup: Option<Lineup>,
    pub overrides: Overrides,
    pub seed: Option<Seed>,
    pub gentle: bool,
    pub autopilot: bool,
}

impl Launch {
    fn selection(&self, remembered: Mode, level: Option<Arc<Level>>) -> Selection {
        let changes_rules = Self { autopilot: false, ..self.clone() } != Self::default();
        // The daily game takes no options, so with any the default is Classic.
        let is_unsuitable = level.is_some() || remembered == Mode::Daily && changes_rules;
        let mode = self.mode.unwrap_or(if is_unsuitable { Mode::Classic } else { remembered });
        Selection { mode, level, lineup: self.lineup.unwrap_or(Lineup::SOLO) }
    }
}

impl State {
    pub(super) fn on_launch(&mut self, mut launch: Launch) {
        self.deferred.insert(WindowEffect::Present);
        if let Screen::Starting(waiting) = &mut self.screen {
            waiting.push(launch.clone());
            if waiting.len() == 1 {
                self.run_job(Job::LoadStartup(launch.name));
            }
            return;
        }
        launch.name.take().into_iter().for_each(|name| self.play_as(name));
        if let Some(path) = launch.file.clone() {
            self.open_file(path, Some(launch));
        } else if launch != Launch::default() {
            self.start_launch(&launch, launch.selection(self.settings.mode, None));
        }
    }

    /// Goes back to how the window was closed, and then carries out the launches that waited.
    pub(super) fn on_startup_loaded(&mut self, startup: Startup) {
        let Startup { settings, players, player, selection, run } = startup;
        let Screen::Starting(launches) = &mut self.screen else { return };
        let launches = mem::take(launches);
        self.screen = Screen::Playing;
        (self.settings, self.players, self.player) = (settings.into(), players.into(), player);
        if let Some(run) = run {
            match &run.ghost {
                Some(ghost) => self.next_run.select_race(Arc::clone(ghost)),
                None => self.next_run.select(Selection::of(&run.record.rules)),
            }
            self.next_run.past_day = run.is_late.then_some(Day(run.record.seed.0));
            self.show_new_run();
            self.run.wait = Wait::LatestRun;
            self.run_job(Job::Check(Check::SavedRun(run)));
        } else {
            self.set_next_selection(selection.unwrap_or(self.settings.mode.into()));
            self.resume_or_start();
        }
        launches.into_iter().for_each(|launch| self.on_launch(launch));
        self.load_all_scores();
    }

    pub(super) fn open_file(&mut self, path: PathBuf, launch: Option<Launch>) {
        self.messages.hide_error();
        (self.opening, self.opening_owner) = (launch, None);
        self.run_job(Job::Check(Check::File(path)));
    }

    pub(super) fn on_level_opened(&mut self, level: Arc<Level>) {
        let chosen = Selection { level: Some(Arc::clone(&level)), ..Mode::Classic.into() };
        let Some(launch) = self.opening.take() else { return self.play_selection(chosen) };
        let selection = launch.selection(self.settings.mode, Some(level));
        if let Err(error) = selection.apply(Rules::of(selection.mode)).check_starts() {
            return self.show_error(&error);
        }
        self.remember(&chosen);
        self.start_launch(&launch, selection);
    }

    fn start_launch(&mut self, launch: &Launch, selection: Selection) {
        self.set_next_selection(selection);
        self.next_run.set_options(launch);
        if launch.autopilot {
            self.start_run();
            self.run.wait = Wait::Layout;
        } else {
            self.resume_or_start();
        }
    }

    /// Saves all that closing would lose.
    pub(super) fn save_state(&mut self, window: Option<WindowState>) {
        self.run.session.pause(self.now);
        // A save that was planned for later is due now.
        self.run.save_at = self.run.save_at.map(|_| self.now);
        self.commit_deletions();
        Arc::clone(&self.players).keys().for_each(|&player| self.retry_unsaved_scores(player));
        let stored = self.settings.window.unwrap_or_default();
        if let Some(window) = window.filter(|&window| window != stored) {
            self.change_settings(SettingsChange::Window(window));
        }
    }
}

//! What the application does, as a state machine with no toolkit, clock or file in it.
//!
//! [`State::update`] takes one [`Event`] and returns the [`Effect`]s for the caller to carry
//! out. [`State::view`] then describes the window as plain data. The files that it needs are read
//! and written by [`Job`]s, whose replies come back as events.
//!
//! - A key press goes through `State::on_control` to the [`Session`](crate::play::Session).
//! - A crash goes through `State::advance`, `on_run_ended` and `record_run` to `Job::RecordRun`.

mod autopilot;
mod calendar;
mod choices;
mod daily;
mod deletion;
mod event;
mod gentle;
mod high_scores;
mod idle;
mod input;
mod launch;
mod loading;
mod menu;
mod messages;
mod next_run;
mod players;
mod replay;
mod requests;
mod rewind;
mod runs;
mod scoreboard;
mod seats;
mod stepping;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use tr::tr;

pub use self::calendar::{DAYS_IN_WEEK, Month};
pub use self::choices::{Choice, Choices};
pub use self::daily::DailyInfo;
use self::deletion::Deletion;
pub use self::event::{Effect, Event, Sound, WindowEffect};
pub use self::high_scores::{ScoreGroup, ScoreRow};
pub use self::launch::Launch;
use self::loading::Loading;
pub use self::menu::Menu;
use self::messages::Messages;
use self::next_run::NextRun;
pub use self::players::PlayerError;
pub use self::requests::RequestId;
use self::requests::{Requests, Topic};
use self::runs::CurrentRun;
use self::scoreboard::Scoreboard;
pub use self::seats::Device;
use self::seats::Seats;
pub use self::view::*;
pub use crate::control::Control;
use crate::game::{Day, Ghost, LocalTime, Mode, Rules, Run, Seed, Selection};
use crate::play::{AutopilotSpeed, EscapePlayer, ReplayPlayer, Session, Time, Timeline};
use crate::store::{
    Check, Job, Notice, PlayerId, Players, Reply, Settings, SettingsChange, Startup,
};

#[derive(Debug)]
enum Screen {
    /// The settings have not loaded yet, and these launches wait for them.
    Starting(Vec<Launch>),
    Playing,
    /// A replay covers the run, which stays paused beneath it.
    Replay(Box<ReplayPlayer>),
    /// So does the way out of its last chance.
    Escape(Box<EscapePlayer>),
}

/// All that the application knows.
#[derive(Debug)]
pub struct State {
    screen: Screen,
    loading: Loading,
    run: CurrentRun,
    next_run: NextRun,
    settings: Arc<Settings>,
    players: Arc<Players>,
    /// Whose run is on screen.
    player: PlayerId,
    /// Whose replay is on screen. `None` for a file that was opened.
    replay_owner: Option<PlayerId>,
    /// The same for the replay that is being opened.
    opening_owner: Option<PlayerId>,
    seats: Seats,
    scoreboards: BTreeMap<PlayerId, Scoreboard>,
    /// What can still be undone.
    deletions: Vec<Deletion>,
    autopilot_speed: AutopilotSpeed,
    messages: Messages,
    requests: Requests,
    /// The launch whose file is being opened. Its options apply if that is a level.
    opening: Option<Launch>,
    /// Effects that wait for a reply: see [`State::release_deferred`].
    deferred: BTreeSet<WindowEffect>,
    is_narrow: bool,
    can_swipe: bool,
    last_control_at: Time,
    /// The runs in a row that have crashed at once, with no score.
    quick_crashes: u8,
    /// Draws the seeds of new runs.
    rng: SmallRng,
    /// The monotonic and the local time of the last event, and the effects that it has had so far.
    now: Time,
    local_time: LocalTime,
    effects: Vec<Effect>,
}

impl State {
    /// Nothing happens until the first [`Event::Launch`].
    pub fn new(seed: u64) -> Self {
        Self {
            screen: Screen::Starting(Vec::new()),
            loading: Loading::Idle,
            run: CurrentRun::new(Session::new(Rules::of(Mode::default()), Seed(seed))),
            next_run: NextRun::default(),
            settings: Arc::default(),
            players: Arc::default(),
            player: PlayerId::FIRST,
            replay_owner: None,
            opening_owner: None,
            seats: Seats::default(),
            scoreboards: BTreeMap::new(),
            deletions: Vec::new(),
            autopilot_speed: AutopilotSpeed::default(),
            messages: Messages::default(),
            requests: Requests::default(),
            opening: None,
            deferred: BTreeSet::new(),
            is_narrow: false,
            can_swipe: false,
            last_control_at: Time::ZERO,
            quick_crashes: 0,
            rng: SmallRng::seed_from_u64(seed),
            now: Time::ZERO,
            local_time: LocalTime::default(),
            effects: Vec::new(),
        }
    }

    /// Handles an event, and then does whatever is due.
    pub fn update(
        &mut self,
        event: Event,
        local_time: LocalTime,
        clock: &dyn Fn() -> Time,
    ) -> Vec<Effect> {
        let is_new_day = local_time.day() != self.today();
        (self.now, self.local_time) = (clock(), local_time);
        // After a suspend, a key can come before the timeout. It must not start yesterday's game,
        // nor today's before the player has seen it.
        let is_replaced = is_new_day && self.replace_outdated_run();
        let (run_id, was_paused) = (self.run.id(), self.run.session.is_paused());
        let steers = matches!(
            event,
            Event::Control(Control::Steer(..)) | Event::Swipe(_) | Event::GamepadSteer(..)
        );
        if !(is_replaced && steers) {
            self.handle(event);
        }
        self.replace_outdated_run();
        self.update_loading();
        if self.run.id() == run_id && !was_paused && self.run.session.is_paused() {
            self.run.save_at = Some(self.now);
        }
        self.update_assistance();
        self.advance(clock);
        self.update_menu();
        self.release_deferred();
        self.effects.extend(self.requests.take_stale().map(Effect::CancelJob));
        mem::take(&mut self.effects)
    }

    /// The run, the replay or the escape that is on screen.
    pub fn timeline(&self) -> &dyn Timeline {
        match &self.screen {
            Screen::Replay(replay) => &**replay,
            Screen::Escape(escape) => &**escape,
            Screen::Starting(_) | Screen::Playing => &self.run.session,
        }
    }

    pub fn replay(&self) -> Option<&ReplayPlayer> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    fn escape(&self) -> Option<&EscapePlayer> {
        if let Screen::Escape(escape) = &self.screen { Some(escape) } else { None }
    }

    /// The current run, if it is what the board shows.
    fn shown_session(&self) -> Option<&Session> {
        matches!(self.screen, Screen::Starting(_) | Screen::Playing).then_some(&self.run.session)
    }

    /// The current run, even while a replay covers it.
    pub fn run(&self) -> &Run {
        self.run.session.run()
    }

    pub fn selection(&self) -> &Selection {
        &self.next_run.selection
    }

    /// A new `Arc` whenever the settings have changed.
    pub fn settings(&self) -> &Arc<Settings> {
        &self.settings
    }

    fn handle(&mut self, event: Event) {
        let now = self.now;
        match event {
            Event::Launch(launch) => self.on_launch(launch),
            Event::Control(control) => self.on_control(control),
            Event::ControlRepeated(control) => self.on_control_repeated(control),
            Event::RewindReleased => self.run.session.hold_rewind(false, now),
            Event::Confirm => self.on_confirm(),
            Event::Back => self.on_back(),
            Event::Swipe(direction) => {
                self.can_swipe = true;
                self.on_control(Control::Steer(0, direction));
            }
            Event::TouchScreenFound => self.can_swipe = true,
            Event::GamepadSteer(pad, direction) => self.on_steer(Device::Pad(pad), direction),
            Event::GamepadActivate(pad) => self.on_gamepad_activate(pad),
            Event::Resume => self.resume_from_menu(),
            Event::RestartMatch => self.restart(),
            Event::GamepadStart => self.on_gamepad_start(),
            Event::ShiftSpeed(notches) => self.shift_speed(notches),
            Event::Choose(selection) => self.play_selection(selection),
            Event::PlayDay(day) => self.play_day(day),
            Event::CopyResult => self.copy_result(),
            Event::SeatPlayer(seat, player) => self.seat_player(seat, player),
            Event::AddPlayer => self.add_player(None),
            Event::SwitchPlayer(player) => self.switch_player(player),
            Event::Rename(name) => self.rename_player(&name),
            Event::SetSkin(skin) => self.change_profile(|profile| profile.skin = skin),
            Event::SetFood(food) => self.change_profile(|profile| profile.food = food),
            Event::RemovePlayer(player) => self.remove_player(player),
            Event::ClearTable(key) => self.clear_table(key),
            Event::Undo => self.undo_deletion(),
            Event::CommitDeletion => self.commit_deletions(),
            Event::OpenFile(path) => self.open_file(path, None),
            Event::ChangeSettings(change) => self.change_settings(change),
            Event::ShowScores => {
                self.on_focus_lost();
                // Another process may have recorded some.
                self.load_all_scores();
                self.deferred.insert(WindowEffect::ShowScores);
            }
            Event::WatchAutopilot => self.watch_autopilot(),
            Event::SetAutopilotSpeed(speed) => self.set_autopilot_speed(speed),
            Event::WatchCurrentRun => self.watch_current_run(),
            Event::ShowEscape => self.show_escape(),
            Event::PlayFromHere => self.play_from_here(),
            Event::SetGentle(is_gentle) => self.set_gentle(is_gentle),
            Event::PlayGently => {
                self.set_gentle(true);
                self.restart();
            }
            Event::WatchLastRun => self.open_stored_replay(self.player, Job::FindLastReplay),
            Event::WatchHighScore(player, entry) => {
                self.open_stored_replay(player, Job::FindReplay(entry))
            }
            Event::SeekReplay(step) => self.with_replay(|replay| replay.seek(step, now)),
            Event::StepReplay(steps) => self.with_replay(|replay| replay.step_by(steps, now)),
            Event::SetReplaySpeed(speed) => self.with_replay(|it| it.set_speed(speed, now)),
            Event::RaceReplay => self.race_replay(),
            Event::FileSaved(Ok(())) => self.show_status(tr!("Saved")),
            Event::FileSaved(Err(error)) => self.show_error(&error),
            Event::Resized { cells, is_narrow } => {
                self.is_narrow = is_narrow;
                self.fit_run_to_window(cells);
            }
            Event::FocusLost => self.on_focus_lost(),
            Event::SaveState(window) => self.save_state(window),
            // `update` goes on to do what is due.
            Event::Timeout => {}
            Event::Notices(notices) => notices.iter().for_each(|notice| {
                for scoreboard in self.scoreboards.values_mut() {
                    scoreboard.has_write_failed |= matches!(notice, Notice::NotSaved(_));
                }
                self.show_notice(notice);
            }),
            Event::Progress(request, done) => self.on_progress(request, done),
            Event::Reply(request, reply) => match (self.requests.accept(request), reply) {
                (Some(Topic::Scores(player)), Reply::Scores(scores)) => {
                    self.on_scores(player, scores)
                }
                (Some(_), reply) => self.on_reply(reply),
                (None, _) => {}
            },
        }
    }

    fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Startup(stored) => self.on_startup_loaded(*stored),
            Reply::SavedRun(Some(run)) => self.run_job(Job::Check(Check::SavedRun(*run))),
            Reply::Resumed(resumed) => self.resume(*resumed),
            Reply::Ghost(Some(record)) => self.run.session.set_ghost(Ghost::new(record)),
            Reply::Scores(_) | Reply::SavedRun(None) | Reply::Ghost(None) => {}
            Reply::Level(level) => self.on_level_opened(level),
            Reply::ReplayPath(path) => self.run_job(Job::Check(Check::Stored(path))),
            Reply::Replay(playback) => self.on_replay_opened(*playback),
            Reply::Review(review) => self.on_reviewed(review),
            Reply::NoReplay => self.show_status(tr!("There is no such replay yet")),
            Reply::Failed(error) => self.show_error(&*error),
            // Only a job that panicked replies with this when more is wanted. The window still opens.
            Reply::Done => self.on_startup_loaded(Startup::default()),
        }
    }

    /// Changes the settings here at once, and in their file by a job.
    fn change_settings(&mut self, change: SettingsChange) {
        let mut settings = Settings::clone(&self.settings);
        change.clone().apply(&mut settings);
        // A dropped option changes the rules as much as a setting does.
        if self.next_run.drop_superseded_options(&change) || settings != *self.settings {
            self.settings = Arc::new(settings);
            self.run_job(Job::SaveSettings(change));
        }
    }

    fn run_job(&mut self, job: Job) {
        self.run_job_for(self.player, job);
    }

    fn run_job_for(&mut self, player: PlayerId, job: Job) {
        let topic = Topic::of(player, &job);
        // The scores in its reply decide which runs count as saved, so those are written first.
        if topic == Some(Topic::Scores(player)) {
            self.retry_unsaved_scores(player);
        }
        self.effects.push(Effect::RunJob(self.requests.start(topic), player, job));
    }

    /// Sends each deferred effect once the jobs that it waits for have replied.
    fn release_deferred(&mut self) {
        let is_pending = |topic| self.requests.is_pending(topic);
        let is_opening = match self.loading {
            Loading::Idle => is_pending(Topic::Startup) || is_pending(Topic::SavedRun),
            Loading::Hidden { .. } => true,
            Loading::Shown { .. } => false,
        };
        for (effect, is_waiting) in [
            (WindowEffect::Present, is_opening),
            (
                WindowEffect::ShowScores,
                self.players.keys().any(|&it| is_pending(Topic::Scores(it))),
            ),
        ] {
            if !is_waiting && self.deferred.remove(&effect) {
                self.effects.push(Effect::Window(effect));
            }
        }
    }

    pub fn today(&self) -> Day {
        self.local_time.day()
    }
}

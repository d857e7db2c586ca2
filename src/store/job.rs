//! The store's calls as plain data, which the application sends to a worker thread.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use super::{
    Check, Entry, PlayerId, Players, Profile, ResumedRun, RulesKey, Scores, Settings,
    SettingsChange, Standing, Store, WithNotices,
};
use crate::game::{
    Day, Level, LocalTime, Playback, PlayerName, Position, Record, Review, Rules, Run, Seed,
    Selection,
};

#[derive(Debug)]
pub enum Job {
    /// With the saved run of the player of this name, or else of whoever played last.
    LoadStartup(Option<PlayerName>),
    LoadScores,
    /// The saved run with these rules, and with this seed if there is one.
    LoadSavedRun(Rules, Option<Seed>),
    /// The best run of a day's daily game.
    LoadDailyGhost(Day),
    /// These two are in order with the writes, and leave the reading to a [`Check`].
    FindLastReplay,
    FindReplay(Entry),
    Check(Check),
    SaveSettings(SettingsChange),
    SaveProfile(Profile),
    DeletePlayer,
    /// At this date. It replies with the scores.
    ClearTable(RulesKey, u64),
    SaveSelection(Selection),
    /// Saves the run on screen, which the next plain launch continues.
    SaveRun(Run),
    /// Notes that no saved run is on screen.
    ShelveRun,
    /// Writes a run to the scores, the history and the last replay, and replies with the scores.
    RecordRun(Arc<FinishedRun>),
    /// Adds today to the streak, and replies with the scores.
    RecordDailyStart(LocalTime),
    /// Records those of these runs that the scores do not have yet.
    RetryRecording(Vec<Arc<FinishedRun>>),
}

#[derive(Debug)]
pub enum Reply {
    Startup(Box<Startup>),
    /// The scores as they are in the file.
    Scores(Scores),
    /// It has yet to go through [`Check::SavedRun`].
    SavedRun(Option<Box<Run>>),
    Resumed(Box<ResumedRun>),
    Ghost(Option<Arc<Record>>),
    /// Where a replay is, for [`Check::Stored`].
    ReplayPath(PathBuf),
    /// The stored replay that was asked for does not exist.
    NoReplay,
    Replay(Box<Playback>),
    Review(Box<Review>),
    Level(Arc<Level>),
    Failed(Box<dyn std::error::Error + Send + Sync>),
    /// The job has nothing to tell.
    Done,
}

/// What the window needs before it can open.
#[derive(Debug, Default)]
pub struct Startup {
    pub settings: Settings,
    pub players: Players,
    /// Whose selection and run these are.
    pub player: PlayerId,
    pub selection: Option<Selection>,
    /// The run that was on screen at closing.
    pub run: Option<Run>,
}

/// A run that has ended or been abandoned.
#[derive(Debug)]
pub struct FinishedRun {
    pub run: Run,
    pub end: Arc<Position>,
    /// Seconds since 1970.
    pub date: u64,
}

impl FinishedRun {
    /// Records it in memory, if it counts. Doing that twice changes nothing.
    pub fn add_to(&self, scores: &mut Scores) -> Standing {
        let Self { run, end, date } = self;
        if run.counts() { scores.record(run, end, *date) } else { Standing::default() }
    }
}

impl Job {
    pub fn run(self, store: &Store) -> WithNotices<Reply> {
        match self {
            Self::LoadStartup(name) => {
                load_startup(store, name).map(|it| Reply::Startup(Box::new(it)))
            }
            Self::LoadScores => store.scores().map(Reply::Scores),
            Self::LoadSavedRun(rules, seed) => store
                .saved_run(&rules, seed)
                .map(|saved| Reply::SavedRun(saved.map(|it| it.run.into()))),
            Self::LoadDailyGhost(day) => Reply::Ghost(daily_ghost(store, day)).into(),
            Self::FindLastReplay => Reply::ReplayPath(store.last_replay_path()).into(),
            Self::FindReplay(entry) => {
                store.replay_path(&entry).map_or(Reply::NoReplay, Reply::ReplayPath).into()
            }
            Self::Check(check) => check.run(|_| ControlFlow::Continue(())).into(),
            Self::SaveSettings(change) => {
                store.update_settings(|settings| change.apply(settings)).map(|_| Reply::Done)
            }
            Self::SaveProfile(profile) => store.save_profile(&profile).map(|()| Reply::Done),
            Self::DeletePlayer => store.delete_player().map(|()| Reply::Done),
            Self::ClearTable(key, date) => store.clear_table(key, date).map(Reply::Scores),
            Self::SaveSelection(selection) => {
                store.save_selection(&selection).map(|()| Reply::Done)
            }
            Self::SaveRun(run) => store.save_run(&run).map(|()| Reply::Done),
            Self::ShelveRun => store.shelve_run().map(|()| Reply::Done),
            Self::RecordRun(it) => store.record_run(&it.run, &it.end, it.date).map(Reply::Scores),
            Self::RecordDailyStart(now) => store.record_daily_start(now).map(Reply::Scores),
            Self::RetryRecording(runs) => {
                // The player was told of the problem when it first failed.
                runs.iter().all(|it| store.retry_record(&it.run, &it.end, it.date).value);
                Reply::Done.into()
            }
        }
    }
}

fn load_startup(store: &Store, name: Option<PlayerName>) -> WithNotices<Startup> {
    let mut notices = Vec::new();
    let settings = store.settings().collect_into(&mut notices);
    let players = store.players().collect_into(&mut notices);
    let player =
        name.and_then(|it| players.named(&it)).unwrap_or(players.or_first(settings.player));
    let selection = store.of(player).selection().collect_into(&mut notices);
    let run = store.of(player).latest_run().collect_into(&mut notices).map(|saved| saved.run);
    WithNotices { value: Startup { settings, players, player, selection, run }, notices }
}

fn daily_ghost(store: &Store, day: Day) -> Option<Arc<Record>> {
    store.replay(store.inspect_scores().value.daily().best(day)?).ok().map(Arc::new)
}

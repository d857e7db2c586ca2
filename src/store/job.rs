//! The store's calls as plain data, which the application sends to a worker thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Entry, FileError, Opened, SavedRun, Scores, Settings, SettingsChange, Standing, Store,
    WithNotices,
};
use crate::game::{
    Day, Level, Playback, Position, Record, RecordError, Rules, Run, Seed, Selection,
};

#[derive(Debug)]
pub enum Job {
    LoadStartup,
    LoadScores,
    /// The saved run with these rules, and with this seed if there is one.
    LoadSavedRun(Rules, Option<Seed>),
    /// The best run of a day's daily game.
    LoadDailyGhost(Day),
    LoadLastReplay,
    LoadReplay(Entry),
    Check(Check),
    SaveSettings(SettingsChange),
    SaveSelection(Selection),
    /// Saves the run on screen, which the next plain launch continues.
    SaveRun(Run),
    /// Notes that no saved run is on screen.
    ShelveRun,
    /// Writes a run to the scores, the history and the last replay, and replies with the scores.
    RecordRun(Arc<FinishedRun>),
    /// Records those of these runs that the scores do not have yet.
    RetryRecording(Vec<Arc<FinishedRun>>),
}

/// Plays a replay through, so that it can be watched. That can take seconds
/// and needs no stored file, so it may run beside the other jobs, which keep their order.
#[derive(Debug)]
pub enum Check {
    Record(Record),
    /// A file that the player has opened, which may also be a level.
    File(PathBuf),
}

#[derive(Debug)]
pub enum Reply {
    Startup(Box<Startup>),
    /// The scores as they are in the file.
    Scores(Scores),
    SavedRun(Option<Box<SavedRun>>),
    Ghost(Option<Box<Playback>>),
    /// A stored replay, which has yet to go through [`Job::Check`].
    UncheckedReplay(Record),
    /// The stored replay that was asked for does not exist.
    NoReplay,
    Replay(Box<Playback>),
    Level(Arc<Level>),
    Failed(Box<dyn std::error::Error + Send + Sync>),
    /// The job has nothing to tell.
    Done,
}

/// What the window needs before it can open.
#[derive(Debug, Default)]
pub struct Startup {
    pub settings: Settings,
    pub selection: Option<Selection>,
    /// The run that was on screen at closing.
    pub run: Option<SavedRun>,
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
            Self::LoadStartup => load_startup(store).map(|it| Reply::Startup(Box::new(it))),
            Self::LoadScores => store.scores().map(Reply::Scores),
            Self::LoadSavedRun(rules, seed) => {
                store.saved_run(&rules, seed).map(|saved| Reply::SavedRun(saved.map(Box::new)))
            }
            Self::LoadDailyGhost(day) => Reply::Ghost(daily_ghost(store, day)).into(),
            Self::LoadLastReplay => stored_replay(store.last_replay()).into(),
            Self::LoadReplay(entry) => stored_replay(store.replay(&entry)).into(),
            Self::Check(check) => check.run().into(),
            Self::SaveSettings(change) => {
                store.update_settings(|settings| change.apply(settings)).map(|_| Reply::Done)
            }
            Self::SaveSelection(selection) => {
                store.save_selection(&selection).map(|()| Reply::Done)
            }
            Self::SaveRun(run) => store.save_run(&run).map(|()| Reply::Done),
            Self::ShelveRun => store.shelve_run().map(|()| Reply::Done),
            Self::RecordRun(it) => store.record_run(&it.run, &it.end, it.date).map(Reply::Scores),
            Self::RetryRecording(runs) => {
                // The player was told of the problem when it first failed.
                runs.iter().all(|it| store.retry_record(&it.run, &it.end, it.date).value);
                Reply::Done.into()
            }
        }
    }
}

impl Check {
    pub fn run(self) -> Reply {
        let checked = match self {
            Self::Record(record) => check_record(record).map_err(Box::from),
            Self::File(path) => check_file(&path).map_err(Box::from),
        };
        checked.unwrap_or_else(Reply::Failed)
    }
}

fn load_startup(store: &Store) -> WithNotices<Startup> {
    let (settings, selection, run) = (store.settings(), store.selection(), store.latest_run());
    WithNotices {
        value: Startup { settings: settings.value, selection: selection.value, run: run.value },
        notices: [settings.notices, selection.notices, run.notices].into_iter().flatten().collect(),
    }
}

fn daily_ghost(store: &Store, day: Day) -> Option<Box<Playback>> {
    let record = store.replay(store.inspect_scores().ok()?.daily().best(day)?).ok()?;
    Playback::new(record).ok().map(Box::new)
}

fn stored_replay(read: Result<Record, FileError>) -> Reply {
    match read {
        Ok(record) => Reply::UncheckedReplay(record),
        Err(error) if error.is_missing() => Reply::NoReplay,
        Err(error) => Reply::Failed(error.into()),
    }
}

fn check_record(record: Record) -> Result<Reply, RecordError> {
    Playback::new(record).map(|playback| Reply::Replay(Box::new(playback)))
}

fn check_file(path: &Path) -> Result<Reply, FileError> {
    match super::open(path)? {
        Opened::Level(level) => Ok(Reply::Level(level)),
        Opened::Replay(record) => check_record(record).map_err(|it| FileError::new(path, it)),
    }
}

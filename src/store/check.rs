//! Playing a record through, so that it can be watched, continued or reviewed.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileError, Opened, Reply, library, replay};
use crate::game::{Checkpoints, Game, Ghost, Playback, Record, RecordError, Review, Run};

/// A job that can take a minute. It writes nothing, so it runs beside the other jobs,
/// which keep their order and never wait for it.
#[derive(Debug)]
pub enum Check {
    /// One of the store's own replays, which need not exist.
    Stored(PathBuf),
    /// A file that the player has opened, which may also be a level.
    File(PathBuf),
    SavedRun(Run),
    /// A solo run that has crashed or is shut in. This one is quick, and reports no progress.
    LastChance(Box<Playback>),
}

/// A saved run, with its game and the ghost of its race where it stopped.
#[derive(Debug)]
pub struct ResumedRun {
    pub run: Run,
    pub game: Game,
    pub checkpoints: Checkpoints,
    pub ghost: Option<Ghost>,
}

#[derive(derive_more::From)]
enum CheckError {
    File(FileError),
    Record(RecordError),
    Cancelled,
}

impl Check {
    /// `progress` receives the fraction done, and can cancel. The reply is then [`Reply::Done`].
    pub fn run(self, mut progress: impl FnMut(f64) -> ControlFlow<()>) -> Reply {
        let report = |done| progress(done).continue_value().ok_or(CheckError::Cancelled);
        let checked = match self {
            Self::Stored(path) => match replay::read(&path) {
                Err(error) if error.is_missing() => Ok(Reply::NoReplay),
                read => check_file(&path, read.map(Opened::Replay), report),
            },
            Self::File(path) => check_file(&path, super::open(&path), report),
            Self::SavedRun(run) => resume(run, report),
            Self::LastChance(playback) => Ok(Reply::Review(Box::new(Review::of(*playback)))),
        };
        checked.unwrap_or_else(|error| match error {
            CheckError::File(error) => Reply::Failed(error.into()),
            CheckError::Record(error) => Reply::Failed(error.into()),
            CheckError::Cancelled => Reply::Done,
        })
    }
}

type CheckResult<T = Reply> = Result<T, CheckError>;

fn check_file(
    path: &Path,
    opened: Result<Opened, FileError>,
    report: impl FnMut(f64) -> CheckResult<()>,
) -> CheckResult {
    match opened? {
        Opened::Level(level) => {
            Ok(Reply::Level(library::titled(Arc::unwrap_or_clone(level), path)))
        }
        Opened::Replay(record) => play(record, report).map_err(|error| match error {
            CheckError::Record(error) => FileError::new(path, error).into(),
            other => other,
        }),
    }
}

fn play(record: Record, report: impl FnMut(f64) -> CheckResult<()>) -> CheckResult {
    Ok(Reply::Replay(Box::new(Playback::with_progress(record, report)?)))
}

fn resume(run: Run, report: impl FnMut(f64) -> CheckResult<()>) -> CheckResult {
    let mut ghost = run.ghost.clone().map(Ghost::new);
    let mut checkpoints = Checkpoints::default();
    let keep_step = |game: &Game| {
        checkpoints.observe(game);
        ghost.iter_mut().for_each(|ghost| ghost.advance_to(game.position().steps()));
        Ok(())
    };
    let game = run.record.try_replay(keep_step, report)?;
    Ok(Reply::Resumed(Box::new(ResumedRun { run, game, checkpoints, ghost })))
}

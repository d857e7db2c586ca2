//! `coil check`: plays replays and reads levels, and says what each holds.

use std::error::Error;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{ArgMatches, Command};
use serde::Serialize;
use tr::tr;

use super::{options, output};
use crate::game::{Assistance, Cell, Game, Level, LevelReport, Mode, Outcome, Record, RecordError};
use crate::store::{self, FileError, Opened};
use crate::{labels, terminal};

pub fn command() -> Command {
    Command::new("check")
        .about(tr!("Check replays and levels, and say what they hold"))
        .arg(options::file().required(true).num_args(1..).help(tr!("A replay or a level")))
        .arg(options::json())
        .arg(
            options::flag("trace")
                .help(tr!("Print the head and the food at each step of a replay, as JSON")),
        )
}

pub fn run(arguments: &ArgMatches) -> super::CommandResult {
    let trace = arguments.get_flag("trace");
    let json = trace || arguments.get_flag("json");
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for path in arguments.get_many::<PathBuf>("file").into_iter().flatten() {
        match check(path) {
            Ok((Opened::Replay(record), _)) if trace => print_trace(&mut out, &record)?,
            Ok((_, report)) if json => output::json(&mut out, &report)?,
            Ok((_, FileReport { file, contents, sentence })) => {
                output::line(&mut out, sentence)?;
                if let Contents::Level { play, .. } = contents {
                    for note in labels::level_notes(&play) {
                        output::line(&mut out, format_args!("{file}: {note}"))?;
                    }
                }
            }
            Err(error) => {
                terminal::print_error(error);
                status = ExitCode::FAILURE;
            }
        }
        out.flush()?;
    }
    Ok(status)
}

#[derive(Serialize)]
struct FileReport {
    file: String,
    #[serde(flatten)]
    contents: Contents,
    /// What is printed without `--json`.
    #[serde(skip)]
    sentence: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Contents {
    Replay {
        mode: Mode,
        width: u8,
        height: u8,
        snakes: usize,
        seed: u64,
        steps: u32,
        score: u32,
        outcome: &'static str,
        assisted: bool,
    },
    Level {
        name: String,
        width: u8,
        height: u8,
        walls: usize,
        starts: usize,
        #[serde(flatten)]
        play: LevelReport,
    },
}

fn check(path: &Path) -> Result<(Opened, FileReport), FileError> {
    let opened = store::open(path)?;
    let file = path.display().to_string();
    let report = match &opened {
        Opened::Level(level) => level_report(file, level),
        Opened::Replay(record) => {
            replay_report(file, record).map_err(|error| FileError::new(path, error))?
        }
    };
    Ok((opened, report))
}

fn level_report(file: String, level: &Arc<Level>) -> FileReport {
    let (width, height) = (level.size().width(), level.size().height());
    let (name, walls, starts) = (level.name.clone(), level.walls(), level.starts.len());
    let play = LevelReport::of(level);
    let contents = Contents::Level { name, width, height, walls, starts, play };

    let (name, size) = (labels::level_name(&level.name), format!("{width}×{height}"));
    let walls = tr!("{n} wall" | "{n} walls" % walls);
    // Translators: a start is a place where a snake begins.
    let starts = tr!("{n} start" | "{n} starts" % starts);
    let sentence =
        // Translators: as in "maze.coil-level: level “Maze”, 20×16, 40 walls, 1 start".
        tr!("{file}: level “{name}”, {size}, {walls}, {starts}", file, name, size, walls, starts);
    FileReport { file, contents, sentence }
}

fn replay_report(file: String, record: &Record) -> Result<FileReport, RecordError> {
    let game = play(record)?;
    let (end, mode, size) = (game.position(), record.rules.mode, record.rules.size());
    let (steps, score) = (end.steps(), end.score());
    let (outcome, translated_outcome) = match end.outcome() {
        Some(Outcome::Won) => ("won", tr!("run" => "won")),
        Some(Outcome::Crashed) => ("crashed", tr!("run" => "crashed")),
        None => ("unfinished", tr!("run" => "unfinished")),
    };
    let (width, height) = (size.width(), size.height());
    let (snakes, seed, assisted) = (end.snakes().len(), record.seed.0, record.is_assisted());
    let contents =
        Contents::Replay { mode, width, height, snakes, seed, steps, score, outcome, assisted };

    let (mode, steps) = (labels::mode(mode), tr!("{n} step" | "{n} steps" % steps));
    // Translators: as in "run.coil: replay, Classic, 80 steps, score 7, crashed".
    let sentence = tr!(
        "{file}: replay, {mode}, {steps}, score {score}, {outcome}",
        file,
        mode,
        steps,
        score,
        outcome = translated_outcome
    );
    let sentence = match record.assistance {
        Assistance::None => sentence,
        // Translators: {replay} is the sentence about a replay of a run that was rewound.
        Assistance::Practice => tr!("{replay}, practice", replay = sentence),
        // Translators: {replay} is the sentence about a replay in which the autopilot steered or hinted.
        Assistance::Hinting | Assistance::Steering => tr!("{replay}, assisted", replay = sentence),
    };
    Ok(FileReport { file, contents, sentence })
}

fn play(record: &Record) -> Result<Game, RecordError> {
    let progress = output::progress();
    let report = |done| {
        progress(done);
        Ok(())
    };
    record.try_replay(|_| Ok(()), report)
}

#[derive(Serialize)]
struct TraceStep {
    head: [u8; 2],
    food: Vec<[u8; 2]>,
    /// Every snake's, in versus.
    #[serde(skip_serializing_if = "Option::is_none")]
    heads: Option<Vec<[u8; 2]>>,
}

/// The caller has replayed the record once, so a bad one never prints a partial trace.
fn print_trace(out: &mut impl Write, record: &Record) -> Result<(), Box<dyn Error>> {
    let pair = |Cell { x, y }| [x, y];
    let print = |game: &Game| -> Result<(), Box<dyn Error>> {
        let position = game.position();
        let heads = || position.snakes().iter().map(|snake| pair(snake.head())).collect();
        let step = TraceStep {
            head: pair(position.snake(0).head()),
            food: position.foods().iter().copied().map(pair).collect(),
            heads: position.is_versus().then(heads),
        };
        serde_json::to_writer(&mut *out, &step).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    };
    // A bar would be mixed into lines that go to the terminal.
    let progress = (!io::stdout().is_terminal()).then(output::progress);
    let report = |done| {
        progress.iter().for_each(|progress| progress(done));
        Ok(())
    };
    record.try_replay(print, report).map(drop)
}

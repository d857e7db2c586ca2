//! `coil review`: why a run crashed, and where it could last have been saved.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use serde::Serialize;
use tr::tr;

use super::{options, output};
use crate::game::{Crash, Direction, Playback, RecordError, Review};
use crate::labels;
use crate::store::{FileError, replay};

pub fn command() -> Command {
    Command::new("review")
        .about(tr!("Say why a replay ends in a crash, and find its last chance"))
        .arg(options::file().required(true).help(tr!("A replay")))
        .arg(options::json())
}

#[derive(Default, Serialize)]
struct Report {
    cause: Option<&'static str>,
    last_chance: Option<u32>,
    exact: Option<bool>,
    rescue: Option<String>,
    /// What is printed without `--json`.
    #[serde(skip)]
    lines: Vec<String>,
}

pub fn run(arguments: &ArgMatches) -> super::CommandResult {
    let path = arguments.get_one::<PathBuf>("file").ok_or("the file is required")?;
    let progress = output::progress();
    let playback = Playback::with_progress(replay::read(path)?, move |done| {
        progress(done);
        Ok(())
    });
    let report = review(playback.map_err(|error: RecordError| FileError::new(path, error))?);
    let mut out = io::stdout().lock();
    if arguments.get_flag("json") {
        output::json(&mut out, &report)?;
    } else {
        report.lines.iter().try_for_each(|line| output::line(&mut out, line))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn review(mut playback: Playback) -> Report {
    let plain = |sentence| Report { lines: vec![sentence], ..Report::default() };
    playback.seek(u32::MAX);
    let (end, steps) = (playback.position(), playback.record().steps);
    if end.is_versus() {
        return plain(tr!("This is a versus match. Only a solo run has a last chance."));
    }
    let Some(crash) = end.snake(0).crash() else {
        return plain(tr!("This run did not end in a crash."));
    };
    let cause = labels::crash(crash, &[]);
    let review = Review::of(playback);
    let mut lines = vec![cause];
    lines.extend(labels::review(&review, steps));
    if let Some(chance) = &review.last_chance {
        lines.push(tr!(
            "Last chance: after {n} step" | "Last chance: after {n} steps" % chance.step()
        ));
        lines.push(labels::rescue(chance));
    }
    let letters = |moves: &[Direction]| moves.iter().map(|&way| way.initial()).collect();
    Report {
        cause: Some(match crash {
            Crash::Wall => "wall",
            Crash::Edge => "edge",
            Crash::Itself => "body",
            Crash::Poison => "poison",
            Crash::OtherSnake(_) => "snake",
        }),
        last_chance: review.last_chance.as_ref().map(|chance| chance.step()),
        exact: Some(review.is_exact),
        rescue: review.last_chance.map(|chance| letters(&chance.rescue)),
        lines,
    }
}

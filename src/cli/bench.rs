//! `coil bench`: the autopilot plays whole games, on all cores.

mod summary;
mod trial;

use std::fs;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use rayon::prelude::*;
use tr::tr;

use super::{options, output, progress};
use crate::game::{Edges, FoodCount, Seed};
use crate::store::{self, FileError, replay};
pub use summary::Summary;
pub use trial::{Trial, rules};

const GAMES: RangeInclusive<u32> = 1..=1_000_000;

pub fn command() -> Command {
    Command::new("bench")
        .about(tr!("Let the autopilot play whole games, and say how it did"))
        .arg(options::size().default_value("30x30"))
        .arg(options::edges().default_value(Edges::Solid.name()))
        .arg(options::foods().default_value("1"))
        .arg(
            options::number("games", GAMES)
                .default_value("100")
                .help(tr!("How many games to play")),
        )
        .arg(options::seed().default_value("1"))
        .arg(
            Arg::new("record")
                .long("record")
                // Translators: stands for a folder's name, in the command line's help.
                .value_name(tr!("DIR"))
                .value_parser(value_parser!(PathBuf))
                .value_hint(ValueHint::DirPath)
                .help(tr!("Save the games as replays in this folder")),
        )
        .arg(options::json())
}

pub fn run(arguments: &ArgMatches) -> super::Outcome {
    let foods: FoodCount = given(arguments, "foods");
    let rules = rules(given(arguments, "size"), given(arguments, "edges"), foods);
    let (games, Seed(first_seed)): (u32, _) = (given(arguments, "games"), given(arguments, "seed"));
    let folder = arguments.get_one::<PathBuf>("record");
    if let Some(folder) = folder {
        fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }

    let size = rules.size();
    let bar = progress::bar(u64::from(games) * (size.area() as u64 - 1));
    let play = |game: u32| {
        let seed = Seed(first_seed.wrapping_add(game.into()));
        let (trial, record) = Trial::play(&rules, seed, || bar.inc(1));
        if let Some(folder) = folder {
            let name = format!("{size}-{}-{foods}-{seed}.{}", rules.edges, replay::EXTENSION);
            store::save_replay(&folder.join(name), &record)?;
        }
        Ok(trial)
    };
    let trials: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_, FileError>>()?;
    drop(bar);

    let (summary, mut out) = (Summary::of(&trials), io::stdout());
    if arguments.get_flag("json") {
        output::json(&mut out, &summary)?;
    } else {
        summary.lines().iter().try_for_each(|line| output::line(&mut out, line))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn given<T: Copy + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> T {
    *arguments.get_one(name).expect("the option has a default")
}

//! `coil bench`: the autopilot plays whole games, or two rivals duel, on all cores.

mod autopilot;
mod duel;
mod report;
mod stars;

use std::fs;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::ArgPredicate;
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tr::tr;

use super::{options, output};
use crate::game::{Edges, Mode, Overrides, Record, Rules, Seed};
use crate::store::{self, FileError, replay};
pub use autopilot::{GameResult, rules};
use duel::{Duel, Opponent};
pub use report::AutopilotReport;
use report::DuelReport;
use stars::star_limits;

const GAMES: RangeInclusive<u32> = 1..=1_000_000;
const DUEL_SIZE: &str = "20x16";

pub fn command() -> Command {
    let size = options::size().default_value("30x30");
    Command::new("bench")
        .about(tr!("Let the autopilot play whole games, and say how it did"))
        .arg(options::value::<Duel>("duel", "A,B", &[]).help(tr!(
            "Let two rivals play single rounds instead, on {size} by default: {names}",
            size = DUEL_SIZE,
            names = Opponent::NAMES.join(", ")
        )))
        .arg(size.default_value_if("duel", ArgPredicate::IsPresent, DUEL_SIZE))
        .arg(options::edges().default_value(Edges::Solid.name()))
        .arg(options::foods().default_value("1"))
        .arg(options::twists())
        .arg(
            options::file()
                .id("level")
                .long("level")
                .conflicts_with_all(["duel", "size", "edges", "foods"])
                .help(tr!("Play this level, and work out its star limits")),
        )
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

pub fn run(arguments: &ArgMatches) -> super::CommandResult {
    let rules = chosen_rules(arguments)?;
    let file = arguments.get_one::<PathBuf>("level").and_then(|path| path.file_stem());
    let open_board = format!("{}-{}-{}", rules.size(), rules.edges, rules.foods);
    let board = file.map_or(open_board, |stem| stem.display().to_string());
    let board = rules.twists.iter().fold(board, |name, twist| format!("{name}-{twist}"));
    let Seed(first_seed) = defaulted(arguments, "seed");
    let seed = |number: u32| Seed(first_seed.wrapping_add(number.into()));
    if let Some(&duel @ Duel([a, b])) = arguments.get_one("duel") {
        let results = play_all(arguments, 1, |game, bar| {
            // Each seed is played from both sides.
            let (seed, side) = (seed(game / 2), game as usize % 2);
            let (result, record) = duel.play(&rules, seed, side);
            bar.inc(1);
            (result, record, format!("{a}-{b}-{board}-{seed}-{}", side + 1))
        })?;
        let totals = DuelReport::of(&results);
        report(arguments, &totals, &totals.lines())
    } else {
        let meals = rules.goal().map_or(rules.size().area() as u64 - 1, u64::from);
        let results = play_all(arguments, meals, |game, bar| {
            let (result, record) = GameResult::play(&rules, seed(game), || bar.inc(1));
            (result, record, format!("{board}-{}", seed(game)))
        })?;
        let stars = rules.goal().and_then(|_| star_limits(&results));
        let totals = AutopilotReport { stars, ..AutopilotReport::of(&results) };
        report(arguments, &totals, &totals.lines())
    }
}

fn chosen_rules(arguments: &ArgMatches) -> Result<Rules, FileError> {
    let rules = match arguments.get_one::<PathBuf>("level") {
        Some(path) => Rules::of(Mode::Classic).on_level(store::level::read(path)?.into()),
        None => rules(
            defaulted(arguments, "size"),
            defaulted(arguments, "edges"),
            defaulted(arguments, "foods"),
        ),
    };
    let twists = arguments.get_one("twists").copied();
    Ok(Overrides { twists, ..Overrides::default() }.apply(rules).for_new_game())
}

/// Given a game's number, `play` advances the bar by `ticks` and
/// returns the game's result, its record and a name for its replay.
fn play_all<T: Send>(
    arguments: &ArgMatches,
    ticks: u64,
    play: impl Fn(u32, &ProgressBar) -> (T, Record, String) + Sync,
) -> Result<Vec<T>, FileError> {
    let games: u32 = defaulted(arguments, "games");
    let folder = arguments.get_one::<PathBuf>("record");
    if let Some(folder) = folder {
        fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    let bar = output::progress_bar(u64::from(games) * ticks);
    let play_and_save = |game| {
        let (result, record, name) = play(game, &bar);
        if let Some(folder) = folder {
            store::save_replay(&folder.join(format!("{name}.{}", replay::EXTENSION)), &record)?;
        }
        Ok(result)
    };
    (0..games).into_par_iter().map(play_and_save).collect()
}

fn report(
    arguments: &ArgMatches,
    figures: &impl Serialize,
    lines: &[String],
) -> super::CommandResult {
    let mut out = io::stdout();
    if arguments.get_flag("json") {
        output::json(&mut out, figures)?;
    } else {
        lines.iter().try_for_each(|line| output::line(&mut out, line))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn defaulted<T: Copy + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> T {
    *arguments.get_one(name).expect("the option has a default")
}

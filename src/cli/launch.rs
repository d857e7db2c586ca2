//! The options that open the window.

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches};
use tr::tr;

use super::options;
use crate::app::Launch;
use crate::game::{Lineup, Mode, Overrides, PlayerName, Speed, StepMillis, Strength};
use crate::{labels, store};

pub fn arguments() -> Vec<Arg> {
    let (fastest, slowest) = StepMillis::RANGE.into_inner();
    let name = options::name_placeholder();
    vec![
        options::file().conflicts_with("size").help(tr!("A replay to watch, or a level to play")),
        options::value::<PlayerName>("name", &name, &[]).help(tr!("Switch to this player, who is added if new")),
        options::value::<Mode>("mode", &name, Mode::NAMES)
            .help(tr!("What to play: {names}", names = Mode::NAMES.join(", "))),
        options::size(),
        // Translators: stands for a number of milliseconds, in the command line's help.
        options::value::<Speed>("speed", &format!("{}|step", tr!("MS")), &[]).help(
            // Translators: "step" is typed as it is; do not translate it.
            tr!("Milliseconds a step, from {fastest} to {slowest}, or “step” to move one cell for each key", fastest, slowest),
        ),
        options::edges(),
        options::foods(),
        options::twists(),
        options::seed(),
        options::number("players", Lineup::PLAYERS)
            .help(tr!("Players, up to {most}", most = Lineup::PLAYERS.end())),
        options::number("rivals", Lineup::RIVALS)
            .help(tr!("Computer rivals, up to {most}", most = Lineup::RIVALS.end())),
        options::value::<Strength>("strength", &name, Strength::NAMES)
            .requires("rivals")
            .help(tr!("How well the rivals play: {names}", names = Strength::NAMES.join(", "))),
        options::flag("gentle").help(tr!("Never crash: wait in front of obstacles, and go back when shut in")),
        options::flag("autopilot").help(tr!("Watch the autopilot")),
    ]
}

/// A file's name is relative to `folder`. The error says why the options do not go together.
pub fn parse(matches: &ArgMatches, folder: &Path) -> Result<Launch, String> {
    let (mode, file) = (matches.get_one("mode").copied(), matches.get_one::<PathBuf>("file"));
    let file_name = file.map(|file| file.display().to_string());
    if mode == Some(Mode::Daily)
        && let Some(option) = first_option(matches, &["mode", "autopilot"]).or(file_name.clone())
    {
        return Err(tr!(
            "the daily game is the same for everybody, so it cannot be used with {option}",
            option
        ));
    }
    let path = file.map(|file| folder.join(file));
    if let Some((option, file)) = first_option(matches, &[]).zip(file_name)
        && path.as_deref().is_some_and(store::is_replay)
    {
        return Err(tr!("{file} is a replay, so it cannot be used with {option}", file, option));
    }
    let (lineup, gentle) = (lineup(matches)?, matches.get_flag("gentle"));
    if gentle && lineup.is_some_and(Lineup::is_versus) {
        // Translators: "--gentle" is typed as it is; do not translate it.
        return Err(tr!("--gentle is for one snake, so it cannot be used in versus"));
    }
    Ok(Launch {
        file: path,
        name: matches.get_one("name").cloned(),
        mode,
        lineup,
        gentle,
        overrides: Overrides {
            speed: matches.get_one("speed").copied(),
            size: matches.get_one("size").copied(),
            edges: matches.get_one("edges").copied(),
            foods: matches.get_one("foods").copied(),
            twists: matches.get_one("twists").copied(),
        },
        seed: matches.get_one("seed").copied(),
        autopilot: matches.get_flag("autopilot"),
    })
}

/// The first option that was typed, apart from the player's name and those that are `allowed`.
fn first_option(matches: &ArgMatches, allowed: &[&str]) -> Option<String> {
    let is_typed = |name| matches.value_source(name) == Some(ValueSource::CommandLine);
    let mut names = matches.ids().map(clap::Id::as_str);
    let name = names.find(|&name| {
        !["file", "name"].contains(&name) && !allowed.contains(&name) && is_typed(name)
    })?;
    Some(format!("--{name}"))
}

/// Either number gives the whole lineup: `--players 2` means those two alone.
fn lineup(matches: &ArgMatches) -> Result<Option<Lineup>, String> {
    let (players, rivals) = (matches.get_one("players"), matches.get_one("rivals"));
    if players.or(rivals).is_none() {
        return Ok(None);
    }
    let strength = matches.get_one("strength").copied().unwrap_or(Lineup::SOLO.strength());
    let lineup = Lineup::new(*players.unwrap_or(&1), *rivals.unwrap_or(&0), strength);
    lineup.map(Some).ok_or_else(labels::too_many_snakes)
}

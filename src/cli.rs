//! The command line: options for the window, and the commands that need no display.
//!
//! [`parse`] never exits, because a running window parses the arguments of a second
//! launch with it. Each command is a file with a `command` that declares it and a
//! `run` that does it, and one line in [`COMMANDS`]. Everything is built at run time,
//! so that help and errors come in the player's language.

pub mod bench;
mod check;
mod errors;
mod export;
mod generate;
mod help;
mod launch;
mod options;
mod output;
mod review;
mod scores;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use tr::tr;

use crate::app::Launch;
use crate::terminal;

pub use errors::TranslatedFormatter;

/// Bad arguments, or a request for help or the version. It prints and exits as any of clap's.
pub type Error = clap::error::Error<TranslatedFormatter>;

/// An error is printed and gives exit status 1.
pub type CommandResult = Result<ExitCode, Box<dyn std::error::Error>>;

type CommandFn = fn() -> Command;
type RunFn = fn(&ArgMatches) -> CommandResult;

#[rustfmt::skip]
const COMMANDS: &[(CommandFn, RunFn)] = &[
    (scores::command, scores::run),
    (check::command, check::run),
    (review::command, review::run),
    (export::command, export::run),
    (bench::command, bench::run),
    (generate::command, generate::run),
];

/// What the arguments ask for.
#[derive(Clone, Debug)]
pub enum Invocation {
    Launch(Launch),
    Task(Task),
}

/// A subcommand, with its arguments. None needs a display.
#[derive(Clone, Debug)]
pub struct Task {
    run: RunFn,
    arguments: ArgMatches,
}

impl Task {
    pub fn run(self) -> ExitCode {
        (self.run)(&self.arguments).unwrap_or_else(|error| {
            // A reader such as `head` closed the pipe, which is no failure.
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
                return ExitCode::SUCCESS;
            }
            terminal::print_error(error);
            ExitCode::FAILURE
        })
    }
}

/// Every option and command, for parsing, the man page and the shell completions.
pub fn command() -> Command {
    let command = Command::new("coil")
        .version(env!("CARGO_PKG_VERSION"))
        .about(tr!("A Snake game. Options hold for this launch only."))
        .args(launch::arguments())
        .args_conflicts_with_subcommands(true)
        .subcommands(COMMANDS.iter().map(|(command, _)| command()));
    help::translate(command, "coil")
}

/// Reads arguments, of which the first is the program's name. They were typed in `folder`.
pub fn parse(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    folder: &Path,
) -> Result<Invocation, Error> {
    let mut matches = command().try_get_matches_from(arguments).map_err(clap::Error::apply)?;
    let task = matches.remove_subcommand().and_then(|(name, arguments)| {
        let &(_, run) = COMMANDS.iter().find(|(command, _)| command().get_name() == name)?;
        Some(Task { run, arguments })
    });
    match task {
        Some(task) => Ok(Invocation::Task(task)),
        None => launch::parse(&matches, folder).map(Invocation::Launch).map_err(errors::conflict),
    }
}

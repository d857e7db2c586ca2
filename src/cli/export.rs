//! `coil export`: a replay as an animation or a picture.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use tr::tr;

use super::{options, output};
use crate::paint::{self, ExportError, ExportFormat, MAX_ANIMATION_TIME};
use crate::store::{self, FileError, replay};
use crate::theme::Theme;

pub fn command() -> Command {
    // Translators: stands for the name of the file to write, in the command line's help.
    let out = tr!("OUT");
    Command::new("export")
        .about(tr!("Turn a replay into an animation or a picture"))
        .arg(options::file().required(true).help(tr!("A replay")))
        .arg(
            options::file().id("out").value_name(out).required(true).help(tr!(
                "A .gif of the run, sped up to {seconds} s if it is longer, or a .png or .svg of its end",
                seconds = MAX_ANIMATION_TIME.as_secs()
            )),
        )
        .arg(
            options::value::<Theme>("theme", &tr!("NAME"), Theme::NAMES)
                .help(tr!("The colours: {names}", names = Theme::NAMES.join(", "))),
        )
        .arg(options::flag("dark").help(tr!("Use the theme’s dark style, if it has one")))
}

pub fn run(arguments: &ArgMatches) -> super::CommandResult {
    let path = |name| arguments.get_one::<PathBuf>(name).map_or(Path::new(""), PathBuf::as_path);
    let record = replay::read(path("file"))?;
    let theme = arguments.get_one::<Theme>("theme").copied().unwrap_or_default();
    let (palette, progress) =
        (theme.palette(arguments.get_flag("dark"), false), output::progress());
    let report = |done| {
        progress(done);
        ControlFlow::Continue(())
    };
    let (out, mut record_error) = (path("out"), None);
    let saved = store::save(out, |bytes| {
        paint::export(&record, ExportFormat::of(out)?, palette, bytes, report).inspect_err(
            |error| {
                if let ExportError::Record(error) = *error {
                    // This is the fault of the replay, and not of the output.
                    record_error = Some(FileError::new(path("file"), error));
                }
            },
        )
    });
    record_error.map_or(saved, Err)?;
    Ok(ExitCode::SUCCESS)
}

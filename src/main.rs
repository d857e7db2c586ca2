use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use coil::app::Launch;
use coil::cli::{self, Invocation};
use coil::store::Store;
use coil::{i18n, ui};

fn main() -> ExitCode {
    for (name, value) in ui::environment() {
        #[expect(
            unsafe_code,
            reason = "GTK's renderer can only be chosen through the environment"
        )]
        // SAFETY: no other thread exists yet.
        unsafe {
            env::set_var(name, value)
        };
    }
    // Without its catalogs the game is still whole, in English.
    i18n::init().ok();
    match cli::parse(env::args_os(), Path::new("")).unwrap_or_else(|error| error.exit()) {
        Invocation::Task(task) => task.run(),
        Invocation::Launch(launch) => ui::run(&Store::for_user(), &launch, parse_launch),
    }
}

/// For the open window, which gets the arguments of every launch.
fn parse_launch(arguments: Vec<OsString>, folder: &Path) -> Option<Launch> {
    match cli::parse(arguments, folder).ok()? {
        Invocation::Launch(launch) => Some(launch),
        Invocation::Task(_) => None,
    }
}

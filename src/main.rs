use std::process::ExitCode;

use coil::cli::{self, Invocation};

fn main() -> ExitCode {
    match cli::parse(std::env::args_os()).unwrap_or_else(|error| error.exit()) {
        Invocation::Task(task) => task.run(),
        Invocation::Launch(_) => ExitCode::FAILURE,
    }
}

//! Text that is safe to print: a file's or a level's name must not act as a terminal command.

use std::fmt::Display;
use std::io::{self, Write};

/// `text` with U+FFFD in place of each control character.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Prints one line on standard error.
pub fn print_error(error: impl Display) {
    // `eprintln!` would panic if standard error is closed.
    let _ = writeln!(io::stderr(), "coil: {}", printable(&error.to_string()));
}

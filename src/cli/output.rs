//! Output of the commands. A closed pipe does not panic, and no control character is printed.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::terminal::printable;

/// Work that ends sooner than this shows no bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(100);
const PROGRESS_TICKS: u64 = 1000;

/// Prints one line of text.
pub fn line(out: &mut impl Write, text: impl Display) -> io::Result<()> {
    writeln!(out, "{}", printable(&text.to_string()))
}

/// Prints a value as one line of JSON.
pub fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    // serde_json does not escape the control characters from U+007F up.
    for piece in serde_json::to_string(value)?.split_inclusive(char::is_control) {
        let text = piece.trim_end_matches(char::is_control);
        out.write_all(text.as_bytes())?;
        piece[text.len()..].chars().try_for_each(|c| write!(out, "\\u{:04x}", u32::from(c)))?;
    }
    writeln!(out)
}

/// A bar for `total` units of work, which threads may share. It is drawn on
/// standard error, only if that is a terminal, and is cleared when dropped.
pub fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta_precise}");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// Takes the fraction done, and shows it in a [`progress_bar`] once the work proves to be long.
pub fn progress() -> impl Fn(f64) {
    let bar = progress_bar(PROGRESS_TICKS);
    move |done| {
        if bar.elapsed() >= PROGRESS_DELAY {
            bar.set_position((done * PROGRESS_TICKS as f64) as u64);
        }
    }
}

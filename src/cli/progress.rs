//! The progress bar of long commands.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for `total` units of work, which threads may share. It is drawn on
/// standard error, only if that is a terminal, and is wiped when dropped.
pub fn bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta_precise}");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

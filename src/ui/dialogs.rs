//! Every window but the main one. Each is built when it is asked for, and none is kept.

mod chooser;
mod files;
mod help;
mod lazy_grid;
mod picture_card;
mod preferences;
mod scores;
mod shortcuts;

pub use chooser::Chooser;
pub use files::{export, file_to_open, file_to_save};
pub use help::{about, help};
pub use preferences::preferences;
pub use scores::scores;
pub use shortcuts::{QUIT_KEYS, accelerators, shortcuts};

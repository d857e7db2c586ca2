//! Every window but the main one. Each is built when it is asked for, and none is kept.

mod about;
mod chooser;
mod export;
mod file_dialogs;
mod help;
mod picture_card;
mod preferences;
mod samples;
mod scores;
mod shortcuts;

pub use about::about;
pub use chooser::Chooser;
pub use export::export;
pub use file_dialogs::{file_to_open, file_to_save};
pub use help::help;
pub use preferences::preferences;
pub use scores::scores;
pub use shortcuts::{QUIT_KEYS, accelerators, shortcuts};

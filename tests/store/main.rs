//! What the store keeps while nothing goes wrong. `tests/faults.rs` has the rest.

#![cfg(test)]

mod fixtures;
mod mail;
mod players;
mod recovery;
mod replays;
#[path = "../runs/mod.rs"]
mod runs;
mod saved_runs;
mod scores;
mod settings;
mod settings_by_hand;

use std::sync::Arc;

use coil::game::{Mode, Rules};
use coil::store::{Store, level};
use tempfile::TempDir;

fn fresh() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn classic() -> Rules {
    Rules::of(Mode::Classic)
}

/// Classic rules on a small level with these lines of settings.
fn on_level(settings: &str) -> Rules {
    let map = "........\n...>....\n........\n......#.\n........\n........";
    let level = level::parse(&format!("coil-level 1\n{settings}\nmap:\n{map}")).unwrap();
    classic().on_level(Arc::new(level))
}

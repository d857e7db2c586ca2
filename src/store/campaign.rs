//! The levels that come with Coil. Their files are in `data/levels`.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::level;
use crate::game::{Level, Outcome, Position};

macro_rules! files {
    ($($name:literal,)+) => {
        [$(include_str!(concat!("../../data/levels/", $name, ".coil-level"))),+]
    };
}

const FILES: [&str; 24] = files![
    "01-garden-pond",
    "02-pillars",
    "03-looking-glass",
    "04-crossroads",
    "05-orchard",
    "06-pinwheel",
    "07-four-rooms",
    "08-hourglass",
    "09-toadstools",
    "10-switchback",
    "11-bullseye",
    "12-about-turn",
    "13-islands",
    "14-quarry",
    "15-corkscrew",
    "16-nautilus",
    "17-wormholes",
    "18-brickwork",
    "19-carousel",
    "20-citadel",
    "21-flyover",
    "22-gridlock",
    "23-labyrinth",
    "24-ouroboros",
];

/// The campaign, from the gentlest level to the hardest.
pub fn levels() -> &'static [Arc<Level>] {
    static LEVELS: LazyLock<[Arc<Level>; FILES.len()]> = LazyLock::new(|| {
        FILES.map(|text| Arc::new(level::parse(text).expect("the tests read every built-in level")))
    });
    &*LEVELS
}

/// The level after the one that a solo run has won, if the campaign has one.
pub fn next_level(end: &Position) -> Option<Arc<Level>> {
    let is_won = end.outcome() == Some(Outcome::Won) && !end.is_versus();
    let level = end.rules().level().filter(|_| is_won)?.unmarked();
    levels().iter().skip_while(|other| **other != level).nth(1).cloned()
}

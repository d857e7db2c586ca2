//! Works out the medal scores of every set of daily rules, as `docs/playing.md` describes.
//!
//! ```sh
//! cargo run --release --example daily-medals > medals.txt && mv medals.txt data/daily-medals.txt
//! ```

use coil::bot::SimulatedPlayer;
use coil::game::{Day, Game, Medal, Rules, Seed};
use itertools::Itertools;
use rayon::prelude::*;

const RUNS: usize = 400;
/// Every set of rules comes up within this many days.
const DAYS: u64 = 100_000;

fn medal_scores(rules: &Rules) -> [u32; Medal::ALL.len()] {
    let play = |seed| SimulatedPlayer::new(seed).play(Game::new(rules.clone(), seed));
    let scores = (0..RUNS as u64).map(|seed| play(Seed(seed)).position().score());
    let (best_first, mut below) = (scores.sorted().rev().collect_vec(), 0);
    Medal::ALL.map(|medal| {
        below = best_first[RUNS * medal.percent_of_runs() / 100].max(below + 1);
        below
    })
}

fn main() {
    let days = (0..DAYS).map(Day).unique_by(|day| day.medal_key());
    let days = days.sorted_by_key(|day| day.medal_key()).collect_vec();
    let line = |&day: &Day| {
        format!("{}: {}\n", day.medal_key(), medal_scores(&Rules::daily(day)).iter().join(" "))
    };
    print!("{}", days.par_iter().map(line).collect::<String>());
}

//! Works out star limits from the bot's runs, as `docs/levels.md` describes.
//!
//! ```sh
//! cargo run --release --example star-limits -- data/levels/*
//! ```

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use coil::bot::Autopilot;
use coil::game::{Game, Level, Mode, Outcome, Rules, Seed, StarLimits};
use coil::store::level;
use rayon::prelude::*;

const SEEDS: u64 = 1000;
/// Three stars go to the steps in which the bot wins this many games in a hundred.
const THREE_STARS_PERCENTILE: usize = 99;
/// Two stars allow this share of the steps for three.
const TWO_STARS_PERCENT: u32 = 140;
/// Limits are rounded up to a multiple of this.
const ROUNDING: u32 = 5;

/// The steps in which the bot wins, if it does.
fn play(rules: &Rules, seed: Seed) -> Option<u32> {
    let mut game = Game::new(rules.clone(), seed);
    let mut bot = Autopilot::new();
    while game.position().outcome().is_none() {
        game.steer(0, bot.steer(game.position()));
        game.step();
    }
    (game.position().outcome() == Some(Outcome::Won)).then_some(game.position().steps())
}

/// The steps of each win, fewest first.
fn wins(level: &Arc<Level>) -> Vec<u32> {
    let rules = Rules::of(Mode::Classic).on_level(Arc::clone(level)).for_new_game();
    let mut wins: Vec<_> =
        (0..SEEDS).into_par_iter().filter_map(|seed| play(&rules, Seed(seed))).collect();
    wins.sort_unstable();
    wins
}

fn limits(wins: &[u32]) -> Option<StarLimits> {
    let three = wins.get(wins.len() * THREE_STARS_PERCENTILE / 100)?.next_multiple_of(ROUNDING);
    Some(StarLimits { two: (three * TWO_STARS_PERCENT / 100).next_multiple_of(ROUNDING), three })
}

fn report(path: &Path) -> Result<String, Box<dyn std::error::Error>> {
    let (file, level) = (path.display(), Arc::new(level::read(path)?));
    level.goal.ok_or_else(|| format!("{file}: the level has no goal"))?;
    let wins = wins(&level);
    let StarLimits { two, three } =
        limits(&wins).ok_or_else(|| format!("{file}: the bot never wins"))?;
    let (won, median, most) = (wins.len(), wins[wins.len() / 2], wins[wins.len() - 1]);
    Ok(format!(
        "; {file}: won {won} of {SEEDS}, steps: median {median}, most {most}\n\
         two-stars: {two}\nthree-stars: {three}"
    ))
}

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in std::env::args_os().skip(1) {
        match report(Path::new(&path)) {
            Ok(lines) => println!("{lines}"),
            Err(error) => {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

#[cfg(test)]
mod tests {
    use coil::store::campaign;

    use super::*;

    /// A better or worse bot may move a limit this much before the files must follow.
    const TOLERANCE_PERCENT: u32 = 5;

    #[test]
    fn the_bot_finishes_each_level_and_the_limits_come_from_its_runs() {
        for level in campaign::levels() {
            let (name, wins) = (&level.name, wins(level));
            assert_eq!(wins.len() as u64, SEEDS, "the bot loses {name}");
            assert!(wins.iter().all(|&steps| level.stars_for(steps) >= 2), "{name} is unfair");

            let (given, found) = (level.stars.unwrap(), limits(&wins).unwrap());
            let is_near = |a: u32, b: u32| 100 * a.abs_diff(b) <= TOLERANCE_PERCENT * b;
            let agree = is_near(given.two, found.two) && is_near(given.three, found.three);
            assert!(agree, "{name} has {given:?}, but the runs give {found:?}");
        }
    }
}

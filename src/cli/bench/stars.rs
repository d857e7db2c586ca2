//! A level's star limits, from the steps in which the autopilot wins it.

use itertools::Itertools;

use super::GameResult;
use crate::game::StarLimits;

/// Three stars go to the steps in which the bot wins this many games in a hundred.
const THREE_STARS_PERCENTILE: usize = 99;
/// Two stars allow this share of the steps for three.
const TWO_STARS_PERCENT: u64 = 140;
/// Limits are rounded up to a multiple of this.
const ROUNDING: u32 = 5;

/// `None` if no game was won.
pub fn star_limits(results: &[GameResult]) -> Option<StarLimits> {
    let wins = results.iter().filter(|it| it.won).map(|it| it.moves).sorted().collect_vec();
    let three = wins.get(wins.len() * THREE_STARS_PERCENTILE / 100)?.next_multiple_of(ROUNDING);
    let two = (u64::from(three) * TWO_STARS_PERCENT / 100) as u32;
    Some(StarLimits { two: two.next_multiple_of(ROUNDING), three })
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::game::{Mode, Rules, Seed};
    use crate::store::campaign;

    /// A better or worse bot may move a limit this much before the files must follow.
    const TOLERANCE_PERCENT: u32 = 5;

    #[test]
    fn the_bot_finishes_each_level_and_the_limits_come_from_its_runs() {
        for level in campaign::levels() {
            let rules = Rules::of(Mode::Classic).on_level(level.clone()).for_new_game();
            let play = |seed| GameResult::play(&rules, Seed(seed), || {}).0;
            let (name, results): (_, Vec<_>) =
                (&level.name, (0..1000).into_par_iter().map(play).collect());
            assert!(results.iter().all(|it| it.won), "the bot loses {name}");
            assert!(results.iter().all(|it| level.stars_for(it.moves) >= 2), "{name} is unfair");

            let (given, found) = (level.stars.unwrap(), star_limits(&results).unwrap());
            let is_near = |a: u32, b: u32| 100 * a.abs_diff(b) <= TOLERANCE_PERCENT * b;
            let agree = is_near(given.two, found.two) && is_near(given.three, found.three);
            assert!(agree, "{name} has {given:?}, but the runs give {found:?}");
        }
    }
}

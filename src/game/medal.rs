//! The scores that earn a medal in the daily game.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Day, Rules, named_enum};

/// A line for each set of daily rules, from `examples/daily-medals.rs`.
/// It is data so that a medal stays earned when the simulated player changes.
const TABLE: &str = include_str!("../../data/daily-medals.txt");

named_enum! {
    Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

impl Medal {
    /// How many of the simulated player's runs earn it, or a better one.
    pub const fn percent_of_runs(self) -> usize {
        match self {
            Self::Bronze => 90,
            Self::Silver => 50,
            Self::Gold => 10,
        }
    }
}

impl Day {
    /// The start of its line in the table.
    pub fn medal_key(self) -> String {
        let rules @ Rules { edges, speed, foods, twists, .. } = Rules::daily(self);
        format!("{} {edges} {speed} {foods} {twists}", rules.size())
    }

    /// The least score for each of [`Medal::ALL`].
    pub fn medal_scores(self) -> [u32; Medal::ALL.len()] {
        static SCORES: LazyLock<HashMap<&str, [u32; Medal::ALL.len()]>> = LazyLock::new(|| {
            let parse = |line: &'static str| {
                let (key, scores) = line.split_once(": ")?;
                Some((key, scores.split(' ').flat_map(str::parse).collect_array()?))
            };
            TABLE.lines().filter_map(parse).collect()
        });
        *SCORES.get(&*self.medal_key()).expect("a test looks up every set of daily rules")
    }

    pub fn medal(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.medal_scores()[medal as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_daily_rules_has_three_rising_scores() {
        let days = (0..100_000).map(Day).unique_by(|day| day.medal_key()).collect_vec();
        // Sizes, edges, speeds, foods, and one twist or two.
        assert_eq!(days.len(), 5 * 2 * 3 * 4 * 10);
        for day in days {
            let [bronze, silver, gold] = day.medal_scores();
            assert!(0 < bronze && bronze < silver && silver < gold, "{}", day.medal_key());
            assert_eq!(day.medal(bronze - 1), None);
            assert_eq!([bronze, gold - 1, gold].map(|it| day.medal(it)), Medal::ALL.map(Some));
        }
    }
}

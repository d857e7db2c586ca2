//! What a player chooses: a mode, a level and a lineup, and changes to the mode's rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Arena, Edges, FoodCount, Level, Lineup, Mode, Rules, Size, Speed, Twists};

/// What the player picks in the chooser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub mode: Mode,
    pub level: Option<Arc<Level>>,
    pub lineup: Lineup,
}

impl Selection {
    pub fn of(rules: &Rules) -> Self {
        Self { mode: rules.mode, level: rules.level().map(Level::unmarked), lineup: rules.lineup }
    }

    pub fn scope(&self) -> Scope {
        match self {
            _ if self.lineup.is_versus() => Scope::Matches,
            Self { level: Some(_), .. } => Scope::Levels,
            Self { mode, .. } => Scope::Mode(*mode),
        }
    }

    /// The rules of its mode, on its level and with its lineup.
    pub fn apply(&self, rules: Rules) -> Rules {
        self.level.iter().cloned().fold(Rules { lineup: self.lineup, ..rules }, Rules::on_level)
    }
}

impl From<Mode> for Selection {
    fn from(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
}

/// The games that share one set of preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::From)]
pub enum Scope {
    Mode(Mode),
    Levels,
    Matches,
}

/// Changes to a mode's own rules, from the preferences or the command line.
///
/// The methods name every field, so that a new rule does not compile until each handles it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overrides {
    pub speed: Option<Speed>,
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub foods: Option<FoodCount>,
    pub twists: Option<Twists>,
}

impl Overrides {
    /// `rules` with these changes. A level keeps its size and its own twists,
    /// and the daily game keeps everything.
    #[must_use]
    pub fn apply(self, rules: Rules) -> Rules {
        if rules.mode == Mode::Daily {
            return rules;
        }
        let Self { speed, size, edges, foods, twists } = self;
        let level_twists = rules.level().map_or(Twists::NONE, |level| level.twists);
        Rules {
            mode: rules.mode,
            arena: size.filter(|_| rules.level().is_none()).map_or(rules.arena, Arena::Open),
            edges: edges.unwrap_or(rules.edges),
            speed: speed.unwrap_or(rules.speed),
            foods: foods.unwrap_or(rules.foods),
            twists: twists.unwrap_or(rules.twists).iter().chain(level_twists.iter()).collect(),
            lineup: rules.lineup,
            safe_rubble: rules.safe_rubble,
            gentle: rules.gentle,
        }
    }

    /// Takes each field that is not set from `fallback`.
    #[must_use]
    pub fn or(self, fallback: Self) -> Self {
        Self {
            speed: self.speed.or(fallback.speed),
            size: self.size.or(fallback.size),
            edges: self.edges.or(fallback.edges),
            foods: self.foods.or(fallback.foods),
            twists: self.twists.or(fallback.twists),
        }
    }

    /// Clears each field that `other` sets.
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self {
            speed: self.speed.filter(|_| other.speed.is_none()),
            size: self.size.filter(|_| other.size.is_none()),
            edges: self.edges.filter(|_| other.edges.is_none()),
            foods: self.foods.filter(|_| other.foods.is_none()),
            twists: self.twists.filter(|_| other.twists.is_none()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn overrides(toml: &str) -> Overrides {
        toml::from_str(&toml.replace(", ", "\n")).unwrap()
    }

    #[test]
    fn a_fallback_fills_only_the_fields_that_are_not_set() {
        let merged = overrides("speed = 50").or(overrides("speed = 90, foods = 2"));
        assert_eq!(merged, overrides("speed = 50, foods = 2"));
    }

    #[test]
    fn only_the_fields_that_the_other_sets_are_cleared() {
        let all = overrides("speed = 50, size = '9x9', edges = 'wrap', foods = 2, twists = 'flip'");
        let other = overrides("speed = 80, size = '9x9', edges = 'solid'");
        assert_eq!(all.without(other), overrides("foods = 2, twists = 'flip'"));
    }
}

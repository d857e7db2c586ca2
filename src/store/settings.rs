//! What the player has chosen, in a file that they may also edit by hand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::transaction::Transaction;
use super::values::is_default;
use super::{Store, WithNotices};
use crate::game::{Arena, Day, Edges, FoodCount, Lineup, Mode, Rules, Size, Speed, Twists};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub mode: Mode,
    /// A theme's name; empty until one is chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub theme: String,
    pub muted: bool,
    /// Draw the autopilot's route while a person steers.
    pub hint: bool,
    /// Draw the autopilot's route while it steers.
    pub show_route: bool,
    pub timer: bool,
    /// `None` until a window has been closed.
    pub window: Option<WindowState>,
    /// The lineup of the last versus game.
    pub versus: Option<Lineup>,
    /// Hardware key codes, for each action that was rebound.
    #[serde(skip_serializing_if = "is_default")]
    pub keys: BTreeMap<String, Vec<u32>>,
    #[serde(skip_serializing_if = "is_default")]
    pub modes: BTreeMap<Mode, Preferences>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowState {
    pub width: u16,
    pub height: u16,
    #[serde(default)]
    pub maximized: bool,
}

/// Changes to a mode's own rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    pub speed: Option<Speed>,
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub foods: Option<FoodCount>,
    pub twists: Option<Twists>,
}

impl Preferences {
    /// `rules` with these changes. A level keeps its size and its own twists,
    /// and the daily game keeps everything.
    pub fn over(self, rules: Rules) -> Rules {
        if rules.mode == Mode::Daily {
            return rules;
        }
        let level_twists = rules.level().map_or(Twists::NONE, |level| level.twists);
        Rules {
            speed: self.speed.unwrap_or(rules.speed),
            edges: self.edges.unwrap_or(rules.edges),
            foods: self.foods.unwrap_or(rules.foods),
            twists: self.twists.unwrap_or(rules.twists).iter().chain(level_twists.iter()).collect(),
            arena: match self.size {
                Some(size) if rules.level().is_none() => Arena::Open(size),
                _ => rules.arena,
            },
            ..rules
        }
    }
}

impl Settings {
    pub fn preferences(&self, mode: Mode) -> Preferences {
        self.modes.get(&mode).copied().unwrap_or_default()
    }

    pub fn preferences_mut(&mut self, mode: Mode) -> &mut Preferences {
        self.modes.entry(mode).or_default()
    }

    /// A mode as the player likes it. An [`Arena::Window`] has yet to be measured.
    pub fn rules(&self, mode: Mode, today: Day) -> Rules {
        match mode {
            Mode::Daily => Rules::daily(today),
            _ => self.preferences(mode).over(Rules::of(mode)),
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.toml";
    const VERSION: u64 = 1;
    /// Hundreds of times what every setting together takes.
    const MAX_BYTES: u64 = 1 << 20;
}

impl Store {
    pub fn settings(&self) -> WithNotices<Settings> {
        let mut transaction = Transaction::to_read(&self.config);
        let settings = Settings::load(&mut transaction);
        transaction.end(settings.unwrap_or_default())
    }

    /// Changes the settings as they are on disk now, so that changes made elsewhere stay.
    pub fn update_settings(&self, change: impl FnOnce(&mut Settings)) -> WithNotices<Settings> {
        let mut transaction = Transaction::to_change(&self.config);
        let stored = Settings::load(&mut transaction);
        let mut settings = stored.clone().unwrap_or_default();
        change(&mut settings);
        settings.modes.retain(|_, preferences| !is_default(preferences));
        if stored.is_ok_and(|stored| stored != settings) {
            let _ = settings.save(&mut transaction);
        }
        transaction.end(settings)
    }
}

//! What the player has chosen, in a file that they may also edit by hand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::serialization::is_default;
use super::transaction::Transaction;
use super::{Store, WithNotices, replay};
use crate::game::{Day, Lineup, Mode, Overrides, Record, Rules, Seed, Selection};
use crate::theme::Theme;

/// A replay of no steps, because that format already holds a level and a lineup.
const SELECTION_FILE: &str = "selected.coil";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    pub theme: Theme,
    pub muted: bool,
    /// Draw the autopilot's route while the player steers.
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
    pub modes: BTreeMap<Mode, Overrides>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowState {
    pub width: u16,
    pub height: u16,
    #[serde(default)]
    pub maximized: bool,
}

impl Default for WindowState {
    /// Suits the classic board, and fits a 1366×768 screen with its panels.
    fn default() -> Self {
        Self { width: 780, height: 680, maximized: false }
    }
}

impl Settings {
    pub fn preferences(&self, mode: Mode) -> Overrides {
        self.modes.get(&mode).copied().unwrap_or_default()
    }

    pub fn preferences_mut(&mut self, mode: Mode) -> &mut Overrides {
        self.modes.entry(mode).or_default()
    }

    /// A mode's rules with the player's preferences. A board that fills the window has yet to be measured.
    pub fn rules(&self, mode: Mode, today: Day) -> Rules {
        match mode {
            Mode::Daily => Rules::daily(today),
            _ => self.preferences(mode).apply(Rules::of(mode)),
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
        let mut transaction = Transaction::new(&self.config);
        let settings = Settings::load(&mut transaction);
        transaction.finish(settings.unwrap_or_default())
    }

    /// Changes the settings as they are on disk now, so that changes made elsewhere stay.
    pub fn update_settings(&self, change: impl FnOnce(&mut Settings)) -> WithNotices<Settings> {
        let mut transaction = Transaction::locked(&self.config);
        let stored = Settings::load(&mut transaction);
        let mut settings = stored.clone().unwrap_or_default();
        change(&mut settings);
        settings.modes.retain(|_, preferences| !is_default(preferences));
        if stored.is_ok_and(|stored| stored != settings) {
            let _ = settings.save(&mut transaction);
        }
        transaction.finish(settings)
    }

    /// The level or versus lineup that was last selected, unless a plain mode was selected since.
    pub fn selection(&self) -> WithNotices<Option<Selection>> {
        let mut transaction = Transaction::new(&self.data);
        let path = transaction.path(SELECTION_FILE);
        let record = transaction.load(&path, replay::MAX_BYTES, replay::parse).unwrap_or_default();
        transaction.finish(record.map(|record| Selection::of(&record.rules)))
    }

    /// Remembers a level or a versus lineup. A plain mode needs no file, as the settings hold it.
    pub fn save_selection(&self, selection: &Selection) -> WithNotices<()> {
        let mut transaction = Transaction::new(&self.data);
        let path = transaction.path(SELECTION_FILE);
        if *selection != selection.mode.into() {
            let rules = selection.apply(Rules::of(selection.mode));
            let _ = replay::replace(&mut transaction, &path, Some(&Record::new(rules, Seed(0))));
        } else if path.exists() {
            let _ = replay::replace(&mut transaction, &path, None);
        }
        transaction.finish(())
    }
}

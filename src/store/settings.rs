//! What the player has chosen, in a file that they may also edit by hand.
//!
//! The file is theirs: a bad line costs only that line, and saving edits only the values that change.

mod edit;
mod read;
mod statement;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use self::read::Contents;
use super::serialization::is_default;
use super::transaction::{AccessError, AccessResult, Transaction};
use super::{FileErrorKind, Notice, PlayerId, Store, WithNotices, disk, replay};
use crate::control::Control;
use crate::game::{Day, Lineup, Mode, Overrides, Record, Rules, Scope, Seed, Selection};
use crate::theme::Theme;

const FILE: &str = "settings.toml";
const VERSION: u64 = 1;
/// Hundreds of times what every setting together takes.
const MAX_BYTES: u64 = 1 << 20;
/// A replay of no steps, because that format already holds a level and a lineup.
pub(super) const SELECTION_FILE: &str = "selected.coil";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// Who played last.
    #[serde(skip_serializing_if = "is_default")]
    pub player: PlayerId,
    pub mode: Mode,
    pub theme: Theme,
    pub muted: bool,
    /// Draw the autopilot's route while the player steers.
    pub hint: bool,
    /// Draw the autopilot's route while it steers.
    pub show_route: bool,
    pub timer: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gentle: bool,
    /// Whether a result card has offered gentle play.
    #[serde(skip_serializing_if = "is_default")]
    pub gentle_offered: bool,
    /// `None` until a window has been closed.
    pub window: Option<WindowState>,
    /// The lineup of the last versus game.
    pub versus: Option<Lineup>,
    /// Hardware key codes, for each action that was rebound.
    #[serde(skip_serializing_if = "is_default")]
    pub keys: BTreeMap<Control, Vec<u32>>,
    #[serde(skip_serializing_if = "is_default")]
    pub modes: BTreeMap<Mode, Overrides>,
    #[serde(skip_serializing_if = "is_default")]
    pub levels: Overrides,
    #[serde(skip_serializing_if = "is_default")]
    pub matches: Overrides,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowState {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

impl Default for WindowState {
    /// Suits the classic board, and fits a 1366×768 screen with its panels.
    fn default() -> Self {
        Self { width: 780, height: 680, maximized: false }
    }
}

impl Settings {
    pub fn preferences(&self, scope: impl Into<Scope>) -> Overrides {
        match scope.into() {
            Scope::Mode(mode) => self.modes.get(&mode).copied().unwrap_or_default(),
            Scope::Levels => self.levels,
            Scope::Matches => self.matches,
        }
    }

    pub fn preferences_mut(&mut self, scope: impl Into<Scope>) -> &mut Overrides {
        match scope.into() {
            Scope::Mode(mode) => self.modes.entry(mode).or_default(),
            Scope::Levels => &mut self.levels,
            Scope::Matches => &mut self.matches,
        }
    }

    /// What a level or a match takes from its mode: all but the twists.
    pub fn inherited(&self, selection: &Selection) -> Overrides {
        let is_plain = selection.scope() == selection.mode.into();
        let of_mode = Overrides { twists: None, ..self.preferences(selection.mode) };
        if is_plain { Overrides::default() } else { of_mode }
    }

    /// The rules with the player's preferences, before any level is applied.
    /// A board that fills the window has yet to be measured.
    pub fn rules(&self, selection: &Selection, day: Day) -> Rules {
        let preferences = self.preferences(selection.scope()).or(self.inherited(selection));
        match selection.mode {
            Mode::Daily => Rules::daily(day),
            mode => preferences.apply(Rules::for_lineup(mode, selection.lineup)),
        }
    }
}

/// The file's bytes, and what they hold. A missing file is an empty one.
fn load(transaction: &mut Transaction, path: &Path) -> AccessResult<(Vec<u8>, Contents)> {
    let bytes = match disk::read_bytes(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.is_missing() => Vec::new(),
        Err(error) => {
            transaction.notify(Notice::NotRead(error));
            return Err(AccessError::Failed);
        }
    };
    let contents = Contents::of(&bytes);
    if contents.version > Some(VERSION) {
        return Err(transaction.report_newer(path));
    }
    Ok((bytes, contents))
}

fn report_bad_lines(transaction: &mut Transaction, contents: &Contents) {
    if !contents.errors.is_empty() {
        let (path, errors) = (transaction.path(FILE), contents.errors.clone());
        transaction.notify(Notice::BadLines { path, errors });
    }
}

impl Store {
    pub fn settings(&self) -> WithNotices<Settings> {
        let mut transaction = Transaction::new(&self.config);
        let (_, contents) = load(&mut transaction, &self.config.join(FILE)).unwrap_or_default();
        report_bad_lines(&mut transaction, &contents);
        transaction.finish(contents.settings)
    }

    /// Changes the settings as they are on disk now, so that changes made elsewhere stay.
    pub fn update_settings(&self, change: impl FnOnce(&mut Settings)) -> WithNotices<Settings> {
        let mut transaction = Transaction::locked(&self.config);
        let path = transaction.path(FILE);
        let loaded = load(&mut transaction, &path);
        let is_readable = loaded.is_ok();
        let (bytes, mut contents) = loaded.unwrap_or_default();
        let mut settings = contents.settings.clone();
        change(&mut settings);
        settings.modes.retain(|_, preferences| !is_default(preferences));
        if is_readable && settings != contents.settings {
            let _ = transaction.modify(&path, || -> Result<(), FileErrorKind> {
                let bytes = edit::update(&bytes, &settings)?;
                disk::write_atomic(&path, &bytes)?;
                // Bad lines may have been mended or moved.
                contents = Contents::of(&bytes);
                Ok(())
            });
        }
        report_bad_lines(&mut transaction, &contents);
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

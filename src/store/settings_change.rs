//! One change to the settings. It is applied in memory, and again to the
//! file as it is by then, so that edits made elsewhere meanwhile are kept.

use super::{Settings, WindowState};
use crate::control::Control;
use crate::game::{Lineup, Mode, Overrides};
use crate::theme::Theme;

#[derive(Clone, Debug)]
pub enum SettingsChange {
    Mode(Mode),
    Versus(Lineup),
    Theme(Theme),
    Muted(bool),
    Hint(bool),
    ShowRoute(bool),
    Timer(bool),
    Gentle(bool),
    GentleOffered,
    Window(WindowState),
    /// A control, and a hardware key code.
    Key(Control, u32),
    ResetKeys,
    /// Sets the rules that are given, and leaves the mode's other preferences.
    Rules(Mode, Overrides),
    ResetSize(Mode),
    ResetRules(Mode),
}

impl SettingsChange {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Mode(mode) => settings.mode = mode,
            Self::Versus(lineup) => settings.versus = Some(lineup),
            Self::Theme(theme) => settings.theme = theme,
            Self::Muted(muted) => settings.muted = muted,
            Self::Hint(hint) => settings.hint = hint,
            Self::ShowRoute(show_route) => settings.show_route = show_route,
            Self::Timer(timer) => settings.timer = timer,
            Self::Gentle(gentle) => settings.gentle = gentle,
            Self::GentleOffered => settings.gentle_offered = true,
            Self::Window(window) => settings.window = Some(window),
            Self::Key(control, code) => _ = settings.keys.insert(control, vec![code]),
            Self::ResetKeys => settings.keys.clear(),
            Self::Rules(mode, changed) => {
                *settings.preferences_mut(mode) = changed.or(settings.preferences(mode));
            }
            Self::ResetSize(mode) => settings.preferences_mut(mode).size = None,
            Self::ResetRules(mode) => _ = settings.modes.remove(&mode),
        }
    }
}

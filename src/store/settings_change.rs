//! One change to the settings. It is applied in memory, and again to the
//! file as it is by then, so that edits made elsewhere meanwhile are kept.

use super::{PlayerId, Settings, WindowState};
use crate::control::Control;
use crate::game::{Lineup, Mode, Overrides, Scope};
use crate::theme::Theme;

#[derive(Clone, Debug)]
pub enum SettingsChange {
    Player(PlayerId),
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
    /// Sets the rules that are given, and leaves the other preferences.
    Rules(Scope, Overrides),
    ResetSize(Scope),
    ResetRules(Scope),
}

impl SettingsChange {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Player(player) => settings.player = player,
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
            Self::Rules(scope, changed) => {
                *settings.preferences_mut(scope) = changed.or(settings.preferences(scope));
            }
            Self::ResetSize(scope) => settings.preferences_mut(scope).size = None,
            Self::ResetRules(scope) => *settings.preferences_mut(scope) = Overrides::default(),
        }
    }
}

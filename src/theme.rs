//! The themes by name, which the settings store and the painter has colours for.

use crate::game::named_enum;

named_enum! {
    /// A look that a player can choose.
    #[derive(Default)]
    Theme {
        /// Follows the desktop's light or dark style, and its high contrast.
        #[default]
        System = "system",
        Desert = "desert",
        Neon = "neon",
        Lcd = "lcd",
        Contrast = "contrast",
    }
}

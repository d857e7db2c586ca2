use super::palette::{self, Palette};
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

impl Theme {
    /// Its colours on a desktop with the given style.
    pub fn palette(self, dark: bool, high_contrast: bool) -> &'static Palette {
        match self {
            Self::System if high_contrast => Self::Contrast.palette(dark, true),
            Self::System if dark => &palette::NIGHT,
            Self::System => &palette::DAY,
            Self::Desert => &palette::DESERT,
            Self::Neon => &palette::NEON,
            Self::Lcd => &palette::LCD,
            Self::Contrast if dark => &palette::STARK_NIGHT,
            Self::Contrast => &palette::STARK_DAY,
        }
    }
}

//! The colours of the themes. A test checks that every `fill` has 3:1 contrast with the floor.

use super::mark::SnakeId;
use crate::game::{Item, Letter};
use crate::theme::{Appearance, Skin, Theme};

/// An opaque sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(super) u32);

impl Colour {
    pub(super) const BLACK: Self = Self(0x000000);
    pub(super) const WHITE: Self = Self(0xffffff);

    /// Red, green and blue, from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        self.bytes().map(|channel| f64::from(channel) / 255.0)
    }

    pub(super) fn bytes(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// The squared distance in RGB.
    pub(super) fn distance(self, other: Self) -> u32 {
        self.bytes()
            .into_iter()
            .zip(other.bytes())
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    }

    /// From a pixel of cairo's `Rgb24`.
    pub(super) fn from_pixel(pixel: [u8; 4]) -> Self {
        Self(u32::from_ne_bytes(pixel) & Self::WHITE.0)
    }

    pub(super) fn argb(self) -> u32 {
        self.0 | !Self::WHITE.0
    }

    /// This colour with `percent` percent of `other` in it.
    pub(super) const fn mix(self, other: Self, percent: u32) -> Self {
        let (mut mixed, mut shift) = (0, 0);
        while shift < 24 {
            let (own, others) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            mixed |= ((own * (100 - percent) + others * percent) / 100) << shift;
            shift += 8;
        }
        Self(mixed)
    }
}

/// The colours of one kind of object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ColourSet {
    pub fill: Colour,
    /// Outlines and undersides.
    pub shade: Colour,
    /// Patterns and highlights.
    pub accent: Colour,
}

/// All the colours of a theme, and the skins and the fruit to use them on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub appearance: Appearance,
    /// The background around the board.
    pub backdrop: Colour,
    pub(super) floor: [Colour; 2],
    /// How dark shadows are, from 0 to 1.
    pub(super) shadow: f64,
    pub(super) wall: ColourSet,
    pub(super) rubble: ColourSet,
    pub(super) skins: [ColourSet; Skin::ALL.len()],
    pub(super) ghost: ColourSet,
    pub(super) food: ColourSet,
    pub(super) poison: ColourSet,
    pub(super) bonus: ColourSet,
    pub(super) leaf: Colour,
    pub(super) portals: [Colour; 5],
    pub(super) route: Colour,
    /// The whites of eyes, teeth and highlights.
    pub(super) light: Colour,
    /// Pupils, and the insides of mouths and portals.
    pub(super) dark: Colour,
}

impl Palette {
    #[must_use]
    pub const fn with(&self, appearance: Appearance) -> Self {
        Self { appearance, ..*self }
    }

    /// A ghost has none.
    pub(super) fn skin(&self, id: SnakeId) -> Option<Skin> {
        let SnakeId::Playing(index) = id else { return None };
        self.appearance.skins.get(usize::from(index)).copied()
    }

    pub(super) fn snake(&self, id: SnakeId) -> ColourSet {
        self.skin(id).map_or(self.ghost, |skin| self.skins[skin as usize])
    }

    /// Floor on which no food falls.
    pub(super) const fn barren_floor(&self) -> Colour {
        self.floor[0].mix(self.wall.fill, 18)
    }

    /// With no letter, that of a random warp.
    pub(super) fn portal(&self, letter: Option<Letter>) -> Colour {
        letter.map_or(self.rubble.fill, |letter| self.portals[letter.index() % self.portals.len()])
    }

    pub(super) fn item(&self, item: Item) -> ColourSet {
        match item {
            Item::Food => self.food,
            Item::Bonus => self.bonus,
            Item::Poison => self.poison,
        }
    }
}

const fn colours(fill: u32, shade: u32, accent: u32) -> ColourSet {
    ColourSet { fill: Colour(fill), shade: Colour(shade), accent: Colour(accent) }
}

const fn portals([a, b, c, d, e]: [u32; 5]) -> [Colour; 5] {
    [Colour(a), Colour(b), Colour(c), Colour(d), Colour(e)]
}

pub(super) static DAY: Palette = Palette {
    appearance: Appearance::DEFAULT,
    backdrop: Colour(0xf4f8ec),
    floor: [Colour(0xdff0bc), Colour(0xd5eaad)],
    shadow: 0.16,
    wall: colours(0x4a8250, 0x32613c, 0x629a62),
    rubble: colours(0x7a746c, 0x57524c, 0xa8a299),
    skins: [
        colours(0x2f6fe8, 0x1c48ad, 0x9fd0ff),
        colours(0xcc5208, 0x8f3503, 0xffd79a),
        colours(0x8a3fd1, 0x5b2396, 0xe9ccff),
        colours(0x08807c, 0x045452, 0x9df2dc),
        colours(0xd12f80, 0x8f1a55, 0xffcfe4),
        colours(0x3b4252, 0x1d212b, 0xf5d45e),
        colours(0x9a5a24, 0x643710, 0xffe3ea),
        colours(0x41801a, 0x275209, 0xf4ffc9),
    ],
    ghost: colours(0xf2f6ff, 0x1c2a55, 0xffffff),
    food: colours(0xe5302e, 0xad1a22, 0xffb3a3),
    poison: colours(0x6d2a9c, 0x41135f, 0xdcf78a),
    bonus: colours(0xad6800, 0x7a4700, 0xffc928),
    leaf: Colour(0x2b8a35),
    portals: portals([0x8d4be0, 0x0a80ad, 0xcc5208, 0xd12f80, 0x0a8564]),
    route: Colour(0x4473c9),
    light: Colour::WHITE,
    dark: Colour(0x171a33),
};

pub(super) static NIGHT: Palette = Palette {
    appearance: Appearance::DEFAULT,
    backdrop: Colour(0x161d21),
    floor: [Colour(0x1f2c31), Colour(0x243339)],
    shadow: 0.3,
    wall: colours(0x53868f, 0x35595f, 0x6fa3ab),
    rubble: colours(0x948d84, 0x655f58, 0xc2bbb1),
    skins: [
        colours(0x45cf7c, 0x1f8f55, 0xdcffb0),
        colours(0xffa23e, 0xc06a14, 0x6e3000),
        colours(0xae88ff, 0x7651cc, 0xf6efff),
        colours(0x45b8f5, 0x1f7db5, 0x0a3a5e),
        colours(0xf772b0, 0xb83f7a, 0xffeaf4),
        colours(0xe6e9ef, 0x9aa2b3, 0x363d4d),
        colours(0xf2d64b, 0xad921a, 0xb3122e),
        colours(0x3fd6c6, 0x1a8f86, 0x06332f),
    ],
    ghost: colours(0x4a6490, 0xdfeaff, 0xffffff),
    food: colours(0xff5449, 0xc42d31, 0xffc7ba),
    poison: colours(0xb565f0, 0x7d36b5, 0x23103a),
    bonus: colours(0xf0a818, 0xb87400, 0xffdd55),
    leaf: Colour(0x74d158),
    portals: portals([0xae88ff, 0x45b8f5, 0xffa23e, 0xf772b0, 0x3fd6b4]),
    route: Colour(0x4fa57a),
    light: Colour::WHITE,
    dark: Colour(0x0e1320),
};

pub(super) static DESERT: Palette = Palette {
    backdrop: Colour(0xfcf3e2),
    floor: [Colour(0xf9e7c0), Colour(0xf4deb0)],
    wall: colours(0xb5623a, 0x8a4326, 0xcc7d52),
    skins: {
        let [blue, orange, violet, _, pink, slate, brown, green] = DAY.skins;
        [colours(0x0b8573, 0x05574d, 0xffe08a), orange, violet, blue, pink, slate, brown, green]
    },
    route: Colour(0x2a8573),
    ..DAY
};

pub(super) static NEON: Palette = Palette {
    backdrop: Colour(0x0d0820),
    floor: [Colour(0x190f38), Colour(0x1f1444)],
    shadow: 0.4,
    wall: colours(0x7a55f0, 0x4c2fb0, 0x9c80ff),
    skins: {
        let [green, orange, violet, _, pink, white, yellow, _] = NIGHT.skins;
        let (cyan, blue) =
            (colours(0x22e0f0, 0x0e8fb8, 0x1a3f9e), colours(0x4d7dff, 0x2748b8, 0xffffff));
        [cyan, orange, violet, green, pink, white, yellow, blue]
    },
    food: colours(0xff3d8b, 0xc01866, 0xffc2dc),
    poison: colours(0xa6e22e, 0x64960f, 0x190f38),
    leaf: Colour(0x3df0b0),
    route: Colour(0x2f93b8),
    ..NIGHT
};

pub(super) static LCD: Palette =
    Palette { shadow: 0.14, ..monochrome(Colour(0x1f2817), [Colour(0xb4c68e), Colour(0xadc086)]) };

pub(super) static CONTRAST_DAY: Palette = Palette {
    skins: [
        colours(0x0030c0, 0x000000, 0xffffff),
        colours(0x9c3a00, 0x000000, 0xffffff),
        colours(0x6410b0, 0x000000, 0xffffff),
        colours(0x005c48, 0x000000, 0xffffff),
        colours(0xa80060, 0x000000, 0xffffff),
        colours(0x202020, 0x000000, 0xffffff),
        colours(0x5c4000, 0x000000, 0xffffff),
        colours(0x00506e, 0x000000, 0xffffff),
    ],
    food: colours(0xd00000, 0x700000, 0xffffff),
    bonus: colours(0x000000, 0x000000, 0xffd000),
    ..monochrome(Colour::BLACK, [Colour::WHITE, Colour(0xf2f2f2)])
};

pub(super) static CONTRAST_NIGHT: Palette = Palette {
    skins: [
        colours(0xffe800, 0xffffff, 0x000000),
        colours(0x30e0ff, 0xffffff, 0x000000),
        colours(0xff9cf0, 0xffffff, 0x000000),
        colours(0x60ff70, 0xffffff, 0x000000),
        colours(0xffa850, 0xffffff, 0x000000),
        colours(0xd8d8d8, 0xffffff, 0x000000),
        colours(0xc0a8ff, 0xffffff, 0x000000),
        colours(0x88b0ff, 0xffffff, 0x000000),
    ],
    food: colours(0xff6058, 0xff6058, 0xffffff),
    bonus: colours(0xffffff, 0xffffff, 0xffd000),
    light: Colour::WHITE,
    dark: Colour::BLACK,
    ..monochrome(Colour::WHITE, [Colour::BLACK, Colour(0x141414)])
};

const fn monochrome(dark: Colour, floor: [Colour; 2]) -> Palette {
    let plain = ColourSet { fill: dark, shade: dark, accent: floor[0] };
    let soft = dark.mix(floor[0], 22);
    Palette {
        appearance: Appearance::DEFAULT,
        backdrop: floor[0],
        floor,
        shadow: 0.0,
        wall: ColourSet { fill: soft, shade: dark, accent: dark.mix(floor[0], 40) },
        rubble: ColourSet { fill: soft, ..plain },
        skins: [plain; _],
        ghost: ColourSet { fill: floor[0], shade: dark, accent: dark },
        food: plain,
        poison: plain,
        bonus: plain,
        leaf: dark,
        portals: [soft; 5],
        route: soft,
        light: floor[0],
        dark,
    }
}

impl Theme {
    /// Its colours on a desktop with the given style.
    pub fn palette(self, dark: bool, high_contrast: bool) -> &'static Palette {
        match self {
            Self::System if high_contrast => Self::Contrast.palette(dark, true),
            Self::System if dark => &NIGHT,
            Self::System => &DAY,
            Self::Desert => &DESERT,
            Self::Neon => &NEON,
            Self::Lcd => &LCD,
            Self::Contrast if dark => &CONTRAST_NIGHT,
            Self::Contrast => &CONTRAST_DAY,
        }
    }
}

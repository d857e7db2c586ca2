//! The themes, skins and foods by name, which files store and the painter has art for.

use crate::game::{Lineup, named_enum};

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
    /// Whether it is dark on a light desktop too.
    pub const fn is_always_dark(self) -> bool {
        matches!(self, Self::Neon)
    }
}

named_enum! {
    /// A snake's pattern, and with it a colour in each theme.
    #[derive(Default)]
    Skin {
        #[default]
        Diamonds = "diamonds",
        Bands = "bands",
        Spots = "spots",
        Stripe = "stripe",
        Chevrons = "chevrons",
        Rings = "rings",
        Hearts = "hearts",
        Crosses = "crosses",
    }
}

named_enum! {
    /// How food looks.
    #[derive(Default)]
    Fruit {
        #[default]
        Apple = "apple",
        Cherries = "cherries",
        Strawberry = "strawberry",
        Watermelon = "watermelon",
    }
}

/// How the snakes and the food of one game look, in any theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// By snake. No two are the same.
    pub skins: [Skin; Lineup::MAX_SNAKES],
    pub fruit: Fruit,
}

impl Appearance {
    pub const DEFAULT: Self = Self {
        skins: *Skin::ALL.first_chunk().expect("there is a skin for each snake"),
        fruit: Fruit::Apple,
    };

    /// Each snake gets the skin that is wanted for it, unless an earlier one has that.
    /// The others get skins that nobody wants.
    pub fn new(wanted: &[Option<Skin>], fruit: Fruit) -> Self {
        let mut spare = Skin::ALL.into_iter().filter(|&skin| !wanted.contains(&Some(skin)));
        let skins = std::array::from_fn(|snake| {
            let own = wanted.get(snake).filter(|own| !wanted[..snake].contains(own));
            own.copied().flatten().or_else(|| spare.next()).unwrap_or_default()
        });
        Self { skins, fruit }
    }
}

#[cfg(test)]
mod tests {
    use super::Skin::*;
    use super::*;

    #[test]
    fn no_two_snakes_get_the_same_skin() {
        let wanted = [Some(Bands), None, Some(Bands), Some(Diamonds)];
        let skins = Appearance::new(&wanted, Fruit::Apple).skins;
        assert_eq!(skins, [Bands, Spots, Stripe, Diamonds, Chevrons, Rings]);
        assert_eq!(Appearance::new(&[], Fruit::Apple), Appearance::DEFAULT);
    }
}

use super::{Cell, Edges, named_enum};

named_enum! {
    /// A named set of rules. The engine reads its preset and never its name.
    #[derive(Default)]
    Mode {
        #[default]
        Classic = "classic",
        Meadow = "meadow",
        Rush = "rush",
        Feast = "feast",
        Endless = "endless",
        /// Its board, speed and twists come from the date: see [`Rules::daily`](super::Rules::daily).
        Daily = "daily",
    }
}

/// How the steps get shorter as the snake eats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Acceleration {
    pub millis_per_food: u32,
    pub min_millis: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Preset {
    /// `None` fills the window.
    pub sides: Option<(usize, usize)>,
    pub edges: Edges,
    /// The head of a lone snake; `None` is the centre.
    pub start: Option<Cell>,
    pub length: usize,
    pub millis: u16,
    pub acceleration: Option<Acceleration>,
    pub foods: u8,
    pub restarts_after_bite: bool,
}

const CLASSIC: Preset = Preset {
    sides: Some((20, 16)),
    edges: Edges::Solid,
    start: None,
    length: 3,
    millis: 130,
    acceleration: None,
    foods: 1,
    restarts_after_bite: false,
};

const FEAST: Preset = Preset {
    sides: Some((40, 40)),
    start: Some(Cell::new(0, 0)),
    length: 1,
    millis: 100,
    foods: 10,
    ..CLASSIC
};

impl Mode {
    pub(super) const fn preset(self) -> Preset {
        match self {
            Self::Classic | Self::Daily => CLASSIC,
            Self::Meadow => Preset { sides: Some((40, 40)), length: 6, millis: 200, ..CLASSIC },
            Self::Rush => Preset {
                sides: Some((16, 16)),
                start: Some(Cell::new(5, 5)),
                length: 2,
                millis: 250,
                acceleration: Some(Acceleration { millis_per_food: 5, min_millis: 80 }),
                ..CLASSIC
            },
            Self::Feast => FEAST,
            Self::Endless => Preset {
                sides: None,
                edges: Edges::Wrap,
                millis: 60,
                foods: 1,
                restarts_after_bite: true,
                ..FEAST
            },
        }
    }
}

//! Marks: the drawing commands of a cell. A cell is redrawn when they change, so
//! each holds everything that its drawing depends on, and nothing else.

use std::f64::consts::FRAC_PI_2;

use super::geometry::{Point, point};
use crate::game::{Direction, Item, Letter, Light};

/// The length over which a long snake's tail narrows, in cells.
pub const TAPER: f64 = 1.7;
pub const GHOST_OPACITY: f64 = 0.6;
/// Food fits inside the ring of its tunnel.
pub const TUNNEL_FOOD_SCALE: f64 = 0.75;
const LOOSE_SKIN_OPACITY: f64 = 0.6;

/// An 8.8 fixed-point number, which unlike a float can be hashed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed(i16);

impl Fixed {
    pub const ONE: Self = Self(256);

    pub fn get(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl From<f64> for Fixed {
    fn from(value: f64) -> Self {
        Self((value * f64::from(Self::ONE.0)).round() as i16)
    }
}

/// The sides on which a wall, a portal or a shed skin continues into the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JoinedSides(u8);

impl JoinedSides {
    pub fn new(joined: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().map(|side| u8::from(joined(side)) << side as u8).sum())
    }

    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SnakeId {
    /// By its index in the position.
    Playing(u8),
    Ghost,
}

/// How a snake passes through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyShape {
    pub id: SnakeId,
    pub to_head: Direction,
    pub to_tail: Direction,
    pub swallowed: bool,
    /// The body comes out of a one-way portal, a warp or a tunnel here.
    pub emerges: bool,
    /// It goes into a tunnel here, on the side of the head.
    pub dives: bool,
}

/// The part of a snake in one cell. Distances run from the cell's centre towards the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyMark {
    pub shape: BodyShape,
    /// The centre of the head, or 1 if it is further on.
    pub front: Fixed,
    /// The end of the tail, clamped once it is too far behind to show.
    pub tip: Fixed,
    /// The length over which the tail narrows.
    pub taper: Fixed,
    pub opacity: Fixed,
    pub head: Option<Head>,
}

impl BodyMark {
    /// A part of the body far from both ends.
    pub fn middle(shape: BodyShape) -> Self {
        Self {
            shape,
            front: Fixed::ONE,
            tip: (-TAPER - 1.0).into(),
            taper: TAPER.into(),
            opacity: if shape.id == SnakeId::Ghost { GHOST_OPACITY.into() } else { Fixed::ONE },
            head: None,
        }
    }
}

/// The position, from the cell's centre, the angle and the scale of a head, a mouse or a particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose([Fixed; 4]);

impl Pose {
    pub const CENTRED: Self = Self([Fixed(0), Fixed(0), Fixed(0), Fixed::ONE]);

    pub fn new(at: Point, angle: f64, scale: f64) -> Self {
        // In quarter turns, so that right angles are exact.
        Self([at.x, at.y, angle / FRAC_PI_2, scale].map(Fixed::from))
    }

    pub fn get(self) -> (Point, f64, f64) {
        let [x, y, quarter_turns, scale] = self.0.map(Fixed::get);
        (point(x, y), quarter_turns * FRAC_PI_2, scale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Head {
    pub pose: Pose,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: Fixed,
}

/// Eyes and mouth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceMark {
    pub id: SnakeId,
    pub pose: Pose,
    pub eyes: Eyes,
    /// How far the mouth is open, from 0 to 1.
    pub mouth: Fixed,
    pub opacity: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Eyes {
    /// At this angle from straight ahead.
    Looking(Fixed),
    Crossed,
    Happy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Particle {
    Juice(Item),
    Dust,
    Star,
    /// The number chooses its colour.
    Confetti(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Floor {
        odd: bool,
    },
    /// The shadow of the wall in the cell above.
    Shadow(JoinedSides),
    Wall(JoinedSides),
    /// Floor that no snake can reach.
    Unreachable,
    /// Floor on which no food falls.
    Barren,
    /// With no letter, it is a random warp. A block of 2×2 shares one `large` glyph.
    Portal {
        letter: Option<Letter>,
        joins: JoinedSides,
        large: bool,
    },
    Exit(Letter),
    /// The route through this cell. `to` is `None` in its last cell.
    Route {
        from: Direction,
        to: Option<Direction>,
    },
    Rubble,
    /// Shed skin. A `loose` one still lies on the snake, which shows through it.
    Skin {
        joins: JoinedSides,
        loose: bool,
    },
    Item {
        item: Item,
        scale: Fixed,
    },
    /// Food, with the mice twist.
    Mouse(Pose),
    /// Under a food. The two ends of a tunnel have one number.
    Tunnel(u8),
    /// The ring round a bonus, with the fraction of its time that is left.
    Countdown(Fixed),
    Body(BodyMark),
    Face(FaceMark),
    /// Covers the cut end of a body that emerges or dives in this cell.
    ExitRing {
        side: Direction,
        opacity: Fixed,
    },
    Particle(Particle, Pose),
    /// The cell that a snake has run into.
    Crash,
    Mistake(Direction),
    FreeDirection(Direction),
    /// The night over a cell, from none of it to all.
    Darkness(Fixed),
}

impl Mark {
    pub fn darkness(light: Light) -> Option<Self> {
        let opacity = match light {
            Light::Full => return None,
            Light::Dim => 0.25,
            Light::Faint => 0.55,
            Light::Remembered => 0.7,
            Light::Dark => 1.0,
        };
        Some(Self::Darkness(opacity.into()))
    }

    /// Higher layers cover lower ones. Translucent snakes lie under the items.
    pub fn layer(&self) -> u8 {
        match self {
            Self::Floor { .. } | Self::Unreachable | Self::Shadow(_) | Self::Wall(_) => 0,
            Self::Barren | Self::Portal { .. } | Self::Exit(_) | Self::Route { .. } => 0,
            Self::Body(BodyMark { opacity: Fixed::ONE, .. })
            | Self::Face(FaceMark { opacity: Fixed::ONE, .. })
            | Self::ExitRing { opacity: Fixed::ONE, .. } => 3,
            Self::Body(_) | Self::Face(_) | Self::ExitRing { .. } => 1,
            Self::Skin { loose: true, .. } => 4,
            Self::Skin { .. } | Self::Rubble | Self::Item { .. } | Self::Countdown(_) => 2,
            Self::Tunnel(_) => 0,
            Self::Mouse(_) => 2,
            Self::Particle(Particle::Juice(_), _) => 2,
            Self::Particle(..) | Self::Crash | Self::Mistake(_) | Self::FreeDirection(_) => 4,
            Self::Darkness(_) => 5,
        }
    }

    pub fn opacity(&self) -> f64 {
        match *self {
            Self::Body(BodyMark { opacity, .. })
            | Self::Face(FaceMark { opacity, .. })
            | Self::ExitRing { opacity, .. } => opacity.get(),
            Self::Skin { loose: true, .. } => LOOSE_SKIN_OPACITY,
            _ => 1.0,
        }
    }

    /// The rings to draw over this mark, if it is a body that emerges or dives here.
    pub fn exit_rings(&self) -> [Option<Self>; 2] {
        let &Self::Body(BodyMark { shape, opacity, .. }) = self else { return [None; 2] };
        [(shape.emerges, shape.to_tail), (shape.dives, shape.to_head)]
            .map(|(is_cut, side)| is_cut.then_some(Self::ExitRing { side, opacity }))
    }
}

//! What there is to see in a cell. Marks hold all that their drawing depends on,
//! and no more, since equal marks share one drawing.

use super::point::{Point, point};
use crate::game::{Direction, Item, Letter};

/// A number in steps too fine to see, which unlike a float can be hashed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fine(i16);

impl Fine {
    pub const ONE: Self = Self(256);

    pub fn get(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl From<f64> for Fine {
    fn from(value: f64) -> Self {
        Self((value * f64::from(Self::ONE.0)).round() as i16)
    }
}

/// A place, from the centre of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset(Fine, Fine);

impl Offset {
    pub fn get(self) -> Point {
        point(self.0.get(), self.1.get())
    }
}

impl From<Point> for Offset {
    fn from(place: Point) -> Self {
        Self(place.x.into(), place.y.into())
    }
}

/// The sides on which a block goes on into the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Joins(u8);

impl Joins {
    pub fn new(joined: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().map(|side| u8::from(joined(side)) << side as u8).sum())
    }

    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }
}

/// What never changes in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fixture {
    Wall(Joins),
    /// Ground that cannot be reached.
    Sealed,
    /// With no letter, it is a random warp. A block of 2×2 shares one `large` sign.
    Portal {
        letter: Option<Letter>,
        joins: Joins,
        large: bool,
    },
    Exit(Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skin {
    Snake(u8),
    Ghost,
}

/// The way of a snake through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub skin: Skin,
    pub to_head: Direction,
    pub to_tail: Direction,
    pub swallowed: bool,
    /// The body comes out of the ground here, from a one-way portal or a warp.
    pub surfaces: bool,
}

/// One cell's worth of snake. Places count along the body from the cell's centre, headwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub link: Link,
    /// The centre of the head, or 1 if it is further on.
    pub front: Fine,
    /// The end of the tail, or anywhere far enough behind.
    pub tip: Fine,
    /// The length over which the tail narrows.
    pub taper: Fine,
    pub opacity: Fine,
    pub glides: bool,
    pub head: Option<Head>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub at: Offset,
    pub angle: Fine,
    pub scale: Fine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Head {
    pub pose: Pose,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: Fine,
}

/// What lies on a head. It is a mark of its own, so that one drawing of a head serves every expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visage {
    pub skin: Skin,
    pub pose: Pose,
    pub eyes: Eyes,
    /// How far the mouth is open, from 0 to 1.
    pub mouth: Fine,
    pub opacity: Fine,
    pub glides: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Eyes {
    /// At this angle from straight ahead.
    Looking(Fine),
    Dazed,
    Happy,
}

/// A speck of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spark {
    Juice(Item),
    Star,
    /// The number chooses its colour.
    Confetti(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Floor {
        odd: bool,
    },
    /// What the wall in the cell above casts.
    Shadow(Joins),
    Fixture(Fixture),
    /// A stretch of the route. It goes `to` no side where it ends.
    Route {
        from: Direction,
        to: Option<Direction>,
    },
    Rubble,
    Item {
        item: Item,
        scale: Fine,
    },
    /// The ring round a bonus, and the part of its time that is left.
    Countdown(Fine),
    Snake(Piece),
    Face(Visage),
    /// Where a body comes out of the ground.
    Hoop {
        side: Direction,
        opacity: Fine,
    },
    Spark {
        spark: Spark,
        at: Offset,
        radius: Fine,
        angle: Fine,
    },
}

impl Mark {
    /// Higher layers cover lower ones.
    pub fn layer(&self) -> u8 {
        match self {
            Self::Floor { .. } | Self::Shadow(_) | Self::Fixture(_) | Self::Route { .. } => 0,
            Self::Rubble | Self::Item { .. } | Self::Countdown(_) => 2,
            Self::Spark { spark: Spark::Juice(_), .. } => 2,
            Self::Snake(Piece { opacity, .. })
            | Self::Face(Visage { opacity, .. })
            | Self::Hoop { opacity, .. } => {
                if *opacity == Fine::ONE {
                    3
                } else {
                    1
                }
            }
            Self::Spark { .. } => 4,
        }
    }

    /// Whether it is on show for one frame, in motion.
    pub fn glides(&self) -> bool {
        match *self {
            Self::Snake(Piece { glides, .. }) | Self::Face(Visage { glides, .. }) => glides,
            Self::Item { scale, .. } => scale != Fine::ONE,
            Self::Spark { .. } => true,
            _ => false,
        }
    }

    /// What goes over this mark, if it is of a body that comes out of the ground.
    pub fn hoop(&self) -> Option<Self> {
        let &Self::Snake(Piece { link, opacity, .. }) = self else { return None };
        link.surfaces.then_some(Self::Hoop { side: link.to_tail, opacity })
    }
}

//! What a cell can hold, and what that does to a snake.
//!
//! The matches here have no wildcard arms, so a new kind must answer each question.

use super::{Cell, Size};

/// The cause of a snake's death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A wall, rubble or shed skin.
    Wall,
    Edge,
    Itself,
    OtherSnake(u8),
    Poison,
}

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Food,
    Bonus,
    Poison,
}

impl Item {
    /// Whether eating it lengthens a snake. Otherwise it shortens it.
    pub const fn grows_snake(self) -> bool {
        match self {
            Self::Food | Self::Bonus => true,
            Self::Poison => false,
        }
    }
}

/// What a cell holds now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Free,
    /// A wall, a portal, or ground that cannot be reached.
    NotFloor,
    Rubble,
    /// A wall for a while: see [`Position::shed_skin`](super::Position::shed_skin).
    ShedSkin,
    Item(Item),
    /// `serial` stays the same while the snake lies here: see [`Snake::index_of`].
    Snake {
        snake: u8,
        serial: u16,
    },
}

impl Content {
    /// Whether it blocks the cell for the rest of the round.
    pub const fn is_obstacle(self) -> bool {
        match self {
            Self::NotFloor | Self::Rubble => true,
            Self::Free | Self::ShedSkin | Self::Item(_) | Self::Snake { .. } => false,
        }
    }

    /// What a snake that enters the cell eats.
    pub const fn item(self) -> Option<Item> {
        match self {
            Self::Item(item) => Some(item),
            Self::Free | Self::NotFloor | Self::Rubble | Self::ShedSkin | Self::Snake { .. } => {
                None
            }
        }
    }

    /// The snake that lies in the cell, and the serial number of its segment there.
    pub const fn segment(self) -> Option<(usize, u16)> {
        match self {
            Self::Snake { snake, serial } => Some((snake as usize, serial)),
            Self::Free | Self::NotFloor | Self::Rubble | Self::ShedSkin | Self::Item(_) => None,
        }
    }

    /// How it kills a snake of this length. Whether a body does depends on the other moves.
    pub const fn crash(self, length: usize) -> Option<Crash> {
        match self {
            Self::NotFloor | Self::Rubble | Self::ShedSkin => Some(Crash::Wall),
            Self::Item(Item::Poison) if length == 1 => Some(Crash::Poison),
            Self::Item(Item::Food | Item::Bonus | Item::Poison) => None,
            Self::Free | Self::Snake { .. } => None,
        }
    }
}

/// The fruit of the bonus twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    /// The steps in which it can still be eaten, at least 1.
    pub steps_left: u32,
    pub lifetime: u32,
}

impl Bonus {
    pub const MAX_POINTS: u32 = 5;
    const MIN_LIFETIME: u32 = 20;

    /// It lasts long enough to cross a board of this size.
    pub(super) fn new(cell: Cell, size: Size) -> Self {
        let lifetime = (u32::from(size.width()) + u32::from(size.height())).max(Self::MIN_LIFETIME);
        Self { cell, steps_left: lifetime, lifetime }
    }

    /// What it scores if eaten in the next step.
    pub const fn points(self) -> u32 {
        (Self::MAX_POINTS * self.steps_left).div_ceil(self.lifetime)
    }
}

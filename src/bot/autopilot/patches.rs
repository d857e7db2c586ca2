//! Patches: the 2×2 cells around each corner of the grid.

use super::roads::{Spot, Table};
use super::streets::Layout;
use crate::game::{Cell, Direction, Size};

/// What the streets do in a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// They run round it the way they run round the board.
    Block,
    /// They run round it the other way.
    Eddy,
    /// Two cells lead to the other two.
    Crossing,
    /// Half a crossing, cut off by the edge.
    WallCrossing,
    WallEddy,
}

pub const KINDS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    number: u16,
    pub kind: Kind,
}

impl Patch {
    pub fn number(self) -> usize {
        self.number.into()
    }
}

/// The patches of a board.
#[derive(Debug)]
pub struct Patches {
    /// The four that each cell belongs to, clockwise from the top left.
    pub around: Table<[Patch; 4]>,
    /// By number.
    pub kinds: Vec<Kind>,
}

impl Patches {
    pub fn new(size: Size, layout: Layout) -> Self {
        let (width, height) = (size.width(), size.height());
        let patch = |x: u8, y: u8| {
            let at_wall = x == 0 || y == 0 || x == width || y == height;
            let kind = match (at_wall, layout.odd_coordinates(x, y)) {
                (true, 1) => Kind::WallCrossing,
                (true, _) => Kind::WallEddy,
                (false, 0) => Kind::Eddy,
                (false, 1) => Kind::Crossing,
                (false, _) => Kind::Block,
            };
            Patch { number: u16::from(y) * (u16::from(width) + 1) + u16::from(x), kind }
        };
        let mut around = Table::filled(size, [patch(0, 0); 4]);
        for cell in size.cells() {
            let Cell { x, y } = cell;
            around[Spot::of(cell, size)] =
                [patch(x, y), patch(x + 1, y), patch(x + 1, y + 1), patch(x, y + 1)];
        }
        let kinds = (0..=height).flat_map(|y| (0..=width).map(move |x| patch(x, y).kind)).collect();
        Self { around, kinds }
    }

    /// The two patches that a head comes upon when it enters `spot`.
    #[inline]
    pub fn ahead(&self, spot: Spot, heading: Direction) -> [Patch; 2] {
        let around = &self.around[spot];
        [around[heading as usize], around[(heading as usize + 1) % 4]]
    }
}

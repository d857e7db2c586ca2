//! Patches: the 2×2 cells around each corner of the grid.

use super::graph::{CellIndex, CellTable};
use super::one_way::OneWayLayout;
use crate::game::{Cell, Direction, Size};

/// What the one-way grid does in a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchKind {
    /// It circles the patch in the same sense as it circles the board.
    Loop,
    /// It circles the patch in the opposite sense.
    ReverseLoop,
    /// Two cells lead to the other two.
    Crossing,
    /// Half a crossing, cut off by the edge.
    EdgeCrossing,
    EdgeLoop,
}

pub const KINDS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    number: u16,
    pub kind: PatchKind,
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
    pub around: CellTable<[Patch; 4]>,
    /// By number.
    pub kinds: Vec<PatchKind>,
}

impl Patches {
    pub fn new(size: Size, layout: OneWayLayout) -> Self {
        let (width, height) = (size.width(), size.height());
        let patch = |x: u8, y: u8| {
            let at_edge = x == 0 || y == 0 || x == width || y == height;
            let kind = match (at_edge, layout.odd_coordinates(x, y)) {
                (true, 1) => PatchKind::EdgeCrossing,
                (true, _) => PatchKind::EdgeLoop,
                (false, 0) => PatchKind::ReverseLoop,
                (false, 1) => PatchKind::Crossing,
                (false, _) => PatchKind::Loop,
            };
            Patch { number: u16::from(y) * (u16::from(width) + 1) + u16::from(x), kind }
        };
        let mut around = CellTable::filled(size, [patch(0, 0); 4]);
        for cell in size.cells() {
            let Cell { x, y } = cell;
            around[CellIndex::of(cell, size)] =
                [patch(x, y), patch(x + 1, y), patch(x + 1, y + 1), patch(x, y + 1)];
        }
        let kinds = (0..=height).flat_map(|y| (0..=width).map(move |x| patch(x, y).kind)).collect();
        Self { around, kinds }
    }

    /// The two patches ahead of a head that enters `cell`.
    #[inline]
    pub fn ahead(&self, cell: CellIndex, heading: Direction) -> [Patch; 2] {
        let around = &self.around[cell];
        [around[heading as usize], around[(heading as usize + 1) % 4]]
    }
}

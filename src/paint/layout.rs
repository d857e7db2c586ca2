//! Where the cells lie, in whole pixels, so that no edge is ever blurred.

use crate::game::{Cell, Size};

/// The frame takes this part of the shorter side, and as much again stays clear around it.
const SIDE_PER_RIM: i32 = 64;
const THINNEST_RIM: i32 = 2;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    /// The smallest area that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

/// A picture of a board: square cells, and a border that holds the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) cell: i32,
    /// The thickness of the frame.
    pub(super) rim: i32,
}

impl Layout {
    /// The largest picture that fits, though a cell is never less than a pixel.
    pub fn fit(size: Size, width: i32, height: i32) -> Self {
        let (rim, width, height) = Self::inside_border(width, height);
        let cell = (width / i32::from(size.width())).min(height / i32::from(size.height()));
        Self { size, cell: cell.max(1), rim }
    }

    /// The largest board whose cells are at least `cell` pixels wide in such a space.
    pub fn cells_that_fit(width: i32, height: i32, cell: i32) -> Size {
        let (_, width, height) = Self::inside_border(width, height);
        let cells = |pixels: i32| usize::try_from(pixels / cell.max(1)).unwrap_or(0);
        Size::clamped(cells(width), cells(height))
    }

    /// The whole picture.
    pub fn area(self) -> Area {
        let side = |cells: u8| i32::from(cells) * self.cell + 2 * self.border();
        Area { x: 0, y: 0, width: side(self.size.width()), height: side(self.size.height()) }
    }

    /// Cuts between cells that leave `least` pixels or more from one to the next, and the
    /// picture's own edges: first across, then down.
    pub fn cuts(self, least: i32) -> [Vec<i32>; 2] {
        let (Area { width, height, .. }, border) = (self.area(), self.border());
        let stride = (least + self.cell - 1) / self.cell * self.cell;
        [width, height].map(|end| {
            let inner = (border + stride..=end - border - stride).step_by(stride as usize);
            [0].into_iter().chain(inner).chain([end]).collect()
        })
    }

    pub(super) fn area_of(self, cell: Cell) -> Area {
        let start = |index: u8| self.border() + i32::from(index) * self.cell;
        Area { x: start(cell.x), y: start(cell.y), width: self.cell, height: self.cell }
    }

    pub(super) fn border(self) -> i32 {
        2 * self.rim
    }

    fn inside_border(width: i32, height: i32) -> (i32, i32, i32) {
        let rim = (width.min(height) / SIDE_PER_RIM).max(THINNEST_RIM);
        (rim, width - 4 * rim, height - 4 * rim)
    }
}

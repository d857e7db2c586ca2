//! Where the cells lie, in whole pixels, so that no edge is ever blurred.

use crate::game::{Cell, Size};

/// The border is 1/64 of the shorter side, with an equal gap outside it.
const SIDE_PER_BORDER: i32 = 64;
const MIN_BORDER: i32 = 2;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The bounding box of both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

/// The geometry of a board's image: square cells, inside a margin that holds the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) cell: i32,
    /// The thickness of the border.
    pub(super) border: i32,
}

impl Layout {
    /// The largest layout that fits, though a cell is never less than a pixel.
    pub fn fit(size: Size, width: i32, height: i32) -> Self {
        let (border, width, height) = Self::inside_margin(width, height);
        let cell = (width / i32::from(size.width())).min(height / i32::from(size.height()));
        Self { size, cell: cell.max(1), border }
    }

    /// The largest board whose cells are at least `cell` pixels wide in such a space.
    pub fn cells_that_fit(width: i32, height: i32, cell: i32) -> Size {
        let (_, width, height) = Self::inside_margin(width, height);
        let cells = |pixels: i32| usize::try_from(pixels / cell.max(1)).unwrap_or(0);
        Size::clamped(cells(width), cells(height))
    }

    /// The whole image, margin included.
    pub fn bounds(self) -> Rect {
        let side = |cells: u8| i32::from(cells) * self.cell + 2 * self.margin();
        Rect { x: 0, y: 0, width: side(self.size.width()), height: side(self.size.height()) }
    }

    /// The x and the y coordinates of a grid whose lines lie between cells, at least
    /// `min_gap` pixels apart. The image's own edges are included.
    pub fn grid_lines(self, min_gap: i32) -> [Vec<i32>; 2] {
        let (Rect { width, height, .. }, margin) = (self.bounds(), self.margin());
        let stride = (min_gap + self.cell - 1) / self.cell * self.cell;
        [width, height].map(|end| {
            let inner = (margin + stride..=end - margin - stride).step_by(stride as usize);
            [0].into_iter().chain(inner).chain([end]).collect()
        })
    }

    pub(super) fn cell_bounds(self, cell: Cell) -> Rect {
        let start = |index: u8| self.margin() + i32::from(index) * self.cell;
        Rect { x: start(cell.x), y: start(cell.y), width: self.cell, height: self.cell }
    }

    pub(super) fn margin(self) -> i32 {
        2 * self.border
    }

    fn inside_margin(width: i32, height: i32) -> (i32, i32, i32) {
        let border = (width.min(height) / SIDE_PER_BORDER).max(MIN_BORDER);
        (border, width - 4 * border, height - 4 * border)
    }
}

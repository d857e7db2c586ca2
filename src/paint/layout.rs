//! Where the cells lie, in whole pixels, so that no edge is ever blurred.

use itertools::Itertools;

use crate::game::{Cell, Size};

/// The border is 1/64 of the shorter side, with an equal gap outside it.
const SIDE_PER_BORDER: i32 = 64;
const MIN_BORDER: i32 = 2;
/// A frame costs GTK time for each tile, changed or not.
const MAX_TILES_PER_SIDE: u8 = 24;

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

    pub fn overlaps(self, other: Self) -> bool {
        let both = self.union(other);
        both.width < self.width + other.width && both.height < self.height + other.height
    }

    /// What is left of it round `inner`: above, below, to the left and to the right.
    pub fn around(self, inner: Self) -> [Self; 4] {
        let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
        [
            Self { height: inner.y - self.y, ..self },
            Self { y: bottom, height: self.y + self.height - bottom, ..self },
            Self { x: self.x, width: inner.x - self.x, ..inner },
            Self { x: right, width: self.x + self.width - right, ..inner },
        ]
    }
}

/// The geometry of a board's image: square cells, inside a margin that holds the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) cell: i32,
    /// The thickness of the border.
    pub(super) border: i32,
    /// The cells along a side of a tile.
    tile: u8,
}

impl Layout {
    /// The largest layout that fits, though a cell is never less than a pixel.
    pub fn fit(size: Size, width: i32, height: i32) -> Self {
        let (border, width, height) = Self::inside_margin(width, height);
        let cell = (width / i32::from(size.width())).min(height / i32::from(size.height()));
        Self { size, cell: cell.max(1), border, tile: 1 }
    }

    /// With tiles of as many cells as make them `min_px` wide, and not too many.
    pub(super) fn with_tiles(self, min_px: u8) -> Self {
        let for_count = self.size.width().max(self.size.height()).div_ceil(MAX_TILES_PER_SIDE);
        let for_size = min_px.div_ceil(self.cell.try_into().unwrap_or(u8::MAX));
        Self { tile: for_count.max(for_size), ..self }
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

    /// The tiles in a row.
    pub fn tile_columns(self) -> usize {
        self.size.width().div_ceil(self.tile).into()
    }

    /// The bounds of the tiles that cover the cells, in reading order.
    pub(super) fn tiles(self) -> impl Iterator<Item = Rect> {
        let spans = move |cells: u8| {
            let last = move |first: u8| first.saturating_add(self.tile).min(cells) - 1;
            (0..cells).step_by(self.tile.into()).map(move |first| [first, last(first)])
        };
        spans(self.size.height()).cartesian_product(spans(self.size.width())).map(move |(y, x)| {
            self.cell_bounds(Cell::new(x[0], y[0])).union(self.cell_bounds(Cell::new(x[1], y[1])))
        })
    }

    /// The index of a cell's tile.
    pub(super) fn tile_of(self, cell: Cell) -> usize {
        usize::from(cell.y / self.tile) * self.tile_columns() + usize::from(cell.x / self.tile)
    }

    /// The four strips round the cells.
    pub(super) fn margins(self) -> [Rect; 4] {
        let last = Cell::new(self.size.width() - 1, self.size.height() - 1);
        self.bounds().around(self.cell_bounds(Cell::new(0, 0)).union(self.cell_bounds(last)))
    }

    pub fn cell_bounds(self, cell: Cell) -> Rect {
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

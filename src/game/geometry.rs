//! Cells, directions and board sizes.

use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;

use super::{Expected, ValueError, named_enum};

/// A square of a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: u8,
    pub x: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The cell's colour on a chequerboard.
    pub const fn is_odd(self) -> bool {
        (self.x ^ self.y) & 1 == 1
    }
}

named_enum! {
    /// A heading on the board, in clockwise order.
    Direction {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
    }
}

impl Direction {
    /// Each one's initial, in the order of [`Direction::ALL`].
    pub const INITIALS: [u8; 4] = *b"URDL";

    pub const fn initial(self) -> char {
        Self::INITIALS[self as usize] as char
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Whether a snake with this heading can turn to `other`.
    pub const fn is_perpendicular_to(self, other: Self) -> bool {
        (self as u8 ^ other as u8) & 1 == 1
    }

    /// The three headings open to a snake with this one, straight on first.
    pub const fn choices(self) -> [Self; 3] {
        [self, self.anticlockwise(), self.clockwise()]
    }

    /// The change in column and row of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

named_enum! {
    /// What a head meets at the edge of the board.
    Edges {
        Solid = "solid",
        Wrap = "wrap",
    }
}

/// The width and height of a board, both within [`Size::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{width}x{height}")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const SIDES: RangeInclusive<u8> = 4..=128;

    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side = |n| u8::try_from(n).ok().filter(|n| Self::SIDES.contains(n));
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// The allowed size that is nearest to the given one.
    pub fn clamped(width: usize, height: usize) -> Self {
        let (least, most) = Self::SIDES.into_inner();
        let side = |n: usize| n.clamp(least.into(), most.into()) as u8;
        Self { width: side(width), height: side(height) }
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The cell beside `cell`, unless a solid edge is there.
    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction, edges: Edges) -> Option<Cell> {
        let along = |at: u8, by: i8, side: u8| match at.wrapping_add_signed(by) {
            next if next < side => Some(next),
            _ if edges == Edges::Solid => None,
            _ => Some(side - 1 - at),
        };
        let (dx, dy) = direction.offset();
        Some(Cell::new(along(cell.x, dx, self.width)?, along(cell.y, dy, self.height)?))
    }

    /// The fewest steps between two cells on an empty board.
    pub fn distance(self, from: Cell, to: Cell, edges: Edges) -> u32 {
        let along = |gap: u8, side: u8| match edges {
            Edges::Solid => u32::from(gap),
            Edges::Wrap => u32::from(gap.min(side - gap)),
        };
        along(from.x.abs_diff(to.x), self.width) + along(from.y.abs_diff(to.y), self.height)
    }
}

impl FromStr for Size {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        text.split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Self::new(w.trim().parse().ok()?, h.trim().parse().ok()?))
            .ok_or_else(|| Expected::Size.error_for(text))
    }
}

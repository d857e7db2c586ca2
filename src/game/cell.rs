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
}

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Box<[T]>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()].into() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The cells in which two grids of one size differ, in reading order.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Cell>
    where
        T: PartialEq,
    {
        let width = usize::from(self.size.width());
        let pairs = self.values.iter().zip(&other.values).enumerate();
        pairs
            .filter(|(_, (own, others))| own != others)
            .map(move |(offset, _)| Cell::new((offset % width) as u8, (offset / width) as u8))
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell));
        usize::from(cell.y) * usize::from(self.size.width()) + usize::from(cell.x)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.offset(cell)]
    }
}

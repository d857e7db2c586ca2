use std::iter;

use super::{Cell, Size};

/// A set of cells, one bit each, that finds its k-th member quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    /// One word a row, with column 0 in the lowest bit.
    rows: Box<[u128]>,
    /// Kept beside the bits so that `iter_from` need not count them.
    row_lengths: Box<[u8]>,
    len: usize,
}

impl CellSet {
    pub fn empty(size: Size) -> Self {
        let height = size.height().into();
        Self { rows: vec![0; height].into(), row_lengths: vec![0; height].into(), len: 0 }
    }

    pub fn from_cells(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::empty(size);
        set.extend(cells);
        set
    }

    /// The cells that are in both of two sets of one size.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        let rows: Box<[_]> = iter::zip(&self.rows, &other.rows).map(|(a, b)| a & b).collect();
        let row_lengths: Box<[_]> = rows.iter().map(|row| row.count_ones() as u8).collect();
        Self { len: row_lengths.iter().copied().map(usize::from).sum(), rows, row_lengths }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    /// Adds a cell, and returns whether it was new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let new = !self.contains(cell);
        self.rows[usize::from(cell.y)] |= 1 << cell.x;
        self.row_lengths[usize::from(cell.y)] += u8::from(new);
        self.len += usize::from(new);
        new
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let present = self.contains(cell);
        self.rows[usize::from(cell.y)] &= !(1 << cell.x);
        self.row_lengths[usize::from(cell.y)] -= u8::from(present);
        self.len -= usize::from(present);
    }

    /// Flood fill: adds `sources` and all that `next` leads to, and returns them, nearest first.
    pub fn flood<I>(&mut self, sources: Vec<Cell>, mut next: impl FnMut(Cell) -> I) -> Vec<Cell>
    where
        I: Iterator<Item = Cell>,
    {
        let mut reached = sources;
        for &source in &reached {
            self.insert(source);
        }
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            reached.extend(next(cell).filter(|&cell| self.insert(cell)));
            done += 1;
        }
        reached
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.iter_from(0)
    }

    /// The members in reading order, after the first `skipped`.
    pub fn iter_from(&self, mut skipped: usize) -> impl Iterator<Item = Cell> {
        let mut first_row = 0;
        for &length in &self.row_lengths {
            let Some(left) = skipped.checked_sub(length.into()) else { break };
            skipped = left;
            first_row += 1;
        }
        (first_row..self.rows.len())
            .flat_map(|y| columns(self.rows[y]).map(move |x| Cell::new(x, y as u8)))
            .skip(skipped)
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| _ = self.insert(cell));
    }
}

fn columns(mut row: u128) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let column = (row != 0).then(|| row.trailing_zeros() as u8)?;
        row &= row - 1;
        Some(column)
    })
}

//! The board as a directed graph of cell indices, and tables and routes over it.

use crate::game::{Cell, Direction, Edges, Size};

/// A cell's number in reading order, from 1. The planner's tables are indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellIndex(u16);

impl CellIndex {
    /// Stands for a missing exit. It is never free, so no loop has to test for it.
    pub const NONE: Self = Self(0);

    pub fn of(cell: Cell, size: Size) -> Self {
        Self(u16::from(cell.y) * u16::from(size.width()) + u16::from(cell.x) + 1)
    }

    pub fn to_cell(self, size: Size) -> Cell {
        let (number, width) = (self.0 - 1, u16::from(size.width()));
        Cell::new((number % width) as u8, (number / width) as u8)
    }

    pub fn get(self) -> usize {
        self.0.into()
    }
}

/// One value for each [`CellIndex`], that for [`CellIndex::NONE`] included.
#[derive(Clone, Debug)]
pub struct CellTable<T>(Box<[T]>);

impl<T: Copy> CellTable<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self(vec![value; size.area() + 1].into())
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().copied()
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }
}

impl<T> std::ops::Index<CellIndex> for CellTable<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellIndex) -> &T {
        &self.0[cell.get()]
    }
}

impl<T> std::ops::IndexMut<CellIndex> for CellTable<T> {
    #[inline]
    fn index_mut(&mut self, cell: CellIndex) -> &mut T {
        &mut self.0[cell.get()]
    }
}

/// The allowed moves. Each cell has up to `DEGREE` entries and as many exits.
#[derive(Debug)]
pub struct MoveGraph<const DEGREE: usize> {
    pub size: Size,
    pub exits: CellTable<[CellIndex; DEGREE]>,
    /// The direction of each exit.
    pub headings: CellTable<[Direction; DEGREE]>,
    pub entries: CellTable<[CellIndex; DEGREE]>,
}

impl<const DEGREE: usize> MoveGraph<DEGREE> {
    pub fn new(size: Size, edges: Edges, allows: impl Fn(Cell, Direction) -> bool) -> Self {
        let empty = CellTable::filled(size, [CellIndex::NONE; DEGREE]);
        let headings = CellTable::filled(size, [Direction::Up; DEGREE]);
        let mut graph = Self { size, exits: empty.clone(), headings, entries: empty };
        for cell in size.cells() {
            for direction in Direction::ALL {
                if let Some(next) = size.neighbour(cell, direction, edges)
                    && allows(cell, direction)
                {
                    graph.connect(CellIndex::of(cell, size), direction, CellIndex::of(next, size));
                }
            }
        }
        graph
    }

    fn connect(&mut self, from: CellIndex, direction: Direction, to: CellIndex) {
        let used = |slots: [_; DEGREE]| slots.iter().filter(|&&at| at != CellIndex::NONE).count();
        let (exit, entry) = (used(self.exits[from]), used(self.entries[to]));
        self.exits[from][exit] = to;
        self.headings[from][exit] = direction;
        self.entries[to][entry] = from;
    }
}

/// A route that can look up where it passes a cell.
#[derive(Debug)]
pub struct IndexedRoute {
    cells: Vec<CellIndex>,
    indices: CellTable<u32>,
}

impl IndexedRoute {
    pub fn empty(size: Size) -> Self {
        Self { cells: Vec::new(), indices: CellTable::filled(size, u32::MAX) }
    }

    pub fn cells(&self) -> &[CellIndex] {
        &self.cells
    }

    /// Where the route last enters `cell`; far past its end if it never does.
    #[inline]
    pub fn index_of(&self, cell: CellIndex) -> u32 {
        self.indices[cell]
    }

    pub fn set(&mut self, cells: &[CellIndex]) {
        for cell in self.cells.drain(..) {
            self.indices[cell] = u32::MAX;
        }
        for (index, &cell) in (0..).zip(cells) {
            self.indices[cell] = index;
        }
        self.cells.extend(cells);
    }
}

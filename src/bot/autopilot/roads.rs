//! The moves that a route may use, as a table.

use crate::game::{Cell, Direction, Edges, Size};

/// A cell's number in reading order, from 1. The planner's tables are indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u16);

impl Spot {
    /// Stands for a missing exit. It is never free, so no loop has to test for it.
    pub const NOWHERE: Self = Self(0);

    pub fn of(cell: Cell, size: Size) -> Self {
        Self(u16::from(cell.y) * u16::from(size.width()) + u16::from(cell.x) + 1)
    }

    pub fn cell(self, size: Size) -> Cell {
        let (number, width) = (self.0 - 1, u16::from(size.width()));
        Cell::new((number % width) as u8, (number / width) as u8)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// One value for each [`Spot`], that for [`Spot::NOWHERE`] included.
#[derive(Clone, Debug)]
pub struct Table<T>(Box<[T]>);

impl<T: Copy> Table<T> {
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

impl<T> std::ops::Index<Spot> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.number()]
    }
}

impl<T> std::ops::IndexMut<Spot> for Table<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.number()]
    }
}

/// A board on which each cell has up to `WAYS` ways in and as many out.
#[derive(Debug)]
pub struct Roads<const WAYS: usize> {
    pub exits: Table<[Spot; WAYS]>,
    /// The direction of each exit.
    pub headings: Table<[Direction; WAYS]>,
    pub entries: Table<[Spot; WAYS]>,
}

impl<const WAYS: usize> Roads<WAYS> {
    pub fn new(size: Size, edges: Edges, allows: impl Fn(Cell, Direction) -> bool) -> Self {
        let nowhere = Table::filled(size, [Spot::NOWHERE; WAYS]);
        let mut roads = Self {
            exits: nowhere.clone(),
            headings: Table::filled(size, [Direction::Up; WAYS]),
            entries: nowhere,
        };
        for cell in size.cells() {
            for direction in Direction::ALL {
                if let Some(next) = size.neighbour(cell, direction, edges)
                    && allows(cell, direction)
                {
                    roads.connect(Spot::of(cell, size), direction, Spot::of(next, size));
                }
            }
        }
        roads
    }

    fn connect(&mut self, from: Spot, direction: Direction, to: Spot) {
        let used = |ways: [Spot; WAYS]| ways.iter().filter(|&&way| way != Spot::NOWHERE).count();
        let (exit, entry) = (used(self.exits[from]), used(self.entries[to]));
        self.exits[from][exit] = to;
        self.headings[from][exit] = direction;
        self.entries[to][entry] = from;
    }
}

/// A route that can look up where it passes a cell.
#[derive(Debug)]
pub struct Route {
    spots: Vec<Spot>,
    indices: Table<u32>,
}

impl Route {
    pub fn empty(size: Size) -> Self {
        Self { spots: Vec::new(), indices: Table::filled(size, u32::MAX) }
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Where the route last enters `spot`; far past its end if it never does.
    #[inline]
    pub fn index_of(&self, spot: Spot) -> u32 {
        self.indices[spot]
    }

    pub fn set(&mut self, spots: &[Spot]) {
        for spot in self.spots.drain(..) {
            self.indices[spot] = u32::MAX;
        }
        for (index, &spot) in (0..).zip(spots) {
            self.indices[spot] = index;
        }
        self.spots.extend(spots);
    }
}

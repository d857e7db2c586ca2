//! The one-way grid: a restriction of moves under which a snake cannot be trapped.
//!
//! Rows alternate left and right, and columns down and up. An odd last row or
//! column is reached by detours from the one before it:
//!
//! ```text
//! ┌─←─┬─←─┬─←─┬─←─┐
//! ↓   ↑   ↓       ↑
//! ├─→─┼─→─┼─→─┬─→─┘
//! ↓   ↑   ↓   ↑
//! ├─←─┼─←─┼─←─┴─←─┐
//! ↓   ↑   ↓       ↑
//! │   ├─→─┤   A─→─┤
//! ↓   ↑   ↓   ↑   ↑
//! └─→─┘   └─→─┴─→─B
//! ```
//!
//! Cells that share an exit share all their exits, and are as many as those exits. So the head
//! finds all its exits taken only if the tail lies in one of them. The corner pair `A` and `B`,
//! which exists when both sides are odd, counts as one cell.

use super::graph::MoveGraph;
use crate::game::{Cell, Direction, Edges, Size, Snake};

/// One of the eight orientations of the one-way grid on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneWayLayout {
    size: Size,
    mirrored: bool,
    upside_down: bool,
    reversed: bool,
}

impl OneWayLayout {
    pub fn canonical(size: Size) -> Self {
        Self { size, mirrored: false, upside_down: false, reversed: false }
    }

    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..8).map(move |bits| Self {
            size,
            reversed: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            upside_down: bits & 4 != 0,
        })
    }

    /// The layout on which most of the snake lies already; this one, if no other is better.
    pub fn best_for(self, snake: &Snake) -> Self {
        if self.off_grid_cells(snake) == 0 {
            return self;
        }
        let rank = |&layout: &Self| (layout.off_grid_cells(snake), layout != self);
        Self::all(self.size).min_by_key(rank).unwrap_or(self)
    }

    /// The cells that the tail must leave before the whole snake lies on the grid.
    pub fn off_grid_cells(self, snake: &Snake) -> usize {
        if snake.length() == 1 {
            let can_continue =
                snake.heading().choices().iter().any(|&to| self.allows(snake.head(), to));
            return usize::from(!can_continue);
        }
        let behind_head = snake.segments().skip(1);
        let on_grid = behind_head.take_while(|segment| self.allows(segment.cell, segment.to_head));
        snake.length() - 1 - on_grid.count()
    }

    pub fn move_graph(self) -> MoveGraph<2> {
        MoveGraph::new(self.size, Edges::Solid, |from, direction| self.allows(from, direction))
    }

    /// How many of the two coordinates of a corner of the grid are odd, in the picture above.
    pub fn odd_coordinates(self, x: u8, y: u8) -> u8 {
        let x = if self.mirrored { self.size.width() - x } else { x };
        let y = if self.upside_down { self.size.height() - y } else { y };
        x % 2 + y % 2
    }

    /// Where `cell` lies in the picture above.
    fn to_canonical(self, cell: Cell) -> Cell {
        Cell::new(
            if self.mirrored { self.size.width() - 1 - cell.x } else { cell.x },
            if self.upside_down { self.size.height() - 1 - cell.y } else { cell.y },
        )
    }

    fn allows(self, from: Cell, direction: Direction) -> bool {
        let Some(to) = self.size.neighbour(from, direction, Edges::Solid) else { return false };
        let (from, to) = if self.reversed { (to, from) } else { (from, to) };
        self.canonical_allows(self.to_canonical(from), self.to_canonical(to))
    }

    fn canonical_allows(self, from: Cell, to: Cell) -> bool {
        let (width, height) = (self.size.width(), self.size.height());
        let (odd_x, odd_y) = (from.x % 2 == 1, from.y % 2 == 1);
        // How far `from` is from the odd last row or column, if there is one.
        let to_odd_row = (height % 2 == 1).then(|| height - 1 - from.y);
        let to_odd_column = (width % 2 == 1).then(|| width - 1 - from.x);
        if from.y == to.y {
            let rightward = to.x > from.x;
            match to_odd_row {
                Some(0) => rightward && (!odd_x || to_odd_column == Some(1)),
                Some(1) => rightward && odd_x,
                _ => rightward == odd_y,
            }
        } else {
            let upward = to.y < from.y;
            match to_odd_column {
                Some(0) => upward && (odd_y || to_odd_row == Some(0)),
                Some(1) => upward && !odd_y,
                _ => upward == odd_x,
            }
        }
    }
}

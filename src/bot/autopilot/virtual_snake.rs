//! A copy of the snake that can try a route and undo it cheaply.

use super::graph::{CellIndex, CellTable, MoveGraph};
use crate::game::Position;

/// Time is counted in steps from the position. A route ends at the first food
/// it meets, so until then the tail leaves one cell in each step.
#[derive(Debug)]
pub struct VirtualSnake {
    area: usize,
    /// The cell behind the tail, then the body from tail to head, then the route.
    cells: Vec<CellIndex>,
    /// The step in which each cell can be entered: its last index in `cells`, or 0.
    free_at: CellTable<u32>,
    /// What `free_at` held before each step of the route.
    overwritten: Vec<u32>,
    pub foods: Vec<CellIndex>,
    pub is_food: CellTable<bool>,
}

impl VirtualSnake {
    pub fn new(position: &Position) -> Self {
        let (size, snake) = (position.board().size(), position.snake(0));
        let index = |cell| CellIndex::of(cell, size);
        let behind = position.board().neighbour(snake.head(), snake.heading().opposite());
        // Only a snake of one cell looks at this one, to keep from reversing.
        let mut cells = vec![behind.map_or(CellIndex::NONE, index)];
        let mut free_at = CellTable::filled(size, 0);
        free_at[CellIndex::NONE] = u32::MAX;
        for cell in snake.cells().rev() {
            free_at[index(cell)] = cells.len() as u32;
            cells.push(index(cell));
        }
        let bonus = position.bonus().map(|bonus| bonus.cell);
        let foods: Vec<_> = position.foods().iter().copied().chain(bonus).map(index).collect();
        let mut is_food = CellTable::filled(size, false);
        for &food in &foods {
            is_food[food] = true;
        }
        Self { area: size.area(), cells, free_at, overwritten: Vec::new(), foods, is_food }
    }

    pub fn free_at(&self) -> &CellTable<u32> {
        &self.free_at
    }

    #[inline]
    pub fn head(&self) -> CellIndex {
        self.cells[self.cells.len() - 1]
    }

    /// The cell that the head came from.
    #[inline]
    pub fn neck(&self) -> CellIndex {
        self.cells[self.cells.len() - 2]
    }

    #[inline]
    pub fn steps(&self) -> u32 {
        self.overwritten.len() as u32
    }

    pub fn route(&self) -> &[CellIndex] {
        &self.cells[self.route_free_at() as usize..]
    }

    /// The step in which the route's first cell is free again.
    pub fn route_free_at(&self) -> u32 {
        (self.cells.len() - self.overwritten.len()) as u32
    }

    #[inline]
    pub fn has_eaten(&self) -> bool {
        self.is_food[self.head()]
    }

    /// The number of cells that the tail has left by the end of the route.
    pub fn tail_steps(&self) -> u32 {
        self.steps() - u32::from(self.has_eaten())
    }

    /// The body at the end of the route, from tail to head.
    pub fn body(&self) -> &[CellIndex] {
        &self.cells[self.tail_steps() as usize + 1..]
    }

    /// The cells that the body leaves free at the end of the route.
    pub fn room(&self) -> usize {
        self.area - self.body().len()
    }

    /// Whether the next step may go to this neighbour of the head, if the last one did not eat.
    #[inline]
    pub fn may_enter(&self, cell: CellIndex) -> bool {
        (self.free_at[cell] <= self.steps() + 1) & (cell != self.neck())
    }

    /// Whether the route ends with the board full or a step to take.
    pub fn can_continue<const DEGREE: usize>(&self, graph: &MoveGraph<DEGREE>) -> bool {
        let is_open = |&exit: &CellIndex| self.free_at[exit] <= self.tail_steps() + 1;
        self.room() == 0 || graph.exits[self.head()].iter().any(is_open)
    }

    #[inline]
    pub fn push(&mut self, cell: CellIndex) {
        let index = self.cells.len() as u32;
        self.overwritten.push(std::mem::replace(&mut self.free_at[cell], index));
        self.cells.push(cell);
    }

    /// Undoes all but the first `steps` steps.
    pub fn rewind(&mut self, steps: u32) {
        let undone = self.overwritten.drain(steps as usize..);
        let cells = self.cells.drain(self.cells.len() - undone.len()..);
        for (cell, free_at) in cells.zip(undone).rev() {
            self.free_at[cell] = free_at;
        }
    }

    pub fn extend(&mut self, cells: &[CellIndex]) {
        cells.iter().for_each(|&cell| self.push(cell));
    }
}

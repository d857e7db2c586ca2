//! The snake's body, and the route that is being tried in front of it.

use super::roads::{Roads, Spot, Table};
use crate::game::{Position, Size};

/// Time is counted in steps from the position. A route ends at the first food
/// it meets, so until then the tail leaves one cell in each step.
#[derive(Debug)]
pub struct Trail {
    size: Size,
    /// The cell behind the tail, then the body from tail to head, then the route.
    spots: Vec<Spot>,
    /// The step in which each cell can be entered: its last index in `spots`, or 0.
    free_at: Table<u32>,
    /// What `free_at` held before each step of the route.
    overwritten: Vec<u32>,
    foods: Vec<Spot>,
    is_food: Table<bool>,
}

impl Trail {
    pub fn new(position: &Position) -> Self {
        let (size, snake) = (position.board().size(), position.snake(0));
        let spot = |cell| Spot::of(cell, size);
        let behind = position.board().neighbour(snake.head(), snake.heading().opposite());
        // Only a snake of one cell looks at this one, to keep from reversing.
        let mut spots = vec![behind.map_or(Spot::NOWHERE, spot)];
        let mut free_at = Table::filled(size, 0);
        free_at[Spot::NOWHERE] = u32::MAX;
        for cell in snake.cells().rev() {
            free_at[spot(cell)] = spots.len() as u32;
            spots.push(spot(cell));
        }
        let bonus = position.bonus().map(|bonus| bonus.cell);
        let foods: Vec<_> = position.foods().iter().copied().chain(bonus).map(spot).collect();
        let mut is_food = Table::filled(size, false);
        for &food in &foods {
            is_food[food] = true;
        }
        Self { size, spots, free_at, overwritten: Vec::new(), foods, is_food }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn foods(&self) -> &[Spot] {
        &self.foods
    }

    pub fn free_at(&self) -> &Table<u32> {
        &self.free_at
    }

    #[inline]
    pub fn head(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    /// The cell that the head came from.
    #[inline]
    pub fn neck(&self) -> Spot {
        self.spots[self.spots.len() - 2]
    }

    #[inline]
    pub fn steps(&self) -> u32 {
        self.overwritten.len() as u32
    }

    pub fn route(&self) -> &[Spot] {
        &self.spots[self.route_free_at() as usize..]
    }

    /// The step in which the route's first cell is free again.
    pub fn route_free_at(&self) -> u32 {
        (self.spots.len() - self.overwritten.len()) as u32
    }

    #[inline]
    pub fn has_eaten(&self) -> bool {
        self.is_food(self.head())
    }

    #[inline]
    pub fn is_food(&self, spot: Spot) -> bool {
        self.is_food[spot]
    }

    /// The number of cells that the tail has left by the end of the route.
    pub fn shed(&self) -> u32 {
        self.steps() - u32::from(self.has_eaten())
    }

    /// The body at the end of the route, from tail to head.
    pub fn body(&self) -> &[Spot] {
        &self.spots[self.shed() as usize + 1..]
    }

    /// The cells that the body leaves free at the end of the route.
    pub fn room(&self) -> usize {
        self.size.area() - self.body().len()
    }

    /// Whether the next step may go to this neighbour of the head, if the last one did not eat.
    #[inline]
    pub fn may_enter(&self, spot: Spot) -> bool {
        (self.free_at[spot] <= self.steps() + 1) & (spot != self.neck())
    }

    /// Whether the route ends with the board full or a step to take.
    pub fn can_go_on<const WAYS: usize>(&self, roads: &Roads<WAYS>) -> bool {
        let is_open = |&exit: &Spot| self.free_at[exit] <= self.shed() + 1;
        self.room() == 0 || roads.exits[self.head()].iter().any(is_open)
    }

    #[inline]
    pub fn push(&mut self, spot: Spot) {
        let index = self.spots.len() as u32;
        self.overwritten.push(std::mem::replace(&mut self.free_at[spot], index));
        self.spots.push(spot);
    }

    /// Takes back all but the first `steps` steps.
    pub fn rewind(&mut self, steps: u32) {
        let undone = self.overwritten.drain(steps as usize..);
        let spots = self.spots.drain(self.spots.len() - undone.len()..);
        for (spot, free_at) in spots.zip(undone).rev() {
            self.free_at[spot] = free_at;
        }
    }

    pub fn extend(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&spot| self.push(spot));
    }
}

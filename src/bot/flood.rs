//! Spreading over the board from one head or several, nearest cells first.
//!
//! A flood knows portals and wrapping edges, and enters a body's cell if the
//! tail will have left it by then. Rubble, poison and random warps stop it.

use crate::game::{Board, Cell, CellSet, Destination, Direction, Grid, Item, Position};

/// Where each step on a board leads, worked out once.
#[derive(Clone, Debug)]
pub struct Exits {
    /// By direction. A blocked step leads to the cell itself, which a flood has always closed.
    next: Grid<[Cell; 4]>,
    beside_warp: CellSet,
}

impl Exits {
    pub fn new(board: &Board) -> Self {
        let mut next = Grid::filled(board.size(), [Cell::new(0, 0); 4]);
        let mut beside_warp = CellSet::empty(board.size());
        for cell in board.floor().iter() {
            for direction in Direction::ALL {
                let destination = board.step(cell, direction);
                next[cell][direction as usize] = destination.cell().unwrap_or(cell);
                if destination == Destination::RandomWarp {
                    beside_warp.insert(cell);
                }
            }
        }
        Self { next, beside_warp }
    }
}

/// A cell, and the snake that gets there first.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub cell: Cell,
    pub steps: u16,
    pub snake: u8,
    /// The last step of the way here, and the number of the visit that it began from.
    heading: Direction,
    from: u16,
}

/// Directions to follow, the first at the end.
pub type Route = Vec<Direction>;

/// Yields the heads, and then every cell that they can reach.
#[derive(Debug)]
pub struct Flood<'a> {
    exits: &'a Exits,
    position: &'a Position,
    /// The first step in which a head may enter.
    opens: Grid<u16>,
    visits: Vec<Visit>,
    yielded: usize,
}

impl<'a> Flood<'a> {
    const CLOSED: u16 = u16::MAX;
    /// Enough for most floods never to move their queue.
    const USUAL_VISITS: usize = 512;

    /// A cell that two of `snakes` reach in the same step goes to the one named first.
    pub fn new(exits: &'a Exits, position: &'a Position, snakes: &[usize]) -> Self {
        let mut opens = Grid::filled(position.board().size(), 0);
        for snake in position.snakes().iter().filter(|snake| snake.is_alive()) {
            for (cell, step) in snake.cells().rev().zip(1..) {
                opens[cell] = step;
            }
            // No neck keeps a very short snake from turning back, but the rules do.
            let behind = exits.next[snake.head()][snake.heading().opposite() as usize];
            opens[behind] = opens[behind].max(2);
        }
        for cell in position.hazards() {
            opens[cell] = Self::CLOSED;
        }
        let mut visits = Vec::with_capacity(Self::USUAL_VISITS);
        for &snake in snakes {
            let (cell, heading) = (position.snake(snake).head(), position.snake(snake).heading());
            opens[cell] = Self::CLOSED;
            visits.push(Visit { cell, steps: 0, snake: snake as u8, heading, from: 0 });
        }
        Self { exits, position, opens, visits, yielded: 0 }
    }

    /// Keeps the flood out of a cell in its first step.
    pub fn shun(&mut self, cell: Cell) {
        self.opens[cell] = self.opens[cell].max(2);
    }

    /// Sets the first step in which a head may enter a cell.
    pub fn open_at(&mut self, cell: Cell, step: u16) {
        self.opens[cell] = step;
    }

    pub fn close(&mut self, cell: Cell) {
        self.opens[cell] = Self::CLOSED;
    }

    /// The cells that have been reached and not yet yielded.
    pub fn frontier(&self) -> &[Visit] {
        &self.visits[self.yielded..]
    }

    /// Whether a snake grows in the visited cell.
    #[inline]
    pub fn feeds(position: &Position, visit: Visit) -> bool {
        position.content(visit.cell).item().is_some_and(|item| match item {
            Item::Bonus => {
                position.bonus().is_some_and(|bonus| u32::from(visit.steps) <= bonus.steps_left)
            }
            Item::Food | Item::Poison => item.grows_snake(),
        })
    }

    /// The way to the nearest meal that `snake` gets to first.
    /// Where no snake can reach any, the way into a random warp.
    pub fn route_to_meal(&mut self, snake: usize) -> Option<Route> {
        let position = self.position;
        let is_own = |visit: &Visit| usize::from(visit.snake) == snake;
        let mut any_meal = false;
        let meals = self.by_ref().filter(|&visit| Self::feeds(position, visit));
        if let Some(meal) = meals.inspect(|_| any_meal = true).find(is_own) {
            return Some(self.route_to(meal));
        }
        if any_meal { None } else { self.route_to_warp(snake) }
    }

    /// The way into the nearest random warp that `snake` has come to.
    pub fn route_to_warp(&self, snake: usize) -> Option<Route> {
        let (position, exits) = (self.position, self.exits);
        if exits.beside_warp.is_empty() {
            return None;
        }
        let is_own = |visit: &Visit| usize::from(visit.snake) == snake;
        let brinks = self.visits.iter().filter(|visit| exits.beside_warp.contains(visit.cell));
        brinks.copied().filter(is_own).find_map(|brink| {
            let warps =
                |&way: &_| position.board().step(brink.cell, way) == Destination::RandomWarp;
            let last = brink.heading.choices().into_iter().find(warps)?;
            Some([last].into_iter().chain(self.route_to(brink)).collect())
        })
    }

    /// The way to whichever of the cells that `snake` has reached is nearest to `goal` as the crow flies.
    pub fn route_towards(&self, snake: usize, goal: Cell) -> Option<Route> {
        let own = self.visits.iter().filter(|visit| usize::from(visit.snake) == snake);
        let nearest = own.min_by_key(|visit| self.position.board().distance(visit.cell, goal))?;
        Some(self.route_to(*nearest))
    }

    pub fn route_to(&self, end: Visit) -> Route {
        std::iter::successors(Some(end), |visit| Some(self.visits[usize::from(visit.from)]))
            .take(end.steps.into())
            .map(|visit| visit.heading)
            .collect()
    }
}

impl Iterator for Flood<'_> {
    type Item = Visit;

    #[inline(always)]
    fn next(&mut self) -> Option<Visit> {
        let visit = *self.visits.get(self.yielded)?;
        let (steps, from) = (visit.steps + 1, self.yielded as u16);
        self.yielded += 1;
        let next = self.exits.next[visit.cell];
        for heading in Direction::ALL {
            let cell = next[heading as usize];
            let opens = &mut self.opens[cell];
            // Behind a one-way portal's exit lies a cell that is new, but no snake turns back.
            if *opens <= steps && heading != visit.heading.opposite() {
                *opens = Self::CLOSED;
                self.visits.push(Visit { cell, steps, snake: visit.snake, heading, from });
            }
        }
        Some(visit)
    }
}

//! Breadth-first search from one head or several.
//!
//! It follows portals and wrapping edges, and enters a body's cell if the tail will have left it by
//! then, and shed skin if that will have crumbled. Other hazards and random warps stop it.

use crate::game::{Adjacency, Cell, Destination, Direction, Grid, Item, Position};

/// A cell, and the snake that gets there first.
#[derive(Clone, Copy, Debug)]
pub struct BfsNode {
    pub cell: Cell,
    pub steps: u16,
    pub snake: u8,
    /// The last step of the route here.
    heading: Direction,
    /// The index of the node that it was reached from.
    parent: u16,
}

/// A stack of directions: the first step is the last element.
pub type Route = Vec<Direction>;

/// Yields the heads, and then every cell that they can reach.
#[derive(Debug)]
pub struct Bfs<'a> {
    adjacency: &'a Adjacency,
    pub position: &'a Position,
    /// The first step in which a head may enter.
    opens_at: Grid<u16>,
    nodes: Vec<BfsNode>,
    yielded: usize,
}

impl<'a> Bfs<'a> {
    const CLOSED: u16 = u16::MAX;
    /// Enough for most searches never to reallocate their queue.
    const QUEUE_CAPACITY: usize = 512;

    /// A cell that two of `snakes` reach in the same step goes to the one named first.
    pub fn new(position: &'a Position, snakes: &[usize]) -> Self {
        let adjacency = position.board().adjacency();
        let mut opens_at = Grid::filled(position.board().size(), 0);
        for snake in position.snakes().iter().filter(|snake| snake.is_alive()) {
            for (cell, step) in snake.cells().rev().zip(1..) {
                opens_at[cell] = step;
            }
            // A very short snake has no neck in the way, but still may not reverse.
            let behind = adjacency.next[snake.head()][snake.heading().opposite() as usize];
            opens_at[behind] = opens_at[behind].max(2);
        }
        for cell in position.hazards() {
            opens_at[cell] = Self::CLOSED;
        }
        for shed in position.shed_skin() {
            let step = shed.crumbles_at - position.steps() + 1;
            opens_at[shed.segment.cell] = step.try_into().unwrap_or(Self::CLOSED);
        }
        let mut nodes = Vec::with_capacity(Self::QUEUE_CAPACITY);
        for &snake in snakes {
            let (cell, heading) = (position.snake(snake).head(), position.snake(snake).heading());
            opens_at[cell] = Self::CLOSED;
            nodes.push(BfsNode { cell, steps: 0, snake: snake as u8, heading, parent: 0 });
        }
        Self { adjacency, position, opens_at, nodes, yielded: 0 }
    }

    /// Keeps the search out of a cell in its first step.
    pub fn close_first_step(&mut self, cell: Cell) {
        self.opens_at[cell] = self.opens_at[cell].max(2);
    }

    /// Sets the first step in which a head may enter a cell.
    pub fn open_at(&mut self, cell: Cell, step: u16) {
        self.opens_at[cell] = step;
    }

    pub fn close(&mut self, cell: Cell) {
        self.opens_at[cell] = Self::CLOSED;
    }

    /// The cells that have been yielded, nearest first.
    pub fn visited(&self) -> &[BfsNode] {
        &self.nodes[..self.yielded]
    }

    /// The cells that have been reached and not yet yielded.
    pub fn frontier(&self) -> &[BfsNode] {
        &self.nodes[self.yielded..]
    }

    /// Whether a snake grows in the visited cell.
    #[inline]
    pub fn is_meal(position: &Position, node: BfsNode) -> bool {
        position.content(node.cell).item().is_some_and(|item| match item {
            Item::Bonus => {
                position.bonus().is_some_and(|bonus| u32::from(node.steps) <= bonus.steps_left)
            }
            Item::Food | Item::Poison => item.grows_snake(),
        })
    }

    /// The route to the nearest meal that `snake` gets to first. If no snake can reach any, the
    /// route into a random warp.
    pub fn route_to_meal(&mut self, snake: usize) -> Option<Route> {
        let position = self.position;
        let is_own = |node: &BfsNode| usize::from(node.snake) == snake;
        let mut any_meal = false;
        let meals = self.by_ref().filter(|&node| Self::is_meal(position, node));
        if let Some(meal) = meals.inspect(|_| any_meal = true).find(is_own) {
            return Some(self.route_to(meal));
        }
        if any_meal { None } else { self.route_to_warp(snake) }
    }

    /// The route into the nearest random warp that `snake` has reached.
    pub fn route_to_warp(&self, snake: usize) -> Option<Route> {
        let (position, adjacency) = (self.position, self.adjacency);
        if adjacency.beside_warp.is_empty() {
            return None;
        }
        let is_own = |node: &BfsNode| usize::from(node.snake) == snake;
        let candidates = self.nodes.iter().filter(|node| adjacency.beside_warp.contains(node.cell));
        candidates.copied().filter(is_own).find_map(|node| {
            let warps = |&direction: &_| {
                position.board().step(node.cell, direction) == Destination::RandomWarp
            };
            let last = node.heading.choices().into_iter().find(warps)?;
            Some([last].into_iter().chain(self.route_to(node)).collect())
        })
    }

    /// The route to whichever cell reached by `snake` is at the least distance from `goal`.
    pub fn route_towards(&self, snake: usize, goal: Cell) -> Option<Route> {
        let own = self.nodes.iter().filter(|node| usize::from(node.snake) == snake);
        let nearest = own.min_by_key(|node| self.position.board().distance(node.cell, goal))?;
        Some(self.route_to(*nearest))
    }

    pub fn route_to(&self, end: BfsNode) -> Route {
        std::iter::successors(Some(end), |node| Some(self.nodes[usize::from(node.parent)]))
            .take(end.steps.into())
            .map(|node| node.heading)
            .collect()
    }
}

impl Iterator for Bfs<'_> {
    type Item = BfsNode;

    #[inline(always)]
    fn next(&mut self) -> Option<BfsNode> {
        let node = *self.nodes.get(self.yielded)?;
        let (steps, parent) = (node.steps + 1, self.yielded as u16);
        self.yielded += 1;
        let next = self.adjacency.next[node.cell];
        for heading in Direction::ALL {
            let cell = next[heading as usize];
            let opens_at = &mut self.opens_at[cell];
            // The cell behind a one-way portal's exit is unvisited, but a snake cannot reverse.
            if *opens_at <= steps && heading != node.heading.opposite() {
                *opens_at = Self::CLOSED;
                self.nodes.push(BfsNode { cell, steps, snake: node.snake, heading, parent });
            }
        }
        Some(node)
    }
}

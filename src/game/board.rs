use std::sync::{Arc, OnceLock};

use super::level::PortalLink;
use super::{Cell, CellSet, Direction, Edges, Grid, Level, Rules, Size, Start, Tile};

/// Where one step leads, ignoring snakes, items and rubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Cell(Cell),
    /// Into a random warp.
    RandomWarp,
    /// Into a wall or a solid edge.
    Blocked,
}

impl Destination {
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::RandomWarp | Self::Blocked => None,
        }
    }
}

/// Where each step on a board leads, precomputed for searches.
#[derive(Debug)]
pub struct Adjacency {
    /// By direction. A blocked step leads to the cell itself, which a search has already closed.
    pub next: Grid<[Cell; 4]>,
    pub beside_warp: CellSet,
}

/// The part of a game that never changes: a level, its edges and its floor.
#[derive(Debug)]
pub struct Board {
    level: Arc<Level>,
    edges: Edges,
    starts: Vec<Start>,
    floor: CellSet,
    fit: CellSet,
    fertile: CellSet,
    pub(super) fertile_cells: Vec<Cell>,
    adjacency: OnceLock<Adjacency>,
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        let (snakes, size) = (rules.lineup.snakes(), rules.size());
        let level = match rules.level() {
            Some(level) => Arc::clone(level),
            None if snakes > 1 => Arc::new(Level::open(size, versus_starts(snakes, size))),
            None => Arc::new(Level::open(size, vec![solo_start(rules.mode.preset().start, size)])),
        };
        let mut floor = CellSet::empty(size);
        let mut board = Self {
            starts: level.starts.iter().copied().take(snakes).collect(),
            level,
            edges: rules.edges,
            floor: floor.clone(),
            fit: floor.clone(),
            fertile: floor.clone(),
            fertile_cells: Vec::new(),
            adjacency: OnceLock::new(),
        };
        let heads = board.starts.iter().map(|start| start.head).collect();
        floor.flood(heads, |cell| board.exits(cell));
        board.fit.extend(floor.iter().filter(|cell| !board.level.unfit.contains(cell)));
        board.fertile_cells = floor.iter().filter(|&cell| board.level.is_fertile(cell)).collect();
        board.fertile.extend(board.fertile_cells.iter().copied());
        board.floor = floor;
        board
    }

    pub fn size(&self) -> Size {
        self.level.size()
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.level.tiles[cell]
    }

    /// One for each snake.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// The cells that can be reached from the starts, bodies aside.
    pub fn floor(&self) -> &CellSet {
        &self.floor
    }

    /// The floor on which food falls, and so do the things of the twists.
    pub fn fertile(&self) -> &CellSet {
        &self.fertile
    }

    /// The floor that is not marked as unfit. It includes what is merely barren.
    pub fn fit(&self) -> &CellSet {
        &self.fit
    }

    /// Whether there are no walls and no portals.
    pub fn is_open(&self) -> bool {
        self.floor.len() == self.size().area()
    }

    /// The cell beside `cell`, with no regard to walls or portals.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.size().neighbour(cell, direction, self.edges)
    }

    /// The fewest steps between two cells, with no regard to walls or portals.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        self.size().distance(from, to, self.edges)
    }

    #[inline(always)]
    pub fn step(&self, from: Cell, direction: Direction) -> Destination {
        let Some(next) = self.neighbour(from, direction) else { return Destination::Blocked };
        match self.tile(next) {
            Tile::Floor | Tile::Barren | Tile::Exit(_) => Destination::Cell(next),
            Tile::Wall => Destination::Blocked,
            Tile::Warp => Destination::RandomWarp,
            Tile::Portal(_) => {
                self.portal_exit(next, direction).map_or(Destination::Blocked, Destination::Cell)
            }
        }
    }

    /// The cells that one step from `cell` is sure to reach.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'_> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction).cell())
    }

    /// Built on first use, as only the bots need it.
    pub fn adjacency(&self) -> &Adjacency {
        self.adjacency.get_or_init(|| {
            let mut next = Grid::filled(self.size(), [Cell::new(0, 0); 4]);
            let mut beside_warp = CellSet::empty(self.size());
            for cell in self.floor.iter() {
                let destinations = Direction::ALL.map(|direction| self.step(cell, direction));
                next[cell] = destinations.map(|destination| destination.cell().unwrap_or(cell));
                if destinations.contains(&Destination::RandomWarp) {
                    beside_warp.insert(cell);
                }
            }
            Adjacency { next, beside_warp }
        })
    }

    #[cold]
    fn portal_exit(&self, entrance: Cell, direction: Direction) -> Option<Cell> {
        match *self.level.links.get(&entrance)? {
            PortalLink::Exit(cell) => Some(cell),
            // The paired block may run right round a wrapping board, hence the bound.
            PortalLink::Pair(pair) => {
                std::iter::successors(Some(pair), |&cell| self.neighbour(cell, direction))
                    .take(usize::from(*Size::SIDES.end()) + 1)
                    .find(|&cell| self.tile(cell) != self.tile(pair))
                    .filter(|&cell| self.tile(cell).is_ground())
            }
        }
    }
}

/// A lone snake's start, moved to the middle where it would lie outside or face the edge.
fn solo_start(head: Option<Cell>, size: Size) -> Start {
    let Cell { x, y } = head.unwrap_or(size.centre());
    let x = if x + 1 < size.width() { x } else { size.centre().x };
    let y = if y < size.height() { y } else { size.centre().y };
    Start { head: Cell::new(x, y), heading: Direction::Right }
}

/// Starts in pairs, each the other rotated by 180°, so that neither side is favoured.
fn versus_starts(snakes: usize, size: Size) -> Vec<Start> {
    let (width, height) = (size.width(), size.height());
    let pairs = snakes.div_ceil(2);
    let x = (width - 1) / 4;
    let starts = (0..pairs).flat_map(|pair| {
        let y = ((4 * pair + 1) * usize::from(height) / (4 * pairs)) as u8;
        [
            Start { head: Cell::new(x, y), heading: Direction::Right },
            Start { head: Cell::new(width - 1 - x, height - 1 - y), heading: Direction::Left },
        ]
    });
    starts.take(snakes).collect()
}

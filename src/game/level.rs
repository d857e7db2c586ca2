mod portal;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::sync::Arc;

use derive_more::Deref;
pub use portal::Letter;
pub(super) use portal::PortalLink;

use super::{Cell, CellSet, Direction, Edges, FoodCount, Grid, Size, Twists};

/// What a level has in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    /// Floor on which the level's author wants no food.
    Barren,
    Wall,
    /// An entrance. It leads to the exit with its letter, or else just past its pair: a second
    /// block of the same letter and shape. No snake ever lies on it.
    Portal(Letter),
    /// Floor on which a one-way portal comes out.
    Exit(Letter),
    /// An entrance that leads to a random free cell with room ahead.
    Warp,
}

impl Tile {
    /// Whether a snake can lie here.
    pub const fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Barren | Self::Exit(_))
    }
}

/// The head and heading with which a snake begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

/// The most steps that earn two and three stars. Reaching the goal earns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct StarLimits {
    pub two: u32,
    pub three: u32,
}

impl StarLimits {
    pub fn check(self) -> Result<Self, LevelError> {
        if self.three <= self.two { Ok(self) } else { Err(LevelError::BadStars) }
    }
}

/// A level as a file describes it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelDraft {
    pub name: String,
    pub tiles: Grid<Tile>,
    /// In the order in which snakes take them.
    pub starts: Vec<Start>,
    pub edges: Edges,
    pub foods: FoodCount,
    pub twists: Twists,
    pub goal: Option<NonZeroU32>,
    pub stars: Option<StarLimits>,
    /// The cells on which food would be fatal, as [`Rules::for_new_game`](super::Rules::for_new_game)
    /// marked them for one run. They depend on its rules, and do not make the level another.
    pub unfit: BTreeSet<Cell>,
}

impl LevelDraft {
    /// An unnamed level with solid edges, one food and no goal.
    pub fn new(tiles: Grid<Tile>, starts: Vec<Start>) -> Self {
        Self {
            name: String::new(),
            tiles,
            starts,
            edges: Edges::Solid,
            foods: FoodCount::ONE,
            twists: Twists::NONE,
            goal: None,
            stars: None,
            unfit: BTreeSet::new(),
        }
    }
}

/// Why a draft cannot be played, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    NoStart,
    /// Off the board, not on the floor, or shared with another start.
    BlockedStart(Cell),
    /// A portal with neither a pair nor an exit, or an exit with no portal.
    UnpairedLetter(Letter, Cell),
    /// A third block, a second exit, or two blocks and an exit.
    OverusedLetter(Letter, Cell),
    /// The two blocks of a portal differ in shape.
    UnequalPair(Letter, Cell),
    /// One star limit alone, or a looser one for three stars than for two.
    BadStars,
}

/// A checked level. It dereferences to its draft.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deref)]
pub struct Level {
    #[deref]
    draft: LevelDraft,
    pub(super) links: BTreeMap<Cell, PortalLink>,
}

impl Level {
    pub fn new(draft: LevelDraft) -> Result<Self, LevelError> {
        if draft.starts.is_empty() {
            return Err(LevelError::NoStart);
        }
        draft.stars.map(StarLimits::check).transpose()?;
        let size = draft.tiles.size();
        let mut heads = CellSet::empty(size);
        for &Start { head, .. } in &draft.starts {
            if !(size.contains(head) && draft.tiles[head] == Tile::Floor && heads.insert(head)) {
                return Err(LevelError::BlockedStart(head));
            }
        }
        Ok(Self { links: portal::link(&draft.tiles)?, draft })
    }

    pub(super) fn open(size: Size, starts: Vec<Start>) -> Self {
        let draft = LevelDraft::new(Grid::filled(size, Tile::Floor), starts);
        Self { draft, links: BTreeMap::new() }
    }

    #[must_use]
    pub fn named(self, name: String) -> Self {
        Self { draft: LevelDraft { name, ..self.draft }, ..self }
    }

    /// This level with these cells, and no others, marked as unfit for food.
    pub fn marked(self: &Arc<Self>, unfit: BTreeSet<Cell>) -> Arc<Self> {
        if self.unfit == unfit {
            return Arc::clone(self);
        }
        let draft = LevelDraft { unfit, ..self.draft.clone() };
        Arc::new(Self { draft, links: self.links.clone() })
    }

    /// The level as its author drew it.
    pub fn unmarked(self: &Arc<Self>) -> Arc<Self> {
        self.marked(BTreeSet::new())
    }

    /// Whether food may fall on a cell of ground.
    pub fn is_fertile(&self, cell: Cell) -> bool {
        self.tiles[cell] != Tile::Barren && !self.unfit.contains(&cell)
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn walls(&self) -> usize {
        self.tiles.iter().filter(|&(_, &tile)| tile == Tile::Wall).count()
    }

    /// More foods or other edges would make the star limits mean nothing.
    pub fn has_own(&self, foods: FoodCount, edges: Edges) -> bool {
        (foods, edges) == (self.foods, self.edges)
    }

    /// The stars earned by winning in so many steps.
    pub fn stars_for(&self, steps: u32) -> u8 {
        let within = |limit| u8::from(steps <= limit);
        1 + self.stars.map_or(0, |limits| within(limits.two) + within(limits.three))
    }
}

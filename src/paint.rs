//! Cairo drawing of a game at a moment between two steps. No widgets, and no text.
//!
//! Each cell is drawn independently, from a short list of marks (drawing commands).
//! A snake is one body mark per cell, so edges and portals need no special case.
//!
//! ```text
//! Scene ─▶ DisplayList: the marks of each cell ─▶ art: primitives ─▶ sprites ─▶ Canvas: tiles
//! ```
//!
//! Equal marks give equal pixels. So a [`Canvas`] redraws only the cells whose marks
//! have changed, from cached sprites: a frame costs the same at any
//! length of snake, and a partial redraw cannot leave stale pixels.

mod art;
mod canvas;
mod display_list;
mod effects;
mod export;
mod geometry;
mod layout;
mod mark;
mod palette;
mod pen;
mod preview;
mod primitive;
mod sample;
mod snake;
mod sprite;
mod sprite_cache;
#[cfg(test)]
mod tests;
mod tile;

use std::sync::Arc;

pub use canvas::Canvas;
pub use effects::VisualEffects;
pub use export::{ExportError, ExportFormat, MAX_ANIMATION_TIME, export};
pub use layout::{Layout, Rect};
pub use palette::{Colour, Palette};
pub use preview::still;
pub use sample::Sample;
pub use tile::Tile;

use crate::game::{Cell, Direction, Lineup, Position};

/// All that is to be drawn at one moment. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Arc<Position>,
    /// From 0, with the snakes in their previous cells, to 1, in their present ones.
    pub progress: f64,
    /// Each snake's queued turn, which its eyes show at once.
    pub gaze: [Option<Direction>; Lineup::MAX_SNAKES],
    /// The run being raced. It is interpolated while it is at the same step as `position`.
    pub ghost: Option<Arc<Position>>,
    /// The cells that the first snake is to visit, in order.
    pub route: Arc<[Cell]>,
    /// The first snake's move from here that lost the run.
    pub mistake: Option<Direction>,
    /// Whether arrows show where the first snake can go.
    pub shows_free_directions: bool,
    /// Each time that this rises, the first snake's head bumps against what stops it.
    pub nudges: u32,
}

impl Scene {
    /// A position at rest.
    pub fn still(position: Arc<Position>) -> Self {
        Self {
            position,
            progress: 1.0,
            gaze: Default::default(),
            ghost: None,
            route: Arc::default(),
            mistake: None,
            shows_free_directions: false,
            nudges: 0,
        }
    }

    /// Whether the two have the same static marks.
    fn is_same_step(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.position, &other.position)
            && self.ghost.as_ref().map(Arc::as_ptr) == other.ghost.as_ref().map(Arc::as_ptr)
            && (Arc::ptr_eq(&self.route, &other.route) || self.route == other.route)
    }

    /// Whether the two are moments of one run.
    fn is_same_run(&self, other: &Self) -> bool {
        std::ptr::eq(self.position.board(), other.position.board())
    }
}

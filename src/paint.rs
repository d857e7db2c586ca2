//! Cairo drawing of a game at a moment between two steps. No widgets, and no text.
//!
//! Every cell is drawn by itself, from a short list of marks that says all
//! there is to see in it. A snake is so many pieces that meet at the cells'
//! sides, which is why it passes edges and portals with no special case.
//!
//! ```text
//! Scene ─▶ Sheet: the marks of each cell ─▶ art: marks into cairo paths ─▶ Canvas: pixels
//! ```
//!
//! Equal marks give equal pixels. So a [`Canvas`] redraws only the cells whose
//! marks have changed, from drawings that it has kept where it can: a frame costs
//! the same at any length of snake, and a partial redraw cannot leave a trail.

mod art;
mod canvas;
mod colour;
mod effects;
mod export;
mod face;
mod layout;
mod mark;
mod palette;
mod pen;
mod pixels;
mod point;
mod preview;
mod scene;
mod sheet;
mod sprites;
mod terrain;
#[cfg(test)]
mod tests;
mod trail;

pub use canvas::Canvas;
pub use colour::Colour;
pub use effects::Effects;
pub use export::{ExportError, ExportFormat, MAX_ANIMATION_TIME, export};
pub use layout::{Area, Layout};
pub use palette::Palette;
pub use preview::{snake_badge, still};
pub use scene::Scene;

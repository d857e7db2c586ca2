//! Cairo drawing of a game at a moment between two steps. No widgets, and no text.
//!
//! Each cell is drawn independently, from a short list of marks (drawing commands).
//! A snake is one body mark per cell, so edges and portals need no special case.
//!
//! ```text
//! Scene ─▶ DisplayList: the marks of each cell ─▶ art: marks into cairo paths ─▶ Canvas: pixels
//! ```
//!
//! Equal marks give equal pixels. So a [`Canvas`] redraws only the cells whose marks
//! have changed, from cached sprites where it can: a frame costs the same at any
//! length of snake, and a partial redraw cannot leave stale pixels.

mod art;
mod canvas;
mod colour;
mod display_list;
mod effects;
mod export;
mod face;
mod geometry;
mod layout;
mod mark;
mod palette;
mod pen;
mod pixels;
mod preview;
mod scene;
mod snake;
mod sprite_cache;
mod terrain;
#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use colour::Colour;
pub use effects::VisualEffects;
pub use export::{ExportError, ExportFormat, MAX_ANIMATION_TIME, export};
pub use layout::{Layout, Rect};
pub use palette::Palette;
pub use preview::{snake_badge, still};
pub use scene::Scene;

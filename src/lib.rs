//! Coil, a Snake game for the Linux desktop. `docs/architecture.md` shows how the parts fit.

pub mod bot;
pub mod cli;
pub mod game;
pub mod paint;
pub mod store;
pub mod ui;
pub mod words;

//! Coil, a Snake game for the Linux desktop. `docs/architecture.md` shows how the parts fit.

pub mod app;
pub mod bot;
pub mod cli;
pub mod control;
pub mod game;
pub mod i18n;
pub mod labels;
pub mod paint;
pub mod play;
pub mod store;
pub mod terminal;
pub mod theme;
pub mod ui;

pub const APP_ID: &str = "org.coilgame.Coil";

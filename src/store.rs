//! The files: settings, scores, runs, replays and levels.

pub mod level;
pub mod text;

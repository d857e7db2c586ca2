//! The files: settings, scores, runs, replays and levels.

pub mod text;

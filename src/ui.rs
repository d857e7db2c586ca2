//! The window, its dialogs and its input devices.

pub mod board;

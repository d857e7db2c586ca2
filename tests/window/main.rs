//! End-to-end tests: the real program on a private X server or compositor, with real keys,
//! read through the accessibility bus. Any GTK warning or critical fails a test.
//!
//! `COIL_TEST_TOOLKIT=PREFIX` runs the program against the GTK and libadwaita in that prefix.

#![expect(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod autopilot;
mod continuing;
mod dialogs;
mod endurance;
mod files;
mod gamepad;
mod harness;
mod idle;
mod keys;
mod levels;
mod loading;
mod players;
mod playing;
mod renderer;
mod replays;
mod rewinding;
mod screen;
mod wayland;

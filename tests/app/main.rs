//! What the application decides, tested with no window: the state machine, a real store
//! in a temporary folder, and a clock that the test sets.

#![expect(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod autopilot;
mod choosing;
mod daily;
mod descriptions;
mod driver;
mod gentle;
mod high_scores;
mod idle;
mod keys;
mod launches;
mod levels;
mod loading;
mod matches;
mod model;
mod players;
mod replies;
mod rewinding;
mod runs;

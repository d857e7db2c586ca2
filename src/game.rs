//! The rules of Snake, with no toolkit, clock, file or translation in them.
//!
//! A [`Game`] is a [`Position`], which is all that a player sees, plus the seed that places food.
//! Bots and the painter get only the position, which reports the last step as [`StepEvent`]s. A
//! [`Record`] of rules, seed and turns is enough to replay any run, so what a step does is part of
//! the replay format and must never change.
//!
//! Input is parsed once into checked types ([`Size`], [`Speed`], [`Level`], …), so the engine has
//! no errors of its own.
//!
//! ```
//! use coil::game::{Cell, Direction, Game, Mode, Rules, Seed};
//!
//! let mut game = Game::new(Rules::of(Mode::Classic), Seed(7));
//! game.steer(0, Direction::Up);
//! game.step();
//! assert_eq!(game.position().snake(0).head(), Cell::new(10, 7));
//! ```

mod blocks;
mod board;
mod cell_set;
mod checkpoints;
mod content;
mod daily;
mod engine;
mod event;
mod fairness;
mod geometry;
mod ghost;
mod grid;
mod level;
mod lineup;
mod medal;
mod mode;
mod overrides;
#[cfg(test)]
pub(crate) mod picture;
mod playback;
mod player_name;
mod position;
mod record;
mod review;
mod rng;
mod rules;
mod run;
mod snake;
mod speed;
#[cfg(test)]
mod tests;
mod twist;
mod value;

pub use board::{Adjacency, Board, Destination};
pub use cell_set::CellSet;
pub use checkpoints::Checkpoints;
pub use content::{Bonus, Content, Crash, Item};
pub use daily::{Day, LocalTime};
pub use engine::Game;
pub use event::StepEvent;
pub use fairness::LevelReport;
pub use geometry::{Cell, Direction, Edges, Size};
pub use ghost::Ghost;
pub use grid::Grid;
pub use level::{Letter, Level, LevelDraft, LevelError, StarLimits, Start, Tile};
pub use lineup::{Lineup, Strength};
pub use medal::Medal;
pub use mode::Mode;
pub use overrides::{Overrides, Scope, Selection};
pub use playback::Playback;
pub use player_name::PlayerName;
pub use position::{Light, Outcome, Position, ShedSegment, Status, Tally, Tunnel};
pub use record::{Assistance, Record, RecordError, Turn};
pub use review::{LastChance, Review};
pub use rng::{Seed, SeededRng, Stream};
pub use rules::{Arena, FoodCount, Rules, TooFewStartsError};
pub use run::{Milestone, Run, RunId, Splits};
pub use snake::{Segment, Snake};
pub use speed::{Speed, StepMillis};
pub use twist::{Twist, Twists};
pub(crate) use value::named_enum;
pub use value::{Expected, ValueError};

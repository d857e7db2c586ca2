//! The computer's snakes in versus play. `docs/rivals.md` describes each strength.
//!
//! Easy follows a route and ignores most else. Medium and hard are one minimax search with two
//! [`MinimaxConfig`]s: they simulate steps by the engine's own rules, and evaluate the results with
//! a BFS from every head.

mod easy;
mod evaluation;
mod minimax;
#[cfg(test)]
mod tests;

use super::view::{Moves, SnakeView};
use crate::game::{Direction, Position, Seed, SeededRng, Stream, Strength};
use easy::EasyBot;
use evaluation::MinimaxConfig;

/// Steers one snake through the rounds of one match.
#[derive(Clone, Debug)]
pub struct Rival {
    snake: usize,
    strategy: Strategy,
}

#[derive(Clone, Debug)]
enum Strategy {
    Easy(EasyBot),
    Minimax(&'static MinimaxConfig, SeededRng),
    Baseline,
}

impl Rival {
    /// The seed only varies its choices. It draws from a stream that no food comes from.
    pub fn new(strength: Strength, snake: usize, seed: Seed) -> Self {
        let rng = SeededRng::new(seed, Stream::Bot, snake as u32);
        let strategy = match strength {
            Strength::Easy => Strategy::Easy(EasyBot::new(rng)),
            Strength::Medium => Strategy::Minimax(&MinimaxConfig::MEDIUM, rng),
            Strength::Hard => Strategy::Minimax(&MinimaxConfig::HARD, rng),
        };
        Self { snake, strategy }
    }

    /// The reference bot that the strengths are measured against.
    pub fn baseline(snake: usize) -> Self {
        Self { snake, strategy: Strategy::Baseline }
    }

    /// Where to go in the coming step. Call it once before each step while the snake lives.
    pub fn steer(&mut self, position: &Position) -> Direction {
        let view = SnakeView { position, snake: self.snake };
        let choice = match &mut self.strategy {
            _ if !view.is_playing() => None,
            Strategy::Easy(easy) => easy.choose(view),
            Strategy::Minimax(config, rng) => minimax::choose(view, config, rng),
            Strategy::Baseline => baseline_move(view),
        };
        choice.unwrap_or_else(|| view.own().heading())
    }
}

/// The shortest path to food whose first step is safe: it leaves room for the whole
/// body, and no other snake can make it fatal. Failing that, the step with most room.
fn baseline_move(view: SnakeView) -> Option<Direction> {
    let length = view.own().length();
    let safety = |direction| (view.room(direction, length) == length, !view.is_risky(direction));
    let moves = view.moves();
    let safe: Moves =
        moves.iter().copied().filter(|&direction| safety(direction) == (true, true)).collect();
    let to_food = view.bfs_via(&safe).route_to_meal(view.snake).and_then(|mut route| route.pop());
    to_food.filter(|direction| safe.contains(direction)).or_else(|| {
        let floor = view.position.board().floor().len();
        let rank = |&direction: &_| (safety(direction), view.room(direction, floor));
        moves.into_iter().rev().max_by_key(rank)
    })
}

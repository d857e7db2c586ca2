//! The computer's snakes in versus play. `docs/rivals.md` tells how each strength plays.
//!
//! Easy follows a route and minds little else. Medium and hard are one search
//! with two [`Style`]s: they try steps on copies of the position, by the engine's
//! own rules, and appraise what comes of them with a flood from every head.

mod appraisal;
mod easy;
mod outlook;
mod search;
#[cfg(test)]
mod tests;

use super::flood::Exits;
use crate::game::{Direction, Position, SeededRng, Strength};
use appraisal::Style;
use easy::Easy;
use outlook::{Moves, Outlook};

/// Steers one snake through the rounds of one match.
#[derive(Clone, Debug)]
pub struct Rival {
    snake: usize,
    mind: Mind,
    /// Known from the first position on.
    exits: Option<Exits>,
}

#[derive(Clone, Debug)]
enum Mind {
    Easy(Easy),
    Searching(&'static Style, SeededRng),
    Baseline,
}

impl Rival {
    pub fn new(strength: Strength, snake: usize, rng: SeededRng) -> Self {
        let mind = match strength {
            Strength::Easy => Mind::Easy(Easy::new(rng)),
            Strength::Medium => Mind::Searching(&Style::MEDIUM, rng),
            Strength::Hard => Mind::Searching(&Style::HARD, rng),
        };
        Self { snake, mind, exits: None }
    }

    /// The yardstick for the strengths: the shortest safe path to food, with a flood-fill check.
    pub fn baseline(snake: usize) -> Self {
        Self { snake, mind: Mind::Baseline, exits: None }
    }

    /// Where to go in the coming step. Call it once before each step while the snake lives.
    pub fn steer(&mut self, position: &Position) -> Direction {
        let exits = self.exits.get_or_insert_with(|| Exits::new(position.board()));
        let outlook = Outlook { exits, position, snake: self.snake };
        let choice = match &mut self.mind {
            _ if !outlook.is_playing() => None,
            Mind::Easy(easy) => easy.choose(outlook),
            Mind::Searching(style, rng) => search::choose(outlook, style, rng),
            Mind::Baseline => baseline_move(outlook),
        };
        choice.unwrap_or_else(|| outlook.own().heading())
    }
}

/// The shortest path to food whose first step is safe: it leaves room for the whole
/// body, and no other snake can make it fatal. Failing that, the step with most room.
fn baseline_move(outlook: Outlook) -> Option<Direction> {
    let length = outlook.own().length();
    let safety =
        |direction| (outlook.room(direction, length) == length, !outlook.is_risky(direction));
    let moves = outlook.moves();
    let safe: Moves = moves.iter().copied().filter(|&way| safety(way) == (true, true)).collect();
    let to_food =
        outlook.flood_by(&safe).route_to_meal(outlook.snake).and_then(|mut route| route.pop());
    to_food.filter(|direction| safe.contains(direction)).or_else(|| {
        let floor = outlook.position.board().floor().len();
        moves.into_iter().rev().max_by_key(|&way| (safety(way), outlook.room(way, floor)))
    })
}

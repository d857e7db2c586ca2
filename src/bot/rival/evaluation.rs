//! The static evaluation: a snake's length, next meal and territory, minus its opponents'.

use crate::bot::bfs::Bfs;
use crate::bot::view::SnakeView;
use crate::game::{Lineup, Position};

pub type Score = i32;

/// A cell of length, which wins head-on collisions and a round that runs out of steps.
const LENGTH_SCORE: Score = 2000;
/// A meal that the snake will get to first. Less than `LENGTH_SCORE`, or it would never be eaten.
const MEAL_SCORE: Score = 1200;
/// Each step by which a meal comes sooner. It outweighs the territory that one step gives up.
pub const STEP_SCORE: Score = 40;
/// Each cell that the snake lacks for its body.
const SHORTFALL_PENALTY: Score = 300;
/// Being trapped at all counts as lacking this many more cells, so that no meal is worth it.
const TRAPPED_SHORTFALL: Score = 8;
/// The room that a snake needs beyond its length: its head's own cell, and one to grow.
const SPARE_CELLS: Score = 2;
/// Leaving by a random warp is worse than open play, and better than a trap.
const WARP_SCORE: Score = -1500;
/// In a round's last steps there is no time to profit from territory, so length counts double.
const ENDGAME_STEPS: u32 = 100;

#[derive(Debug)]
pub struct MinimaxConfig {
    /// The most steps that it looks ahead.
    pub depth: usize,
    /// The cells that an evaluation searches when the snakes are short.
    pub horizon: usize,
    /// Whether it gives up on distant food that another snake will get to first.
    pub avoids_lost_races: bool,
    /// The score of a cell that it reaches first, and the cost of one that an opponent does. Any
    /// more, and it would guard food instead of eating it.
    pub territory: Score,
    /// The score of each cell that an opponent lacks for its body.
    pub trap_score: Score,
}

impl MinimaxConfig {
    /// It eats, and avoids danger that is one step away.
    pub const MEDIUM: Self =
        Self { depth: 1, horizon: 40, avoids_lost_races: false, territory: 0, trap_score: 0 };
    pub const HARD: Self =
        Self { depth: 12, horizon: 160, avoids_lost_races: true, territory: 3, trap_score: 150 };
}

/// The cells that one snake reaches before the others.
#[derive(Clone, Copy, Default)]
struct Territory {
    cells: Score,
    steps_to_meal: Option<u16>,
    /// Whether it goes on past the horizon.
    is_open: bool,
}

impl Territory {
    fn score(self, config: &MinimaxConfig) -> Score {
        let meal_score = |steps| (MEAL_SCORE - STEP_SCORE * Score::from(steps)).max(0);
        config.territory * self.cells + self.steps_to_meal.map_or(0, meal_score)
    }

    fn shortfall(self, length: Score) -> Score {
        let lacking = length + SPARE_CELLS - self.cells;
        if self.is_open || lacking <= 0 { 0 } else { TRAPPED_SHORTFALL + lacking }
    }
}

/// The score of a position in play, and the number of cells searched to find it.
pub fn evaluate(view: SnakeView, opponents: &[usize], config: &MinimaxConfig) -> (Score, usize) {
    let position = view.position;
    let living = opponents.iter().copied().filter(|&opponent| position.snake(opponent).is_alive());
    // Long snakes need a wider view, to tell a trap from room enough.
    let snakes = living.clone().chain([view.snake]);
    let bodies: usize = snakes.map(|snake| position.snake(snake).length()).sum();
    let horizon = (2 * bodies).clamp(config.horizon, 2 * config.horizon);
    let territories = territories(view.bfs_against(living.clone()), horizon);

    let score = |snake: usize, per_cell_short: Score| {
        let territory = territories[snake];
        territory.score(config) - per_cell_short * territory.shortfall(length(position, snake))
    };
    let theirs: Score = living.map(|opponent| score(opponent, config.trap_score)).sum();
    let searched: Score = territories.iter().map(|territory| territory.cells).sum();
    (lead_score(view, opponents) + score(view.snake, SHORTFALL_PENALTY) - theirs, searched as usize)
}

/// The score of entering a random warp, which cannot be simulated.
pub fn evaluate_warp(view: SnakeView, opponents: &[usize]) -> Score {
    lead_score(view, opponents) + WARP_SCORE
}

/// A snake's length, minus that of its nearest opponent.
pub fn lead(view: SnakeView, opponents: &[usize]) -> Score {
    let length = |&snake| length(view.position, snake);
    length(&view.snake) - opponents.first().map_or(0, length)
}

fn lead_score(view: SnakeView, opponents: &[usize]) -> Score {
    let is_endgame = view.position.round_steps_left() < ENDGAME_STEPS;
    lead(view, opponents) * if is_endgame { 2 * LENGTH_SCORE } else { LENGTH_SCORE }
}

fn length(position: &Position, snake: usize) -> Score {
    position.snake(snake).length() as Score
}

fn territories(mut bfs: Bfs, horizon: usize) -> [Territory; Lineup::MAX_SNAKES] {
    let position = bfs.position;
    let mut territories = [Territory::default(); Lineup::MAX_SNAKES];
    for node in bfs.by_ref().take(horizon) {
        let territory = &mut territories[usize::from(node.snake)];
        territory.cells += 1;
        if Bfs::is_meal(position, node) {
            territory.steps_to_meal.get_or_insert(node.steps);
        }
    }
    for node in bfs.frontier() {
        territories[usize::from(node.snake)].is_open = true;
    }
    territories
}

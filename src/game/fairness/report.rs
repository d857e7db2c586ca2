//! What a level's author should know about a solo game on it.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{
    Board, Cell, CellSet, Destination, Direction, Level, Mode, Position, Rules, Twist,
};

/// For the level's own rules, in the classic mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelReport {
    /// The cells that are kept free of food because it would be fatal there.
    pub unfit_cells: usize,
    /// Whether the snake has a loop to live on. Without one, no cell is kept free.
    pub survivable: bool,
    /// The cells that are out of play because only a random warp joins them to the rest.
    pub warp_only_cells: usize,
    pub goal: Option<u32>,
    /// False if the goal is above `max_foods`.
    pub goal_reachable: bool,
    /// No game has more foods than this. With poison, which shortens the snake, there is no limit.
    pub max_foods: Option<u32>,
}

impl LevelReport {
    pub fn of(level: &Arc<Level>) -> Self {
        let rules = Rules::of(Mode::Classic).on_level(level.unmarked());
        let unfit = super::unfit_cells(&rules);
        let (survivable, unfit) = (unfit.is_some(), unfit.unwrap_or_default());
        let start = Position::new(rules.clone(), rules.mode.preset().length);
        let room = start.free().iter().filter(|cell| !unfit.contains(cell)).count();
        let shortens = rules.twists.contains(Twist::Poison) || rules.twists.contains(Twist::Moult);
        let max_foods = (!shortens).then_some(room as u32);
        Self {
            unfit_cells: unfit.len(),
            survivable,
            warp_only_cells: warp_only_cells(start.board()),
            goal: rules.goal(),
            goal_reachable: rules.goal().zip(max_foods).is_none_or(|(goal, most)| goal <= most),
            max_foods,
        }
    }
}

fn warp_only_cells(board: &Board) -> usize {
    let is_left_out = |&cell: &Cell| board.tile(cell).is_ground() && !board.floor().contains(cell);
    let is_beside_warp = |&cell: &Cell| {
        Direction::ALL.into_iter().any(|way| board.step(cell, way) == Destination::RandomWarp)
    };
    let sources = board.size().cells().filter(is_left_out).filter(is_beside_warp).collect();
    CellSet::empty(board.size()).flood(sources, |cell| board.exits(cell).filter(is_left_out)).len()
}

//! Finding the floor that is unfit for food, before a game begins.
//!
//! Food is fit where a snake can take it, live on, and come back for the rest. That is the largest
//! loop of `moves` that the start leads to, less the `pockets` in which the snake grows too long to
//! turn round. What is found goes into the run's own copy of the level, so this search is no part
//! of the replay format and may change.

mod moves;
mod pockets;
mod report;

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;
use moves::MoveGraph;
pub use report::LevelReport;

use super::{Arena, Board, Cell, CellSet, Level, Mode, Rules, Tile, Twist};

/// With no goal, the snake is taken to grow to one part in this many of the floor.
const FLOOR_PER_LENGTH: usize = 4;

impl Rules {
    /// These rules with the safeguards that a new game gets, and that an older record may lack.
    /// On a level this searches the whole board.
    #[must_use]
    pub fn for_new_game(mut self) -> Self {
        self.safe_rubble = self.twists.contains(Twist::Rubble) && self.mode != Mode::Daily;
        if let Some(level) = self.level().map(Level::unmarked) {
            self.arena = Arena::Level(Arc::clone(&level));
            self.arena = Arena::Level(level.marked(unfit_cells(&self).unwrap_or_default()));
        }
        self
    }
}

/// `None` if no snake can live anywhere for long, so that one cell is as good as another.
fn unfit_cells(rules: &Rules) -> Option<BTreeSet<Cell>> {
    let board = Board::new(rules);
    let start_length = rules.mode.preset().length;
    // The last food wins, and need not be survived.
    let growth = rules.goal().map(|goal| goal as usize - 1);
    let length = growth.map_or(board.floor().len() / FLOOR_PER_LENGTH, |it| start_length + it);
    let length = length.max(start_length + 1);

    let moves = MoveGraph::new(&board, board.floor());
    let homes = board.starts().iter().filter_map(|&start| {
        let reachable = moves.reachable_from(start);
        Some((moves.largest_loop(&reachable)?, reachable))
    });
    let mut fit = CellSet::empty(board.size());
    for (home, reachable) in homes.unique_by(|(home, _)| home[0]) {
        let cells = if rules.twists.contains(Twist::Flip) {
            moves.fit_with_flip(home)
        } else {
            pockets::fit_at_length(&moves, home, &reachable, length)
        };
        fit.extend(cells.iter());
    }

    let has_room = fit.intersection(board.fertile()).len() > start_length * board.starts().len();
    let is_unfit = |&cell: &Cell| !fit.contains(cell) && board.tile(cell) != Tile::Barren;
    has_room.then(|| board.floor().iter().filter(is_unfit).collect())
}

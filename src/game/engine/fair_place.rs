//! Where something harmful may appear: never where a head can reach it before its player has seen it.

use std::cell::LazyCell;

use crate::game::{Cell, Direction, Position, SeededRng};

const STEPS_TO_REACT: u32 = 3;

/// A free cell that `suits`, and that no head can reach too soon.
pub(super) fn find(
    position: &Position,
    rng: &mut SeededRng,
    suits: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let board = position.board();
    let living = || position.snakes().iter().filter(|snake| snake.is_alive());
    let within_reach = LazyCell::new(|| {
        let mut cells = Vec::new();
        living().for_each(|snake| {
            reach(position, snake.head(), snake.heading(), STEPS_TO_REACT, &mut cells)
        });
        cells
    });
    // Without portals, most cells are plainly too far away.
    let is_far = |cell| {
        board.is_open() && living().all(|snake| board.distance(snake.head(), cell) > STEPS_TO_REACT)
    };
    rng.find(position.free(), |&cell| {
        (is_far(cell) || !within_reach.contains(&cell)) && suits(cell)
    })
}

fn reach(position: &Position, from: Cell, heading: Direction, steps: u32, cells: &mut Vec<Cell>) {
    for direction in heading.choices() {
        if let Some(next) = position.board().step(from, direction).cell() {
            cells.push(next);
            if steps > 1 {
                reach(position, next, direction, steps - 1, cells);
            }
        }
    }
}

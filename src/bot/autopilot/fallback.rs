//! Fallback routes, which are safe but not short.

use super::graph::{CellIndex, CellTable, MoveGraph};
use super::virtual_snake::VirtualSnake;
use crate::bot::Budget;
use crate::game::SeededRng;

/// A snake this short cannot be trapped.
const TOO_SHORT_TO_TRAP: usize = 3;
/// The steps that joining the grid may try for each that it needs.
const JOIN_TRIES_PER_STEP: usize = 8;
/// Enough to make the next search a different one.
const RANDOM_STEPS: u32 = 4;

/// Each method that builds a route starts from an empty one, and returns whether it succeeded.
#[derive(Debug)]
pub struct Fallback<'a> {
    pub one_way: &'a MoveGraph<2>,
    pub all_moves: &'a MoveGraph<4>,
    pub budget: &'a Budget,
}

impl Fallback<'_> {
    /// Whether free cells lead from the head to the tail at the end of the route. The snake
    /// can then go round that loop for ever, whatever food appears on it.
    pub fn reaches_tail(&self, snake: &VirtualSnake) -> bool {
        let (body, tail_steps) = (snake.body(), snake.tail_steps());
        if body.len() <= TOO_SHORT_TO_TRAP || snake.room() == 0 {
            return true;
        }
        let mut seen = CellTable::filled(self.all_moves.size, false);
        let (mut queue, mut next) = (vec![snake.head()], 0);
        while let Some(&cell) = queue.get(next) {
            next += 1;
            self.budget.spend(2);
            for exit in self.all_moves.exits[cell] {
                if exit == body[0] {
                    return true;
                }
                if snake.free_at()[exit] <= tail_steps && !seen[exit] {
                    seen[exit] = true;
                    queue.push(exit);
                }
            }
        }
        false
    }

    /// The guaranteed route to a food for a snake on the one-way grid: always take the least
    /// recently used exit. That one is free if any is, and no exit is passed over for ever.
    pub fn guaranteed_route(&self, snake: &mut VirtualSnake) -> bool {
        snake.rewind(0);
        if snake.foods.is_empty() {
            return false;
        }
        while !snake.has_eaten() {
            let mut exits = self.one_way.exits[snake.head()];
            exits.sort_by_key(|&exit| snake.free_at()[exit]);
            if !step_to_any(snake, exits, |snake| snake.can_continue(self.one_way)) {
                return false;
            }
        }
        true
    }

    /// Looks for `steps` steps along the one-way grid that eat nothing, by backtracking.
    pub fn join_grid(&self, snake: &mut VirtualSnake, steps: usize, rng: &mut SeededRng) -> bool {
        snake.rewind(0);
        // A snake from off the grid can end up in both cells of the corner pair, with no move.
        let is_good = |snake: &VirtualSnake| {
            !snake.has_eaten()
                && ((snake.steps() as usize) < steps || snake.can_continue(self.one_way))
        };
        let mut untried = Vec::new();
        for _ in 0..(JOIN_TRIES_PER_STEP * steps).min(self.budget.left() / 4 + steps) {
            self.budget.spend(4);
            let exits = rotated(self.one_way.exits[snake.head()], rng);
            untried.extend(exits.map(|exit| (snake.steps(), exit)));
            loop {
                let Some((taken, exit)) = untried.pop() else { return false };
                snake.rewind(taken);
                if step_to_any(snake, [exit], is_good) {
                    break;
                }
            }
            if snake.steps() as usize == steps {
                return true;
            }
        }
        false
    }

    /// Takes a few random steps that keep the tail reachable, along the one-way grid if it can.
    pub fn random_route(&self, snake: &mut VirtualSnake, rng: &mut SeededRng) -> bool {
        snake.rewind(0);
        while snake.steps() < RANDOM_STEPS && !snake.has_eaten() {
            let preferred = rotated(self.one_way.exits[snake.head()], rng);
            let others = rotated(self.all_moves.exits[snake.head()], rng);
            let others = others.into_iter().filter(|exit| !preferred.contains(exit));
            let exits = preferred.into_iter().chain(others);
            let has_moved = step_to_any(snake, exits, |snake| self.reaches_tail(snake));
            if !has_moved || self.budget.left() == 0 {
                break;
            }
        }
        snake.steps() > 0
    }
}

fn rotated<T, const N: usize>(mut exits: [T; N], rng: &mut SeededRng) -> [T; N] {
    exits.rotate_left(rng.below(N));
    exits
}

/// Steps to the first of `exits` that is free and leaves a snake that `is_good`.
fn step_to_any(
    snake: &mut VirtualSnake,
    exits: impl IntoIterator<Item = CellIndex>,
    is_good: impl Fn(&VirtualSnake) -> bool,
) -> bool {
    for exit in exits {
        if snake.may_enter(exit) {
            snake.push(exit);
            if is_good(snake) {
                return true;
            }
            snake.rewind(snake.steps() - 1);
        }
    }
    false
}

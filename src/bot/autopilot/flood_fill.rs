//! How soon the head could be in each cell while the tail recedes, if it could also wait.

use std::ops::ControlFlow;

use super::graph::{CellIndex, CellTable, MoveGraph};
use super::virtual_snake::VirtualSnake;
use crate::bot::Budget;

/// Marks a cell that the fill has entered, or has found occupied and now waits for.
const TOUCHED: u32 = u32::MAX;

/// The cells that one step of a flood fill reached.
#[derive(Debug)]
pub struct Frontier<'a> {
    /// From 1.
    pub step: u32,
    pub entered: &'a [CellIndex],
    /// How many of the cells that were free at the start are still to be entered.
    pub unreached: u32,
}

/// Reusable buffers, as flood fills run too often to allocate for each.
#[derive(Debug)]
pub struct FloodFill<'a, const DEGREE: usize> {
    pub graph: &'a MoveGraph<DEGREE>,
    pub budget: &'a Budget,
    free_at: CellTable<u32>,
    queue: Vec<CellIndex>,
}

impl<'a, const DEGREE: usize> FloodFill<'a, DEGREE> {
    pub fn new(graph: &'a MoveGraph<DEGREE>, budget: &'a Budget) -> Self {
        // The head is queued twice, and one slot past the end is written but not kept.
        let queue = vec![CellIndex::NONE; graph.size.area() + 2];
        Self { graph, budget, free_at: CellTable::filled(graph.size, 0), queue }
    }

    /// Fills from the end of the route until `on_step` breaks, or no cell is left.
    #[inline]
    pub fn run(
        &mut self,
        snake: &VirtualSnake,
        mut on_step: impl FnMut(Frontier) -> ControlFlow<()>,
    ) {
        let (graph, budget) = (self.graph, self.budget);
        let Self { free_at, queue, .. } = self;
        free_at.copy_from(snake.free_at());
        queue[0] = snake.head();
        let (tail_steps, mut unreached) = (snake.tail_steps(), snake.room() as u32);
        let (mut start, mut end) = (0, 1);
        let mut leaving = snake.body().iter();
        for step in 1.. {
            let front = start..end;
            start = end;
            match leaving.next() {
                Some(&left) => {
                    queue[end] = left;
                    end += usize::from(free_at[left] == TOUCHED);
                }
                None if front.is_empty() => break,
                None => {}
            }
            // Branchless, as these would be unpredictable and this is the planner's hottest loop.
            for index in front {
                for exit in graph.exits[queue[index]] {
                    let free_at = std::mem::replace(&mut free_at[exit], TOUCHED);
                    queue[end] = exit;
                    end += usize::from(free_at <= tail_steps + step);
                    unreached -= u32::from(free_at <= tail_steps);
                }
            }
            budget.spend(2);
            if on_step(Frontier { step, entered: &queue[start..end], unreached }).is_break() {
                break;
            }
        }
        budget.spend(end * DEGREE / 2 + graph.size.area() / 32);
    }
}

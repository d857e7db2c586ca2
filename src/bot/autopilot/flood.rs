//! How soon the head could be in each cell while the tail recedes, if it could also wait.

use std::ops::ControlFlow;

use super::roads::{Roads, Spot, Table};
use super::trail::Trail;
use crate::bot::Work;
use crate::game::Size;

/// Marks a cell that the flood has entered, or has found taken and now waits for.
const TOUCHED: u32 = u32::MAX;

/// What one step of a flood brought.
#[derive(Debug)]
pub struct Wave<'a> {
    /// From 1.
    pub step: u32,
    pub entered: &'a [Spot],
    /// How many of the cells that were free at the start are still to be entered.
    pub dry: u32,
}

/// Room for floods, which are run too often to allocate for each.
#[derive(Debug)]
pub struct Flood<'a> {
    free_at: Table<u32>,
    queue: Vec<Spot>,
    work: &'a Work,
}

impl<'a> Flood<'a> {
    pub fn new(size: Size, work: &'a Work) -> Self {
        // The head is queued twice, and one slot past the end is written but not kept.
        let queue = vec![Spot::NOWHERE; size.area() + 2];
        Self { free_at: Table::filled(size, 0), queue, work }
    }

    /// Floods from the end of the route until `watch` has seen enough, or all is flooded.
    #[inline]
    pub fn run<const WAYS: usize>(
        &mut self,
        roads: &Roads<WAYS>,
        trail: &Trail,
        mut watch: impl FnMut(Wave) -> ControlFlow<()>,
    ) {
        let Self { free_at, queue, work } = self;
        free_at.copy_from(trail.free_at());
        queue[0] = trail.head();
        let (shed, mut dry) = (trail.shed(), trail.room() as u32);
        let (mut start, mut end) = (0, 1);
        let mut leaving = trail.body().iter();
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
            // Free of branches, which could not be predicted: this is the planner's hottest loop.
            for index in front {
                for exit in roads.exits[queue[index]] {
                    let free_at = std::mem::replace(&mut free_at[exit], TOUCHED);
                    queue[end] = exit;
                    end += usize::from(free_at <= shed + step);
                    dry -= u32::from(free_at <= shed);
                }
            }
            work.add(2);
            if watch(Wave { step, entered: &queue[start..end], dry }).is_break() {
                break;
            }
        }
        work.add(end * WAYS / 2 + trail.size().area() / 32);
    }
}

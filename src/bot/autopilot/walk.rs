//! Building a route, one step at a time, within a deadline.

use super::deadlines::Deadlines;
use super::graph::{CellIndex, CellTable, IndexedRoute, MoveGraph};
use super::virtual_snake::VirtualSnake;
use crate::game::{Direction, SeededRng};

/// How a walk chooses among the exits that leave it enough time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkPolicy {
    /// Follows the wall or body on its left. In the open, that is a loop of four cells.
    LeftHand,
    RightHand,
    Straight,
    Random,
    /// Takes the exit that leaves the most time.
    Greedy,
}

/// Some of the head's exits, one bit for each.
type ExitMask = u32;

/// Extends a route towards a food. Each method returns whether the deadline of `tier` holds.
#[derive(Debug)]
pub struct Walk<'a, const DEGREE: usize> {
    graph: &'a MoveGraph<DEGREE>,
    pub deadlines: &'a Deadlines<'a, DEGREE>,
    pub snake: &'a mut VirtualSnake,
    pub rng: &'a mut SeededRng,
    /// That of the last step; before the first, it only breaks ties.
    heading: Direction,
}

impl<'a, const DEGREE: usize> Walk<'a, DEGREE> {
    pub fn new(
        deadlines: &'a Deadlines<DEGREE>,
        snake: &'a mut VirtualSnake,
        rng: &'a mut SeededRng,
    ) -> Self {
        Self { graph: deadlines.graph, deadlines, snake, rng, heading: Direction::Up }
    }

    /// Takes any exit but `taken`.
    pub fn branch_off(&mut self, taken: CellIndex, tier: u32) -> bool {
        let latest = self.deadlines.latest(tier);
        let others = self.exits_where(|exit| exit != taken && self.is_open(exit, latest));
        self.step(WalkPolicy::Random, others, latest)
    }

    /// Takes `steps` steps, unless it reaches a food first.
    pub fn take_steps(&mut self, policy: WalkPolicy, steps: u32, tier: u32) -> bool {
        let latest = self.deadlines.latest(tier);
        (0..steps)
            .all(|_| self.snake.has_eaten() || self.step(policy, self.open_exits(latest), latest))
    }

    /// Goes to a food as fast as it can, but follows `old` from wherever it meets it.
    pub fn finish(&mut self, policy: WalkPolicy, old: Option<&IndexedRoute>, tier: u32) -> bool {
        let in_time = self.deadlines.latest(tier);
        let (mut tightest, mut latest) = (0, self.deadlines.latest(0));
        while !self.snake.has_eaten() {
            if old.is_some_and(|old| self.rejoin(old, in_time)) {
                continue;
            }
            while !self.step(policy, self.open_exits(latest), latest) {
                if tightest == tier {
                    return false;
                }
                tightest += 1;
                latest = self.deadlines.latest(tightest);
            }
        }
        true
    }

    /// If an exit lies on `old`, follows that for as long as it can.
    #[inline(always)]
    fn rejoin(&mut self, old: &IndexedRoute, latest: &CellTable<u32>) -> bool {
        let index = |exit| if self.is_open(exit, latest) { old.index_of(exit) } else { u32::MAX };
        let first = self.exits().into_iter().map(index).fold(u32::MAX, u32::min);
        let Some(rest) = old.cells().get(first as usize..) else { return false };
        for &cell in rest {
            if !self.is_open(cell, latest) {
                break;
            }
            self.snake.push(cell);
        }
        true
    }

    /// Takes one of the exits in `mask`, if there is any.
    #[inline(always)]
    fn step(&mut self, policy: WalkPolicy, mask: ExitMask, latest: &CellTable<u32>) -> bool {
        let slot = match mask {
            0 => return false,
            _ if mask.is_power_of_two() => mask.trailing_zeros() as usize,
            _ => self.choose(policy, mask, latest),
        };
        self.heading = self.graph.headings[self.snake.head()][slot];
        self.snake.push(self.exits()[slot]);
        true
    }

    #[inline(always)]
    fn choose(&mut self, policy: WalkPolicy, mask: ExitMask, latest: &CellTable<u32>) -> usize {
        let (headings, heading) = (self.graph.headings[self.snake.head()], self.heading);
        // 0 for a left turn, 1 for straight on, 2 for a right turn.
        let turns = headings.map(|next| (next as u32 + 5 - heading as u32) % 4);
        let ranks = match policy {
            WalkPolicy::LeftHand => turns,
            WalkPolicy::RightHand => turns.map(|turn| 3 - turn),
            WalkPolicy::Straight => turns.map(|turn| turn.abs_diff(1)),
            WalkPolicy::Random => turns.map(|_| self.rng.below(1 << 16) as u32),
            WalkPolicy::Greedy => self.exits().map(|exit| u32::MAX - latest[exit]),
        };
        let rank = |&slot: &usize| if mask >> slot & 1 == 1 { ranks[slot] } else { u32::MAX };
        (0..DEGREE).min_by_key(rank).unwrap_or(0)
    }

    #[inline(always)]
    fn exits(&self) -> [CellIndex; DEGREE] {
        self.graph.exits[self.snake.head()]
    }

    /// Whether the next step may go there, and still be in time.
    #[inline(always)]
    fn is_open(&self, exit: CellIndex, latest: &CellTable<u32>) -> bool {
        self.snake.may_enter(exit) & (latest[exit] > self.snake.steps())
    }

    #[inline(always)]
    fn open_exits(&self, latest: &CellTable<u32>) -> ExitMask {
        self.exits_where(|exit| self.is_open(exit, latest))
    }

    #[inline(always)]
    fn exits_where(&self, predicate: impl Fn(CellIndex) -> bool) -> ExitMask {
        let exits = self.exits();
        (0..DEGREE).map(|slot| ExitMask::from(predicate(exits[slot])) << slot).sum()
    }
}

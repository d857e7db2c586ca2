//! The most compact route of every length, all found at once by dynamic programming.
//!
//! All routes grow one step at a time. Of those that reach the same cell in the same step, only the
//! one with the lowest shape cost goes on. That ignores the wait for the next food, but among the
//! routes of all lengths there is often one that cuts nothing off.

use std::hint::select_unpredictable;

use super::deadlines::Deadlines;
use super::graph::{CellIndex, CellTable};
use super::patches::Patch;
use super::shape::{FixedCost, ShapeCost};
use super::virtual_snake::VirtualSnake;
use crate::game::{Direction, Size};

/// The last step of a route, packed so that the cheaper of two is the smaller number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct DpNode(i64);

impl DpNode {
    const NONE: Self = Self(i64::MAX);

    /// `before` is the index of the node that it grew from.
    fn new(cost: FixedCost, before: usize, heading: Direction) -> Self {
        Self(i64::from(cost) << 32 | (before as i64) << 2 | heading as i64)
    }

    fn cost(self) -> FixedCost {
        (self.0 >> 32) as FixedCost
    }

    fn before(self) -> usize {
        (self.0 as u32 >> 2) as usize
    }

    fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

/// The best node for each cell in the next step.
struct DpLayer {
    best: CellTable<DpNode>,
    /// The first `count` are the cells that have one.
    cells: Vec<CellIndex>,
    count: usize,
}

impl DpLayer {
    fn new(size: Size) -> Self {
        let cells = vec![CellIndex::NONE; size.area() + 1];
        Self { best: CellTable::filled(size, DpNode::NONE), cells, count: 0 }
    }

    /// Branchless, as these would be unpredictable.
    #[inline]
    fn offer_if(&mut self, is_open: bool, cell: CellIndex, node: DpNode) {
        let best = &mut self.best[cell];
        self.cells[self.count] = cell;
        self.count += usize::from(is_open & (*best == DpNode::NONE));
        *best = select_unpredictable(is_open, node, DpNode::NONE).min(*best);
    }

    fn drain(&mut self) -> impl Iterator<Item = (CellIndex, DpNode)> {
        let cells = &self.cells[..std::mem::take(&mut self.count)];
        cells.iter().map(|&cell| (cell, std::mem::replace(&mut self.best[cell], DpNode::NONE)))
    }
}

/// About the work of [`routes`] for each cell and step. On a large board, most is copying bit sets.
pub fn work_per_state(size: Size) -> usize {
    6 + size.area() / 768
}

/// Routes to a food by the deadline of `tier`, for a snake with no route.
pub fn routes<const DEGREE: usize>(
    deadlines: &Deadlines<DEGREE>,
    tier: u32,
    shape: &ShapeCost,
    snake: &VirtualSnake,
) -> Vec<Vec<CellIndex>> {
    let (graph, latest, patches) = (deadlines.graph, deadlines.latest(tier), shape.patches);
    // Every node so far. Those from `front` on are the last step's, and have a row of `visited`.
    let (mut nodes, mut front) = (vec![(snake.head(), DpNode(0))], 0);
    let mut visited = VisitedSets::new(graph.size, snake.neck());
    let (mut next_visited, mut layer) = (visited.clone(), DpLayer::new(graph.size));
    let mut routes = Vec::new();
    for step in 1..=deadlines.deadline(tier) {
        let min_tail_steps = step.max(deadlines.deadline(0));
        let added_cost = shape.added_cost(snake.route_free_at() + step - 1, min_tail_steps);
        for ((before, &(from, node)), used) in (front..).zip(&nodes[front..]).zip(visited.rows()) {
            for slot in 0..DEGREE {
                let (cell, heading) = (graph.exits[from][slot], graph.headings[from][slot]);
                let is_in_time = (snake.free_at()[cell] <= step) & (step <= latest[cell]);
                let added =
                    |patch| added_cost(patch) * FixedCost::from(!has(used, patch_bit(patch)));
                let [left, right] = patches.ahead(cell, heading);
                let node = DpNode::new(node.cost() + added(left) + added(right), before, heading);
                layer.offer_if(is_in_time & !has(used, cell_bit(cell)), cell, node);
            }
        }
        let last_front = std::mem::replace(&mut front, nodes.len());
        next_visited.words.clear();
        for (cell, node) in layer.drain() {
            if snake.is_food[cell] {
                routes.push(trace_back(&nodes, (cell, node)));
            } else {
                let used = visited.row(node.before() - last_front);
                next_visited.push(used, cell, patches.ahead(cell, node.heading()));
                nodes.push((cell, node));
            }
        }
        std::mem::swap(&mut visited, &mut next_visited);
    }
    routes
}

fn trace_back(nodes: &[(CellIndex, DpNode)], last: (CellIndex, DpNode)) -> Vec<CellIndex> {
    let before =
        |(_, node): &(CellIndex, DpNode)| (node.before() > 0).then(|| nodes[node.before()]);
    let mut route: Vec<_> =
        std::iter::successors(Some(last), before).map(|(cell, _)| cell).collect();
    route.reverse();
    route
}

/// The cells and patches that each of many routes has used, as rows of bits.
#[derive(Clone, Debug)]
struct VisitedSets {
    words: Vec<u64>,
    words_per_route: usize,
}

impl VisitedSets {
    /// One route, which has used only `cell`.
    fn new(size: Size, cell: CellIndex) -> Self {
        let corners = (usize::from(size.width()) + 1) * (usize::from(size.height()) + 1);
        let mut words = vec![0; (2 * corners).div_ceil(64)];
        set(&mut words, cell_bit(cell));
        Self { words_per_route: words.len(), words }
    }

    fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks_exact(self.words_per_route)
    }

    #[inline]
    fn row(&self, route: usize) -> &[u64] {
        &self.words[route * self.words_per_route..][..self.words_per_route]
    }

    /// Adds a route that extends `before` by one cell.
    #[inline]
    fn push(&mut self, before: &[u64], cell: CellIndex, patches: [Patch; 2]) {
        let start = self.words.len();
        self.words.extend_from_slice(before);
        for bit in [cell_bit(cell), patch_bit(patches[0]), patch_bit(patches[1])] {
            set(&mut self.words[start..], bit);
        }
    }
}

/// Cells have the even bits of a row, and patches the odd ones.
fn cell_bit(cell: CellIndex) -> usize {
    2 * cell.get()
}

fn patch_bit(patch: Patch) -> usize {
    2 * patch.number() + 1
}

#[inline]
fn has(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}

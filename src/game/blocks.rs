//! The blocks, or biconnected components, of a graph of cells.
//!
//! Two blocks share at most one cell, which is a door that a snake's own body can shut.

use rustc_hash::FxHashMap;

use super::Cell;

/// A cell on the path of the depth-first search.
struct Visit<I> {
    cell: Cell,
    neighbours: I,
    /// The least depth that it or a cell below it is next to.
    lowpoint: usize,
    /// Where it stands among the cells that are in no block yet.
    first_pending: usize,
}

/// The blocks that `root` is connected to, each before the one that leads to it. A block's last
/// cell is its door towards `root`. `neighbours` must be symmetric.
pub(super) fn blocks<I>(root: Cell, neighbours: impl Fn(Cell) -> I) -> Vec<Vec<Cell>>
where
    I: Iterator<Item = Cell>,
{
    let visit = |cell, lowpoint, first_pending| Visit {
        cell,
        neighbours: neighbours(cell),
        lowpoint,
        first_pending,
    };
    let mut depths = FxHashMap::from_iter([(root, 0)]);
    let (mut path, mut pending, mut blocks) = (vec![visit(root, 0, 0)], Vec::new(), Vec::new());
    while let Some(mut last) = path.pop() {
        let depth = path.len();
        if let Some(next) = last.neighbours.next() {
            let seen = depths.get(&next).copied();
            last.lowpoint = last.lowpoint.min(seen.unwrap_or(depth));
            path.push(last);
            if seen.is_none() {
                depths.insert(next, depth + 1);
                path.push(visit(next, depth + 1, pending.len()));
                pending.push(next);
            }
        } else if let Some(parent) = path.last_mut() {
            parent.lowpoint = parent.lowpoint.min(last.lowpoint);
            if last.lowpoint + 1 >= depth {
                blocks.push(pending.drain(last.first_pending..).chain([parent.cell]).collect());
            }
        }
    }
    blocks
}

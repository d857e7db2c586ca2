//! Pockets: places behind a door of one cell, which a snake leaves only once its tail is inside.

use super::moves::{MoveGraph, State, StateSet};
use crate::game::blocks::blocks;
use crate::game::{Cell, CellSet, Grid};

/// The cells of `home` that a snake of this length can visit again and again.
pub fn fit_at_length(
    moves: &MoveGraph,
    home: &[State],
    reachable: &StateSet,
    length: usize,
) -> CellSet {
    let kept = without_pockets(moves, home, length);
    if kept == moves.cells(home) {
        return kept;
    }
    // A pocket may have been the only place to turn round, or the only way out of a portal.
    let moves = MoveGraph::new(moves.board, &kept);
    match moves.largest_loop(reachable) {
        Some(home) => fit_at_length(&moves, home, reachable, length),
        None => CellSet::empty(moves.board.size()),
    }
}

/// Keeps the largest block, those with room to turn round or a warp, and the ways between them.
fn without_pockets(moves: &MoveGraph, home: &[State], length: usize) -> CellSet {
    let size = moves.board.size();
    let (mut links, mut beside_warp) = (Grid::filled(size, Vec::new()), CellSet::empty(size));
    for (from, to) in moves.moves_within(home) {
        match to {
            Some(to) if links[from].contains(&to) => {}
            Some(to) => {
                links[from].push(to);
                links[to].push(from);
            }
            None => _ = beside_warp.insert(from),
        }
    }
    let blocks_from = |root| blocks(root, |cell| links[cell].iter().copied());
    // A warp can join parts that have no link.
    let mut seen = CellSet::empty(size);
    let mut all = Vec::new();
    for cell in moves.cells(home).iter() {
        if seen.insert(cell) {
            let connected = blocks_from(cell);
            seen.extend(connected.iter().flatten().copied());
            all.extend(connected);
        }
    }
    let Some(largest) = all.into_iter().max_by_key(Vec::len) else { return beside_warp };

    let mut fit = CellSet::from_cells(size, largest.iter().copied());
    for block in blocks_from(largest[0]) {
        let inside = &block[..block.len() - 1];
        if inside.iter().any(|&cell| fit.contains(cell) || beside_warp.contains(cell))
            || longest_loop(&block, &links) >= length
        {
            fit.extend(block);
        }
    }
    fit
}

/// An upper bound. Where every step changes colour on a chequerboard, a loop has as many of each.
fn longest_loop(block: &[Cell], links: &Grid<Vec<Cell>>) -> usize {
    let alternates = |cell: &Cell| links[*cell].iter().all(|next| next.is_odd() != cell.is_odd());
    let odd = block.iter().filter(|cell| cell.is_odd()).count();
    if block.iter().all(alternates) { 2 * odd.min(block.len() - odd) } else { block.len() }
}

//! Ways from a lone snake's head to its tail.

use std::iter;

use itertools::Itertools;

use crate::game::{Cell, CellSet, Content, Direction, Position};

/// The shortest way that the snake can go round for ever: through free cells, then after its tail.
pub fn safe_way(position: &Position) -> Option<Vec<Direction>> {
    let (board, snake) = (position.board(), position.snake(0));
    let free_way = way(position, |content| content == Content::Free)?;
    // A random warp or a tunnel cannot be followed, nor can a one-way portal after a flip.
    let mut links = snake.segments().tuple_windows();
    let is_followable =
        links.all(|(ahead, it)| board.step(it.cell, it.to_head).cell() == Some(ahead.cell));
    is_followable.then_some(free_way)
}

/// The shortest way through cells that `is_open` accepts, which is not empty and never reverses.
pub fn way(position: &Position, is_open: impl Fn(Content) -> bool) -> Option<Vec<Direction>> {
    let firsts = position.snake(0).heading().choices().into_iter();
    // Each by itself, or a snake of one cell would find no way round to where it is.
    firsts.filter_map(|first| way_from(position, first, &is_open)).min_by_key(Vec::len)
}

fn way_from(
    position: &Position,
    first: Direction,
    is_open: impl Fn(Content) -> bool,
) -> Option<Vec<Direction>> {
    let (board, snake) = (position.board(), position.snake(0));
    let tail = snake.segment(snake.length() - 1);
    let onward = if snake.length() == 1 { first } else { tail.to_head };
    let mut seen = CellSet::empty(board.size());
    // A cell, the move into it, and the index of the node before it.
    let mut nodes: Vec<(Cell, Direction, Option<usize>)> =
        vec![(board.step(snake.head(), first).cell()?, first, None)];
    let mut index = 0;
    while let Some(&(cell, heading, _)) = nodes.get(index) {
        if cell == tail.cell && heading != onward.opposite() {
            let back = iter::successors(Some(index), |&index| nodes[index].2);
            let mut moves = back.map(|index| nodes[index].1).collect_vec();
            moves.reverse();
            return Some(moves);
        }
        if is_open(position.content(cell)) && seen.insert(cell) {
            let node = |way| Some((board.step(cell, way).cell()?, way, Some(index)));
            nodes.extend(heading.choices().into_iter().filter_map(node));
        }
        index += 1;
    }
    None
}

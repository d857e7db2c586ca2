//! The marks of a cell that last for the whole run.

use super::mark::{JoinedSides, Mark, Terrain};
use crate::game::{Board, Cell, Direction, Edges, Letter, Tile};

pub fn add_marks(board: &Board, cell: Cell, marks: &mut Vec<Mark>) {
    marks.push(Mark::Floor { odd: (cell.x ^ cell.y) & 1 == 1 });
    if board.tile(cell) != Tile::Wall && is_wall_beside(board, cell, Direction::Up) {
        let above = board.size().neighbour(cell, Direction::Up, Edges::Solid);
        let continues = |side| above.is_none_or(|wall| is_wall_beside(board, wall, side));
        marks.push(Mark::Shadow(JoinedSides::new(|side| {
            side != Direction::Down && continues(side)
        })));
    }
    marks.extend(terrain(board, cell).map(Mark::Terrain));
}

fn terrain(board: &Board, cell: Cell) -> Option<Terrain> {
    match board.tile(cell) {
        Tile::Wall => {
            Some(Terrain::Wall(JoinedSides::new(|side| is_wall_beside(board, cell, side))))
        }
        Tile::Portal(letter) => Some(portal(board, cell, Some(letter))),
        Tile::Warp => Some(portal(board, cell, None)),
        _ if !board.floor().contains(cell) => Some(Terrain::Unreachable),
        Tile::Exit(letter) => Some(Terrain::Exit(letter)),
        Tile::Floor => None,
    }
}

/// A solid edge counts, so that walls join the border.
fn is_wall_beside(board: &Board, cell: Cell, side: Direction) -> bool {
    match board.size().neighbour(cell, side, Edges::Solid) {
        Some(next) => board.tile(next) == Tile::Wall,
        None => board.edges() == Edges::Solid,
    }
}

fn portal(board: &Board, cell: Cell, letter: Option<Letter>) -> Terrain {
    let next = |from, side| {
        let next = board.size().neighbour(from, side, Edges::Solid);
        next.filter(|&next| board.tile(next) == board.tile(cell))
    };
    let joins = |cell| JoinedSides::new(|side| next(cell, side).is_some());
    // In a block of 2×2, and in no other, every cell is a corner.
    let is_corner = |cell| {
        Direction::ALL
            .into_iter()
            .all(|side| joins(cell).has(side) != joins(cell).has(side.opposite()))
    };
    let mut neighbours = Direction::ALL.into_iter().filter_map(|side| next(cell, side));
    let large = is_corner(cell) && neighbours.all(is_corner);
    Terrain::Portal { letter, joins: joins(cell), large }
}

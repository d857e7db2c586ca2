//! The rubble twist: every second food leaves a wall.

use super::{Game, fair_place};
use crate::game::{Cell, Content, Direction, Position, Stream, Tile};

const FOODS_PER_WALL: u32 = 2;

impl Game {
    pub(super) fn drop_rubble(&mut self) {
        let eaten = self.position.eaten();
        let walls = eaten / FOODS_PER_WALL - (eaten - self.foods_just_eaten()) / FOODS_PER_WALL;
        if walls == 0 {
            return;
        }
        let mut rng = self.rng(Stream::Rubble);
        for _ in 0..walls {
            let position = &self.position;
            let suits =
                |cell| is_clear_of_portals(position, cell) && can_be_skirted(position, cell);
            if let Some(cell) = fair_place::find(position, &mut rng, suits) {
                self.position.put_rubble(cell);
            }
        }
    }
}

/// Whatever enters or leaves a portal does so from a cell that fails this.
fn is_clear_of_portals(position: &Position, cell: Cell) -> bool {
    let board = position.board();
    let mut beside = Direction::ALL.into_iter().filter_map(|side| board.neighbour(cell, side));
    board.tile(cell) == Tile::Floor
        && !beside.any(|next| matches!(board.tile(next), Tile::Portal(_) | Tile::Warp))
}

/// Whether the open sides of `cell` stay joined round its corners, so that a wall there
/// cuts nothing off, and each keeps two ways out, so that food there is not a trap.
fn can_be_skirted(position: &Position, cell: Cell) -> bool {
    let is_open = |cell: &Cell| !position.content(*cell).is_obstacle();
    let open_beside = |cell, side| position.board().neighbour(cell, side).filter(is_open);
    let (mut sides, mut corners) = (0, 0);
    for side in Direction::ALL {
        let Some(next) = open_beside(cell, side) else { continue };
        if position.board().exits(next).filter(|exit| is_open(exit) && *exit != cell).count() < 2 {
            return false;
        }
        let turn = side.clockwise();
        sides += 1;
        corners += u8::from(open_beside(next, turn).is_some() && open_beside(cell, turn).is_some());
    }
    sides <= corners + 1
}

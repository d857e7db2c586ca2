//! The rubble and poison twists, and where a hazard may be placed.

use std::cell::LazyCell;

use super::{Game, STEPS_TO_REACT};
use crate::game::blocks::blocks;
use crate::game::{Cell, Direction, Item, Position, SeededRng, StepEvent, Stream, Tile};

const FOODS_PER_WALL: u32 = 2;
/// How far from new rubble a loop round it is looked for.
const LOOP_RADIUS: u32 = 5;

impl Game {
    /// Each meal moves the oldest poison, so that none blocks a passage for good.
    pub(super) fn remove_oldest_poison(&mut self) {
        if let (1.., Some(&oldest)) = (self.foods_just_eaten(), self.position.poisons().first()) {
            self.position.remove_item(Item::Poison, oldest);
        }
    }

    pub(super) fn restock_poison(&mut self) {
        let missing =
            self.position.rules().foods_on_board().div_ceil(2) - self.position.poisons().len();
        if missing == 0 {
            return;
        }
        let mut rng = self.rng(Stream::Poison);
        for _ in 0..missing {
            let Some(cell) = find_fair_cell(&self.position, &mut rng, |_| true) else { break };
            self.position.put_item(Item::Poison, cell);
        }
    }

    pub(super) fn drop_rubble(&mut self) {
        let eaten = self.position.eaten();
        let walls = eaten / FOODS_PER_WALL - (eaten - self.foods_just_eaten()) / FOODS_PER_WALL;
        if walls == 0 {
            return;
        }
        let mut rng = self.rng(Stream::Rubble);
        for _ in 0..walls {
            let position = &self.position;
            let suits = |cell| {
                is_clear_of_portals(position, cell)
                    && can_be_bypassed(position, cell)
                    && !(position.rules().safe_rubble && may_leave_pocket(position, cell))
            };
            if let Some(cell) = find_fair_cell(position, &mut rng, suits) {
                self.position.put_rubble(cell);
            }
        }
    }

    fn foods_just_eaten(&self) -> u32 {
        let ate_food = |event: &&_| matches!(event, StepEvent::Ate { item: Item::Food, .. });
        self.position.events().iter().filter(ate_food).count() as u32
    }
}

/// Rubble on or beside a portal could block it.
fn is_clear_of_portals(position: &Position, cell: Cell) -> bool {
    let board = position.board();
    let mut beside = Direction::ALL.into_iter().filter_map(|side| board.neighbour(cell, side));
    board.tile(cell) == Tile::Floor
        && !beside.any(|next| matches!(board.tile(next), Tile::Portal(_) | Tile::Warp))
}

/// Whether the open neighbours of `cell` stay connected round its corners, so that a wall there
/// cuts nothing off, and each keeps two exits, so that food there is not a trap.
fn can_be_bypassed(position: &Position, cell: Cell) -> bool {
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

/// Whether a wall on `cell` could leave a place with a door of one cell, which a long snake enters
/// and cannot leave. It cannot if the cell's open neighbours still share a block nearby.
fn may_leave_pocket(position: &Position, cell: Cell) -> bool {
    let board = position.board();
    let open_beside = |from| {
        let beside = Direction::ALL.into_iter().filter_map(move |side| board.neighbour(from, side));
        beside.filter(|&next| !position.content(next).is_obstacle())
    };
    let is_on_the_way = |&next: &Cell| {
        next != cell && board.fit().contains(next) && board.distance(cell, next) <= LOOP_RADIUS
    };
    let sides: Vec<_> = open_beside(cell).collect();
    let Some(&root) = sides.first().filter(|_| sides.iter().all(is_on_the_way)) else {
        return true;
    };
    let blocks = blocks(root, |from| open_beside(from).filter(is_on_the_way));
    !blocks.iter().any(|block| sides.iter().all(|side| block.contains(side)))
}

/// A free cell that `suits`, and that no head can reach before its player can react.
fn find_fair_cell(
    position: &Position,
    rng: &mut SeededRng,
    suits: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let board = position.board();
    let living = || position.snakes().iter().filter(|snake| snake.is_alive());
    let within_reach = LazyCell::new(|| {
        let mut cells = Vec::new();
        living().for_each(|snake| {
            collect_reachable(position, snake.head(), snake.heading(), STEPS_TO_REACT, &mut cells)
        });
        cells
    });
    // A shortcut: without portals, distance alone rules out most cells.
    let is_far = |cell| {
        board.is_open() && living().all(|snake| board.distance(snake.head(), cell) > STEPS_TO_REACT)
    };
    rng.find(&position.free_fertile(), |&cell| {
        (is_far(cell) || !within_reach.contains(&cell)) && suits(cell)
    })
}

fn collect_reachable(
    position: &Position,
    from: Cell,
    heading: Direction,
    steps: u32,
    cells: &mut Vec<Cell>,
) {
    for direction in heading.choices() {
        if let Some(next) = position.board().step(from, direction).cell() {
            cells.push(next);
            if steps > 1 {
                collect_reachable(position, next, direction, steps - 1, cells);
            }
        }
    }
}

//! The room that a shut-in snake has, against the time until its own body lets it out.
//!
//! The head can cross each block of its room once, and on a chequered board it takes the two
//! colours in turn. That bounds the steps that it can spend before it stands beside any cell.

use crate::game::blocks::blocks;
use crate::game::{Board, Cell, Content, Direction, Grid, Item, Position, Tile, Twist};

/// What the bounds need to know of a board.
#[derive(Debug)]
pub struct RoomFinder {
    pub has_portals: bool,
    /// Whether each step can be taken backwards too. If not, there are no blocks.
    is_symmetric: bool,
    /// Whether each step changes the colour.
    is_chequered: bool,
    /// For the cells of the last room: how far the tail can have moved when the head gets there.
    delays: Grid<usize>,
}

#[derive(Debug)]
pub struct Room {
    /// The head's cell, and all that it can reach as the body lies now.
    pub cells: Vec<Cell>,
    /// The most steps to spare at any way out. Below zero, the body opens none in time.
    pub slack: isize,
    /// The most cells that the tail can move before the head must leave.
    pub reach: usize,
    pub touches_tail: bool,
    pub touches_warp: bool,
    /// Whether a meal in the room may save the snake, by winning the run or by a twist.
    pub has_saving_meal: bool,
}

impl Room {
    pub fn is_hopeless(&self) -> bool {
        self.slack < 0 && !self.touches_warp && !self.has_saving_meal
    }
}

/// Whether a head can enter, whatever that does to it, or could once a skin has crumbled.
pub fn is_open(content: Content) -> bool {
    !content.is_obstacle() && content.segment().is_none()
}

impl RoomFinder {
    pub fn new(board: &Board) -> Self {
        let steps = || {
            let ways = |cell| Direction::ALL.map(|way| (cell, way, board.step(cell, way).cell()));
            board.floor().iter().flat_map(ways).filter_map(|(from, way, to)| Some((from, way, to?)))
        };
        let is_portal = |cell| matches!(board.tile(cell), Tile::Portal(_) | Tile::Warp);
        Self {
            has_portals: board.size().cells().any(is_portal),
            is_symmetric: steps().all(|(from, _, to)| board.exits(to).any(|back| back == from)),
            is_chequered: steps().all(|(from, _, to)| from.is_odd() != to.is_odd()),
            delays: Grid::filled(board.size(), 0),
        }
    }

    pub fn find(&mut self, position: &Position) -> Room {
        let (snake, adjacency) = (position.snake(0), position.board().adjacency());
        let cells = self.bound_delays(position);
        let count =
            |item| cells.iter().filter(|&&it| position.content(it).item() == Some(item)).count();
        let (foods, poisons) = (count(Item::Food), count(Item::Poison));
        let (mut slack, mut touches_tail) = (isize::MIN, false);
        for &cell in &cells {
            // The head may also come back to its own trail, as if to the cell that it is in now.
            let beside = adjacency.next[cell].into_iter().filter(|&next| next != cell);
            let segments = beside.filter_map(|next| position.content(next).segment());
            let index = segments.map(|(_, serial)| snake.index_of(serial)).max().unwrap_or(0);
            touches_tail |= index + 1 == snake.length();
            // Poison moves the tail twice, and the step out moves it once more.
            let moved = self.delays[cell] + poisons + 1;
            slack = slack.max((moved + index) as isize - snake.length() as isize);
        }

        let (rules, meals) = (position.rules(), foods + count(Item::Bonus));
        let flips = meals > 0 && rules.twists.contains(Twist::Flip);
        let has_twist = |twist| foods > 0 && rules.twists.contains(twist);
        let frees = has_twist(Twist::Moult) || has_twist(Twist::Tunnels);
        let reaches_goal = rules.goal().is_some_and(|goal| snake.eaten + foods as u32 >= goal);
        let taken =
            snake.length() + meals + position.hazards().count() + position.bonus().iter().len();
        let fills = foods == position.foods().len() && taken >= position.board().fertile().len();
        Room {
            slack,
            reach: cells.len() + poisons,
            touches_tail,
            touches_warp: cells.iter().any(|&cell| adjacency.beside_warp.contains(cell)),
            has_saving_meal: flips || frees || reaches_goal || fills,
            cells,
        }
    }

    /// Sets the delays of the room's cells, and returns those.
    fn bound_delays(&mut self, position: &Position) -> Vec<Cell> {
        let (head, adjacency) = (position.snake(0).head(), position.board().adjacency());
        let mut blocks = blocks(head, |cell| {
            let is_in_room = move |&next: &Cell| next == head || is_open(position.content(next));
            adjacency.next[cell].into_iter().filter(move |&next| next != cell).filter(is_in_room)
        });
        if !self.is_symmetric {
            let inner = blocks.iter().flat_map(|block| &block[..block.len() - 1]);
            blocks = vec![inner.copied().chain([head]).collect()];
        }
        let has_mice = position.rules().twists.contains(Twist::Mice);
        self.delays[head] = 0;
        let mut cells = vec![head];
        for (&door, inner) in blocks.iter().rev().filter_map(|block| block.split_last()) {
            // A step that eats leaves the tail where it is, but a mouse may be gone by then.
            let is_food = |cell| !has_mice && position.content(cell).item() == Some(Item::Food);
            let by_count = inner.iter().filter(|&&cell| !is_food(cell)).count();
            let alike = inner.iter().filter(|&&cell| cell.is_odd() == door.is_odd()).count();
            let unlike = inner.len() - alike;
            for &cell in inner {
                let by_colour = match (self.is_chequered, cell.is_odd() == door.is_odd()) {
                    (false, _) => by_count,
                    (true, true) => 2 * unlike.min(alike),
                    (true, false) => 2 * unlike.min(alike + 1) - 1,
                };
                self.delays[cell] = self.delays[door] + by_count.min(by_colour);
            }
            cells.extend(inner);
        }
        cells
    }
}

//! Depth-first search for a safe position.

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::room::{self, Room, RoomFinder};
use super::tail;
use crate::game::position::STEPS_PER_MOUSE_MOVE;
use crate::game::{Board, Cell, Direction, Game, Outcome, Position, ShedSegment, Twist};

/// What a position costs besides its cells, and how many cells are copied for the cost of one.
const WORK_PER_POSITION: usize = 30;
const CELLS_COPIED_PER_WORK: usize = 64;
/// The cells of all the boards that wait to be searched, which bounds the memory.
const MAX_WAITING_CELLS: usize = 8 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Solution {
    /// At least one move, after which the position is safe.
    Rescue(Vec<Direction>),
    Lost,
    Unknown,
}

/// Positions with equal keys are both lost, or neither is.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Key {
    heading: Direction,
    counts: [usize; 8],
    cells: Vec<Cell>,
    /// Each cell of shed skin, with the steps that it has left.
    skin: Vec<(Cell, u32)>,
}

/// A position that waits to be searched.
struct Node {
    game: Game,
    /// The moves before the one that led to it, and that one.
    depth: usize,
    last_move: Direction,
    /// The highest is searched first.
    priority: (isize, isize),
}

#[derive(Debug)]
pub struct Search {
    rooms: RoomFinder,
    /// Between two searches, these are all lost.
    seen: FxHashSet<Key>,
    /// Counted in cells handled.
    work: usize,
    max_work: usize,
    /// A warp leads somewhere else at each step, so a search that meets one proves nothing lost.
    has_met_warp: bool,
}

impl Search {
    pub fn new(board: &Board, max_work: usize) -> Self {
        Self {
            rooms: RoomFinder::new(board),
            seen: FxHashSet::default(),
            work: 0,
            max_work,
            has_met_warp: false,
        }
    }

    /// It may take half of the work that is left.
    pub fn solve(&mut self, start: &Game) -> Solution {
        let limit = self.work.midpoint(self.max_work);
        let max_waiting = MAX_WAITING_CELLS / start.position().board().size().area();
        self.has_met_warp = false;
        let (mut moves, mut waiting) = (Vec::new(), Vec::new());
        let mut rescue = self.expand(start, 0, &mut waiting);
        while rescue.is_none()
            && self.work < limit
            && waiting.len() < max_waiting
            && let Some(Node { game, depth, last_move, .. }) = waiting.pop()
        {
            moves.truncate(depth);
            moves.push(last_move);
            rescue = self.expand(&game, depth + 1, &mut waiting);
        }
        let is_lost = waiting.is_empty() && !self.has_met_warp && self.work < self.max_work;
        if rescue.is_none() && is_lost {
            return Solution::Lost;
        }
        self.seen.clear();
        rescue.map_or(Solution::Unknown, |last| Solution::Rescue([moves, vec![last]].concat()))
    }

    /// Returns a move that leads to a safe position, or else adds those that may to `waiting`.
    fn expand(&mut self, game: &Game, depth: usize, waiting: &mut Vec<Node>) -> Option<Direction> {
        let (before, mut nodes) = (game.position(), ArrayVec::<Node, 3>::new());
        for last_move in before.free_directions(0) {
            let mut game = game.clone();
            game.step_without_new_items(last_move);
            let position = game.position();
            match position.outcome() {
                Some(Outcome::Won) => return Some(last_move),
                Some(Outcome::Crashed) => continue,
                None => {}
            }
            let room = self.rooms.find(position);
            let copied = position.board().size().area() + position.snake(0).length();
            self.work += WORK_PER_POSITION + room.cells.len() + copied / CELLS_COPIED_PER_WORK;
            self.has_met_warp |= room.touches_warp;
            if room.touches_tail {
                self.work += room.cells.len();
                if tail::safe_way(position).is_some() {
                    return Some(last_move);
                }
            }
            if !room.is_hopeless() && self.seen.insert(self.key(position, &room)) {
                let priority = priority(position, &room);
                nodes.push(Node { game, depth, last_move, priority });
            }
        }
        nodes.sort_by_key(|node| node.priority);
        waiting.extend(nodes);
        None
    }

    fn key(&self, position: &Position, room: &Room) -> Key {
        let snake = position.snake(0);
        let has_mice = position.rules().twists.contains(Twist::Mice);
        // Where the body does nothing but open in time or not, only its last cells matter.
        let is_plain =
            !(self.rooms.has_portals || has_mice || room.has_saving_meal || room.touches_tail);
        let body = snake.cells().rev().take(if is_plain { room.reach + 1 } else { usize::MAX });
        let (foods, poisons, bonus) = (position.foods(), position.poisons(), position.bonus());
        let items = foods.iter().chain(poisons).copied().chain(bonus.map(|bonus| bonus.cell));
        let time_left = |it: &ShedSegment| (it.segment.cell, it.crumbles_at - position.steps());
        Key {
            heading: snake.heading(),
            counts: [
                room.cells.len(),
                foods.len(),
                poisons.len(),
                bonus.map_or(0, |bonus| bonus.steps_left as usize),
                position.rubble().len(),
                snake.length(),
                snake.eaten as usize,
                if has_mice { (position.steps() % STEPS_PER_MOUSE_MOVE) as usize } else { 0 },
            ],
            cells: room.cells.iter().copied().chain(items).chain(body).collect(),
            skin: position.shed_skin().iter().map(time_left).collect(),
        }
    }
}

/// It only orders the search: towards what saves the snake, or else wasting the least room.
fn priority(position: &Position, room: &Room) -> (isize, isize) {
    let (board, head) = (position.board(), position.snake(0).head());
    let nearest = |is_goal: &dyn Fn(Cell) -> bool| {
        let goals = room.cells.iter().filter(|&&cell| is_goal(cell));
        goals.map(|&cell| board.distance(head, cell) as usize).min()
    };
    let distance = if room.touches_tail {
        tail::way(position, room::is_open).map(|way| way.len())
    } else if room.touches_warp {
        nearest(&|cell| board.adjacency().beside_warp.contains(cell))
    } else if room.has_saving_meal && room.slack < 0 {
        nearest(&|cell| position.content(cell).item().is_some_and(|item| item.grows_snake()))
    } else {
        None
    };
    let exits = board.exits(head).filter(|&cell| room::is_open(position.content(cell))).count();
    distance.map_or((room.slack, -(exits as isize)), |it| (isize::MAX, -(it as isize)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::picture::game;

    #[test]
    fn a_rescue_that_is_passed_over_leaves_nothing_marked_as_lost() {
        let pocket = game("######v<### v<<<<<<#### v...####### v▲..####### >^#########");
        let mut search = Search::new(pocket.position().board(), 100_000);
        let first = search.solve(&pocket);
        assert!(matches!(&first, Solution::Rescue(moves) if moves.len() > 1));
        assert_eq!(search.solve(&pocket), first);
    }
}

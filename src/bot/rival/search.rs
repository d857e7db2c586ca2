//! Looking ahead: minimax with alpha-beta pruning, one step deeper at a time until the work is spent.
//!
//! Snakes move at once, but the search lets the foes answer each of its moves, so it
//! never counts on luck. Of several foes one answers in each step while the rest
//! carry on, which keeps six snakes nearly as cheap as two.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::appraisal::{self, HASTE, Points, Style};
use super::outlook::{Moves, Outlook, Snakes};
use crate::bot::Work;
use crate::game::{Destination, Direction, Lineup, Position, SeededRng, Status};

/// Far above any appraisal, even of snakes that fill the largest board.
const WIN: Points = 400_000_000;
/// Beyond this a round is won or lost whatever happens, and searching deeper tells nothing.
const DECIDED: Points = WIN / 4 * 3;
const UNBOUNDED: Points = 2 * WIN;
/// A drawn round is a poor thing to play for, but better than a lost one.
const DRAW: Points = -WIN / 2;
/// Each step by which a win comes sooner, or a loss later.
const DELAY: Points = 100_000;
/// For the first step of the way to a meal, which may lie beyond the horizon.
const ON_ROUTE: Points = 2 * HASTE;

/// The work of one decision, in cells flooded: two or three steps in the open, and more
/// where there are few moves. Hundreds of duels then take seconds.
const WORK: usize = 12_000;
/// Copying a large board is slow, so each cell adds to the allowance.
const WORK_PER_CELL: usize = 2;
/// A step on a copy costs as much as flooding this many cells, ...
const REHEARSAL_WORK: usize = 50;
/// ... one more for so many cells of the board, ...
const CELLS_PER_WORK: usize = 24;
/// ... and one more for so many cells that are taken.
const TAKEN_CELLS_PER_WORK: usize = 3;

/// The foe that turns aside in a step, and where to.
type Reply = Option<(usize, Direction)>;

/// The work was spent before the search came to an end.
struct Spent;

struct Search<'a> {
    root: Outlook<'a>,
    style: &'a Style,
    foes: Snakes,
    work: Work,
    rehearsal_work: usize,
    /// By step, what was best there last time. Trying it first prunes most.
    best_moves: Vec<Option<Direction>>,
    best_replies: Vec<Reply>,
    /// Of the pass under way.
    depth: usize,
}

pub fn choose(outlook: Outlook, style: &Style, rng: &mut SeededRng) -> Option<Direction> {
    let mut moves = outlook.moves();
    if moves.len() < 2 {
        return moves.pop();
    }
    let guide = outlook.guide(style.judges_races);
    if guide.is_some_and(|way| outlook.destination(way) == Destination::RandomWarp) {
        return guide;
    }
    // Among equals, chance keeps a rival from being led by the nose.
    let first = rng.below(moves.len());
    moves.rotate_left(first);
    moves.sort_by_key(|&way| Reverse(Some(way) == guide));
    Search::new(outlook, style).deepen(moves, guide)
}

fn bring_forward<T: PartialEq>(options: &mut [T], favourite: &T) {
    if let Some(index) = options.iter().position(|option| option == favourite) {
        options[..=index].rotate_right(1);
    }
}

impl<'a> Search<'a> {
    fn new(root: Outlook<'a>, style: &'a Style) -> Self {
        let position = root.position;
        let area = position.board().size().area();
        let taken = position.board().floor().len() - position.free().len();
        Self {
            root,
            style,
            foes: root.foes(),
            work: Work::new(WORK + WORK_PER_CELL * area),
            rehearsal_work: REHEARSAL_WORK + area / CELLS_PER_WORK + taken / TAKEN_CELLS_PER_WORK,
            best_moves: vec![None; style.depth],
            best_replies: vec![None; style.depth],
            depth: 0,
        }
    }

    fn deepen(&mut self, mut moves: Moves, guide: Option<Direction>) -> Option<Direction> {
        for depth in 1..=self.style.depth {
            self.depth = depth;
            let mut best = -UNBOUNDED;
            for way in moves.clone() {
                let bias = if Some(way) == guide { ON_ROUTE } else { 0 };
                let Ok(worth) = self.worst_reply(self.root, way, 0, best - bias, UNBOUNDED) else {
                    return moves.first().copied();
                };
                if worth + bias > best {
                    best = worth + bias;
                    bring_forward(&mut moves, &way);
                }
            }
            if best.abs() > DECIDED {
                break;
            }
        }
        moves.first().copied()
    }

    /// The worth of a position `step` steps from the root. Only worths between `floor` and `ceiling` are exact.
    fn best_move(
        &mut self,
        outlook: Outlook,
        step: usize,
        floor: Points,
        ceiling: Points,
    ) -> Result<Points, Spent> {
        let delay = DELAY * step as Points;
        let position = outlook.position;
        match (position.status(), position.tally().last_winner()) {
            (Status::Playing, _) if outlook.own().is_alive() => {}
            (Status::Playing, _) => return Ok(delay - WIN),
            (_, None) => return Ok(delay + DRAW),
            (_, Some(winner)) if winner != outlook.snake => return Ok(delay - WIN),
            _ if self.is_earned(position) => return Ok(WIN - delay),
            _ => {}
        }
        if step == self.depth || !outlook.is_playing() {
            let (worth, work) = appraisal::appraise(outlook, &self.foes, self.style);
            return self.spend(work).map(|()| worth);
        }
        let mut moves = outlook.moves();
        if let Some(favourite) = self.best_moves[step] {
            bring_forward(&mut moves, &favourite);
        }
        let mut best = delay + DELAY - WIN;
        for way in moves {
            let worth = self.worst_reply(outlook, way, step, floor.max(best), ceiling)?;
            if worth > best {
                best = worth;
                self.best_moves[step] = Some(way);
            }
            if best >= ceiling {
                break;
            }
        }
        Ok(best)
    }

    /// The worth of going one way, when the foes make the worst of it.
    fn worst_reply(
        &mut self,
        outlook: Outlook,
        way: Direction,
        step: usize,
        floor: Points,
        ceiling: Points,
    ) -> Result<Points, Spent> {
        if outlook.destination(way) == Destination::RandomWarp {
            return Ok(appraisal::appraise_warp(outlook, &self.foes));
        }
        let mut replies = self.replies(outlook);
        bring_forward(&mut replies, &self.best_replies[step]);
        let mut worst = UNBOUNDED;
        for reply in replies {
            self.spend(self.rehearsal_work)?;
            let after = Outlook { position: &simulate_step(outlook, way, reply), ..outlook };
            // A meal counts for every step since, or the snake would put it off for ever.
            let lead = |outlook| appraisal::lead(outlook, &self.foes);
            let haste = HASTE * (lead(after) - lead(self.root));
            let (floor_after, ceiling_after) = (floor - haste, ceiling.min(worst) - haste);
            let worth = haste + self.best_move(after, step + 1, floor_after, ceiling_after)?;
            if worth < worst {
                worst = worth;
                self.best_replies[step] = reply;
            }
            if worst <= floor {
                break;
            }
        }
        Ok(worst)
    }

    /// A win proves nothing if a snake only carried on, or met a random warp, which a rehearsal makes a wall.
    fn is_earned(&self, position: &Position) -> bool {
        self.root.others().all(|other| {
            let end = Outlook { position, ..other };
            let has_warped = end.destination(end.own().heading()) == Destination::RandomWarp;
            self.foes.contains(&other.snake) && !has_warped
        })
    }

    /// `None` has every snake carry on; the others each turn one foe aside.
    fn replies(&self, outlook: Outlook) -> ArrayVec<Reply, { 2 * Lineup::MAX_SNAKES }> {
        let foes = outlook.others().filter(|other| self.foes.contains(&other.snake));
        let turns = foes
            .flat_map(|foe| foe.moves().into_iter().skip(1).map(move |way| Some((foe.snake, way))));
        [None].into_iter().chain(turns).collect()
    }

    /// The first step is always searched whole.
    fn spend(&self, work: usize) -> Result<(), Spent> {
        self.work.add(work);
        if self.work.left() == 0 && self.depth > 1 { Err(Spent) } else { Ok(()) }
    }
}

fn simulate_step(outlook: Outlook, way: Direction, reply: Reply) -> Position {
    let mut position = outlook.position.clone();
    // Those who were asked first have steered already, which no player could know.
    position.clear_turns();
    position.steer(outlook.snake, way);
    for other in outlook.others() {
        let answer = reply.filter(|&(snake, _)| snake == other.snake).map(|(_, way)| way);
        if let Some(way) = answer.or_else(|| other.moves().first().copied()) {
            position.steer(other.snake, way);
        }
    }
    position.simulate_step();
    position
}

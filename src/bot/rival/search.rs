//! Looking ahead: minimax with alpha-beta pruning, one step deeper at a time until the work is spent.
//!
//! Snakes move at once, but the search lets the foes answer each of its moves, so what it
//! finds is safe against any play. Of several foes one answers in each step while the
//! rest carry on, which keeps six snakes nearly as cheap as two.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::appraisal::{self, HASTE, Points};
use super::outlook::{Moves, Outlook, Snakes};
use super::style::Style;
use crate::game::{Cell, Chance, Destination, Direction, Lineup, Position, Status};

const WIN: Points = 100_000_000;
/// A drawn round is a poor thing to play for, but better than a lost one.
const DRAW: Points = -WIN / 2;
/// A random warp cannot be rehearsed. It counts as worse than open play, and better than a trap.
const WARP: Points = -1500;
/// Each step by which a win comes sooner, or a loss later.
const DELAY: Points = 100_000;
/// For the first step of the way to a meal, which may lie beyond the horizon.
const ON_ROUTE: Points = 2 * HASTE;

/// The work of one decision, in cells flooded: about 0.2 ms on the classic board.
const WORK: usize = 40_000;
/// Copying a large board is slow, so each cell adds to the allowance.
const WORK_PER_CELL: usize = 4;
/// A step on a copy costs as much as flooding this many cells, ...
const REHEARSAL_WORK: usize = 50;
/// ... and one more for so many cells of the board.
const CELLS_COPIED_PER_WORK: usize = 24;

/// The nearest snake is a foe if it is within so many steps, ...
const FOE_RANGE: u32 = 36;
/// ... and any other is if the heads could be this close after one step.
const CROWD_RANGE: u32 = 2;

type Reply = Option<(usize, Direction)>;

/// The work was spent before the search came to an end.
struct Spent;

struct Search<'a> {
    root: Outlook<'a>,
    style: &'a Style,
    foes: Snakes,
    work_left: usize,
    rehearsal_work: usize,
    /// By step, what was best there last time. Trying it first prunes most.
    best_moves: Vec<Option<Direction>>,
    best_replies: Vec<Reply>,
    depth: usize,
}

pub fn choose(outlook: Outlook, style: &Style, chance: &mut Chance) -> Option<Direction> {
    let mut moves = outlook.moves();
    if moves.len() < 2 {
        return moves.pop();
    }
    let guide = guide(outlook);
    if guide.is_some_and(|way| outlook.destination(way) == Destination::Anywhere) {
        return guide;
    }
    // Among equals, chance keeps a rival from being led by the nose.
    let first = chance.below(moves.len());
    moves.rotate_left(first);
    moves.sort_by_key(|&way| Reverse(Some(way) == guide));
    Search::new(outlook, style).deepen(moves, guide)
}

/// The first step to a meal that no one else reaches sooner, or else
/// towards the middle, which is nearest to wherever the next will be.
fn guide(outlook: Outlook) -> Option<Direction> {
    let race = outlook.race(outlook.others().map(|other| other.snake));
    race.route_to_meal(outlook.snake).and_then(|mut route| route.pop()).or_else(|| {
        let board = outlook.position.board();
        let middle = Cell::new(board.size().width() / 2, board.size().height() / 2);
        let distance = |way| Some((board.distance(outlook.destination(way).cell()?, middle), way));
        outlook
            .moves()
            .into_iter()
            .filter_map(distance)
            .min_by_key(|&(steps, _)| steps)
            .map(|(_, way)| way)
    })
}

/// The snakes worth thinking about, nearest first.
fn foes(outlook: Outlook) -> Snakes {
    let board = outlook.position.board();
    let gap = |other: Outlook| {
        let gaps =
            other.reach().flat_map(|to| outlook.reach().map(move |own| board.distance(own, to)));
        Some((gaps.min()?, other.snake))
    };
    let mut gaps: Vec<_> = outlook.others().filter_map(gap).collect();
    gaps.sort_unstable();
    let ranges = [FOE_RANGE].into_iter().chain(std::iter::repeat(CROWD_RANGE));
    gaps.into_iter()
        .zip(ranges)
        .filter(|&((gap, _), range)| gap <= range)
        .map(|((_, foe), _)| foe)
        .collect()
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
            foes: foes(root),
            work_left: WORK + WORK_PER_CELL * area,
            rehearsal_work: REHEARSAL_WORK + area / CELLS_COPIED_PER_WORK + taken / 3,
            best_moves: vec![None; style.depth],
            best_replies: vec![None; style.depth],
            depth: 0,
        }
    }

    fn deepen(&mut self, mut moves: Moves, guide: Option<Direction>) -> Option<Direction> {
        for depth in 1..=self.style.depth {
            self.depth = depth;
            let mut best = -2 * WIN;
            for way in moves.clone() {
                let bias = if Some(way) == guide { ON_ROUTE } else { 0 };
                let Ok(worth) = self.worst_reply(self.root, way, 0, best - bias, 2 * WIN) else {
                    return moves.first().copied();
                };
                if worth + bias > best {
                    best = worth + bias;
                    bring_forward(&mut moves, &way);
                }
            }
            if best.abs() > WIN * 3 / 4 {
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
        if !outlook.is_playing() {
            return Ok(match (position.status(), position.tally().last_winner()) {
                (Status::Playing, _) => delay - WIN,
                (_, None) => delay + DRAW,
                (_, Some(winner)) if winner == outlook.snake => WIN - delay,
                (_, Some(_)) => delay - WIN,
            });
        }
        if step == self.depth {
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
        if outlook.destination(way) == Destination::Anywhere {
            let (worth, _) = appraisal::appraise(self.root, &self.foes, self.style);
            return Ok(worth + WARP);
        }
        let mut replies = self.replies(outlook);
        bring_forward(&mut replies, &self.best_replies[step]);
        let mut worst = 2 * WIN;
        for reply in replies {
            self.spend(self.rehearsal_work)?;
            let after = Outlook { position: &rehearse(outlook, way, reply), ..outlook };
            // A meal counts for every step since, or the snake would put it off for ever.
            let haste = HASTE
                * (appraisal::lead(after, &self.foes) - appraisal::lead(self.root, &self.foes));
            let worth = haste
                + self.best_move(after, step + 1, floor - haste, ceiling.min(worst) - haste)?;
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

    /// `None` has every snake carry on; the others each turn one foe aside.
    fn replies(&self, outlook: Outlook) -> ArrayVec<Reply, { 2 * Lineup::MOST_SNAKES }> {
        let foes = outlook.others().filter(|other| self.foes.contains(&other.snake));
        let turns = foes
            .flat_map(|foe| foe.moves().into_iter().skip(1).map(move |way| Some((foe.snake, way))));
        [None].into_iter().chain(turns).collect()
    }

    /// The first step is always searched whole.
    fn spend(&mut self, work: usize) -> Result<(), Spent> {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left == 0 && self.depth > 1 { Err(Spent) } else { Ok(()) }
    }
}

fn rehearse(outlook: Outlook, way: Direction, reply: Reply) -> Position {
    let mut position = outlook.position.clone();
    position.steer(outlook.snake, way);
    for other in outlook.others() {
        let answer = reply.filter(|&(snake, _)| snake == other.snake).map(|(_, way)| way);
        if let Some(way) = answer.or_else(|| other.moves().first().copied()) {
            position.steer(other.snake, way);
        }
    }
    position.rehearse();
    position
}

//! Minimax with alpha-beta pruning and iterative deepening, until the budget is spent.
//!
//! Snakes move at once, but the search lets the opponents reply to each of its moves, so it never
//! counts on luck. Of several opponents one replies in each step while the rest carry on, which
//! keeps six snakes nearly as cheap as two.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::evaluation::{self, MinimaxConfig, STEP_SCORE, Score};
use crate::bot::Budget;
use crate::bot::view::{Moves, SnakeView, Snakes};
use crate::game::{Direction, Lineup, Position, SeededRng, Status};

/// Far above any evaluation, even of snakes that fill the largest board.
const WIN: Score = 400_000_000;
/// Beyond this a round is won or lost whatever happens, and searching deeper tells nothing.
const DECIDED: Score = WIN / 4 * 3;
const INFINITY: Score = 2 * WIN;
/// A draw is bad, but better than a loss.
const DRAW: Score = -WIN / 2;
/// Each step by which a win comes sooner, or a loss later.
const DEPTH_PENALTY: Score = 100_000;
/// For the first step of the way to a meal, which may lie beyond the horizon.
const ON_ROUTE_BONUS: Score = 2 * STEP_SCORE;

/// The budget of one decision, in cells searched: two or three steps in the open, and more where
/// there are few moves. Hundreds of duels then take seconds.
const BASE_BUDGET: usize = 12_000;
/// Cloning a large board is slow, so each cell adds to the budget.
const BUDGET_PER_CELL: usize = 2;
/// A simulated step costs as much as searching this many cells, ...
const SIMULATION_WORK: usize = 50;
/// ... one more for so many cells of the board, ...
const CELLS_PER_WORK: usize = 24;
/// ... and one more for so many cells that are taken.
const TAKEN_CELLS_PER_WORK: usize = 3;

/// The opponent that turns in a step, and its direction.
type Reply = Option<(usize, Direction)>;

struct OutOfBudget;

struct Minimax<'a> {
    root: SnakeView<'a>,
    config: &'a MinimaxConfig,
    opponents: Snakes,
    budget: Budget,
    simulation_work: usize,
    /// Killer moves: by step, what was best there last time. Trying it first prunes most.
    best_moves: Vec<Option<Direction>>,
    best_replies: Vec<Reply>,
    /// Of the current iteration.
    depth: usize,
}

pub fn choose(view: SnakeView, config: &MinimaxConfig, rng: &mut SeededRng) -> Option<Direction> {
    let mut moves = view.moves();
    if moves.len() < 2 {
        return moves.pop();
    }
    let to_goal = view.goal_direction(config.avoids_lost_races);
    if to_goal.is_some_and(|direction| view.enters_warp(direction)) {
        return to_goal;
    }
    // Ties are broken at random, so that a player cannot predict them.
    let first = rng.below(moves.len());
    moves.rotate_left(first);
    moves.sort_by_key(|&direction| Reverse(Some(direction) == to_goal));
    Minimax::new(view, config).deepen(moves, to_goal)
}

fn move_to_front<T: PartialEq>(options: &mut [T], first: &T) {
    if let Some(index) = options.iter().position(|option| option == first) {
        options[..=index].rotate_right(1);
    }
}

impl<'a> Minimax<'a> {
    fn new(root: SnakeView<'a>, config: &'a MinimaxConfig) -> Self {
        let position = root.position;
        let area = position.board().size().area();
        let taken = position.board().floor().len() - position.free().len();
        Self {
            root,
            config,
            opponents: root.opponents(),
            budget: Budget::new(BASE_BUDGET + BUDGET_PER_CELL * area),
            simulation_work: SIMULATION_WORK + area / CELLS_PER_WORK + taken / TAKEN_CELLS_PER_WORK,
            best_moves: vec![None; config.depth],
            best_replies: vec![None; config.depth],
            depth: 0,
        }
    }

    fn deepen(&mut self, mut moves: Moves, to_goal: Option<Direction>) -> Option<Direction> {
        for depth in 1..=self.config.depth {
            self.depth = depth;
            let mut best = -INFINITY;
            for direction in moves.clone() {
                let bias = if Some(direction) == to_goal { ON_ROUTE_BONUS } else { 0 };
                let Ok(score) = self.min_score(self.root, direction, 0, best - bias, INFINITY)
                else {
                    return moves.first().copied();
                };
                if score + bias > best {
                    best = score + bias;
                    move_to_front(&mut moves, &direction);
                }
            }
            if best.abs() > DECIDED {
                break;
            }
        }
        moves.first().copied()
    }

    /// The score of a position `step` steps from the root; exact only between `alpha` and `beta`.
    fn max_score(
        &mut self,
        view: SnakeView,
        step: usize,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfBudget> {
        let delay = DEPTH_PENALTY * step as Score;
        let position = view.position;
        match (position.status(), position.tally().last_winner()) {
            (Status::Playing, _) if view.own().is_alive() => {}
            (Status::Playing, _) => return Ok(delay - WIN),
            (_, None) => return Ok(delay + DRAW),
            (_, Some(winner)) if winner != view.snake => return Ok(delay - WIN),
            _ if self.is_forced_win(position) => return Ok(WIN - delay),
            _ => {}
        }
        if step == self.depth || !view.is_playing() {
            let (score, work) = evaluation::evaluate(view, &self.opponents, self.config);
            return self.spend(work).map(|()| score);
        }
        let mut moves = view.moves();
        if let Some(first) = self.best_moves[step] {
            move_to_front(&mut moves, &first);
        }
        let mut best = delay + DEPTH_PENALTY - WIN;
        for direction in moves {
            let score = self.min_score(view, direction, step, alpha.max(best), beta)?;
            if score > best {
                best = score;
                self.best_moves[step] = Some(direction);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score of a move against the opponents' best reply.
    fn min_score(
        &mut self,
        view: SnakeView,
        direction: Direction,
        step: usize,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfBudget> {
        if view.enters_warp(direction) {
            return Ok(evaluation::evaluate_warp(view, &self.opponents));
        }
        let mut replies = self.replies(view);
        move_to_front(&mut replies, &self.best_replies[step]);
        let mut worst = INFINITY;
        for reply in replies {
            self.spend(self.simulation_work)?;
            let after = SnakeView { position: &simulate_step(view, direction, reply), ..view };
            // A meal counts for every step since, or the snake would put it off for ever.
            let lead = |view| evaluation::lead(view, &self.opponents);
            let step_bonus = STEP_SCORE * (lead(after) - lead(self.root));
            let (next_alpha, next_beta) = (alpha - step_bonus, beta.min(worst) - step_bonus);
            let score = step_bonus + self.max_score(after, step + 1, next_alpha, next_beta)?;
            if score < worst {
                worst = score;
                self.best_replies[step] = reply;
            }
            if worst <= alpha {
                break;
            }
        }
        Ok(worst)
    }

    /// A win proves nothing if a loser was not searched, or met a warp, which simulates as a wall.
    fn is_forced_win(&self, position: &Position) -> bool {
        self.root.others().all(|other| {
            let end = SnakeView { position, ..other };
            self.opponents.contains(&other.snake) && !end.enters_warp(end.own().heading())
        })
    }

    /// `None` has every snake carry on; the others each turn one opponent.
    fn replies(&self, view: SnakeView) -> ArrayVec<Reply, { 2 * Lineup::MAX_SNAKES }> {
        let opponents = view.others().filter(|other| self.opponents.contains(&other.snake));
        let turns = opponents.flat_map(|opponent| {
            let turns = opponent.moves().into_iter().skip(1);
            turns.map(move |turn| Some((opponent.snake, turn)))
        });
        [None].into_iter().chain(turns).collect()
    }

    /// Depth 1 is always searched completely.
    fn spend(&self, work: usize) -> Result<(), OutOfBudget> {
        self.budget.spend(work);
        if self.budget.left() == 0 && self.depth > 1 { Err(OutOfBudget) } else { Ok(()) }
    }
}

fn simulate_step(view: SnakeView, direction: Direction, reply: Reply) -> Position {
    let mut position = view.position.clone();
    // Those who were asked first have steered already, which no player could know.
    position.clear_turns();
    position.steer(view.snake, direction);
    let carry_on = view.others().filter_map(|other| Some((other.snake, *other.moves().first()?)));
    for (snake, direction) in carry_on.chain(reply) {
        position.steer(snake, direction);
    }
    position.simulate_step();
    position
}

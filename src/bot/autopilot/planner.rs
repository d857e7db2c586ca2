//! Choosing the kind of route that a position calls for.

use super::evaluator::SearchContext;
use super::fallback::Fallback;
use super::graph::MoveGraph;
use super::one_way::OneWayLayout;
use super::patches::Patches;
use super::virtual_snake::VirtualSnake;
use super::weights::{self, Features, Observation, Weights};
use super::{shape, wait};
use crate::bot::Budget;
use crate::game::{Cell, Edges, FoodCount, Position, Seed, SeededRng, Size, Stream};

/// No decision starts anything new after this much, which takes about 3 ms.
const MAX_WORK: usize = 500_000;
/// In the opening the snake may use all four directions. It ends at this many times the shorter
/// side in length, or at this share of the board if that comes first. Later, joining the one-way
/// grid costs more moves than the opening saves.
const OPENING_SIDES: usize = 4;
const OPENING_PERCENT: usize = 35;
/// A narrower board leaves too little room to join the grid, and has no opening.
const MIN_SIDE_FOR_OPENING: u8 = 8;
/// A snake that fills this much of the board, and is not on the grid after its opening, stops going
/// for food until it is. Otherwise it might never get there.
const OVERDUE_PERCENT: usize = 40;
/// After this many steps for each cell with no meal, the guaranteed route is taken.
const STARVING_STEPS_PER_CELL: usize = 2;
/// With less of the board free than this, a snake that is off the grid seldom gets back onto it, so
/// it goes on eating without waiting for that.
const PERCENT_FREE_TO_WAIT: usize = 40;

/// Plans routes on one board.
#[derive(Debug)]
pub struct Planner {
    size: Size,
    edges: Edges,
    layout: OneWayLayout,
    one_way: MoveGraph<2>,
    all_moves: MoveGraph<4>,
    patches: Patches,
}

impl Planner {
    pub fn new(position: &Position) -> Self {
        let (size, edges) = (position.board().size(), position.board().edges());
        let layout = OneWayLayout::canonical(size).best_for(position.snake(0));
        Self {
            size,
            edges,
            layout,
            one_way: layout.move_graph(),
            all_moves: MoveGraph::new(size, edges, |_, _| true),
            patches: Patches::new(size, layout),
        }
    }

    pub fn matches(&self, position: &Position) -> bool {
        (self.size, self.edges) == (position.board().size(), position.board().edges())
    }

    /// Whether a snake that has not eaten for `unfed_steps` steps takes the guaranteed route.
    pub fn is_starving(&self, unfed_steps: usize) -> bool {
        unfed_steps >= STARVING_STEPS_PER_CELL * self.size.area()
    }

    /// The cells to enter next; none if no route is known to be safe.
    pub fn plan(
        &mut self,
        position: &Position,
        weights: &Weights,
        unfed_steps: usize,
    ) -> Vec<Cell> {
        let budget = Budget::new(MAX_WORK);
        if !self.is_opening(position) {
            self.set_layout(self.layout.best_for(position.snake(0)), &budget);
        }
        let weights = weights::blend(weights, position);
        let mut snake = VirtualSnake::new(position);
        if !self.find_route(position, &weights, unfed_steps, &mut snake, &budget) {
            return Vec::new();
        }
        snake.route().iter().map(|cell| cell.to_cell(self.size)).collect()
    }

    pub fn observe(&self, position: &Position) -> Observation {
        let snake = VirtualSnake::new(position);
        let (wait, excess_distance) = if self.is_opening(position) {
            wait::features(&self.all_moves, &snake)
        } else {
            wait::features(&self.one_way, &snake)
        };
        let mut features = [0.0; weights::FEATURES];
        features[..wait::FEATURES].copy_from_slice(&wait);
        features[wait::FEATURES..].copy_from_slice(&shape::features(&self.patches, &snake));
        Observation { features, excess_distance }
    }

    fn find_route(
        &self,
        position: &Position,
        weights: &Features,
        unfed_steps: usize,
        snake: &mut VirtualSnake,
        budget: &Budget,
    ) -> bool {
        let Self { one_way, all_moves, patches, .. } = self;
        let rng = &mut SeededRng::new(Seed(0), Stream::Bot, position.steps());
        let fallback = Fallback { one_way, all_moves, budget };
        // A snake in both cells of the corner pair is off the grid until its tail has left one.
        let in_corner_pair = !snake.can_continue(one_way);
        let off_grid = self.layout.off_grid_cells(position.snake(0)).max(in_corner_pair.into());
        let is_safe = &|snake: &VirtualSnake| {
            let is_on_grid = snake.tail_steps() as usize >= off_grid;
            if is_on_grid { snake.can_continue(one_way) } else { fallback.reaches_tail(snake) }
        };
        let on_grid = SearchContext { graph: one_way, patches, weights, budget, is_safe };
        let is_safe = &|snake: &VirtualSnake| fallback.reaches_tail(snake);
        let anywhere = SearchContext { graph: all_moves, patches, weights, budget, is_safe };

        let has_waited = unfed_steps >= self.size.area();
        if self.is_opening(position) && !has_waited {
            anywhere.search(snake, rng) || fallback.random_route(snake, rng)
        } else if off_grid == 0 {
            (!self.is_starving(unfed_steps) && on_grid.search(snake, rng))
                || fallback.guaranteed_route(snake)
        } else if self.is_overdue(position) && !has_waited {
            fallback.join_grid(snake, off_grid, rng) || fallback.random_route(snake, rng)
        } else {
            let is_crowded = snake.room() * 100 < self.size.area() * PERCENT_FREE_TO_WAIT;
            if is_crowded && self.is_starving(unfed_steps) {
                // No safe route was found for a long time, so let the navigator take risks.
                return false;
            }
            on_grid.search(snake, rng)
                || fallback.join_grid(snake, off_grid, rng)
                || ((has_waited || is_crowded) && anywhere.search(snake, rng))
                || fallback.random_route(snake, rng)
        }
    }

    /// The length at which the opening ends; 0 if there is none.
    fn opening_length(&self, position: &Position) -> usize {
        let (rules, side) = (position.rules(), self.size.width().min(self.size.height()));
        // More foods, or a bonus, get in the way of joining the grid.
        if rules.foods != FoodCount::ONE || !rules.twists.is_empty() || side < MIN_SIDE_FOR_OPENING
        {
            return 0;
        }
        (OPENING_SIDES * usize::from(side)).min(self.size.area() * OPENING_PERCENT / 100)
    }

    fn is_opening(&self, position: &Position) -> bool {
        position.snake(0).length() < self.opening_length(position)
    }

    /// Whether a snake just past the opening is running out of room to join the grid.
    fn is_overdue(&self, position: &Position) -> bool {
        let length = position.snake(0).length();
        length * 100 >= self.size.area() * OVERDUE_PERCENT
            && length < 2 * self.opening_length(position)
    }

    fn set_layout(&mut self, layout: OneWayLayout, budget: &Budget) {
        if layout != self.layout {
            self.layout = layout;
            self.one_way = layout.move_graph();
            self.patches = Patches::new(self.size, layout);
            budget.spend(10 * self.size.area());
        }
    }
}

//! The easy rival, which has a beginner's faults: it is slow to notice food, misses
//! turns, sees only the smallest dead ends, and is caught out by other snakes.
//! It never runs into anything that it has had time to see, while there is a way round.

use crate::bot::bfs::Route;
use crate::bot::view::SnakeView;
use crate::game::{Cell, Direction, SeededRng};

/// It goes straight on for up to this many steps before it plans a new route: about a second.
const MAX_REACTION_STEPS: usize = 7;
/// It misses one in this many turns of its route.
const MISSED_TURN_ODDS: usize = 6;
/// One time in this many, it does not react to a head that has just cut in front of it.
const MISSED_DODGE_ODDS: usize = 3;
/// One time in this many, it ignores what the other snakes may do.
const IGNORE_OTHERS_ODDS: usize = 8;
/// A dead end of this many cells looks like open ground.
const LOOKAHEAD_CELLS: usize = 4;

#[derive(Clone, Debug)]
pub struct EasyBot {
    rng: SeededRng,
    route: Route,
    /// The meal at the end of the route.
    goal: Option<Cell>,
    reaction_steps: usize,
}

impl EasyBot {
    pub fn new(rng: SeededRng) -> Self {
        Self { rng, route: Route::new(), goal: None, reaction_steps: 0 }
    }

    pub fn choose(&mut self, view: SnakeView) -> Option<Direction> {
        let ahead = view.own().heading();
        let planned = self.next_on_route(view);
        let preferred = planned.filter(|_| !self.rng.one_in(MISSED_TURN_ODDS)).unwrap_or(ahead);
        if preferred == ahead && is_cut_off(view) && self.rng.one_in(MISSED_DODGE_ODDS) {
            return Some(ahead);
        }
        let ignores_others = self.rng.one_in(IGNORE_OTHERS_ODDS);
        let side = self.rng.pick([ahead.clockwise(), ahead.anticlockwise()]);
        let choice = view.moves().into_iter().max_by_key(|&direction| {
            let looks_safe = ignores_others || !view.is_risky(direction);
            (
                view.room(direction, LOOKAHEAD_CELLS),
                !view.is_poisoned(direction),
                looks_safe,
                direction == preferred,
                direction == side,
            )
        });
        if planned.is_some() && choice != planned {
            self.route.clear();
        }
        choice
    }

    fn next_on_route(&mut self, view: SnakeView) -> Option<Direction> {
        let position = view.position;
        let is_gone = |goal| position.content(goal).item().is_none();
        if position.round_steps() == 0 || self.goal.is_some_and(is_gone) {
            self.drop_route();
        }
        if self.reaction_steps > 0 {
            self.reaction_steps -= 1;
        } else if self.route.is_empty() {
            self.plan(view);
        }
        self.route.pop()
    }

    fn plan(&mut self, view: SnakeView) {
        let Some(route) = view.bfs_via(&view.moves()).route_to_meal(view.snake) else {
            return self.drop_route();
        };
        let step = |cell, &direction| view.position.board().step(cell, direction).cell();
        self.goal = route.iter().rev().try_fold(view.own().head(), step);
        self.route = route;
    }

    fn drop_route(&mut self) {
        self.route.clear();
        self.goal = None;
        self.reaction_steps = 1 + self.rng.below(MAX_REACTION_STEPS);
    }
}

/// Whether another head has moved into the cell ahead in the last step.
fn is_cut_off(view: SnakeView) -> bool {
    let ahead = view.destination(view.own().heading()).cell();
    view.position.round_steps() > 0 && view.others().any(|other| Some(other.own().head()) == ahead)
}

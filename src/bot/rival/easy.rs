//! The easy rival, which has a beginner's faults: it is slow to notice food, misses
//! turns, sees only the smallest dead ends, and is caught out by other snakes.
//! It never runs into anything that it has had time to see, while there is a way round.

use super::outlook::Outlook;
use crate::bot::flood::Route;
use crate::game::{Cell, Direction, SeededRng};

/// It drifts for up to this many steps before it finds a new way: about a second.
const LONGEST_DAZE: usize = 7;
/// It overshoots one in so many turns of its route.
const MISSED_TURN_ODDS: usize = 6;
/// One time in so many, it does not react to a head that has just cut in front of it.
const CAUGHT_OUT_ODDS: usize = 3;
/// One time in so many, it does not think of what the other snakes may do.
const HEEDLESS_ODDS: usize = 8;
/// A dead end of this many cells looks like open ground.
const SIGHT: usize = 4;

#[derive(Clone, Debug)]
pub struct Easy {
    rng: SeededRng,
    route: Route,
    /// The meal at the end of the route.
    goal: Option<Cell>,
    daze: usize,
}

impl Easy {
    pub fn new(rng: SeededRng) -> Self {
        Self { rng, route: Route::new(), goal: None, daze: 0 }
    }

    pub fn choose(&mut self, outlook: Outlook) -> Option<Direction> {
        let ahead = outlook.own().heading();
        let planned = self.next_on_route(outlook);
        let wish = planned.filter(|_| !self.one_in(MISSED_TURN_ODDS)).unwrap_or(ahead);
        if wish == ahead && is_cut_off(outlook) && self.one_in(CAUGHT_OUT_ODDS) {
            return Some(ahead);
        }
        let heedless = self.one_in(HEEDLESS_ODDS);
        let side = self.rng.pick([ahead.clockwise(), ahead.anticlockwise()]);
        let choice = outlook.moves().into_iter().max_by_key(|&way| {
            let looks_safe = heedless || !outlook.is_risky(way);
            (
                outlook.room(way, SIGHT),
                !outlook.is_poisoned(way),
                looks_safe,
                way == wish,
                way == side,
            )
        });
        if planned.is_some() && choice != planned {
            self.route.clear();
        }
        choice
    }

    fn next_on_route(&mut self, outlook: Outlook) -> Option<Direction> {
        let position = outlook.position;
        let is_gone = |goal| position.content(goal).item().is_none();
        if position.round_steps() == 0 || self.goal.is_some_and(is_gone) {
            self.lose_the_thread();
        }
        if self.daze > 0 {
            self.daze -= 1;
        } else if self.route.is_empty() {
            self.plan(outlook);
        }
        self.route.pop()
    }

    fn plan(&mut self, outlook: Outlook) {
        let Some(route) = outlook.flood_by(&outlook.moves()).route_to_meal(outlook.snake) else {
            return self.lose_the_thread();
        };
        let step = |cell, &direction| outlook.position.board().step(cell, direction).cell();
        self.goal = route.iter().rev().try_fold(outlook.own().head(), step);
        self.route = route;
    }

    fn lose_the_thread(&mut self) {
        self.route.clear();
        self.goal = None;
        self.daze = 1 + self.rng.below(LONGEST_DAZE);
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.rng.below(odds) == 0
    }
}

/// Whether another head has moved into the cell ahead in the last step.
fn is_cut_off(outlook: Outlook) -> bool {
    let ahead = outlook.destination(outlook.own().heading()).cell();
    outlook.position.round_steps() > 0
        && outlook.others().any(|other| Some(other.own().head()) == ahead)
}

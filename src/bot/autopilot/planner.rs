//! Choosing the kind of route that a position calls for.

use super::choice::Search;
use super::escape::Escape;
use super::patches::Patches;
use super::roads::Roads;
use super::streets::Layout;
use super::trail::Trail;
use super::weights::{self, Features, Observation, Weights};
use super::{shape, wait};
use crate::bot::Work;
use crate::game::{Cell, Edges, FoodCount, Position, Seed, SeededRng, Size, Stream};

/// No decision starts anything new after this much, which takes about 3 ms.
const MAX_WORK: usize = 500_000;
/// The opening ends at this many times the shorter side in length, or at this share of the
/// board if that comes first. Later, getting onto the streets costs more than freedom saves.
const OPENING_SIDES: usize = 4;
const OPENING_PERCENT: usize = 35;
/// A narrower board leaves too little room to get onto the streets, and has no opening.
const NARROWEST_WITH_OPENING: u8 = 8;
/// A snake that fills this much of the board, and is not on the streets after its
/// opening, stops going for food until it is. Otherwise it might never get there.
const OVERDUE_PERCENT: usize = 40;
/// After this many steps for each cell with no meal, the sure way is taken.
const HUNGER_TO_TOUR: usize = 2;
/// With less of the board free than this, a snake that is off the streets
/// seldom gets back onto them, and eats on without waiting for that.
const PERCENT_FREE_TO_WAIT: usize = 40;

/// Plans routes on one board.
#[derive(Debug)]
pub struct Planner {
    size: Size,
    edges: Edges,
    layout: Layout,
    streets: Roads<2>,
    /// Every move there is.
    open: Roads<4>,
    patches: Patches,
}

impl Planner {
    pub fn new(position: &Position) -> Self {
        let (size, edges) = (position.board().size(), position.board().edges());
        let layout = Layout::as_pictured(size).best_for(position.snake(0));
        Self {
            size,
            edges,
            layout,
            streets: layout.roads(),
            open: Roads::new(size, edges, |_, _| true),
            patches: Patches::new(size, layout),
        }
    }

    pub fn suits(&self, position: &Position) -> bool {
        (self.size, self.edges) == (position.board().size(), position.board().edges())
    }

    /// Whether a snake that has not eaten for `hunger` steps takes the sure way.
    pub fn is_starving(&self, hunger: usize) -> bool {
        hunger >= HUNGER_TO_TOUR * self.size.area()
    }

    /// The cells to enter next; none if no route is known to be safe.
    pub fn plan(&mut self, position: &Position, weights: &Weights, hunger: usize) -> Vec<Cell> {
        let work = Work::new(MAX_WORK);
        if !self.is_opening(position) {
            self.lay_streets(self.layout.best_for(position.snake(0)), &work);
        }
        let weights = weights::blend(weights, position);
        let mut trail = Trail::new(position);
        if !self.find_route(position, &weights, hunger, &mut trail, &work) {
            return Vec::new();
        }
        trail.route().iter().map(|spot| spot.cell(self.size)).collect()
    }

    pub fn observe(&self, position: &Position) -> Observation {
        let trail = Trail::new(position);
        let (wait, bad_luck) = if self.is_opening(position) {
            wait::features(&self.open, &trail)
        } else {
            wait::features(&self.streets, &trail)
        };
        let mut features = [0.0; weights::FEATURES];
        features[..wait::FEATURES].copy_from_slice(&wait);
        features[wait::FEATURES..].copy_from_slice(&shape::features(&self.patches, &trail));
        Observation { features, bad_luck }
    }

    fn find_route(
        &self,
        position: &Position,
        weights: &Features,
        hunger: usize,
        trail: &mut Trail,
        work: &Work,
    ) -> bool {
        let Self { streets, open, patches, .. } = self;
        let rng = &mut SeededRng::new(Seed(0), Stream::Bot, position.steps());
        let escape = Escape { streets, open, work };
        // A snake that lies in both twins is not on the streets until its tail has left one.
        let in_both_twins = !trail.can_go_on(streets);
        let strays = self.layout.stray_cells(position.snake(0)).max(in_both_twins.into());
        let is_safe = &|trail: &Trail| {
            let on_streets = trail.shed() as usize >= strays;
            if on_streets { trail.can_go_on(streets) } else { escape.reaches_tail(trail) }
        };
        let by_streets = Search { roads: streets, patches, weights, work, is_safe };
        let is_safe = &|trail: &Trail| escape.reaches_tail(trail);
        let by_any_way = Search { roads: open, patches, weights, work, is_safe };

        let has_waited = hunger >= self.size.area();
        if self.is_opening(position) && !has_waited {
            by_any_way.run(trail, rng) || escape.wander(trail, rng)
        } else if strays == 0 {
            (!self.is_starving(hunger) && by_streets.run(trail, rng)) || escape.tour(trail)
        } else if self.is_overdue(position) && !has_waited {
            escape.dock(trail, strays, rng) || escape.wander(trail, rng)
        } else {
            let is_crowded = trail.room() * 100 < self.size.area() * PERCENT_FREE_TO_WAIT;
            if is_crowded && self.is_starving(hunger) {
                // No safe route has turned up in a long while, so it is time to take risks.
                return false;
            }
            by_streets.run(trail, rng)
                || escape.dock(trail, strays, rng)
                || ((has_waited || is_crowded) && by_any_way.run(trail, rng))
                || escape.wander(trail, rng)
        }
    }

    /// The length at which the opening ends; 0 if there is none.
    fn opening_length(&self, position: &Position) -> usize {
        let (rules, side) = (position.rules(), self.size.width().min(self.size.height()));
        // More foods, or a bonus, get in the way of joining the streets.
        if rules.foods != FoodCount::ONE
            || !rules.twists.is_empty()
            || side < NARROWEST_WITH_OPENING
        {
            return 0;
        }
        (OPENING_SIDES * usize::from(side)).min(self.size.area() * OPENING_PERCENT / 100)
    }

    fn is_opening(&self, position: &Position) -> bool {
        position.snake(0).length() < self.opening_length(position)
    }

    /// Whether a snake fresh from the opening is running out of room to join the streets.
    fn is_overdue(&self, position: &Position) -> bool {
        let length = position.snake(0).length();
        length * 100 >= self.size.area() * OVERDUE_PERCENT
            && length < 2 * self.opening_length(position)
    }

    fn lay_streets(&mut self, layout: Layout, work: &Work) {
        if layout != self.layout {
            self.layout = layout;
            self.streets = layout.roads();
            self.patches = Patches::new(self.size, layout);
            work.add(10 * self.size.area());
        }
    }
}

//! Finding a good route to a food, by annealing a draft.

use super::deadlines::Deadlines;
use super::draft::draft;
use super::flood::Flood;
use super::judge::Judge;
use super::patches::Patches;
use super::roads::{Roads, Spot};
use super::route::Route;
use super::trail::Trail;
use super::variation::vary;
use super::weights::Features;
use super::work::Work;
use crate::game::Chance;

/// Nearly all that more work can gain is in the few meals that need a long route or spoil the
/// position. So work is granted for each step, and for the squares of both steps and trouble.
const WORK_PER_STEP: f32 = 500.0;
const WORK_PER_STEP_SQUARED: f32 = 7.0;
const WORK_PER_TROUBLE_SQUARED: f32 = 12.0;
/// An easy meal has few routes, and this many sweeps with no change have tried them.
const MOST_IDLE_SWEEPS: u32 = 12;
/// A sweep varies a long route in about this many places, so that it gets to the end.
const PLACES_PER_SWEEP: usize = 64;
/// At first, a variation is kept if it is up to this many moves worse. That falls to none.
const HEAT: f32 = 6.0;
/// Added to the cost of a route that ends in danger, so that any safe one beats it.
const DANGER: f32 = 1e5;

/// What a search goes by.
pub struct Search<'a, const WAYS: usize> {
    pub roads: &'a Roads<WAYS>,
    pub patches: &'a Patches,
    pub weights: &'a Features,
    pub work: &'a Work,
    /// Whether a route may end where it does.
    pub is_safe: &'a dyn Fn(&Trail) -> bool,
}

/// The route that is being varied, and the best so far.
struct Routes {
    present: Route,
    present_cost: f32,
    best: Vec<Spot>,
    best_cost: f32,
}

impl<const WAYS: usize> Search<'_, WAYS> {
    /// Lays a safe route on `trail`, and tells whether there is one.
    /// It ends at a food, unless that is too far off to reach in one decision.
    pub fn run(&self, trail: &mut Trail, chance: &mut Chance) -> bool {
        trail.rewind(0);
        let mut flood = Flood::new(trail.size(), self.work);
        let Some(deadlines) = Deadlines::survey(self.roads, trail, &mut flood, self.work) else {
            return false;
        };
        let mut judge = Judge::new(self.roads, self.patches, self.weights, trail, self.work);
        let standing = judge.cost(trail, f32::INFINITY).unwrap_or_default();
        draft(&deadlines, trail, &mut flood, chance, self.work);
        if !trail.has_eaten() {
            return trail.steps() > 0 && (self.is_safe)(trail);
        }
        let mut routes = Routes {
            present: Route::empty(trail.size()),
            present_cost: f32::INFINITY,
            best: Vec::new(),
            best_cost: f32::INFINITY,
        };
        self.consider(trail, 0.0, &mut judge, &mut routes);

        let (began, allowed) = (self.work.done(), self.work.left() as f32);
        let mut idle_sweeps = 0;
        trail.rewind(0);
        while idle_sweeps < MOST_IDLE_SWEEPS {
            let spent = (self.work.done() - began) as f32 / routes.work_due(standing).min(allowed);
            if spent >= 1.0 || self.work.left() == 0 {
                break;
            }
            let kept = trail.steps();
            if vary(&routes.present, &deadlines, trail, chance) {
                let heat = HEAT * (1.0 - spent) * chance.below(100) as f32 / 100.0;
                if self.consider(trail, heat, &mut judge, &mut routes) {
                    idle_sweeps = 0;
                }
            }
            self.work.add(4 + 2 * (trail.steps() - kept) as usize);
            trail.rewind(kept);
            if !advance(trail, routes.present.spots(), chance) {
                idle_sweeps += 1;
            }
        }
        trail.rewind(0);
        trail.extend(&routes.best);
        routes.best_cost < DANGER / 2.0
    }

    /// Takes up the route on `trail` if it is less than `heat` worse than the present one.
    fn consider(
        &self,
        trail: &Trail,
        heat: f32,
        judge: &mut Judge<WAYS>,
        routes: &mut Routes,
    ) -> bool {
        let limit = routes.present_cost + heat;
        let Some(cost) = judge.cost(trail, limit) else { return false };
        let cost = if (self.is_safe)(trail) { cost } else { cost + DANGER };
        if cost >= limit {
            return false;
        }
        judge.set_standard();
        routes.present.set(trail.route());
        routes.present_cost = cost;
        if cost < routes.best_cost {
            trail.route().clone_into(&mut routes.best);
            routes.best_cost = cost;
        }
        true
    }
}

impl Routes {
    /// Trouble is how much the best route costs beyond `standing`, the position's own price.
    fn work_due(&self, standing: f32) -> f32 {
        let steps = self.present.spots().len() as f32;
        let trouble = (self.best_cost - standing).max(0.0);
        WORK_PER_STEP * (steps + 4.0)
            + WORK_PER_STEP_SQUARED * steps * steps
            + WORK_PER_TROUBLE_SQUARED * trouble * trouble
    }
}

/// Moves along `route` to the next place to vary it, or else back to its start.
fn advance(trail: &mut Trail, route: &[Spot], chance: &mut Chance) -> bool {
    let from = trail.steps() as usize;
    let to = from + 1 + chance.below(route.len() / PLACES_PER_SWEEP + 1);
    let goes_on = to < route.len();
    if goes_on {
        trail.extend(&route[from..to]);
    } else {
        trail.rewind(0);
    }
    goes_on
}

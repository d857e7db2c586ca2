//! Finding a good route to a food: a draft, then snug routes, then annealing.

use super::anneal::anneal;
use super::choice::{Choice, Search};
use super::deadlines::Deadlines;
use super::flood::Flood;
use super::snug;
use super::trail::Trail;
use super::walk::{Style, Walk};
use crate::bot::Work;
use crate::game::SeededRng;

/// Snug routes may be this much longer than the draft, and more the more harm that does.
const LEAST_DETOUR: f32 = 10.0;
const DETOUR_PER_TROUBLE: f32 = 0.5;
const MAX_DETOUR: f32 = 250.0;
/// The share of the work left that they may take. Annealing needs the rest.
const SNUG_WORK_PERCENT: usize = 65;
/// A draft may lay this many steps, or half of those to come, before it surveys afresh.
/// A survey knows nothing of the route since, which could wall the food off.
const STEPS_UNSURVEYED: u32 = 32;

impl<const WAYS: usize> Search<'_, WAYS> {
    /// Lays a safe route on `trail`, and tells whether there is one.
    /// It ends at a food, unless that is too far off to reach in one decision.
    pub fn run(&self, trail: &mut Trail, rng: &mut SeededRng) -> bool {
        trail.rewind(0);
        let mut flood = Flood::new(trail.size(), self.work);
        let Some(deadlines) = Deadlines::survey(self.roads, trail, &mut flood, self.work) else {
            return false;
        };
        let mut choice = Choice::new(*self, trail);
        draft(&deadlines, trail, &mut flood, rng, self.work);
        if !trail.has_eaten() {
            return trail.steps() > 0 && (self.is_safe)(trail);
        }
        choice.consider(trail, 0.0);
        // With four ways they take four times as long, and gain next to nothing.
        if WAYS == 2 {
            self.consider_snug_routes(&mut choice, &deadlines, trail);
        }
        anneal(&mut choice, &deadlines, trail, rng, self.work);
        trail.rewind(0);
        choice.best().map(|route| trail.extend(route)).is_some()
    }

    fn consider_snug_routes(
        &self,
        choice: &mut Choice<WAYS>,
        deadlines: &Deadlines<WAYS>,
        trail: &mut Trail,
    ) {
        let detour = (LEAST_DETOUR + DETOUR_PER_TROUBLE * choice.trouble()).min(MAX_DETOUR);
        let wished = deadlines.grade_for(trail.steps() + detour as u32);
        let grades =
            std::iter::successors(Some(wished), |&grade| (grade > 0).then_some(grade * 2 / 3));
        let Some((grade, work)) = grades
            .take_while(|_| self.work.left() > 0)
            .map(|grade| (grade, snug::work(deadlines, grade, trail.size())))
            .find(|&(_, work)| work * 100 <= self.work.left() * SNUG_WORK_PERCENT)
        else {
            return;
        };
        self.work.add(work);
        trail.rewind(0);
        for route in snug::routes(deadlines, grade, choice.shape(), trail) {
            if self.work.left() > 0 {
                trail.rewind(0);
                trail.extend(&route);
                choice.consider(trail, 0.0);
            }
        }
    }
}

/// Lays a route, which stops short of the food at a dead end or when half the work is spent.
fn draft<const WAYS: usize>(
    first: &Deadlines<WAYS>,
    trail: &mut Trail,
    flood: &mut Flood,
    rng: &mut SeededRng,
    work: &Work,
) {
    let (roads, mut fresh) = (first.roads(), None);
    loop {
        let deadlines = fresh.as_ref().unwrap_or(first);
        let before = trail.steps();
        let steps = (deadlines.deadline(0) - before).div_ceil(2).max(STEPS_UNSURVEYED);
        Walk::new(deadlines, trail, rng).roam(Style::Hasty, steps, 0);
        if trail.steps() == before {
            // The survey's way begins by waiting, which a snake cannot do.
            let exits = roads.exits[trail.head()];
            let Some(exit) = exits.into_iter().find(|&exit| trail.may_enter(exit)) else { return };
            trail.push(exit);
        }
        if trail.has_eaten() || work.done() > work.left() {
            return;
        }
        fresh = Deadlines::survey(roads, trail, flood, work);
        if fresh.is_none() {
            return;
        }
    }
}

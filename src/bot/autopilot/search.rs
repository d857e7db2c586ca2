//! Finding a good route to a food: a draft, then snug routes, then annealing.

use super::anneal::anneal;
use super::choice::{Choice, IsSafe};
use super::deadlines::Deadlines;
use super::draft::draft;
use super::flood::Flood;
use super::judge::Judge;
use super::patches::Patches;
use super::roads::Roads;
use super::snug;
use super::trail::Trail;
use super::weights::Features;
use super::work::Work;
use crate::game::SeededRng;

/// Snug routes may be this much longer than the draft, and more the more harm that does.
const LEAST_DETOUR: f32 = 10.0;
const DETOUR_PER_TROUBLE: f32 = 0.5;
const MAX_DETOUR: f32 = 250.0;
/// The share of the work left that they may take. Annealing needs the rest.
const SNUG_WORK_PERCENT: usize = 65;

/// What a search goes by.
pub struct Search<'a, const WAYS: usize> {
    pub roads: &'a Roads<WAYS>,
    pub patches: &'a Patches,
    pub weights: &'a Features,
    pub work: &'a Work,
    pub is_safe: IsSafe<'a>,
}

impl<const WAYS: usize> Search<'_, WAYS> {
    /// Lays a safe route on `trail`, and tells whether there is one.
    /// It ends at a food, unless that is too far off to reach in one decision.
    pub fn run(&self, trail: &mut Trail, rng: &mut SeededRng) -> bool {
        trail.rewind(0);
        let mut flood = Flood::new(trail.size(), self.work);
        let Some(deadlines) = Deadlines::survey(self.roads, trail, &mut flood, self.work) else {
            return false;
        };
        let judge = Judge::new(self.roads, self.patches, self.weights, trail, self.work);
        let mut choice = Choice::new(judge, self.is_safe, trail);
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

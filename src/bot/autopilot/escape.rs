//! Routes that care for safety alone.

use super::roads::{Roads, Spot, Table};
use super::trail::Trail;
use crate::bot::Work;
use crate::game::SeededRng;

/// A snake this short cannot be trapped.
const TOO_SHORT_TO_TRAP: usize = 3;
/// The steps that docking may try for each that it needs.
const DOCKING_TRIES_PER_STEP: usize = 8;
/// Enough to make the next search a different one.
const WANDERING_STEPS: u32 = 4;

/// Each method that lays a route does so afresh, and tells whether it found one.
#[derive(Debug)]
pub struct Escape<'a> {
    pub streets: &'a Roads<2>,
    pub open: &'a Roads<4>,
    pub work: &'a Work,
}

impl Escape<'_> {
    /// Whether free cells lead from the head to the tail at the end of the route. The snake
    /// can then go round that loop for ever, whatever food appears on it.
    pub fn reaches_tail(&self, trail: &Trail) -> bool {
        let (body, shed) = (trail.body(), trail.shed());
        if body.len() <= TOO_SHORT_TO_TRAP || trail.room() == 0 {
            return true;
        }
        let mut seen = Table::filled(trail.size(), false);
        let (mut queue, mut next) = (vec![trail.head()], 0);
        while let Some(&spot) = queue.get(next) {
            next += 1;
            self.work.add(2);
            for exit in self.open.exits[spot] {
                if exit == body[0] {
                    return true;
                }
                if trail.free_at()[exit] <= shed && !std::mem::replace(&mut seen[exit], true) {
                    queue.push(exit);
                }
            }
        }
        false
    }

    /// The sure way to a food for a snake that lies on the streets: always take the exit that
    /// it left longest ago. That one is free if any is, and no exit is passed over for ever.
    pub fn tour(&self, trail: &mut Trail) -> bool {
        trail.rewind(0);
        if trail.foods().is_empty() {
            return false;
        }
        while !trail.has_eaten() {
            let mut exits = self.streets.exits[trail.head()];
            exits.sort_by_key(|&exit| trail.free_at()[exit]);
            if !step_to_any(trail, exits, |trail| trail.can_go_on(self.streets)) {
                return false;
            }
        }
        true
    }

    /// Looks for `steps` steps along the streets that eat nothing, by backtracking.
    pub fn dock(&self, trail: &mut Trail, steps: usize, rng: &mut SeededRng) -> bool {
        trail.rewind(0);
        // A snake from off the streets can end up in both twins, which leaves it no move.
        let is_good = |trail: &Trail| {
            !trail.has_eaten()
                && ((trail.steps() as usize) < steps || trail.can_go_on(self.streets))
        };
        let mut untried = Vec::new();
        for _ in 0..(DOCKING_TRIES_PER_STEP * steps).min(self.work.left() / 4 + steps) {
            self.work.add(4);
            let exits = shuffled(self.streets.exits[trail.head()], rng);
            untried.extend(exits.map(|exit| (trail.steps(), exit)));
            loop {
                let Some((taken, exit)) = untried.pop() else { return false };
                trail.rewind(taken);
                if step_to_any(trail, [exit], is_good) {
                    break;
                }
            }
            if trail.steps() as usize == steps {
                return true;
            }
        }
        false
    }

    /// Takes a few random steps that keep the tail in reach, along the streets if it can.
    pub fn wander(&self, trail: &mut Trail, rng: &mut SeededRng) -> bool {
        trail.rewind(0);
        while trail.steps() < WANDERING_STEPS && !trail.has_eaten() {
            let liked = shuffled(self.streets.exits[trail.head()], rng);
            let others = shuffled(self.open.exits[trail.head()], rng);
            let exits =
                liked.into_iter().chain(others.into_iter().filter(|to| !liked.contains(to)));
            if !step_to_any(trail, exits, |trail| self.reaches_tail(trail)) || self.work.left() == 0
            {
                break;
            }
        }
        trail.steps() > 0
    }
}

fn shuffled<const WAYS: usize>(mut exits: [Spot; WAYS], rng: &mut SeededRng) -> [Spot; WAYS] {
    exits.rotate_left(rng.below(WAYS));
    exits
}

/// Steps to the first of `exits` that is possible and turns out well.
fn step_to_any(
    trail: &mut Trail,
    exits: impl IntoIterator<Item = Spot>,
    is_good: impl Fn(&Trail) -> bool,
) -> bool {
    for exit in exits {
        if trail.may_enter(exit) {
            trail.push(exit);
            if is_good(trail) {
                return true;
            }
            trail.rewind(trail.steps() - 1);
        }
    }
    false
}

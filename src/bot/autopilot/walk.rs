//! Laying a route, one step at a time, within a deadline.

use super::deadlines::Deadlines;
use super::roads::{Roads, Route, Spot, Table};
use super::trail::Trail;
use crate::game::{Direction, SeededRng};

/// How a walk chooses among the exits that leave it enough time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Keeps whatever is on its left at hand. In the open, that is a loop of four cells.
    LeftHand,
    RightHand,
    Straight,
    Random,
    /// Takes the exit that leaves the most time.
    Hasty,
}

/// Some of the head's exits, one bit for each.
type Ways = u32;

/// A head on its way to the food. Each method tells whether the deadline of `grade` still holds.
#[derive(Debug)]
pub struct Walk<'a, const WAYS: usize> {
    roads: &'a Roads<WAYS>,
    deadlines: &'a Deadlines<'a, WAYS>,
    trail: &'a mut Trail,
    rng: &'a mut SeededRng,
    /// That of the last step; before the first, it only breaks ties.
    heading: Direction,
}

impl<'a, const WAYS: usize> Walk<'a, WAYS> {
    pub fn new(
        deadlines: &'a Deadlines<WAYS>,
        trail: &'a mut Trail,
        rng: &'a mut SeededRng,
    ) -> Self {
        Self { roads: deadlines.roads(), deadlines, trail, rng, heading: Direction::Up }
    }

    /// Takes any exit but `taken`.
    pub fn branch_off(&mut self, taken: Spot, grade: u32) -> bool {
        let latest = self.deadlines.latest(grade);
        let others = self.ways_where(|exit| exit != taken && self.is_open(exit, latest));
        self.step(Style::Random, others, latest)
    }

    /// Takes `steps` steps, unless it comes upon a food.
    pub fn roam(&mut self, style: Style, steps: u32, grade: u32) -> bool {
        let latest = self.deadlines.latest(grade);
        (0..steps).all(|_| self.trail.has_eaten() || self.step(style, self.ways(latest), latest))
    }

    /// Goes to a food as fast as it can, but keeps to `old` from wherever it meets it.
    pub fn finish(&mut self, style: Style, old: Option<&Route>, grade: u32) -> bool {
        let in_time = self.deadlines.latest(grade);
        let (mut tightest, mut latest) = (0, self.deadlines.latest(0));
        while !self.trail.has_eaten() {
            if old.is_some_and(|old| self.rejoin(old, in_time)) {
                continue;
            }
            while !self.step(style, self.ways(latest), latest) {
                if tightest == grade {
                    return false;
                }
                tightest += 1;
                latest = self.deadlines.latest(tightest);
            }
        }
        true
    }

    /// If an exit lies on `old`, follows that for as long as it can.
    #[inline(always)]
    fn rejoin(&mut self, old: &Route, latest: &Table<u32>) -> bool {
        let index = |exit| if self.is_open(exit, latest) { old.index_of(exit) } else { u32::MAX };
        let first = self.exits().into_iter().map(index).fold(u32::MAX, u32::min);
        let Some(rest) = old.spots().get(first as usize..) else { return false };
        for &spot in rest {
            if !self.is_open(spot, latest) {
                break;
            }
            self.trail.push(spot);
        }
        true
    }

    /// Takes one of `ways`, if there is any.
    #[inline(always)]
    fn step(&mut self, style: Style, ways: Ways, latest: &Table<u32>) -> bool {
        let way = match ways {
            0 => return false,
            _ if ways.is_power_of_two() => ways.trailing_zeros() as usize,
            _ => self.choose(style, ways, latest),
        };
        self.heading = self.roads.headings[self.trail.head()][way];
        self.trail.push(self.exits()[way]);
        true
    }

    #[inline(always)]
    fn choose(&mut self, style: Style, ways: Ways, latest: &Table<u32>) -> usize {
        let (headings, heading) = (self.roads.headings[self.trail.head()], self.heading);
        // 0 for a left turn, 1 for straight on, 2 for a right turn.
        let turns = headings.map(|next| (next as u32 + 5 - heading as u32) % 4);
        let dislikes = match style {
            Style::LeftHand => turns,
            Style::RightHand => turns.map(|turn| 3 - turn),
            Style::Straight => turns.map(|turn| turn.abs_diff(1)),
            Style::Random => turns.map(|_| self.rng.below(1 << 16) as u32),
            Style::Hasty => self.exits().map(|exit| u32::MAX - latest[exit]),
        };
        let dislike = |&way: &usize| if ways >> way & 1 == 1 { dislikes[way] } else { u32::MAX };
        (0..WAYS).min_by_key(dislike).unwrap_or(0)
    }

    #[inline(always)]
    fn exits(&self) -> [Spot; WAYS] {
        self.roads.exits[self.trail.head()]
    }

    /// Whether the next step may go there, and still be in time.
    #[inline(always)]
    fn is_open(&self, exit: Spot, latest: &Table<u32>) -> bool {
        self.trail.may_enter(exit) & (latest[exit] > self.trail.steps())
    }

    #[inline(always)]
    fn ways(&self, latest: &Table<u32>) -> Ways {
        self.ways_where(|exit| self.is_open(exit, latest))
    }

    #[inline(always)]
    fn ways_where(&self, suits: impl Fn(Spot) -> bool) -> Ways {
        let exits = self.exits();
        (0..WAYS).map(|way| Ways::from(suits(exits[way])) << way).sum()
    }
}

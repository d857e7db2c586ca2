//! The snuggest route of every length, all found at once by dynamic programming.
//!
//! Routes grow in step. Of those that come to the same cell in the same step, only the
//! one that has spoilt the least goes on. That is blind to the wait for the next food,
//! but among the routes of all lengths there is often one that cuts nothing off.

use std::hint::select_unpredictable;

use super::deadlines::Deadlines;
use super::patches::Patch;
use super::roads::{Spot, Table};
use super::shape::{Price, Shape};
use super::trail::Trail;
use crate::game::{Direction, Size};

/// The last step of a route, packed so that the cheaper of two is the smaller number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Tip(i64);

impl Tip {
    const NONE: Self = Self(i64::MAX);

    /// `before` is the index of the tip that it grew from.
    fn new(price: Price, before: usize, heading: Direction) -> Self {
        Self(i64::from(price) << 32 | (before as i64) << 2 | heading as i64)
    }

    fn price(self) -> Price {
        (self.0 >> 32) as Price
    }

    fn before(self) -> usize {
        (self.0 as u32 >> 2) as usize
    }

    fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

/// The best tip for each cell in the coming step.
struct Offers {
    best: Table<Tip>,
    /// The first `count` are the cells that have one.
    spots: Vec<Spot>,
    count: usize,
}

impl Offers {
    fn new(size: Size) -> Self {
        let spots = vec![Spot::NOWHERE; size.area() + 1];
        Self { best: Table::filled(size, Tip::NONE), spots, count: 0 }
    }

    /// Free of branches, which could not be predicted.
    #[inline]
    fn make_if(&mut self, is_open: bool, spot: Spot, tip: Tip) {
        let best = &mut self.best[spot];
        self.spots[self.count] = spot;
        self.count += usize::from(is_open & (*best == Tip::NONE));
        *best = select_unpredictable(is_open, tip, Tip::NONE).min(*best);
    }

    fn drain(&mut self) -> impl Iterator<Item = (Spot, Tip)> {
        let spots = &self.spots[..std::mem::take(&mut self.count)];
        spots.iter().map(|&spot| (spot, std::mem::replace(&mut self.best[spot], Tip::NONE)))
    }
}

/// About the work that [`routes`] would take. On a large board, most of it is copying marks.
pub fn work<const WAYS: usize>(deadlines: &Deadlines<WAYS>, grade: u32, size: Size) -> usize {
    deadlines.stopovers(grade) * (3 * WAYS + size.area() / 768)
}

/// Routes to a food by the deadline of `grade`, for a trail with no route.
pub fn routes<const WAYS: usize>(
    deadlines: &Deadlines<WAYS>,
    grade: u32,
    shape: &Shape,
    trail: &Trail,
) -> Vec<Vec<Spot>> {
    let (roads, latest, patches) = (deadlines.roads(), deadlines.latest(grade), shape.patches());
    // Every tip so far. Those from `front` on are the last step's, and have a row of `marks`.
    let (mut tips, mut front) = (vec![(trail.head(), Tip(0))], 0);
    let mut marks = Marks::new(trail.size(), trail.neck());
    let (mut next_marks, mut offers) = (marks.clone(), Offers::new(trail.size()));
    let mut routes = Vec::new();
    for step in 1..=deadlines.deadline(grade) {
        let least_shed = step.max(deadlines.deadline(0));
        let spoiling = shape.spoiling(trail.route_free_at() + step - 1, least_shed);
        for ((before, &(from, tip)), used) in (front..).zip(&tips[front..]).zip(marks.rows()) {
            for way in 0..WAYS {
                let (spot, heading) = (roads.exits[from][way], roads.headings[from][way]);
                let is_in_time = (trail.free_at()[spot] <= step) & (step <= latest[spot]);
                let added = |patch| spoiling(patch) * Price::from(!used.has_patch(patch));
                let [left, right] = patches.ahead(spot, heading);
                let tip = Tip::new(tip.price() + added(left) + added(right), before, heading);
                offers.make_if(is_in_time & !used.has_cell(spot), spot, tip);
            }
        }
        let last_front = std::mem::replace(&mut front, tips.len());
        next_marks.clear();
        for (spot, tip) in offers.drain() {
            if trail.is_food(spot) {
                routes.push(trace_back(&tips, (spot, tip)));
            } else {
                let used = marks.row(tip.before() - last_front);
                next_marks.push(used, spot, patches.ahead(spot, tip.heading()));
                tips.push((spot, tip));
            }
        }
        std::mem::swap(&mut marks, &mut next_marks);
    }
    routes
}

fn trace_back(tips: &[(Spot, Tip)], last: (Spot, Tip)) -> Vec<Spot> {
    let before = |(_, tip): &(Spot, Tip)| (tip.before() > 0).then(|| tips[tip.before()]);
    let mut route: Vec<_> =
        std::iter::successors(Some(last), before).map(|(spot, _)| spot).collect();
    route.reverse();
    route
}

#[derive(Clone, Debug)]
struct Marks {
    words: Vec<u64>,
    words_per_route: usize,
}

/// One route's marks. Cells have the even bits, and patches the odd ones.
#[derive(Clone, Copy, Debug)]
struct Used<'a>(&'a [u64]);

impl Marks {
    /// One route, which has used only `spot`.
    fn new(size: Size, spot: Spot) -> Self {
        let corners = (usize::from(size.width()) + 1) * (usize::from(size.height()) + 1);
        let mut words = vec![0; (2 * corners).div_ceil(64)];
        set(&mut words, cell_bit(spot));
        Self { words_per_route: words.len(), words }
    }

    fn clear(&mut self) {
        self.words.clear();
    }

    fn rows(&self) -> impl Iterator<Item = Used<'_>> {
        self.words.chunks_exact(self.words_per_route).map(Used)
    }

    #[inline]
    fn row(&self, route: usize) -> Used<'_> {
        Used(&self.words[route * self.words_per_route..][..self.words_per_route])
    }

    /// Adds a route that has used all that `before` has, and a little more.
    #[inline]
    fn push(&mut self, before: Used, spot: Spot, patches: [Patch; 2]) {
        let start = self.words.len();
        self.words.extend_from_slice(before.0);
        for bit in [cell_bit(spot), patch_bit(patches[0]), patch_bit(patches[1])] {
            set(&mut self.words[start..], bit);
        }
    }
}

impl Used<'_> {
    #[inline]
    fn has_cell(self, spot: Spot) -> bool {
        self.has(cell_bit(spot))
    }

    #[inline]
    fn has_patch(self, patch: Patch) -> bool {
        self.has(patch_bit(patch))
    }

    #[inline]
    fn has(self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }
}

fn cell_bit(spot: Spot) -> usize {
    2 * spot.number()
}

fn patch_bit(patch: Patch) -> usize {
    2 * patch.number() + 1
}

fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}

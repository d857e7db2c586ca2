//! Damage tracking: which parts of the board are redrawn, and which are reused.
//!
//! A frame costs GTK time for each pixel that it copies, and for each render node,
//! changed or not. Small nodes save on the first and large ones on the second, so
//! there are both: a few large panels, and small patches that cover a panel only
//! where it is out of date. When there are too many patches, the panel with the
//! most is redrawn and its patches are dropped.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::paint::{Layout, Rect};

const PANELS_PER_SIDE: usize = 4;
pub const PANELS: usize = PANELS_PER_SIDE * PANELS_PER_SIDE;
/// A smaller patch is no cheaper.
const MIN_PATCH_PX: i32 = 28;
/// Keeping more unchanged patches than this costs more than redrawing a panel.
const MAX_IDLE_PATCHES: usize = 12;
/// Past 30 changed rectangles, GTK redraws everything.
const MAX_PATCHES: usize = 28;

/// A column and a row of the grid that patches lie on.
type GridIndex = (usize, usize);

#[derive(Debug)]
struct DamagePatch<Node> {
    index: GridIndex,
    /// None while it is out of date.
    node: Option<Node>,
}

#[derive(Debug)]
pub struct DamageTracker<Node> {
    columns: GridAxis,
    rows: GridAxis,
    /// Oldest first, since GTK finds what has changed by comparing two frames item by item.
    patches: Vec<DamagePatch<Node>>,
}

impl<Node> DamageTracker<Node> {
    /// Each panel and patch extends `overlap` pixels beneath its neighbours. A patch
    /// also starts that much earlier, to hide the edge of the panel beneath it.
    pub fn new(layout: Layout, overlap: i32) -> Self {
        let [columns, rows] =
            layout.grid_lines(MIN_PATCH_PX).map(|lines| GridAxis::new(lines, overlap));
        Self { columns, rows, patches: Vec::new() }
    }

    /// What a panel shows. They are numbered in reading order.
    pub fn panel(&self, index: usize) -> Rect {
        rect(self.columns.panel(index % PANELS_PER_SIDE), self.rows.panel(index / PANELS_PER_SIDE))
    }

    /// Covers these rectangles with patches, and returns the panels to redraw.
    pub fn damage(&mut self, rects: &[Rect]) -> Vec<usize> {
        let mut damaged = BTreeSet::new();
        for &Rect { x, y, width, height } in rects {
            for row in self.rows.patches_over(y..y + height) {
                damaged.extend(self.columns.patches_over(x..x + width).map(|column| (column, row)));
            }
        }
        for patch in self.patches.iter_mut().filter(|patch| damaged.remove(&patch.index)) {
            patch.node = None;
        }
        self.patches.extend(damaged.into_iter().map(|index| DamagePatch { index, node: None }));
        std::iter::from_fn(|| self.flush_panel()).collect()
    }

    /// The patches, lowest first. `draw` is called for those that are out of date.
    pub fn nodes(&mut self, mut draw: impl FnMut(Rect) -> Node) -> impl Iterator<Item = &Node> {
        let Self { columns, rows, patches } = self;
        patches.iter_mut().map(move |DamagePatch { index: (column, row), node }| {
            &*node.get_or_insert_with(|| draw(rect(columns.patch(*column), rows.patch(*row))))
        })
    }

    /// If there are too many patches, drops those of the panel with the most, and returns it.
    fn flush_panel(&mut self) -> Option<usize> {
        let is_over_limit = self.patches.len() > MAX_PATCHES;
        let is_evictable = |patch: &&DamagePatch<_>| is_over_limit || patch.node.is_some();
        if self.patches.iter().filter(is_evictable).count() <= MAX_IDLE_PATCHES {
            return None;
        }
        let panel_of = |&DamagePatch { index: (column, row), .. }: &DamagePatch<_>| {
            self.rows.panel_of(row) * PANELS_PER_SIDE + self.columns.panel_of(column)
        };
        let mut counts = [0; PANELS];
        self.patches.iter().filter(is_evictable).for_each(|patch| counts[panel_of(patch)] += 1);
        let panel = (0..PANELS).max_by_key(|&panel| counts[panel])?;
        self.patches.retain(|patch| panel_of(patch) != panel);
        Some(panel)
    }
}

fn rect(columns: Range<i32>, rows: Range<i32>) -> Rect {
    let (x, y) = (columns.start, rows.start);
    Rect { x, y, width: columns.end - x, height: rows.end - y }
}

/// One axis of the grid of patches.
#[derive(Debug)]
struct GridAxis {
    /// Where each patch begins, and where the last one ends.
    lines: Vec<i32>,
    overlap: i32,
}

impl GridAxis {
    /// Overlapping nodes need not follow the cells, and are sharper on whole logical pixels.
    fn new(mut lines: Vec<i32>, overlap: i32) -> Self {
        lines.iter_mut().rev().skip(1).for_each(|line| *line -= *line % overlap.max(1));
        Self { lines, overlap }
    }

    fn count(&self) -> usize {
        self.lines.len() - 1
    }

    fn patch(&self, index: usize) -> Range<i32> {
        (self.lines[index] - self.overlap).max(0)..self.end(index + 1)
    }

    /// With fewer patches than panels, some panels are empty.
    fn panel(&self, index: usize) -> Range<i32> {
        let [first, next] =
            [index, index + 1].map(|it| (it * self.count()).div_ceil(PANELS_PER_SIDE));
        if first == next { 0..0 } else { self.lines[first]..self.end(next) }
    }

    fn panel_of(&self, patch: usize) -> usize {
        patch * PANELS_PER_SIDE / self.count()
    }

    fn patches_over(&self, pixels: Range<i32>) -> Range<usize> {
        self.lines[1..].partition_point(|&end| end + self.overlap <= pixels.start)
            ..self.lines[..self.count()].partition_point(|&start| start - self.overlap < pixels.end)
    }

    fn end(&self, line: usize) -> i32 {
        (self.lines[line] + self.overlap).min(self.lines[self.count()])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::Size;

    /// A part of the canvas, and the frame in which it was drawn.
    type Node = (Rect, usize);

    fn pixels(Rect { x, y, width, height }: Rect) -> impl Iterator<Item = (usize, usize)> {
        (y..y + height).flat_map(move |y| (x..x + width).map(move |x| (x as usize, y as usize)))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_top_picture_of_every_pixel_is_up_to_date(
            (columns, rows) in (4..40usize, 4..40usize),
            (width, height) in (50..320, 50..320),
            overlap in prop_oneof![Just(0), Just(4)],
            frames in prop::collection::vec(prop::collection::vec((0..320, 0..320, 1..50), 0..9), 20),
        ) {
            let layout = Layout::fit(Size::clamped(columns, rows), width, height);
            let whole = layout.bounds();
            let mut tracker = DamageTracker::<Node>::new(layout, overlap);
            let mut panels: Vec<Node> = (0..PANELS).map(|index| (tracker.panel(index), 1)).collect();
            let mut changed = vec![vec![1; whole.width as usize]; whole.height as usize];
            for (frame, squares) in (2..).zip(frames) {
                let rects = squares.into_iter().map(|(x, y, side)| {
                    let (x, y) = (x % whole.width, y % whole.height);
                    rect(x..whole.width.min(x + side), y..whole.height.min(y + side))
                });
                let rects: Vec<_> = rects.collect();
                rects.iter().flat_map(|&it| pixels(it)).for_each(|(x, y)| changed[y][x] = frame);
                tracker.damage(&rects).into_iter().for_each(|panel| panels[panel].1 = frame);

                let patches: Vec<_> = tracker.nodes(|rect| (rect, frame)).copied().collect();
                prop_assert!(patches.len() <= MAX_PATCHES);
                let mut shown = vec![vec![0; whole.width as usize]; whole.height as usize];
                for &(rect, drawn) in panels.iter().chain(&patches) {
                    pixels(rect).for_each(|(x, y)| shown[y][x] = drawn);
                }
                prop_assert!(pixels(whole).all(|(x, y)| shown[y][x] >= changed[y][x]));
            }
        }
    }

    #[test]
    fn a_change_in_one_large_cell_redraws_that_cell_alone() {
        let layout = Layout::fit(Size::clamped(20, 16), 1000, 750);
        let [columns, rows] = layout.grid_lines(1);
        let cell = rect(columns[5]..columns[6], rows[7]..rows[8]);
        let mut tracker = DamageTracker::new(layout, 0);
        assert!(tracker.damage(&[cell]).is_empty());
        assert!(tracker.nodes(|rect| rect).eq([&cell]));
    }
}

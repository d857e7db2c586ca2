//! Which parts of the board are drawn again, and which are kept.
//!
//! A frame costs GTK something for each pixel that it copies, and something for
//! each picture on show, changed or not. Small pictures would save on the first and
//! large ones on the second, so there are both: a few large panels, and small
//! patches that cover a panel only where it is out of date. Once too many patches
//! have gathered, the panel with the most is redrawn and they are put away.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::paint::{Area, Layout};

const PANELS_A_SIDE: usize = 4;
pub const PANELS: usize = PANELS_A_SIDE * PANELS_A_SIDE;
/// A patch of fewer pixels a side costs no less.
const SMALLEST_PATCH: i32 = 28;
/// Keeping more than this on show, with no change in them, costs more than redrawing a panel.
const MAX_IDLE_PATCHES: usize = 12;
/// Past 30 changed rectangles, GTK redraws everything.
const MAX_PATCHES: usize = 28;

/// A column and a row of the grid that patches lie on.
type Place = (usize, usize);

#[derive(Debug)]
struct Patch<Picture> {
    place: Place,
    /// None while it is out of date.
    picture: Option<Picture>,
}

#[derive(Debug)]
pub struct Patchwork<Picture> {
    columns: Cuts,
    rows: Cuts,
    /// Oldest first, since GTK finds what has changed by comparing two frames item by item.
    patches: Vec<Patch<Picture>>,
}

impl<Picture> Patchwork<Picture> {
    /// Each panel and patch runs on by `overlap` pixels beneath its neighbours. A patch
    /// also begins that much sooner, to hide the edge of the panel that it mends.
    pub fn new(layout: Layout, overlap: i32) -> Self {
        let [columns, rows] = layout.cuts(SMALLEST_PATCH).map(|at| Cuts::new(at, overlap));
        Self { columns, rows, patches: Vec::new() }
    }

    /// What each panel shows, in reading order.
    pub fn panels(&self) -> impl Iterator<Item = Area> {
        (0..PANELS).map(|panel| {
            area(self.columns.panel(panel % PANELS_A_SIDE), self.rows.panel(panel / PANELS_A_SIDE))
        })
    }

    /// Patches these areas, and returns the panels that are to be redrawn.
    pub fn damage(&mut self, areas: &[Area]) -> Vec<usize> {
        let mut hit = BTreeSet::new();
        for &Area { x, y, width, height } in areas {
            for row in self.rows.patches_over(y..y + height) {
                hit.extend(self.columns.patches_over(x..x + width).map(|column| (column, row)));
            }
        }
        for patch in self.patches.iter_mut().filter(|patch| hit.remove(&patch.place)) {
            patch.picture = None;
        }
        self.patches.extend(hit.into_iter().map(|place| Patch { place, picture: None }));
        std::iter::from_fn(|| self.clear_a_panel()).collect()
    }

    /// The patches, lowest first. `draw` is called for those that are out of date.
    pub fn pictures(
        &mut self,
        mut draw: impl FnMut(Area) -> Picture,
    ) -> impl Iterator<Item = &Picture> {
        let Self { columns, rows, patches } = self;
        patches.iter_mut().map(move |Patch { place: (column, row), picture }| {
            &*picture.get_or_insert_with(|| draw(area(columns.patch(*column), rows.patch(*row))))
        })
    }

    /// If there are too many patches, takes those of the panel that has the most.
    fn clear_a_panel(&mut self) -> Option<usize> {
        let is_crowded = self.patches.len() > MAX_PATCHES;
        let is_spare = |patch: &&Patch<_>| is_crowded || patch.picture.is_some();
        if self.patches.iter().filter(is_spare).count() <= MAX_IDLE_PATCHES {
            return None;
        }
        let panel_of = |&Patch { place: (column, row), .. }: &Patch<_>| {
            self.rows.panel_of(row) * PANELS_A_SIDE + self.columns.panel_of(column)
        };
        let mut counts = [0; PANELS];
        self.patches.iter().filter(is_spare).for_each(|patch| counts[panel_of(patch)] += 1);
        let panel = (0..PANELS).max_by_key(|&panel| counts[panel])?;
        self.patches.retain(|patch| panel_of(patch) != panel);
        Some(panel)
    }
}

fn area(across: Range<i32>, down: Range<i32>) -> Area {
    let (x, y) = (across.start, down.start);
    Area { x, y, width: across.end - x, height: down.end - y }
}

/// One side of the canvas, cut into patches.
#[derive(Debug)]
struct Cuts {
    /// Where each patch begins, and where the last one ends.
    at: Vec<i32>,
    overlap: i32,
}

impl Cuts {
    /// Tiles that overlap need not follow the cells, and are sharper on whole units of the widget.
    fn new(mut at: Vec<i32>, overlap: i32) -> Self {
        at.iter_mut().rev().skip(1).for_each(|cut| *cut -= *cut % overlap.max(1));
        Self { at, overlap }
    }

    fn count(&self) -> usize {
        self.at.len() - 1
    }

    fn patch(&self, index: usize) -> Range<i32> {
        (self.at[index] - self.overlap).max(0)..self.end(index + 1)
    }

    /// With fewer patches than panels, some panels are empty.
    fn panel(&self, index: usize) -> Range<i32> {
        let [first, next] =
            [index, index + 1].map(|it| (it * self.count()).div_ceil(PANELS_A_SIDE));
        if first == next { 0..0 } else { self.at[first]..self.end(next) }
    }

    fn panel_of(&self, patch: usize) -> usize {
        patch * PANELS_A_SIDE / self.count()
    }

    fn patches_over(&self, pixels: Range<i32>) -> Range<usize> {
        self.at[1..].partition_point(|&end| end + self.overlap <= pixels.start)
            ..self.at[..self.count()].partition_point(|&start| start - self.overlap < pixels.end)
    }

    fn end(&self, cut: usize) -> i32 {
        (self.at[cut] + self.overlap).min(self.at[self.count()])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::Size;

    /// A part of the canvas, and the frame in which it was drawn.
    type Picture = (Area, usize);

    fn pixels(Area { x, y, width, height }: Area) -> impl Iterator<Item = (usize, usize)> {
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
            let whole = layout.area();
            let mut patchwork = Patchwork::<Picture>::new(layout, overlap);
            let mut panels: Vec<Picture> = patchwork.panels().map(|area| (area, 1)).collect();
            let mut changed = vec![vec![1; whole.width as usize]; whole.height as usize];
            for (frame, squares) in (2..).zip(frames) {
                let areas = squares.into_iter().map(|(x, y, side)| {
                    let (x, y) = (x % whole.width, y % whole.height);
                    area(x..whole.width.min(x + side), y..whole.height.min(y + side))
                });
                let areas: Vec<_> = areas.collect();
                areas.iter().flat_map(|&it| pixels(it)).for_each(|(x, y)| changed[y][x] = frame);
                patchwork.damage(&areas).into_iter().for_each(|panel| panels[panel].1 = frame);

                let patches: Vec<_> = patchwork.pictures(|area| (area, frame)).copied().collect();
                prop_assert!(patches.len() <= MAX_PATCHES);
                let mut shown = vec![vec![0; whole.width as usize]; whole.height as usize];
                for &(area, drawn) in panels.iter().chain(&patches) {
                    pixels(area).for_each(|(x, y)| shown[y][x] = drawn);
                }
                prop_assert!(pixels(whole).all(|(x, y)| shown[y][x] >= changed[y][x]));
            }
        }
    }

    #[test]
    fn a_change_in_one_large_cell_redraws_that_cell_alone() {
        let layout = Layout::fit(Size::clamped(20, 16), 1000, 750);
        let [across, down] = layout.cuts(1);
        let cell = area(across[5]..across[6], down[7]..down[8]);
        let mut patchwork = Patchwork::new(layout, 0);
        assert!(patchwork.damage(&[cell]).is_empty());
        assert!(patchwork.pictures(|area| area).eq([&cell]));
    }
}

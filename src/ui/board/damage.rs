//! Keeping the damage of a frame simple enough for GTK.

use std::collections::BTreeSet;

use gtk::cairo;
use itertools::Itertools;

use crate::paint::Rect;

/// Past 30 changed rectangles GTK redraws everything. A few are left for the rest of the window.
const MAX_RECTANGLES: i32 = 27;

/// Fills the narrowest gaps between damaged tiles, which lie in rows of `columns`,
/// until they make few enough rectangles or no row has a gap.
pub fn simplify(damaged: &mut BTreeSet<usize>, columns: usize, bounds: impl Fn(usize) -> Rect) {
    while rectangles(damaged.iter().map(|&tile| bounds(tile))) > MAX_RECTANGLES {
        let neighbours = damaged.iter().copied().tuple_windows();
        let gaps = neighbours.filter(|(a, b)| a / columns == b / columns).map(|(a, b)| a + 1..b);
        let Some(gap) = gaps.filter(|gap| !gap.is_empty()).min_by_key(|gap| gap.len()) else {
            break;
        };
        damaged.extend(gap);
    }
}

fn rectangles(rects: impl Iterator<Item = Rect>) -> i32 {
    let rects = rects.map(|it| cairo::RectangleInt::new(it.x, it.y, it.width, it.height));
    cairo::Region::create_rectangles(&rects.collect_vec()).num_rectangles()
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLUMNS: usize = 20;

    fn bounds(tile: usize) -> Rect {
        Rect { x: (tile % COLUMNS) as i32, y: (tile / COLUMNS) as i32, width: 1, height: 1 }
    }

    fn simplified(tiles: &BTreeSet<usize>) -> BTreeSet<usize> {
        let mut tiles = tiles.clone();
        simplify(&mut tiles, COLUMNS, bounds);
        tiles
    }

    #[test]
    fn a_few_rectangles_stay_as_they_are() {
        let tiles = (0..320).step_by(17).collect();
        assert_eq!(simplified(&tiles), tiles);
    }

    #[test]
    fn many_are_joined_across_their_narrowest_gaps() {
        // Ten rows, each with two tiles close together and one far off.
        let row = |row: usize| [0, 2, 15].map(|column| row * COLUMNS + column + row % 2);
        let tiles: BTreeSet<_> = (0..10).flat_map(row).collect();
        let joined = simplified(&tiles);
        assert_eq!(rectangles(joined.iter().copied().map(bounds)), MAX_RECTANGLES);
        assert!(joined.is_superset(&tiles) && joined.len() == tiles.len() + 3);
    }
}

//! The floor, the walls, the route and the border.

use std::f64::consts::TAU;

use crate::game::{Direction, Edges};
use crate::paint::geometry::{CentreLine, Point, point};
use crate::paint::mark::JoinedSides;
use crate::paint::pen::{MIN_CHEQUER_PX, Pen};
use crate::paint::{Layout, Palette, Rect};

/// Shapes extend this far from the centre, to cover the whole cell.
const EXTENT: f64 = 0.6;
const WALL_RADIUS: f64 = 0.26;
/// How much of a wall's front shows below its top.
const WALL_HEIGHT: f64 = 0.18;
const WALL_SHADOW: f64 = 0.1;

/// The whole of it.
pub fn cell<'a>(pen: &'a Pen) -> &'a Pen<'a> {
    let corner = point(EXTENT, EXTENT);
    pen.rectangle(-corner, corner)
}

pub fn floor(pen: &Pen, odd: bool) {
    cell(pen).fill(pen.palette.floor[usize::from(odd && pen.unit_px >= MIN_CHEQUER_PX)]);
}

/// The shadow of a wall that is `rows` rows below this cell.
pub fn wall_shadow(pen: &Pen, joins: JoinedSides, rows: f64) {
    if pen.is_detailed() {
        let at = point(0.0, rows + pen.snap(WALL_SHADOW));
        pen.transformed(at, 0.0, 1.0, || block(pen, joins, [0.0; 4], WALL_RADIUS).fill_shadow());
    }
}

pub fn barren_floor(pen: &Pen) {
    let corner = point(EXTENT, EXTENT);
    pen.rectangle(-corner, corner).fill(pen.palette.barren_floor());
}

pub fn unreachable_floor(pen: &Pen) {
    let palette = pen.palette;
    cell(pen).fill(palette.floor[0].mix(palette.wall.fill, 35));
    for shift in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        pen.polyline([point(shift - 1.0, 1.0), point(shift + 1.0, -1.0)]);
    }
    pen.stroke(palette.wall.fill, 0.09);
}

/// A rounded square that extends into the cells that it joins.
/// Its other sides are moved in by `inset`: top, right, bottom, left.
pub fn block<'a>(pen: &'a Pen, joins: JoinedSides, inset: [f64; 4], radius: f64) -> &'a Pen<'a> {
    let [top, right, bottom, left] = Direction::ALL
        .map(|side| if joins.has(side) { EXTENT } else { 0.5 - inset[side as usize] });
    let is_corner = |side: Direction| !joins.has(side) && !joins.has(side.anticlockwise());
    let radii = Direction::ALL.map(|side| if is_corner(side) { radius } else { 0.0 });
    pen.rounded_rect(point(-left, -top), point(right, bottom), radii)
}

pub fn wall(pen: &Pen, joins: JoinedSides) {
    let colours = pen.palette.wall;
    if !pen.is_detailed() {
        return block(pen, joins, [0.0; 4], WALL_RADIUS).fill(colours.fill);
    }
    let height = pen.snap(WALL_HEIGHT);
    wall_shadow(pen, joins, 0.0);
    block(pen, joins, [0.0; 4], WALL_RADIUS).fill(colours.shade);
    block(pen, joins, [0.0, 0.0, height, 0.0], WALL_RADIUS).fill(colours.fill);
    // A stud on each cell shows the lanes between walls.
    let (stud, middle) = (point(0.2, 0.2), point(0.0, -height / 2.0));
    pen.rounded_rect(middle - stud, middle + stud, [0.12; 4])
        .fill(colours.fill.mix(colours.accent, 50));
}

/// A dotted line, so that it is never taken for a snake.
pub fn route(pen: &Pen, from: Direction, to: Option<Direction>) {
    let line = CentreLine { from, to: to.unwrap_or(from.opposite()), radius: 0.5 };
    let dots: &[f64] = match to {
        _ if !pen.is_detailed() => return pen.circle(Point::ZERO, 0.25).fill(pen.palette.route),
        Some(_) => &[-1.0 / 3.0, 0.0, 1.0 / 3.0],
        None => &[-1.0 / 3.0, 0.0],
    };
    for &along in dots {
        pen.circle(line.at(along).0, (0.9 / pen.unit_px).max(0.06));
    }
    pen.fill(pen.palette.route);
}

/// Drawn in pixels: a wall for solid edges, and a dashed line for wrapping ones.
pub fn border(cr: &cairo::Context, palette: &Palette, layout: Layout, edges: Edges) {
    let Rect { width, height, .. } = layout.bounds();
    let (size, border) = (point(width.into(), height.into()), f64::from(layout.border));
    let inset = |by: f64| (point(by, by), size - point(by, by));
    let pen = Pen::new(cr, palette, 1.0);
    pen.rectangle(Point::ZERO, size).fill(palette.backdrop);
    match edges {
        Edges::Solid => {
            let (from, to) = inset(border);
            let front = point(0.0, (border * 0.4).round());
            pen.rounded_rect(from + front, to + front, [border * 1.3; 4]).fill(palette.wall.shade);
            pen.rounded_rect(from, to, [border * 1.3; 4]).fill(palette.wall.fill);
        }
        Edges::Wrap => {
            let thickness = (border / 4.0).round().max(2.0);
            let (from, to) = inset((1.5 * border).round() - thickness / 2.0);
            // A whole number of dashes, so that the last one meets the first.
            let perimeter = 2.0 * (to.x - from.x + to.y - from.y) - (8.0 - TAU) * border;
            let period = perimeter / (perimeter / (6.0 * thickness)).ceil();
            pen.rounded_rect(from, to, [border; 4]);
            pen.stroke_dashed(palette.wall.fill, thickness, period);
        }
    }
}

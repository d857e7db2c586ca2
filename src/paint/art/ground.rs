//! The floor, the walls and the frame.

use std::f64::consts::TAU;

use crate::game::{Direction, Edges};
use crate::paint::mark::Joins;
use crate::paint::pen::{Pen, SMALLEST_CHEQUER};
use crate::paint::point::{Bend, Point, point};
use crate::paint::{Area, Layout};

/// Past the cell on every side.
const BEYOND: f64 = 0.6;
const WALL_RADIUS: f64 = 0.26;
/// How much of a wall's front shows below its top.
const WALL_HEIGHT: f64 = 0.18;
const WALL_SHADOW: f64 = 0.1;

pub fn floor(pen: &Pen, odd: bool) {
    let corner = point(BEYOND, BEYOND);

    pen.rectangle(-corner, corner)
        .fill(pen.palette.floor[usize::from(odd && pen.pixels >= SMALLEST_CHEQUER)]);
}

/// Of a wall so many rows below.
pub fn wall_shadow(pen: &Pen, joins: Joins, rows: f64) {
    if pen.is_detailed() {
        let at = point(0.0, rows + pen.crisp(WALL_SHADOW));
        pen.placed(at, 0.0, 1.0, || block(pen, joins, [0.0; 4], WALL_RADIUS).shadow());
    }
}

pub fn sealed(pen: &Pen) {
    let (corner, palette) = (point(BEYOND, BEYOND), pen.palette);
    pen.rectangle(-corner, corner).fill(palette.floor[0].mix(palette.wall.fill, 35));
    for shift in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        pen.line([point(shift - 1.0, 1.0), point(shift + 1.0, -1.0)]);
    }
    pen.stroke(palette.wall.fill, 0.09);
}

/// A rounded square that runs on into the cells that it joins.
/// Its other sides are drawn in by `inset`: top, right, bottom, left.
pub fn block<'a>(pen: &'a Pen, joins: Joins, inset: [f64; 4], radius: f64) -> &'a Pen<'a> {
    let [top, right, bottom, left] = Direction::ALL
        .map(|side| if joins.has(side) { BEYOND } else { 0.5 - inset[side as usize] });
    let is_corner = |side: Direction| !joins.has(side) && !joins.has(side.anticlockwise());
    let radii = Direction::ALL.map(|side| if is_corner(side) { radius } else { 0.0 });
    pen.rounded(point(-left, -top), point(right, bottom), radii)
}

pub fn wall(pen: &Pen, joins: Joins) {
    let tones = pen.palette.wall;
    if !pen.is_detailed() {
        return block(pen, joins, [0.0; 4], WALL_RADIUS).fill(tones.fill);
    }
    let height = pen.crisp(WALL_HEIGHT);
    wall_shadow(pen, joins, 0.0);
    block(pen, joins, [0.0; 4], WALL_RADIUS).fill(tones.shade);
    block(pen, joins, [0.0, 0.0, height, 0.0], WALL_RADIUS).fill(tones.fill);
    // A stud on each cell shows the lanes between walls.
    let (stud, middle) = (point(0.2, 0.2), point(0.0, -height / 2.0));
    pen.rounded(middle - stud, middle + stud, [0.12; 4]).fill(tones.fill.mix(tones.accent, 50));
}

/// A dotted line, so that it is never taken for a snake.
pub fn route(pen: &Pen, from: Direction, to: Option<Direction>) {
    let bend = Bend { from, to: to.unwrap_or(from.opposite()), radius: 0.5 };
    let dots: &[f64] = match to {
        _ if !pen.is_detailed() => return pen.circle(Point::CENTRE, 0.25).fill(pen.palette.route),
        Some(_) => &[-1.0 / 3.0, 0.0, 1.0 / 3.0],
        None => &[-1.0 / 3.0, 0.0],
    };
    for &along in dots {
        pen.circle(bend.at(along).0, (0.9 / pen.pixels).max(0.06));
    }
    pen.fill(pen.palette.route);
}

/// All around the cells, in pixels: a wall for solid edges, and a dashed line for wrapping ones.
pub fn frame(pen: &Pen, layout: Layout, edges: Edges) {
    let Area { width, height, .. } = layout.area();
    let (far, rim) = (point(width.into(), height.into()), f64::from(layout.rim));
    let inset = |by: f64| (point(by, by), far - point(by, by));
    let palette = pen.palette;
    // The cells will cover the middle, so only the four strips around them are painted.
    let (near_cells, far_cells) = inset(layout.border().into());
    pen.rectangle(Point::CENTRE, far);
    pen.rectangle(point(far_cells.x, near_cells.y), point(near_cells.x, far_cells.y));
    pen.within(|| {
        pen.rectangle(Point::CENTRE, far).fill(palette.backdrop);
        match edges {
            Edges::Solid => {
                let (from, to) = inset(rim);
                let front = point(0.0, (rim * 0.4).round());
                pen.rounded(from + front, to + front, [rim * 1.3; 4]).fill(palette.wall.shade);
                pen.rounded(from, to, [rim * 1.3; 4]).fill(palette.wall.fill);
            }
            Edges::Wrap => {
                let thickness = (rim / 4.0).round().max(2.0);
                let (from, to) = inset((1.5 * rim).round() - thickness / 2.0);
                // A whole number of dashes, so that the last one meets the first.
                let around = 2.0 * (to.x - from.x + to.y - from.y) - (8.0 - TAU) * rim;
                let period = around / (around / (6.0 * thickness)).ceil();
                pen.rounded(from, to, [rim; 4]).dashed(palette.wall.fill, thickness, period);
            }
        }
    });
}

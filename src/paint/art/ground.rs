//! The floor, the walls and the frame.

use crate::game::{Direction, Edges};
use crate::paint::mark::Joins;
use crate::paint::pen::Pen;
use crate::paint::point::{Bend, Point, point};
use crate::paint::{Area, Layout};

/// Past the cell on every side.
const BEYOND: f64 = 0.6;
const WALL_RADIUS: f64 = 0.26;
/// How much of a wall's front shows below its top.
const WALL_HEIGHT: f64 = 0.18;

pub fn floor(pen: &Pen, odd: bool, shaded: bool) {
    let corner = point(BEYOND, BEYOND);
    // A chequer of a few pixels only shimmers.
    pen.rectangle(-corner, corner).fill(pen.palette.floor[usize::from(odd && pen.pixels >= 4.0)]);
    if shaded && pen.is_detailed() {
        pen.rectangle(-corner, point(BEYOND, pen.crisp(0.1) - 0.5)).shadow();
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
    block(pen, joins, [0.0; 4], WALL_RADIUS).fill(tones.shade);
    block(pen, joins, [0.0, 0.0, height, 0.0], WALL_RADIUS).fill(tones.accent);
    block(pen, joins, [pen.crisp(0.05), 0.0, height, 0.0], WALL_RADIUS).fill(tones.fill);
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
                let thickness = (rim / 4.0).round().max(1.0);
                let (from, to) = inset(1.5 * rim);
                dashes(pen, layout, from, to, thickness);
                pen.fill(palette.wall.fill);
            }
        }
    });
}

/// A dash at every line between cells, or at every few, which leaves the lanes open.
fn dashes(pen: &Pen, layout: Layout, from: Point, to: Point, thickness: f64) {
    let spacing = (2 * layout.rim / layout.cell + 1) as usize;
    let length = (f64::from(layout.cell) * spacing as f64 / 6.0).min(layout.rim.into()).round();
    let lines = |cells: u8| {
        (0..=i32::from(cells))
            .step_by(spacing)
            .map(|line| f64::from(layout.border() + line * layout.cell))
    };
    let dash = |centre: Point, half: Point| {
        pen.rounded(centre - half, centre + half, [thickness.min(length) / 2.0; 4]);
    };
    for x in lines(layout.size.width()) {
        [from.y, to.y].into_iter().for_each(|y| dash(point(x, y), point(length, thickness / 2.0)));
    }
    for y in lines(layout.size.height()) {
        [from.x, to.x].into_iter().for_each(|x| dash(point(x, y), point(thickness / 2.0, length)));
    }
}

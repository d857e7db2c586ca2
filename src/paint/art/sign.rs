//! Signs over the board. Each has a light edge, to show on a snake, a wall or the floor.

use super::item::cross;
use crate::game::Direction;
use crate::paint::Colour;
use crate::paint::geometry::Point;
use crate::paint::pen::Pen;

const ARROW: &[(f64, f64)] = &[
    (0.3, 0.0),
    (0.02, 0.26),
    (0.02, 0.1),
    (-0.28, 0.1),
    (-0.28, -0.1),
    (0.02, -0.1),
    (0.02, -0.26),
];

/// A ring round the cell of a crash.
pub fn crash(pen: &Pen) {
    let width = (1.5 / pen.unit_px).max(0.08);
    let radius = 0.5 - width;
    pen.circle(Point::ZERO, radius).stroke(pen.palette.light, 2.0 * width);
    pen.circle(Point::ZERO, radius).stroke(pen.palette.food.fill, width);
}

/// An arrow that is struck through, so that colour is not needed to tell it from a free one.
pub fn mistake(pen: &Pen, direction: Direction) {
    arrow(pen, direction, pen.palette.food.fill);
    let middle = Point::from(direction) * -0.14;
    cross(pen, middle, 0.13).stroke(pen.palette.light, 0.15);
    cross(pen, middle, 0.13).stroke(pen.palette.dark, 0.07);
}

pub fn arrow(pen: &Pen, direction: Direction, colour: Colour) {
    pen.transformed(Point::ZERO, Point::from(direction).angle(), 1.0, || {
        pen.polygon_xy(ARROW).fill_and_stroke(pen.palette.light, 0.14);
        pen.polygon_xy(ARROW).fill_and_stroke(colour, 0.04);
    });
}

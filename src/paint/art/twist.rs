//! Shed skin, mice and tunnels.

use std::f64::consts::TAU;

use super::item::item;
use crate::game::{Direction, Item};
use crate::paint::geometry::{Point, point};
use crate::paint::mark::JoinedSides;
use crate::paint::pen::Pen;

/// A pale tube with scales, as wide as the snake that has left it.
pub fn skin(pen: &Pen, joins: JoinedSides, loose: bool) {
    let (palette, outline) = (pen.palette, pen.palette.rubble.fill);
    let joined = || Direction::ALL.into_iter().filter(|&side| joins.has(side)).map(Point::from);
    let tube = |colour, width| {
        joined().chain([Point::ZERO]).for_each(|end| _ = pen.polyline([Point::ZERO, end]));
        pen.stroke(colour, width);
    };
    if !loose {
        tube(outline, 0.8);
    }
    if pen.is_detailed() || loose {
        tube(palette.light.mix(palette.bonus.accent, 22), 0.62);
    }
    if pen.is_detailed() {
        pen.star(4, 0.22, 0.15).stroke(outline, 0.05);
        joined().for_each(|side| _ = pen.circle(side * 0.5, 0.06));
        pen.fill(outline);
    }
}

/// A face from the front, with ears and a nose in the colour of food.
pub fn mouse(pen: &Pen) {
    if !pen.is_detailed() {
        return item(pen, Item::Food);
    }
    let (palette, line) = (pen.palette, (1.0 / pen.unit_px).max(0.045));
    let both = |x: f64, y| [point(-x, y), point(x, y)];
    for (grow, colour) in [(line, palette.dark), (0.0, palette.light)] {
        both(0.25, -0.22).into_iter().for_each(|ear| pen.circle(ear, 0.19 + grow).fill(colour));
        pen.circle(point(0.0, 0.08), 0.27 + grow).fill(colour);
        pen.circle(point(0.0, 0.27), 0.13 + grow).fill(colour);
    }
    both(0.26, -0.23).into_iter().for_each(|ear| pen.circle(ear, 0.125).fill(palette.food.fill));
    both(0.11, 0.07).into_iter().for_each(|eye| pen.circle(eye, 0.05).fill(palette.dark));
    pen.circle(point(0.0, 0.29), 0.07).fill(palette.food.fill);
    if pen.is_high_detail() {
        for (root, tips) in both(0.13, 0.27).into_iter().zip([-0.44, 0.44]) {
            pen.polyline([point(tips, 0.2), root, point(tips, 0.36)]);
        }
        pen.stroke(palette.dark, 0.02);
    }
}

/// A ring in the tunnel's colour. It is in as many parts as its number, for those who see none.
pub fn tunnel(pen: &Pen, number: u8) {
    let colour = pen.palette.portals[usize::from(number) % pen.palette.portals.len()];
    pen.circle(Point::ZERO, 0.45).fill(colour.mix(pen.palette.floor[0], 65));
    let (sweep, gap) = (TAU / f64::from(number + 1), if number == 0 { 0.0 } else { 0.3 });
    for start in (0..=number).map(|part| sweep * f64::from(part)) {
        pen.arc(Point::ZERO, 0.44, start + gap, start + sweep - gap);
    }
    pen.stroke(colour, 0.11);
}

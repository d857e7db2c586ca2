//! Items, rubble and particles.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::fruit;
use crate::game::{Bonus, Item};
use crate::paint::geometry::{Point, point};
use crate::paint::mark::Particle;
use crate::paint::pen::Pen;
use crate::paint::primitive::{Primitive, Shape};
use crate::paint::{Colour, Palette};

/// In cells of fewer pixels, a disc and a cross are easier to tell apart than two fruits.
const MIN_FRUIT_PX: f64 = 14.0;

const ROCK: &[(f64, f64)] = &[
    (-0.4, 0.3),
    (-0.38, -0.1),
    (-0.16, -0.37),
    (0.2, -0.35),
    (0.39, -0.04),
    (0.41, 0.28),
    (0.2, 0.37),
    (-0.22, 0.37),
];
const ROCK_FACE: &[(f64, f64)] =
    &[(-0.37, 0.22), (-0.35, -0.1), (-0.15, -0.34), (0.18, -0.32), (0.27, -0.04), (0.1, 0.26)];
const ROCK_HIGHLIGHT: &[(f64, f64)] =
    &[(-0.27, -0.1), (-0.12, -0.28), (0.13, -0.27), (0.02, -0.12)];

pub fn item(pen: &Pen, item: Item) {
    let colours = pen.palette.item(item);
    let is_fruit = pen.unit_px >= MIN_FRUIT_PX;
    match item {
        Item::Food if is_fruit => fruit::food(pen, colours),
        Item::Food => {
            pen.circle(Point::ZERO, 0.5).fill(colours.fill);
            if pen.is_detailed() {
                pen.circle(point(-0.17, -0.17), 0.12).fill(colours.accent);
            }
        }
        Item::Poison if is_fruit => fruit::poison(pen, colours),
        Item::Poison => cross(pen, Point::ZERO, 0.36).stroke(colours.fill, 0.3),
        Item::Bonus if !pen.is_detailed() => pen.star(4, 0.7, 0.3).fill(colours.fill),
        Item::Bonus => pen.transformed(point(0.0, 0.01), 0.0, 0.3, || star(pen)),
    }
}

pub fn cross<'a>(pen: &'a Pen, centre: Point, half_size: f64) -> &'a Pen<'a> {
    let arm = point(half_size, half_size);
    pen.polyline([centre - arm, centre + arm])
        .polyline([centre - arm.perpendicular(), centre + arm.perpendicular()])
}

/// Of radius 1.
pub fn star(pen: &Pen) {
    pen.star(5, 0.85, 0.44).fill_and_stroke(pen.palette.bonus.fill, 0.36);
    pen.star(5, 0.76, 0.39).fill_and_stroke(pen.palette.bonus.accent, 0.14);
}

/// A ring with one arc for each point that the bonus is still worth. The last arc drains.
pub fn countdown(pen: &Pen, left: f64) {
    const GAP: f64 = 0.17;
    let arcs = f64::from(Bonus::MAX_POINTS);
    for arc in (0..Bonus::MAX_POINTS).map(f64::from).filter(|&arc| arc < left * arcs) {
        let start = TAU * arc / arcs - FRAC_PI_2 + GAP;
        let sweep = (TAU / arcs - 2.0 * GAP) * (left * arcs - arc).min(1.0);
        pen.arc(Point::ZERO, 0.44, start, start + sweep);
    }
    pen.stroke(pen.palette.bonus.fill, (1.2 / pen.unit_px).max(0.08));
}

pub fn rubble(pen: &Pen) {
    let colours = pen.palette.rubble;
    pen.ellipse(point(0.0, 0.37), 0.46, 0.12).fill_shadow();
    pen.polygon_xy(ROCK).fill_and_stroke(colours.shade, 0.1);
    pen.polygon_xy(ROCK_FACE).fill_and_stroke(colours.fill, 0.08);
    pen.polygon_xy(ROCK_HIGHLIGHT).fill_and_stroke(colours.accent, 0.05);
}

/// Of radius 1.
pub fn particle(palette: &Palette, particle: Particle) -> Primitive {
    match particle {
        Particle::Juice(item) => Primitive::disc(Point::ZERO, 1.0, palette.item(item).fill),
        Particle::Dust => Primitive::disc(Point::ZERO, 0.8, palette.rubble.fill),
        Particle::Star => Primitive::new(Shape::Star).transformed(Point::ZERO, 0.0, 0.95),
        Particle::Confetti(number) => {
            let [_, orange, _, _, pink, ..] = palette.skins.map(|colours| colours.fill);
            let colours = [palette.bonus.accent, palette.light, pink, palette.leaf, orange];
            Primitive::new(Shape::Confetti).coloured(colours[usize::from(number) % colours.len()])
        }
    }
}

pub fn confetti(pen: &Pen, colour: Colour) {
    let corner = point(0.85, 0.5);
    pen.rectangle(-corner, corner).fill(colour);
}

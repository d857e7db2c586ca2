//! Food and poison, where a cell is large enough for a picture.

use std::f64::consts::{PI, TAU};

use super::item::cross;
use crate::paint::geometry::{Point, point};
use crate::paint::palette::ColourSet;
use crate::paint::pen::Pen;
use crate::theme::Fruit;

const APPLE: &[[(f64, f64); 3]] = &[
    [(0.14, -0.34), (0.39, -0.28), (0.39, 0.0)],
    [(0.39, 0.22), (0.24, 0.42), (0.11, 0.42)],
    [(0.06, 0.42), (0.04, 0.40), (0.0, 0.40)],
    [(-0.04, 0.40), (-0.06, 0.42), (-0.11, 0.42)],
    [(-0.24, 0.42), (-0.39, 0.22), (-0.39, 0.0)],
    [(-0.39, -0.28), (-0.14, -0.34), (0.0, -0.22)],
];
const LEAF: &[[(f64, f64); 3]] =
    &[[(0.04, -0.45), (0.18, -0.51), (0.31, -0.46)], [(0.28, -0.33), (0.16, -0.26), (0.03, -0.31)]];
const STRAWBERRY: &[[(f64, f64); 3]] = &[
    [(0.24, -0.36), (0.39, -0.24), (0.37, -0.06)],
    [(0.35, 0.16), (0.14, 0.45), (0.0, 0.45)],
    [(-0.14, 0.45), (-0.35, 0.16), (-0.37, -0.06)],
    [(-0.39, -0.24), (-0.24, -0.36), (0.0, -0.3)],
];

pub fn food(pen: &Pen, colours: ColourSet) {
    shadow(pen);
    match pen.palette.appearance.fruit {
        Fruit::Apple => apple(pen, colours),
        Fruit::Cherries => cherries(pen, colours),
        Fruit::Strawberry => strawberry(pen, colours),
        Fruit::Watermelon => watermelon(pen, colours),
    }
}

/// It has a fruit's size and stalk, but thorns, and a cross.
pub fn poison(pen: &Pen, colours: ColourSet) {
    shadow(pen);
    pen.transformed(point(0.0, 0.06), TAU / 20.0, 1.0, || {
        pen.star(10, 0.41, 0.28).fill_and_stroke(colours.shade, 0.04);
        pen.circle(point(-0.01, -0.01), 0.28).fill(colours.fill);
    });
    cross(pen, point(0.0, 0.06), 0.1).stroke(colours.accent, 0.085);
    stalk(pen);
}

fn apple(pen: &Pen, colours: ColourSet) {
    shaded(pen, APPLE, colours);
    pen.arc(point(-0.04, 0.0), 0.22, 3.2, 3.95).stroke(colours.accent, 0.075);
    stalk(pen);
}

fn cherries(pen: &Pen, colours: ColourSet) {
    let (left, right) = (point(-0.22, 0.16), point(0.22, 0.2));
    let stalks = [left, point(-0.13, -0.16), point(0.03, -0.36), point(0.16, -0.12), right];
    pen.polyline(stalks).stroke(pen.palette.leaf, 0.06);
    pen.bezier_path(LEAF).fill(pen.palette.leaf);
    for centre in [left, right] {
        pen.circle(centre, 0.24).fill(colours.shade);
        pen.circle(centre - point(0.02, 0.02), 0.205).fill(colours.fill);
        pen.circle(centre - point(0.08, 0.08), 0.05).fill(colours.accent);
    }
}

fn strawberry(pen: &Pen, colours: ColourSet) {
    shaded(pen, STRAWBERRY, colours);
    for (x, y) in
        [(-0.2, -0.06), (-0.02, -0.03), (0.17, -0.06), (-0.11, 0.13), (0.08, 0.13), (-0.02, 0.28)]
    {
        pen.ellipse(point(x, y), 0.028, 0.042);
    }
    pen.fill(colours.accent);
    let leaves =
        [(0.0, -0.45), (0.06, -0.35), (0.27, -0.36), (0.15, -0.27), (0.17, -0.19), (0.0, -0.24)];
    let mirrored = leaves.into_iter().rev().map(|(x, y)| (-x, y));
    pen.polygon(leaves.into_iter().chain(mirrored).map(|(x, y)| point(x, y)));
    pen.fill_and_stroke(pen.palette.leaf, 0.05);
}

fn watermelon(pen: &Pen, colours: ColourSet) {
    pen.transformed(point(-0.03, -0.05), -0.35, 1.0, || {
        for (radius, colour) in
            [(0.47, pen.palette.leaf), (0.39, colours.accent), (0.35, colours.fill)]
        {
            pen.arc(Point::ZERO, radius, 0.0, PI).fill(colour);
        }
        for angle in [0.2, 0.5, 0.8] {
            pen.circle(Point::polar(0.2, angle * PI), 0.04);
        }
        // Where fruit is drawn in the colour of seeds, they are light.
        let is_dark = colours.fill == pen.palette.dark;
        pen.fill(if is_dark { colours.accent } else { pen.palette.dark });
    });
}

fn shadow(pen: &Pen) {
    pen.ellipse(point(0.0, 0.39), 0.32, 0.1).fill_shadow();
}

/// An outline, with shade below and to the right.
fn shaded(pen: &Pen, outline: &[[(f64, f64); 3]], colours: ColourSet) {
    pen.bezier_path(outline).fill(colours.shade);
    pen.transformed(point(-0.025, -0.03), 0.0, 0.89, || {
        pen.bezier_path(outline).fill(colours.fill)
    });
}

fn stalk(pen: &Pen) {
    let wood = pen.palette.leaf.mix(pen.palette.food.shade, 55);
    pen.arc(point(-0.3, -0.21), 0.3, -0.7, 0.0).stroke(wood, 0.06);
    pen.bezier_path(LEAF).fill(pen.palette.leaf);
}

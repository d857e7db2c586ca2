//! Things that lie on the floor, and the specks that fly off them.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::game::{Bonus, Item};
use crate::paint::Palette;
use crate::paint::mark::Spark;
use crate::paint::palette::Tones;
use crate::paint::pen::Pen;
use crate::paint::point::{Point, point};

/// In cells of fewer pixels, a disc and a cross are easier to tell apart than two fruits.
const SMALLEST_FRUIT: f64 = 14.0;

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

impl Palette {
    pub(in crate::paint) fn item(&self, item: Item) -> Tones {
        match item {
            Item::Food => self.food,
            Item::Bonus => self.bonus,
            Item::Poison => self.poison,
        }
    }
}

pub fn item(pen: &Pen, item: Item, scale: f64) {
    let tones = pen.palette.item(item);
    let is_fruit = pen.pixels >= SMALLEST_FRUIT;
    pen.placed(Point::CENTRE, 0.0, scale, || match item {
        Item::Food if is_fruit => apple(pen, tones),
        Item::Food => {
            pen.circle(Point::CENTRE, 0.5).fill(tones.fill);
            if pen.is_detailed() {
                pen.circle(point(-0.17, -0.17), 0.12).fill(tones.accent);
            }
        }
        Item::Poison if is_fruit => thorn_apple(pen, tones),
        Item::Poison => {
            cross(pen, Point::CENTRE, 0.36).stroke(tones.fill, 0.3);
        }
        Item::Bonus if !pen.is_detailed() => pen.star(4, 0.7, 0.3).fill(tones.fill),
        Item::Bonus => pen.placed(point(0.0, 0.01), 0.0, 0.3, || star(pen)),
    });
}

pub fn cross<'a>(pen: &'a Pen, centre: Point, reach: f64) -> &'a Pen<'a> {
    let arm = point(reach, reach);
    pen.line([centre - arm, centre + arm]).line([centre - arm.across(), centre + arm.across()])
}

fn apple(pen: &Pen, tones: Tones) {
    pen.oval(point(0.0, 0.39), 0.32, 0.1).shadow();
    pen.outline(APPLE).fill(tones.shade);
    pen.placed(point(-0.025, -0.03), 0.0, 0.89, || pen.outline(APPLE).fill(tones.fill));
    pen.arc(point(-0.04, 0.0), 0.22, 3.2, 3.95).stroke(tones.accent, 0.075);
    stalk(pen);
}

/// It has an apple's size and stalk, but thorns, and a cross.
fn thorn_apple(pen: &Pen, tones: Tones) {
    pen.oval(point(0.0, 0.39), 0.32, 0.1).shadow();
    pen.placed(point(0.0, 0.06), TAU / 20.0, 1.0, || {
        pen.star(10, 0.41, 0.28).plump(tones.shade, 0.04);
        pen.circle(point(-0.01, -0.01), 0.28).fill(tones.fill);
    });
    cross(pen, point(0.0, 0.06), 0.1).stroke(tones.accent, 0.085);
    stalk(pen);
}

fn stalk(pen: &Pen) {
    let wood = pen.palette.leaf.mix(pen.palette.food.shade, 55);
    pen.arc(point(-0.3, -0.21), 0.3, -0.7, 0.0).stroke(wood, 0.06);
    pen.outline(LEAF).fill(pen.palette.leaf);
}

/// Of radius 1.
fn star(pen: &Pen) {
    pen.star(5, 0.85, 0.44).plump(pen.palette.bonus.fill, 0.36);
    pen.star(5, 0.76, 0.39).plump(pen.palette.bonus.accent, 0.14);
}

/// A ring with one arc for each point that the bonus is still worth. The last arc drains.
pub fn countdown(pen: &Pen, left: f64) {
    const GAP: f64 = 0.17;
    let arcs = f64::from(Bonus::MAX_POINTS);
    for arc in (0..Bonus::MAX_POINTS).map(f64::from).filter(|&arc| arc < left * arcs) {
        let start = TAU * arc / arcs - FRAC_PI_2 + GAP;
        let sweep = (TAU / arcs - 2.0 * GAP) * (left * arcs - arc).min(1.0);
        pen.arc(Point::CENTRE, 0.44, start, start + sweep);
    }
    pen.stroke(pen.palette.bonus.fill, (1.2 / pen.pixels).max(0.08));
}

pub fn rubble(pen: &Pen) {
    let tones = pen.palette.rubble;
    let facet = |corners: &[(f64, f64)]| pen.polygon(corners.iter().map(|&(x, y)| point(x, y)));
    pen.oval(point(0.0, 0.37), 0.46, 0.12).shadow();
    facet(&[
        (-0.4, 0.3),
        (-0.38, -0.1),
        (-0.16, -0.37),
        (0.2, -0.35),
        (0.39, -0.04),
        (0.41, 0.28),
        (0.2, 0.37),
        (-0.22, 0.37),
    ])
    .plump(tones.shade, 0.1);
    facet(&[
        (-0.37, 0.22),
        (-0.35, -0.1),
        (-0.15, -0.34),
        (0.18, -0.32),
        (0.27, -0.04),
        (0.1, 0.26),
    ])
    .plump(tones.fill, 0.08);
    facet(&[(-0.27, -0.1), (-0.12, -0.28), (0.13, -0.27), (0.02, -0.12)]).plump(tones.accent, 0.05);
}

/// Of radius 1.
pub fn spark(pen: &Pen, spark: Spark) {
    let palette = pen.palette;
    match spark {
        Spark::Juice(item) => pen.circle(Point::CENTRE, 1.0).fill(palette.item(item).fill),
        Spark::Star => pen.placed(Point::CENTRE, 0.0, 0.95, || star(pen)),
        Spark::Confetti(number) => {
            let [_, orange, _, _, pink, _] = palette.snakes.map(|tones| tones.fill);
            let colours = [palette.bonus.accent, palette.paper, pink, palette.leaf, orange];
            let corner = point(0.85, 0.5);
            pen.rectangle(-corner, corner).fill(colours[usize::from(number) % colours.len()]);
        }
    }
}

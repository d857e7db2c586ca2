//! Portals. The two ends of one share a colour and a glyph.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use super::ground::block;
use crate::game::{Direction, Letter};
use crate::paint::Colour;
use crate::paint::geometry::{Point, point};
use crate::paint::mark::JoinedSides;
use crate::paint::pen::Pen;

/// Any rounder, and the cut end of a snake would show beside the corners.
const RADIUS: f64 = 0.32;
const SHAPES: usize = 9;
/// One arm of the whirlpool.
const ARM: &[[(f64, f64); 3]] =
    &[[(0.45, 0.2), (0.2, 0.36), (-0.06, 0.26)], [(0.16, 0.27), (0.38, 0.12), (0.42, -0.14)]];
const ARMS: u8 = 5;
const LIGHTNING: &[(f64, f64)] =
    &[(0.4, -1.0), (0.15, -0.2), (0.7, -0.2), (-0.4, 1.0), (-0.15, 0.2), (-0.7, 0.2)];

/// A whirlpool on a rounded block.
pub fn entrance(pen: &Pen, letter: Option<Letter>, joins: JoinedSides, large: bool) {
    let palette = pen.palette;
    let colour = palette.portal(letter);
    block(pen, joins, [0.0; 4], RADIUS).fill(colour);

    let towards =
        |side| if large && joins.has(side) { Point::from(side) * 0.5 } else { Point::ZERO };
    let centre = Direction::ALL.into_iter().fold(Point::ZERO, |sum, side| sum + towards(side));
    let glow = colour.mix(palette.light, 85);
    pen.transformed(centre, 0.0, if large { 2.0 } else { 1.0 }, || {
        pen.circle(Point::ZERO, 0.43).fill(colour.mix(palette.dark, 62));
        if pen.is_detailed() {
            for arm in 0..ARMS {
                let angle = TAU * f64::from(arm) / f64::from(ARMS);
                pen.transformed(Point::ZERO, angle, 1.0, || _ = pen.bezier_path(ARM));
            }
            pen.fill(colour.mix(palette.light, 45));
        }
        pen.circle(Point::ZERO, 0.265).fill(palette.dark);
        pen.transformed(Point::ZERO, 0.0, 0.19, || match letter {
            Some(letter) => glyph(pen, letter, glow),
            None => spiral(pen, glow),
        });
    });
}

/// Open floor with a broken ring on it: a snake comes out here, but cannot go in.
pub fn exit(pen: &Pen, letter: Letter) {
    let colour = pen.palette.portal(Some(letter));
    for quarter in 0..4 {
        let middle = FRAC_PI_4 + FRAC_PI_2 * f64::from(quarter);
        pen.arc(Point::ZERO, 0.41, middle - 0.5, middle + 0.5);
    }
    pen.stroke(colour, (1.4 / pen.unit_px).max(0.08));
    pen.transformed(Point::ZERO, 0.0, 0.21, || glyph(pen, letter, colour));
}

/// Nine shapes of radius 1, each solid, hollow or doubled: one for every letter.
fn glyph(pen: &Pen, letter: Letter, colour: Colour) {
    let shape = || match letter.index() % SHAPES {
        0 => pen.circle(Point::ZERO, 0.8),
        1 => pen.polygon_xy(&[(0.0, -0.85), (0.9, 0.7), (-0.9, 0.7)]),
        2 => pen.rectangle(point(-0.7, -0.7), point(0.7, 0.7)),
        3 => pen.star(4, 1.0, 0.32),
        4 => pen.polygon_xy(&[(-0.7, -0.8), (0.7, -0.8), (-0.7, 0.8), (0.7, 0.8)]),
        5 => pen.polygon_xy(&[(0.0, -1.0), (0.7, 0.0), (0.0, 1.0), (-0.7, 0.0)]),
        6 => pen.polygon_xy(&[(-0.9, -0.7), (0.0, -0.15), (0.9, -0.7), (0.0, 0.9)]),
        7 => {
            pen.arc(point(0.0, 0.4), 0.9, PI, TAU).cr.close_path();
            pen
        }
        _ => pen.polygon_xy(LIGHTNING),
    };
    match letter.index() / SHAPES {
        0 => shape().fill_and_stroke(colour, 0.2),
        1 => [-0.55, 0.55].into_iter().for_each(|shift| {
            pen.transformed(point(shift, shift * 0.6), 0.0, 0.58, || {
                shape().fill_and_stroke(colour, 0.2)
            });
        }),
        _ => shape().stroke(colour, 0.32),
    }
}

fn spiral(pen: &Pen, colour: Colour) {
    const POINTS: u8 = 48;
    let part = |index| f64::from(index) / f64::from(POINTS);
    pen.polyline((0..=POINTS).map(part).map(|part| Point::polar(1.4 * part, 2.0 * TAU * part)));
    pen.stroke(colour, 0.26);
}

/// A ring seen edge on, across the side of the cell at which a body emerges.
pub fn exit_ring(pen: &Pen, side: Direction) {
    let (side, colour) = (Point::from(side), pen.palette.portals[0]);
    let line =
        || pen.polyline([-0.38, 0.38].map(|across| side * 0.41 + side.perpendicular() * across));
    line().stroke(colour, 0.22);
    line().stroke(colour.mix(pen.palette.light, 60), 0.07);
}

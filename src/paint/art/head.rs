//! A head, drawn facing right. It fits a circle as wide as a cell, so it never leaves its lane.

use super::Primitives;
use super::item::cross;
use crate::paint::Colour;
use crate::paint::geometry::{Point, point};
use crate::paint::mark::{Eyes, FaceMark};
use crate::paint::pen::{Pen, Style};
use crate::paint::primitive::{Primitive, Shape};

const OUTLINE: &[[(f64, f64); 3]] = &[
    [(0.5, 0.24), (0.24, 0.45), (-0.04, 0.45)],
    [(-0.3, 0.45), (-0.46, 0.26), (-0.46, 0.0)],
    [(-0.46, -0.26), (-0.3, -0.45), (-0.04, -0.45)],
    [(0.24, -0.45), (0.5, -0.24), (0.5, 0.0)],
];
const HALF_WIDTH: f64 = 0.45;
const EYE: Point = point(-0.03, 0.215);
const EYE_RADIUS: f64 = 0.18;
const PUPIL_RADIUS: f64 = 0.105;
/// The sizes that a mouth opens through. Few, so that it is often cached.
const MOUTH_STEPS: f64 = 16.0;

/// The head, less `inset` all round.
pub fn outline(inset: f64) -> Primitive {
    Primitive { scale: 1.0 - inset / HALF_WIDTH, ..Primitive::new(Shape::Head) }
}

pub fn head(pen: &Pen, colour: Colour) {
    pen.bezier_path(OUTLINE).fill(colour);
}

pub fn tongue(pen: &Pen, out: f64, colour: Colour) {
    let fork = point(0.36 + 0.34 * out, 0.0);
    pen.polyline([point(0.3, 0.0), fork, fork + point(0.12, 0.085)]);
    pen.polyline([fork, fork + point(0.12, -0.085)]).stroke(colour, 0.065);
}

pub fn face(style: Style, face: FaceMark) -> Primitives {
    let (palette, shade) = (style.palette, style.palette.snake(face.id).shade);
    if !style.is_detailed() {
        // Eyes this small would only blur the head into the floor.
        let [dark, light] = [palette.dark, palette.light].map(|it| it.distance(palette.floor[0]));
        let contrasting = if dark > light { palette.dark } else { palette.light };
        let disc = Primitive::disc(Point::ZERO, HALF_WIDTH, contrasting);
        return Primitives::from_iter([disc.posed(face.pose)]);
    }
    let (open, is_high_detail) = (face.mouth.get(), style.is_high_detail());
    let mut parts = Primitives::new();
    if open > 0.0 {
        parts
            .push(Primitive::new(Shape::Mouth(((open * MOUTH_STEPS).ceil() / MOUTH_STEPS).into())));
    } else if is_high_detail {
        parts.extend([-0.085, 0.085].map(|y| Primitive::disc(point(0.34, y), 0.028, shade)));
    }
    // The eyes draw back to make room for the mouth.
    let eyes = [-1.0, 1.0].map(|side| point(EYE.x - 0.09 * open, EYE.y * side));
    let mut pair =
        |part: Primitive| parts.extend(eyes.map(|eye| Primitive { at: eye + part.at, ..part }));
    if is_high_detail {
        pair(Primitive::disc(Point::ZERO, EYE_RADIUS + 0.028, shade));
    }
    pair(Primitive::disc(Point::ZERO, EYE_RADIUS, palette.light));
    match face.eyes {
        Eyes::Looking(angle) => {
            let look = Point::polar(EYE_RADIUS - PUPIL_RADIUS - 0.008, angle.get());
            pair(Primitive::disc(look, PUPIL_RADIUS, palette.dark));
            if is_high_detail {
                let (_, heading, _) = face.pose.get();
                let to_light = Point::polar(0.05, -2.2 - heading);
                pair(Primitive::disc(look + to_light, 0.034, palette.light));
            }
        }
        Eyes::Crossed => pair(Primitive::new(Shape::CrossedEye).coloured(palette.dark)),
        Eyes::Happy => pair(Primitive::new(Shape::HappyEye).coloured(palette.dark)),
    }
    parts.into_iter().map(|part| part.posed(face.pose)).collect()
}

pub fn crossed_eye(pen: &Pen, colour: Colour) {
    cross(pen, Point::ZERO, 0.075).stroke(colour, 0.06);
}

pub fn happy_eye(pen: &Pen, colour: Colour) {
    pen.arc(point(0.04, 0.0), 0.095, 1.8, 4.48).stroke(colour, 0.06);
}

pub fn mouth(pen: &Pen, open: f64) {
    let palette = pen.palette;
    let (depth, half_width) = (0.16 * open, 0.14 + 0.11 * open);
    let centre = point(0.43 - depth, 0.0);
    pen.ellipse(centre, depth, half_width).fill(palette.dark);
    pen.ellipse(centre + point(depth * 0.4, 0.0), depth * 0.5, half_width * 0.5)
        .fill(palette.food.fill);
    for side in [-1.0, 1.0] {
        let root =
            |across: f64, along: f64| centre + point(depth * along, half_width * across * side);
        pen.polygon([root(0.2, -1.0), root(0.7, -0.74), root(0.45, -0.05)]);
    }
    pen.fill(palette.light);
}

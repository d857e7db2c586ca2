//! A head, drawn facing right. It fits a circle as wide as a cell, so it never leaves its lane.

use super::item::cross;
use crate::paint::geometry::{Point, point};
use crate::paint::mark::{Eyes, FaceMark, Head};
use crate::paint::pen::Pen;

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

/// Adds the outline to the path.
pub fn trace(pen: &Pen, head: &Head, shift: Point, inset: f64) {
    let (at, angle, scale) = head.pose.get();
    let scale = scale * (1.0 - inset / HALF_WIDTH);
    pen.transformed(at + shift, angle, scale, || _ = pen.bezier_path(OUTLINE));
}

pub fn tongue(pen: &Pen, head: &Head) {
    let out = head.tongue.get();
    if out > 0.0 {
        pen.posed(head.pose, || {
            let fork = point(0.36 + 0.34 * out, 0.0);
            pen.polyline([point(0.3, 0.0), fork, fork + point(0.12, 0.085)]);
            pen.polyline([fork, fork + point(0.12, -0.085)]).stroke(pen.palette.food.fill, 0.065);
        });
    }
}

pub fn face(pen: &Pen, face: FaceMark) {
    let (palette, colours) = (pen.palette, pen.palette.skin(face.skin));
    let is_high_detail = pen.is_high_detail();
    let open = face.mouth.get();
    // The eyes draw back to make room for the mouth.
    let eyes = [-1.0, 1.0].map(|side| point(EYE.x - 0.09 * open, EYE.y * side));
    let pair =
        |shift: Point, radius| pen.circle(eyes[0] + shift, radius).circle(eyes[1] + shift, radius);
    pen.posed(face.pose, || {
        if !pen.is_detailed() {
            // Eyes this small would only blur the head into the floor.
            let [dark, light] =
                [palette.dark, palette.light].map(|it| it.distance(palette.floor[0]));
            let contrasting = if dark > light { palette.dark } else { palette.light };
            return pen.circle(Point::ZERO, HALF_WIDTH).fill(contrasting);
        } else if open > 0.0 {
            mouth(pen, open);
        } else if is_high_detail {
            pen.circle(point(0.34, -0.085), 0.028).circle(point(0.34, 0.085), 0.028);
        }
        if is_high_detail {
            pair(Point::ZERO, EYE_RADIUS + 0.028).fill_fast(colours.shade);
        }
        pair(Point::ZERO, EYE_RADIUS).fill(palette.light);
        match face.eyes {
            Eyes::Looking(angle) => {
                let look = Point::polar(EYE_RADIUS - PUPIL_RADIUS - 0.008, angle.get());
                pair(look, PUPIL_RADIUS).fill(palette.dark);
                if is_high_detail {
                    let (_, heading, _) = face.pose.get();
                    let to_light = Point::polar(0.05, -2.2 - heading);
                    pair(look + to_light, 0.034).fill_fast(palette.light);
                }
            }
            Eyes::Crossed => {
                cross(pen, eyes[0], 0.075);
                cross(pen, eyes[1], 0.075).stroke(palette.dark, 0.06);
            }
            Eyes::Happy => {
                for eye in eyes {
                    pen.arc(eye + point(0.04, 0.0), 0.095, 1.8, 4.48);
                }
                pen.stroke(palette.dark, 0.06);
            }
        }
    });
}

fn mouth(pen: &Pen, open: f64) {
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

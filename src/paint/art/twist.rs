//! Shed skin.

use crate::game::Direction;
use crate::paint::geometry::Point;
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

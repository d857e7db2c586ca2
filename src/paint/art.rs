//! How each mark looks. The origin is the centre of the cell, and a cell is 1 wide.
//!
//! A mark is split into primitives, and each of their shapes is drawn with a pen.
//! Shapes may run past the cell: the caller clips them.

mod body;
mod fruit;
mod ground;
mod head;
mod item;
mod portal;
mod ribbon;
mod sign;
mod twist;

use arrayvec::ArrayVec;
pub use body::Pattern;
use cairo::Context;
pub use ground::border;
pub use ribbon::Ribbon;

use super::geometry::{Point, point};
use super::mark::{Fixed, Mark, Pose};
use super::pen::{Pen, Style};
use super::primitive::{Primitive, Shape};
use super::{Colour, Palette};

/// Lowest first. The body under a head has the most: four layers of each, a tongue and two spots.
pub type Primitives = ArrayVec<Primitive, 11>;

/// Draws a cell that is `side` pixels wide, with its top left corner at the origin, and no cache.
pub fn cell(cr: &Context, palette: &Palette, side: f64, marks: &[Mark]) {
    let pen = Pen::new(cr, palette, side);
    let draw = |it: Primitive| {
        pen.with_opacity(it.opacity, || {
            pen.transformed(it.at, it.angle, it.scale, || shape(&pen, it.shape, it.colour));
        });
    };
    pen.transformed(point(side, side) * 0.5, 0.0, side, || {
        for mark in marks {
            pen.with_opacity(mark.opacity(), || primitives(*pen, mark).into_iter().for_each(draw));
        }
    });
}

/// What a mark is made of, were it opaque.
pub fn primitives(style: Style, mark: &Mark) -> Primitives {
    let whole = |mark| Primitive::new(Shape::Whole(mark));
    Primitives::from_iter([match *mark {
        Mark::Body(body) => return body::primitives(style, body),
        Mark::Face(face) => return head::face(style, face),
        Mark::Particle(particle, pose) => item::particle(style.palette, particle).posed(pose),
        Mark::Item { item, scale } => {
            whole(Mark::Item { item, scale: Fixed::ONE }).transformed(Point::ZERO, 0.0, scale.get())
        }
        Mark::Darkness(opacity) => {
            let colour = style.palette.dark.mix(Colour::BLACK, 45);
            Primitive { opacity: opacity.get(), colour, ..Primitive::new(Shape::Cell) }
        }
        Mark::Mouse(pose) => whole(Mark::Mouse(Pose::CENTRED)).posed(pose),
        Mark::ExitRing { side, .. } => whole(Mark::ExitRing { side, opacity: Fixed::ONE }),
        mark => whole(mark),
    }])
}

pub fn shape(pen: &Pen, shape: Shape, colour: Colour) {
    match shape {
        Shape::Whole(mark) => whole(pen, mark),
        Shape::Ribbon(ribbon) => ribbon.draw(pen, colour),
        Shape::Pattern(pattern) => pattern.trace(pen).fill(colour),
        Shape::Cell => ground::cell(pen).fill(colour),
        Shape::Head => head::head(pen, colour),
        Shape::Disc => pen.circle(Point::ZERO, 1.0).fill(colour),
        Shape::Tongue(out) => head::tongue(pen, out.get(), colour),
        Shape::Mouth(open) => head::mouth(pen, open.get()),
        Shape::CrossedEye => head::crossed_eye(pen, colour),
        Shape::HappyEye => head::happy_eye(pen, colour),
        Shape::Star => item::star(pen),
        Shape::Confetti => item::confetti(pen, colour),
    }
}

fn whole(pen: &Pen, mark: Mark) {
    match mark {
        Mark::Floor { odd } => ground::floor(pen, odd),
        Mark::Shadow(joins) => ground::wall_shadow(pen, joins, -1.0),
        Mark::Wall(joins) => ground::wall(pen, joins),
        Mark::Unreachable => ground::unreachable_floor(pen),
        Mark::Barren => ground::barren_floor(pen),
        Mark::Portal { letter, joins, large } => portal::entrance(pen, letter, joins, large),
        Mark::Exit(letter) => portal::exit(pen, letter),
        Mark::Route { from, to } => ground::route(pen, from, to),
        Mark::Rubble => item::rubble(pen),
        Mark::Skin { joins, loose } => twist::skin(pen, joins, loose),
        Mark::Item { item, .. } => item::item(pen, item),
        Mark::Mouse(_) => twist::mouse(pen),
        Mark::Tunnel(number) => twist::tunnel(pen, number),
        Mark::Countdown(left) => item::countdown(pen, left.get()),
        Mark::ExitRing { side, .. } => portal::exit_ring(pen, side),
        Mark::Crash => sign::crash(pen),
        Mark::Mistake(direction) => sign::mistake(pen, direction),
        Mark::FreeDirection(direction) => sign::arrow(pen, direction, pen.palette.leaf),
        // These are always split.
        Mark::Body(_) | Mark::Face(_) | Mark::Particle(..) | Mark::Darkness(_) => {}
    }
}

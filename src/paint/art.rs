//! How each mark looks. The origin is the centre of the cell, and a cell is 1 wide.
//!
//! Shapes may run past the cell: the caller clips them.

mod body;
mod ground;
mod head;
mod item;
mod portal;

pub use ground::border;

use cairo::Context;

use super::Palette;
use super::geometry::point;
use super::mark::Mark;
use super::pen::Pen;

/// Draws a cell that is `side` pixels wide, with its top left corner at the origin.
pub fn cell(cr: &Context, palette: &Palette, side: f64, marks: &[Mark]) {
    let pen = Pen::new(cr, palette, side);
    pen.transformed(point(side, side) * 0.5, 0.0, side, || {
        marks.iter().for_each(|mark| pen.fast_if(mark.is_moving(), || draw(&pen, mark)))
    });
}

fn draw(pen: &Pen, mark: &Mark) {
    match *mark {
        Mark::Floor { odd } => ground::floor(pen, odd),
        Mark::Shadow(joins) => ground::wall_shadow(pen, joins, -1.0),
        Mark::Wall(joins) => ground::wall(pen, joins),
        Mark::Unreachable => ground::unreachable_floor(pen),
        Mark::Barren => ground::barren_floor(pen),
        Mark::Portal { letter, joins, large } => portal::entrance(pen, letter, joins, large),
        Mark::Exit(letter) => portal::exit(pen, letter),
        Mark::Route { from, to } => ground::route(pen, from, to),
        Mark::Rubble => item::rubble(pen),
        Mark::Item { item, scale } => item::item(pen, item, scale.get()),
        Mark::Countdown(left) => item::countdown(pen, left.get()),
        Mark::Body(body) => body::draw(pen, body),
        Mark::Face(face) => pen.with_opacity(face.opacity.get(), || head::face(pen, face)),
        Mark::ExitRing { side, opacity } => {
            pen.with_opacity(opacity.get(), || portal::exit_ring(pen, side))
        }
        Mark::Particle(particle, pose) => pen.posed(pose, || item::particle(pen, particle)),
    }
}

//! How each mark looks. The origin is the centre of the cell, and a cell is 1 wide.
//!
//! Shapes may run past the cell: whoever calls cuts them off there.

mod body;
mod ground;
mod head;
mod item;
mod portal;

pub use ground::frame;

use cairo::Context;

use super::Palette;
use super::mark::{Fixture, Mark};
use super::pen::Pen;
use super::point::point;

/// Draws a cell that is `side` pixels wide, with its top left corner at the origin.
pub fn cell(cr: &Context, palette: &Palette, side: f64, marks: &[Mark]) {
    let pen = Pen::new(cr, palette, side);
    pen.placed(point(side, side) * 0.5, 0.0, side, || {
        marks.iter().for_each(|mark| pen.hastily(mark.glides(), || draw(&pen, mark)))
    });
}

fn draw(pen: &Pen, mark: &Mark) {
    match *mark {
        Mark::Floor { odd } => ground::floor(pen, odd),
        Mark::Shadow(joins) => ground::wall_shadow(pen, joins, -1.0),
        Mark::Fixture(Fixture::Wall(joins)) => ground::wall(pen, joins),
        Mark::Fixture(Fixture::Sealed) => ground::sealed(pen),
        Mark::Fixture(Fixture::Portal { letter, joins, large }) => {
            portal::entrance(pen, letter, joins, large);
        }
        Mark::Fixture(Fixture::Exit(letter)) => portal::exit(pen, letter),
        Mark::Route { from, to } => ground::route(pen, from, to),
        Mark::Rubble => item::rubble(pen),
        Mark::Item { item, scale } => item::item(pen, item, scale.get()),
        Mark::Countdown(left) => item::countdown(pen, left.get()),
        Mark::Snake(piece) => body::piece(pen, piece),
        Mark::Face(visage) => pen.faded(visage.opacity.get(), || head::face(pen, visage)),
        Mark::Hoop { side, opacity } => pen.faded(opacity.get(), || portal::hoop(pen, side)),
        Mark::Spark { spark, at, radius, angle } => {
            pen.placed(at.get(), angle.get(), radius.get(), || item::spark(pen, spark));
        }
    }
}

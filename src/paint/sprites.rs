//! Drawings that have been made before, kept by their marks.
//!
//! A cell at rest is kept whole. One in motion seldom recurs whole, but its ground,
//! its piece of body and its face each do, so it is put together from those.

use std::collections::HashMap;
use std::rc::Rc;

use super::mark::{Mark, Pose, Visage};
use super::pixels::{self, Pixel};
use super::point::{Point, point};
use super::{Palette, art};

/// Past this the store starts afresh, which costs a few cells drawn once more.
const MAX_BYTES: usize = 8 << 20;
/// What the key and the table take for each sprite, roughly.
const BOOKKEEPING_BYTES: usize = 200;

type Sprite = Rc<[Pixel]>;

#[derive(Debug)]
pub struct Sprites {
    side: i32,
    palette: &'static Palette,
    drawn: HashMap<Vec<Mark>, Sprite>,
    cell: Vec<Pixel>,
}

impl Sprites {
    pub fn new(side: i32, palette: &'static Palette) -> Self {
        Self { side, palette, drawn: HashMap::new(), cell: Vec::new() }
    }

    /// The pixels of a cell with these marks, row by row.
    pub fn cell(&mut self, marks: &[Mark]) -> Result<&[Pixel], cairo::Error> {
        let (ground, above) = marks.split_at(marks.iter().take_while(|it| !it.glides()).count());
        let ground = self.kept(ground)?;
        self.cell.clear();
        self.cell.extend_from_slice(&ground);
        for &mark in above {
            let (sprite, shift) = match mark {
                Mark::Face(visage) => self.face(visage)?,
                Mark::Snake(piece) => {
                    (self.kept(&[Mark::Snake(piece.rounded(self.side.into()))])?, (0, 0))
                }
                _ => (self.draw(&[mark])?, (0, 0)),
            };
            pixels::lay_over(&mut self.cell, &sprite, self.side, shift);
        }
        Ok(&self.cell)
    }

    /// A face is the same drawing wherever it is, but for half a pixel.
    fn face(&mut self, visage: Visage) -> Result<(Sprite, (i32, i32)), cairo::Error> {
        let side = f64::from(self.side);
        let Point { x, y } = visage.pose.at.get() * (2.0 * side);
        let place = point(x.round(), y.round()) * 0.5;
        let shift = point(place.x.floor(), place.y.floor());
        let pose = Pose { at: ((place - shift) * side.recip()).into(), ..visage.pose };
        let sprite = self.kept(&[Mark::Face(Visage { pose, ..visage })])?;
        Ok((sprite, (shift.x as i32, shift.y as i32)))
    }

    fn kept(&mut self, marks: &[Mark]) -> Result<Sprite, cairo::Error> {
        if let Some(sprite) = self.drawn.get(marks) {
            return Ok(Rc::clone(sprite));
        }
        let sprite = self.draw(marks)?;
        if self.drawn.len() * (size_of_val(&*sprite) + BOOKKEEPING_BYTES) > MAX_BYTES {
            self.drawn.clear();
        }
        self.drawn.insert(marks.to_vec(), Rc::clone(&sprite));
        Ok(sprite)
    }

    fn draw(&self, marks: &[Mark]) -> Result<Sprite, cairo::Error> {
        let draw = |cr: &_| art::cell(cr, self.palette, self.side.into(), marks);
        pixels::rasterise(self.side, self.side, draw)
    }
}

//! A cache of rasterised cells, keyed by their marks.
//!
//! A still cell is cached whole. A moving one seldom recurs whole, but its floor,
//! its body and its face each do, so it is composited from those.

use std::collections::HashMap;
use std::rc::Rc;

use cairo::{Context, Format, ImageSurface};

use super::geometry::{Point, point};
use super::mark::{FaceMark, Mark, Pose};
use super::{Palette, art};

/// Above this the cache is cleared, which costs redrawing a few cells.
const MAX_BYTES: usize = 8 << 20;
/// The approximate size of a key and its hash table entry.
const ENTRY_OVERHEAD_BYTES: usize = 200;

/// In cairo's `ARgb32`, with premultiplied alpha.
pub type Pixel = [u8; 4];
type Sprite = Rc<[Pixel]>;

#[derive(Debug)]
pub struct SpriteCache {
    side: i32,
    palette: &'static Palette,
    sprites: HashMap<Vec<Mark>, Sprite>,
}

impl SpriteCache {
    pub fn new(side: i32, palette: &'static Palette) -> Self {
        Self { side, palette, sprites: HashMap::new() }
    }

    /// Paints a cell at the start of `image`, whose rows are `stride` pixels apart.
    pub fn paint(
        &mut self,
        marks: &[Mark],
        image: &mut [Pixel],
        stride: usize,
    ) -> Result<(), cairo::Error> {
        let side = self.side as usize;
        let (base, above) = marks.split_at(marks.iter().take_while(|it| !it.is_moving()).count());
        for (row, base) in image.chunks_mut(stride).zip(self.get_or_draw(base)?.chunks(side)) {
            row[..side].copy_from_slice(base);
        }
        for &mark in above {
            let (sprite, shift) = match mark {
                Mark::Face(face) => self.face(face)?,
                Mark::Body(body) => {
                    (self.get_or_draw(&[Mark::Body(body.quantised(self.side.into()))])?, (0, 0))
                }
                _ => (self.draw(&[mark])?, (0, 0)),
            };
            let rows = image.chunks_mut(stride).take(side).map(|row| &mut row[..side]);
            blend_over(rows, &sprite, self.side, shift);
        }
        Ok(())
    }

    /// A face's sprite, cached per half-pixel offset, and the whole pixels to shift it by.
    fn face(&mut self, face: FaceMark) -> Result<(Sprite, (i32, i32)), cairo::Error> {
        let side = f64::from(self.side);
        let (at, angle, scale) = face.pose.get();
        let Point { x, y } = at * (2.0 * side);
        let centre = point(x.round(), y.round()) * 0.5;
        let shift = point(centre.x.floor(), centre.y.floor());
        let pose = Pose::new((centre - shift) * side.recip(), angle, scale);
        let sprite = self.get_or_draw(&[Mark::Face(FaceMark { pose, ..face })])?;
        Ok((sprite, (shift.x as i32, shift.y as i32)))
    }

    fn get_or_draw(&mut self, marks: &[Mark]) -> Result<Sprite, cairo::Error> {
        if let Some(sprite) = self.sprites.get(marks) {
            return Ok(Rc::clone(sprite));
        }
        let sprite = self.draw(marks)?;
        if self.sprites.len() * (size_of_val(&*sprite) + ENTRY_OVERHEAD_BYTES) > MAX_BYTES {
            self.sprites.clear();
        }
        self.sprites.insert(marks.to_vec(), Rc::clone(&sprite));
        Ok(sprite)
    }

    fn draw(&self, marks: &[Mark]) -> Result<Sprite, cairo::Error> {
        let draw = |cr: &_| art::cell(cr, self.palette, self.side.into(), marks);
        rasterise(self.side, self.side, draw)
    }
}

/// The pixels of a drawing, row by row.
pub fn rasterise<Pixels: for<'a> From<&'a [Pixel]>>(
    width: i32,
    height: i32,
    draw: impl FnOnce(&Context),
) -> Result<Pixels, cairo::Error> {
    let mut surface = ImageSurface::create(Format::ARgb32, width, height)?;
    let cr = Context::new(&surface)?;
    draw(&cr);
    cr.status()?;
    drop(cr);
    let data = surface.data().map_err(|_| cairo::Error::SurfaceFinished)?;
    Ok(data.as_chunks().0.into())
}

/// Composites a square over the rows of another of the same size, shifted right and down.
/// For one cell, cairo's setup would cost more than the blending.
fn blend_over<'a>(
    below: impl Iterator<Item = &'a mut [Pixel]>,
    above: &[Pixel],
    side: i32,
    (right, down): (i32, i32),
) {
    let skipped = |shift: i32| shift.clamp(0, side) as usize;
    let rows_below = below.skip(skipped(down));
    for (below, above) in rows_below.zip(above.chunks_exact(side as usize).skip(skipped(-down))) {
        for (below, &above) in below[skipped(right)..].iter_mut().zip(&above[skipped(-right)..]) {
            match 255 - u32::from_ne_bytes(above).to_be_bytes()[0] {
                255 => {}
                0 => *below = above,
                clear => {
                    let through = |channel| (u16::from(channel) * u16::from(clear) / 255) as u8;
                    *below = std::array::from_fn(|it| above[it].saturating_add(through(below[it])));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Item;
    use crate::paint::palette::DAY;

    #[test]
    fn a_still_cell_shares_its_cached_sprite_and_a_moving_one_leaves_it_unchanged() {
        let mut sprites = SpriteCache::new(24, &DAY);
        let floor = Mark::Floor { odd: false };
        let first = sprites.get_or_draw(&[floor]).unwrap();
        let (pixels, mut image) = (first.to_vec(), first.to_vec());
        let growing = Mark::Item { item: Item::Food, scale: 0.5.into() };
        sprites.paint(&[floor, growing], &mut image, 24).unwrap();
        assert_ne!(image, pixels);
        let second = sprites.get_or_draw(&[floor]).unwrap();
        assert!(Rc::ptr_eq(&first, &second) && *second == *pixels);
    }
}

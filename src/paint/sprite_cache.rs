//! Paints cells from sprites, each of which cairo draws once.

use std::collections::hash_map::Entry;
use std::f64::consts::TAU;

use rustc_hash::FxHashMap;

use super::geometry::{Symmetry, point};
use super::mark::Mark;
use super::pen::{Pen, Style};
use super::primitive::{Primitive, Shape};
use super::sprite::{CellPixels, Sprite, scaled};
use super::tile::Pixel;
use super::{Colour, Palette, Rect, Tile, art};

/// The cache is cleared above this many bytes for each pixel of a cell's side, as a sprite's
/// size grows with that. It holds all the shapes of a match, and clearing costs a few frames.
const MAX_BYTES_PER_PX: usize = 96 << 10;
const MIN_BYTES: usize = 2 << 20;
/// Sizes are rounded to this fraction of a pixel.
const SIZES_PER_PIXEL: f64 = 4.0;
/// Angles are rounded to this fraction of a turn.
const ANGLES: f64 = 512.0;

/// A primitive less its colour and its position, in the middle of a sprite of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Key {
    shape: Shape,
    size: [i32; 2],
    angle: u16,
    scale: u16,
}

impl Key {
    fn draw(self, style: Style) -> Result<Tile, cairo::Error> {
        let [width, height] = self.size;
        let centre = point(width.into(), height.into()) * 0.5;
        let angle = f64::from(self.angle) / ANGLES * TAU;
        Tile::drawn(Rect { x: 0, y: 0, width, height }, |cr| {
            let pen = Pen::new(cr, style.palette, style.unit_px);
            let draw = || art::shape(&pen, self.shape, Colour::WHITE);
            pen.transformed(centre, angle, f64::from(self.scale) / SIZES_PER_PIXEL, draw);
        })
    }
}

#[derive(Debug)]
pub struct SpriteCache {
    palette: Palette,
    side: f64,
    sprites: FxHashMap<Key, Sprite>,
    bytes: usize,
}

impl SpriteCache {
    pub fn new(side: i32, palette: &Palette) -> Self {
        Self { palette: *palette, side: side.into(), sprites: FxHashMap::default(), bytes: 0 }
    }

    pub fn paint(&mut self, marks: &[Mark], cell: &mut CellPixels) -> Result<(), cairo::Error> {
        if self.bytes > MIN_BYTES.max(MAX_BYTES_PER_PX * cell.side) {
            self.sprites.clear();
            self.bytes = 0;
        }
        for mark in marks {
            let opacity = to_byte(mark.opacity());
            let below = (opacity < u8::MAX).then(|| cell.rows().collect::<Vec<_>>().concat());
            for primitive in
                art::primitives(Style { palette: &self.palette, unit_px: self.side }, mark)
            {
                self.paint_primitive(primitive, cell)?;
            }
            // Mixing in what was there makes the mark translucent as a whole.
            let side = cell.side;
            for (row, below) in cell.rows().zip(below.iter().flat_map(|it| it.chunks(side))) {
                for (above, below) in row.iter_mut().zip(below) {
                    let share = |pixel: &Pixel, by| scaled(u32::from_ne_bytes(*pixel), by);
                    *above = (share(above, opacity) + share(below, !opacity)).to_ne_bytes();
                }
            }
        }
        Ok(())
    }

    fn paint_primitive(
        &mut self,
        Primitive { shape, at, angle, scale, colour, opacity }: Primitive,
        cell: &mut CellPixels,
    ) -> Result<(), cairo::Error> {
        let unit_px = self.side;
        let canonical = shape.canonical(angle);
        let (shape, angle, symmetry) = canonical.unwrap_or((shape, angle, Symmetry::default()));
        let scale = (scale * unit_px * SIZES_PER_PIXEL).round();
        let margin = (shape.extent() * scale / SIZES_PER_PIXEL).ceil().max(1.0) as i32;
        // The origin is rounded to half a pixel, and so can always be the sprite's very centre.
        let [(x, width), (y, height)] = [at.x, at.y].map(|at| {
            let halves = ((2.0 * at + 1.0) * unit_px).round() as i32;
            (halves.div_euclid(2) - margin, 2 * margin + halves.rem_euclid(2))
        });
        if (x + width).min(y + height) <= 0 || x.max(y) >= cell.side as i32 {
            return Ok(());
        }
        let key = Key {
            shape,
            size: if symmetry.transposes { [height, width] } else { [width, height] },
            angle: (angle / TAU * ANGLES).round().rem_euclid(ANGLES) as u16,
            scale: scale as u16,
        };
        let sprite = match self.sprites.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let sprite = Sprite::new(
                    &key.draw(Style { palette: &self.palette, unit_px })?,
                    canonical.is_some(),
                )?;
                self.bytes += size_of::<(Key, Sprite)>() + sprite.bytes();
                entry.insert(sprite)
            }
        };
        let is_tinted = colour != Colour::WHITE || opacity < 1.0;
        let tint = is_tinted.then(|| scaled(colour.argb(), to_byte(opacity)));
        sprite.paint(cell, Rect { x, y, width, height }, symmetry, tint);
        Ok(())
    }
}

fn to_byte(fraction: f64) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Direction, Item};
    use crate::paint::mark::{BodyMark, BodyShape, SnakeId};
    use crate::paint::palette::DAY;

    const SIDE: usize = 60;

    fn paint(sprites: &mut SpriteCache, mark: Mark) {
        let pixels = &mut [Pixel::default(); SIDE * SIDE];
        sprites.paint(&[mark], &mut CellPixels { pixels, stride: SIDE, side: SIDE }).unwrap();
    }

    #[test]
    fn the_ribbons_of_one_corner_serve_every_skin_and_direction() {
        let mut sprites = SpriteCache::new(SIDE as i32, &DAY);
        for (id, to_tail) in [0, 1, 4, 5].map(SnakeId::Playing).into_iter().zip(Direction::ALL) {
            for to_head in [to_tail.clockwise(), to_tail.anticlockwise()] {
                let shape = BodyShape {
                    id,
                    to_head,
                    to_tail,
                    swallowed: false,
                    emerges: false,
                    dives: false,
                };
                paint(&mut sprites, Mark::Body(BodyMark::middle(shape)));
            }
        }
        let ribbons = sprites.sprites.keys().filter(|key| matches!(key.shape, Shape::Ribbon(_)));
        assert_eq!(ribbons.count(), 3, "the outline, the fill and the highlight");
    }

    #[test]
    fn a_full_cache_is_emptied() {
        let mut sprites = SpriteCache::new(SIDE as i32, &DAY);
        paint(&mut sprites, Mark::Rubble);
        sprites.bytes += MAX_BYTES_PER_PX * SIDE;
        paint(&mut sprites, Mark::Item { item: Item::Food, scale: 1.0.into() });
        let [(_, sprite)] = sprites.sprites.iter().collect::<Vec<_>>()[..] else { panic!() };
        assert!((sprite.bytes()..2 * sprite.bytes()).contains(&sprites.bytes));
    }
}

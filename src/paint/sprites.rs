//! Cells that have been drawn before, kept by their marks.

use std::collections::HashMap;

use cairo::{Context, Format, ImageSurface};

use super::mark::Mark;
use super::{Palette, art};

/// Past this the store starts afresh, which costs a few cells drawn once more.
const MOST_BYTES: usize = 4 << 20;
/// What the key and the table take for each sprite, roughly.
const BOOKKEEPING_BYTES: usize = 200;

#[derive(Debug)]
pub struct Sprites {
    side: i32,
    palette: &'static Palette,
    drawn: HashMap<Vec<Mark>, Vec<u8>>,
}

impl Sprites {
    pub fn new(side: i32, palette: &'static Palette) -> Self {
        Self { side, palette, drawn: HashMap::new() }
    }

    /// Shows `take` the pixels of a cell with these marks, row by row.
    pub fn with(&mut self, marks: &[Mark], take: impl FnOnce(&[u8])) -> Result<(), cairo::Error> {
        if let Some(pixels) = self.drawn.get(marks) {
            take(pixels);
            return Ok(());
        }
        let draw = |cr: &_| art::cell(cr, self.palette, self.side.into(), marks);
        let pixels = rasterise(self.side, self.side, draw)?;
        take(&pixels);
        if self.drawn.len() * (pixels.len() + BOOKKEEPING_BYTES) > MOST_BYTES {
            self.drawn.clear();
        }
        self.drawn.insert(marks.to_vec(), pixels);
        Ok(())
    }
}

/// The pixels of a drawing, in cairo's `Rgb24`, with no gaps between rows.
pub fn rasterise(
    width: i32,
    height: i32,
    draw: impl FnOnce(&Context),
) -> Result<Vec<u8>, cairo::Error> {
    let surface = ImageSurface::create(Format::Rgb24, width, height)?;
    let cr = Context::new(&surface)?;
    draw(&cr);
    cr.status()?;
    let mut pixels = Vec::new();
    surface.with_data(|data| pixels = data.to_vec()).map_err(|_| cairo::Error::SurfaceFinished)?;
    Ok(pixels)
}

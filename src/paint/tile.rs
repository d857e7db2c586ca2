//! A rectangle of the board's image, in a cairo surface of its own.

use cairo::{Context, Filter, Format, ImageSurface};

use super::Rect;

/// Cairo's `ARgb32`, with premultiplied alpha.
pub type Pixel = [u8; 4];

#[derive(Debug)]
pub struct Tile {
    pub bounds: Rect,
    pub image: ImageSurface,
}

impl Tile {
    pub(super) fn transparent(bounds: Rect) -> Result<Self, cairo::Error> {
        let image = ImageSurface::create(Format::ARgb32, bounds.width, bounds.height)?;
        Ok(Self { bounds, image })
    }

    /// The part of a drawing that lies within `bounds`.
    pub(super) fn drawn(bounds: Rect, draw: impl FnOnce(&Context)) -> Result<Self, cairo::Error> {
        let tile = Self::transparent(bounds)?;
        let cr = Context::new(&tile.image)?;
        cr.translate((-bounds.x).into(), (-bounds.y).into());
        draw(&cr);
        cr.status().map(|()| tile)
    }

    /// Paints it where it belongs. The context keeps any error.
    pub fn paint(&self, cr: &Context) {
        _ = cr.set_source_surface(&self.image, self.bounds.x.into(), self.bounds.y.into());
        // Any other filter would turn the rounding errors of a scale into seams between tiles.
        cr.source().set_filter(Filter::Nearest);
        _ = cr.paint();
    }

    /// Has `read` look at the pixels, row after row.
    pub fn read(&self, read: impl FnOnce(&[Pixel])) -> Result<(), cairo::Error> {
        self.image.with_data(|data| read(data.as_chunks().0)).map_err(borrow_error)
    }

    /// Has `write` change the pixels, row after row.
    pub(super) fn write(
        &mut self,
        write: impl FnOnce(&mut [Pixel]) -> Result<(), cairo::Error>,
    ) -> Result<(), cairo::Error> {
        write(self.image.data().map_err(borrow_error)?.as_chunks_mut().0)
    }
}

fn borrow_error(error: cairo::BorrowError) -> cairo::Error {
    match error {
        cairo::BorrowError::Cairo(error) => error,
        cairo::BorrowError::NonExclusive => cairo::Error::WriteError,
    }
}

//! Drawings as plain pixels.

use cairo::{Context, Format, ImageSurface};

/// In cairo's `ARgb32`: with premultiplied alpha.
pub type Pixel = [u8; 4];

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

/// Composites a square over another of the same size, shifted right and down.
/// For one cell, cairo's setup would cost more than the blending.
pub fn blend_over(below: &mut [Pixel], above: &[Pixel], side: i32, (right, down): (i32, i32)) {
    let skipped = |shift: i32| shift.clamp(0, side) as usize;
    let rows_below = below.chunks_exact_mut(side as usize).skip(skipped(down));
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

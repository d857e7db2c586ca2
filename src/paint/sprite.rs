//! A run-length encoded picture.
//!
//! The art is in flat colours, so a sprite takes memory in proportion to its outline and not
//! its area, and painting it is mostly filling. For one cell, cairo's setup alone costs more.

use itertools::Itertools;

use super::geometry::Symmetry;
use super::tile::Pixel;
use super::{Rect, Tile};

const TRANSPARENT: Pixel = [0; 4];
/// Comparing this many pixels at once is several times quicker.
const BLOCK: usize = 8;
/// Room enough for most shapes.
const RUNS_PER_ROW: usize = 6;

/// Equal pixels, side by side.
#[derive(Clone, Copy, Debug)]
struct Run {
    x: i16,
    y: i16,
    length: i16,
    pixel: Pixel,
}

/// A rectangle of pixels, less the transparent ones.
#[derive(Debug)]
pub struct Sprite {
    runs: Box<[Run]>,
    /// Those of its transpose, if that was asked for.
    transposed_runs: Box<[Run]>,
}

/// The square of an image that one cell covers.
#[derive(Debug)]
pub struct CellPixels<'a> {
    /// From the cell's top left corner on.
    pub pixels: &'a mut [Pixel],
    pub stride: usize,
    pub side: usize,
}

impl CellPixels<'_> {
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        self.pixels.chunks_mut(self.stride).take(self.side).map(|row| &mut row[..self.side])
    }
}

impl Sprite {
    pub fn new(tile: &Tile, is_transposable: bool) -> Result<Self, cairo::Error> {
        let (mut runs, mut transposed_runs) = Default::default();
        let width = tile.bounds.width as usize;
        tile.read(|pixels| {
            runs = encode_rows(pixels, width).into();
            if is_transposable {
                transposed_runs = encode_columns(pixels, width).into();
            }
        })?;
        Ok(Self { runs, transposed_runs })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs) + size_of_val(&*self.transposed_runs)
    }

    /// Composites its image under `symmetry`, which fills `bounds`, over a cell.
    /// With a `tint`, it is a mask through which that is painted.
    pub fn paint(
        &self,
        cell: &mut CellPixels,
        bounds: Rect,
        symmetry: Symmetry,
        tint: Option<u32>,
    ) {
        let side = cell.side as i32;
        let runs = if symmetry.transposes { &self.transposed_runs } else { &self.runs };
        for &Run { x, y, length, pixel } in runs {
            let [x, y, length] = [x, y, length].map(i32::from);
            let x = bounds.x + if symmetry.flips_x { bounds.width - x - length } else { x };
            let y = bounds.y + if symmetry.flips_y { bounds.height - y - 1 } else { y };
            let (start, end) = (x.max(0), side.min(x + length));
            if start < end && (0..side).contains(&y) {
                let row = &mut cell.pixels[y as usize * cell.stride..];
                let pixel = u32::from_ne_bytes(pixel);
                let pixel = tint.map_or(pixel, |tint| scaled(tint, alpha(pixel)));
                over(pixel, &mut row[start as usize..end as usize]);
            }
        }
    }
}

fn encode_rows(pixels: &[Pixel], width: usize) -> Vec<Run> {
    let mut runs = Vec::with_capacity(RUNS_PER_ROW * width);
    for (y, mut row) in (0..).zip(pixels.chunks_exact(width)) {
        let mut x = 0;
        while let Some(&pixel) = row.first() {
            let length = leading(row, pixel);
            if pixel != TRANSPARENT {
                runs.push(Run { x, y, length: length as i16, pixel });
            }
            (x, row) = (x + length as i16, &row[length..]);
        }
    }
    runs
}

/// The runs of the transpose. One ends wherever a row differs from the next.
fn encode_columns(pixels: &[Pixel], width: usize) -> Vec<Run> {
    let mut runs = Vec::with_capacity(RUNS_PER_ROW * width);
    let (mut starts, blank) = (vec![0; width], vec![TRANSPARENT; width]);
    let rows = pixels.chunks_exact(width).chain([&*blank]);
    for (end, (row, next)) in (1..).zip(rows.tuple_windows()) {
        let blocks = row.chunks(BLOCK).zip(next.chunks(BLOCK)).enumerate();
        for (block, (row, next)) in blocks.filter(|(_, (row, next))| row != next) {
            for (column, (&pixel, &below)) in (block * BLOCK..).zip(row.iter().zip(next)) {
                if pixel != below {
                    let start = std::mem::replace(&mut starts[column], end);
                    let run = Run { x: start, y: column as i16, length: end - start, pixel };
                    runs.extend((pixel != TRANSPARENT).then_some(run));
                }
            }
        }
    }
    runs
}

fn alpha(pixel: u32) -> u8 {
    pixel.to_be_bytes()[0]
}

/// Each channel times a fraction of 255, rounded. Two channels share a multiplication.
pub fn scaled(pixel: u32, by: u8) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let scaled = |pair: u32| {
        let product = (pair & EVEN) * u32::from(by) + 0x0080_0080;
        (product + (product >> 8 & EVEN)) >> 8 & EVEN
    };
    scaled(pixel) | scaled(pixel >> 8) << 8
}

/// Composites one pixel over each of a row's.
fn over(above: u32, row: &mut [Pixel]) {
    let blend = |below| (above + scaled(u32::from_ne_bytes(below), !alpha(above))).to_ne_bytes();
    match row {
        [below] => *below = blend(*below),
        _ if alpha(above) == u8::MAX => row.fill(above.to_ne_bytes()),
        // Most shadows fall on bare floor.
        &mut [first, ..] if leading(row, first) == row.len() => row.fill(blend(first)),
        _ => row.iter_mut().for_each(|below| *below = blend(*below)),
    }
}

/// How many times `pixel` stands at the start of a row.
fn leading(row: &[Pixel], pixel: Pixel) -> usize {
    let blocks = row.as_chunks().0.iter().take_while(|&&block| block == [pixel; BLOCK]).count();
    blocks * BLOCK + row[blocks * BLOCK..].iter().take_while(|&&it| it == pixel).count()
}

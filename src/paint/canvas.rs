//! A picture of a board in memory, kept up to date cell by cell.

use cairo::{Format, ImageSurface};

use super::pen::Pen;
use super::pixels::{Pixel, rasterise};
use super::sheet::Sheet;
use super::sprites::Sprites;
use super::{Area, Effects, Layout, Palette, Scene, art};
use crate::game::Cell;

/// Progress is rounded to this many places for each pixel of a cell, so that drawings recur.
const PLACES_PER_PIXEL: i32 = 2;
/// On larger cells, whole pixels are smooth enough.
const ENOUGH_PLACES: i32 = 32;

#[derive(Debug)]
pub struct Canvas {
    layout: Layout,
    palette: &'static Palette,
    sheet: Sheet,
    sprites: Sprites,
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// The largest picture of a scene that fits so many pixels.
    pub fn new(
        scene: &Scene,
        effects: &Effects,
        palette: &'static Palette,
        (width, height): (i32, i32),
    ) -> Result<Self, cairo::Error> {
        let board = scene.position.board();
        let layout = Layout::fit(board.size(), width, height);
        let Area { width, height, .. } = layout.area();
        let pixels = rasterise(width, height, |cr| {
            art::frame(&Pen::new(cr, palette, 1.0), layout, board.edges());
        })?;
        let sheet = Sheet::new(snapped(scene, layout), effects);
        let sprites = Sprites::new(layout.cell, palette);
        let mut canvas = Self { layout, palette, sheet, sprites, pixels };
        canvas.redraw(board.size().cells())?;
        Ok(canvas)
    }

    /// The whole picture.
    pub fn area(&self) -> Area {
        self.layout.area()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether [`Canvas::show`] can go on to this scene, or it takes a new canvas.
    pub fn suits(&self, scene: &Scene, palette: &Palette, (width, height): (i32, i32)) -> bool {
        scene.is_same_run(self.sheet.scene())
            && std::ptr::eq(palette, self.palette)
            && Layout::fit(self.layout.size, width, height) == self.layout
    }

    /// Goes on to any other moment of the same run, and returns what it has redrawn.
    pub fn show(&mut self, scene: &Scene, effects: &Effects) -> Result<Vec<Area>, cairo::Error> {
        debug_assert!(scene.is_same_run(self.sheet.scene()));
        let changed = self.sheet.update(snapped(scene, self.layout), effects);
        self.redraw(changed.iter().copied())?;
        Ok(changed.into_iter().map(|cell| self.layout.area_of(cell)).collect())
    }

    /// A copy of a part of the picture.
    pub fn image(&self, area: Area) -> Result<ImageSurface, cairo::Error> {
        let stride = area.width * size_of::<Pixel>() as i32;
        let mut pixels = Vec::with_capacity((stride * area.height) as usize);
        self.rows(area).for_each(|row| pixels.extend_from_slice(row));
        ImageSurface::create_for_data(pixels, Format::Rgb24, area.width, area.height, stride)
    }

    /// The rows of a part of the picture, in cairo's `Rgb24`.
    pub(super) fn rows(&self, area: Area) -> impl Iterator<Item = &[u8]> {
        spans(self.area(), area).map(|span| self.pixels[span].as_flattened())
    }

    fn redraw(&mut self, cells: impl Iterator<Item = Cell>) -> Result<(), cairo::Error> {
        let whole = self.area();
        let mut marks = Vec::new();
        for cell in cells {
            self.sheet.read(cell, &mut marks);
            let area = self.layout.area_of(cell);
            let rows = self.sprites.cell(&marks)?.chunks_exact(area.width as usize);
            for (span, row) in spans(whole, area).zip(rows) {
                self.pixels[span].copy_from_slice(row);
            }
        }
        Ok(())
    }
}

/// Where the rows of `part` lie among the pixels of `whole`.
fn spans(whole: Area, part: Area) -> impl Iterator<Item = std::ops::Range<usize>> {
    (part.y..part.y + part.height).map(move |y| {
        let start = (y * whole.width + part.x) as usize;
        start..start + part.width as usize
    })
}

fn snapped(scene: &Scene, layout: Layout) -> Scene {
    let places = f64::from((layout.cell * PLACES_PER_PIXEL).min(layout.cell.max(ENOUGH_PLACES)));
    Scene { progress: (scene.progress.clamp(0.0, 1.0) * places).round() / places, ..scene.clone() }
}

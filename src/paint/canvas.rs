//! An image of the board in memory, updated cell by cell.

use cairo::{Format, ImageSurface};

use super::display_list::DisplayList;
use super::sprite_cache::{Pixel, SpriteCache, rasterise};
use super::{Layout, Palette, Rect, Scene, VisualEffects, art};
use crate::game::{Cell, Position};

/// Progress is rounded to this many values per pixel of a cell, so that sprites can be reused.
const SUBSTEPS_PER_PIXEL: i32 = 2;
/// Once a step has this many values, one per pixel is smooth enough.
const SMOOTH_SUBSTEPS: i32 = 32;

#[derive(Debug)]
pub struct Canvas {
    layout: Layout,
    palette: &'static Palette,
    list: DisplayList,
    sprites: SpriteCache,
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// Draws the scene as large as fits in `width` × `height` pixels.
    pub fn new(
        scene: &Scene,
        effects: &VisualEffects,
        palette: &'static Palette,
        (width, height): (i32, i32),
    ) -> Result<Self, cairo::Error> {
        let board = scene.position.board();
        let layout = Layout::fit(board.size(), width, height);
        let Rect { width, height, .. } = layout.bounds();
        let pixels =
            rasterise(width, height, |cr| art::border(cr, palette, layout, board.edges()))?;
        let list = DisplayList::new(quantised(scene, layout), effects);
        let sprites = SpriteCache::new(layout.cell, palette);
        let mut canvas = Self { layout, palette, list, sprites, pixels };
        canvas.redraw(board.size().cells())?;
        Ok(canvas)
    }

    pub fn bounds(&self) -> Rect {
        self.layout.bounds()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether [`Canvas::show`] accepts this scene. If not, a new canvas is needed.
    pub fn can_show(&self, scene: &Scene, palette: &Palette, (width, height): (i32, i32)) -> bool {
        scene.is_same_run(self.list.scene())
            && std::ptr::eq(palette, self.palette)
            && Layout::fit(self.layout.size, width, height) == self.layout
    }

    /// Updates to any other moment of the same run, and returns the damaged rectangles.
    pub fn show(
        &mut self,
        scene: &Scene,
        effects: &VisualEffects,
    ) -> Result<Vec<Rect>, cairo::Error> {
        debug_assert!(scene.is_same_run(self.list.scene()));
        let changed = self.list.update(quantised(scene, self.layout), effects);
        self.redraw(changed.iter().copied())?;
        Ok(changed.into_iter().map(|cell| self.layout.cell_bounds(cell)).collect())
    }

    /// A copy of part of the image.
    pub fn image(&self, rect: Rect) -> Result<ImageSurface, cairo::Error> {
        let stride = rect.width * size_of::<Pixel>() as i32;
        let mut pixels = Vec::with_capacity((stride * rect.height) as usize);
        self.rows(rect).for_each(|row| pixels.extend_from_slice(row));
        ImageSurface::create_for_data(pixels, Format::Rgb24, rect.width, rect.height, stride)
    }

    /// The rows of part of the image, in cairo's `Rgb24`.
    pub(super) fn rows(&self, rect: Rect) -> impl Iterator<Item = &[u8]> {
        let rows = self.pixels.chunks(self.bounds().width as usize).skip(rect.y as usize);
        rows.take(rect.height as usize)
            .map(move |row| row[rect.x as usize..][..rect.width as usize].as_flattened())
    }

    fn redraw(&mut self, cells: impl Iterator<Item = Cell>) -> Result<(), cairo::Error> {
        let stride = self.bounds().width;
        let mut marks = Vec::new();
        for cell in cells {
            self.list.read(cell, &mut marks);
            let Rect { x, y, .. } = self.layout.cell_bounds(cell);
            let corner = (y * stride + x) as usize;
            self.sprites.paint(&marks, &mut self.pixels[corner..], stride as usize)?;
        }
        Ok(())
    }
}

/// An image of a position at rest, as large as fits in `space`.
pub fn still_image(
    position: &Position,
    palette: &'static Palette,
    space: (i32, i32),
) -> Result<ImageSurface, cairo::Error> {
    let scene = Scene::still(position.clone().into());
    let canvas = Canvas::new(&scene, &VisualEffects::default(), palette, space)?;
    canvas.image(canvas.bounds())
}

fn quantised(scene: &Scene, layout: Layout) -> Scene {
    let substeps =
        f64::from((layout.cell * SUBSTEPS_PER_PIXEL).min(layout.cell.max(SMOOTH_SUBSTEPS)));
    let progress = (scene.progress.clamp(0.0, 1.0) * substeps).round() / substeps;
    Scene { progress, ..scene.clone() }
}

//! An image of the board in tiles, updated cell by cell.

use cairo::ImageSurface;

use super::display_list::DisplayList;
use super::sprite::CellPixels;
use super::sprite_cache::SpriteCache;
use super::{Layout, Palette, Rect, Scene, Tile, VisualEffects, art};
use crate::game::{Cell, Position};

/// Progress is rounded to about this many values per pixel of a cell, so that sprites recur.
const SUBSTEPS_PER_PIXEL: i32 = 2;
/// Once a step has this many values, one per pixel is smooth enough.
const SMOOTH_SUBSTEPS: i32 = 32;
/// A smaller tile costs more as a node than it saves in pixels. More snakes change more pixels.
const MIN_TILE_PX: u8 = 64;
const MIN_VERSUS_TILE_PX: u8 = 32;

#[derive(Debug)]
pub struct Canvas {
    layout: Layout,
    palette: Palette,
    list: DisplayList,
    sprites: SpriteCache,
    /// Those of the cells, in reading order, and then those of the margin.
    tiles: Vec<Tile>,
}

impl Canvas {
    /// Draws the scene as large as fits in `space`, in pixels.
    pub fn new(
        scene: &Scene,
        effects: &VisualEffects,
        palette: &Palette,
        space: (i32, i32),
    ) -> Result<Self, cairo::Error> {
        let min_px = if scene.position.is_versus() { MIN_VERSUS_TILE_PX } else { MIN_TILE_PX };
        Self::with_tiles(scene, effects, palette, space, min_px)
    }

    /// As [`Canvas::new`], in tiles that are at least `min_px` wide.
    pub fn with_tiles(
        scene: &Scene,
        effects: &VisualEffects,
        palette: &Palette,
        (width, height): (i32, i32),
        min_px: u8,
    ) -> Result<Self, cairo::Error> {
        let board = scene.position.board();
        let layout = Layout::fit(board.size(), width, height).with_tiles(min_px);
        let border = |cr: &_| art::border(cr, palette, layout, board.edges());
        let margins = layout.margins().map(|bounds| Tile::drawn(bounds, border));
        let tiles =
            layout.tiles().map(Tile::transparent).chain(margins).collect::<Result<_, _>>()?;
        let list = DisplayList::new(quantised(scene, layout), effects);
        let sprites = SpriteCache::new(layout.cell, palette);
        let mut canvas = Self { layout, palette: *palette, list, sprites, tiles };
        canvas.redraw(board.size().cells().collect())?;
        Ok(canvas)
    }

    pub fn bounds(&self) -> Rect {
        self.layout.bounds()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// They cover the image once. The first are rows of [`Layout::tile_columns`] each.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether [`Canvas::show`] accepts this scene. If not, a new canvas is needed.
    pub fn can_show(&self, scene: &Scene, palette: &Palette, (width, height): (i32, i32)) -> bool {
        let fitted = Layout::fit(self.layout.size, width, height);
        scene.is_same_run(self.list.scene())
            && *palette == self.palette
            && (fitted.cell, fitted.border) == (self.layout.cell, self.layout.border)
    }

    /// Updates to any other moment of the same run, and returns the indices of the changed tiles.
    pub fn show(
        &mut self,
        scene: &Scene,
        effects: &VisualEffects,
    ) -> Result<Vec<usize>, cairo::Error> {
        debug_assert!(scene.is_same_run(self.list.scene()));
        let changed = self.list.update(quantised(scene, self.layout), effects);
        self.redraw(changed)
    }

    /// All the tiles as one.
    pub(super) fn joined(&self) -> Result<Tile, cairo::Error> {
        Tile::drawn(self.bounds(), |cr| self.tiles.iter().for_each(|tile| tile.paint(cr)))
    }

    fn redraw(&mut self, mut cells: Vec<Cell>) -> Result<Vec<usize>, cairo::Error> {
        let Self { layout, list, sprites, tiles, .. } = self;
        let (mut changed, mut marks) = (Vec::new(), Vec::new());
        cells.sort_by_cached_key(|&cell| layout.tile_of(cell));
        for cells in cells.chunk_by(|&a, &b| layout.tile_of(a) == layout.tile_of(b)) {
            let index = layout.tile_of(cells[0]);
            let bounds = tiles[index].bounds;
            // Before an image changes, cairo copies it for the render nodes that show it.
            if bounds.width == layout.cell && bounds.height == layout.cell {
                tiles[index] = Tile::transparent(bounds)?;
            }
            let (stride, side) = (bounds.width as usize, layout.cell as usize);
            tiles[index].write(|pixels| {
                cells.iter().try_for_each(|&cell| {
                    list.read(cell, &mut marks);
                    let Rect { x, y, .. } = layout.cell_bounds(cell);
                    let corner = (y - bounds.y) * bounds.width + x - bounds.x;
                    let pixels = &mut pixels[corner as usize..];
                    sprites.paint(&marks, &mut CellPixels { pixels, stride, side })
                })
            })?;
            changed.push(index);
        }
        Ok(changed)
    }
}

/// An image of a position at rest, as large as fits in `space`.
pub fn still_image(
    position: &Position,
    palette: &Palette,
    space: (i32, i32),
) -> Result<ImageSurface, cairo::Error> {
    let scene = Scene::still(position.clone().into());
    Ok(Canvas::new(&scene, &VisualEffects::default(), palette, space)?.joined()?.image)
}

fn quantised(scene: &Scene, layout: Layout) -> Scene {
    let substeps = (layout.cell * SUBSTEPS_PER_PIXEL).min(layout.cell.max(SMOOTH_SUBSTEPS));
    // A power of two, so that progress which is rounded already stays as it is.
    let substeps = f64::from(substeps.unsigned_abs().next_power_of_two());
    let progress = (scene.progress.clamp(0.0, 1.0) * substeps).round() / substeps;
    Scene { progress, ..scene.clone() }
}

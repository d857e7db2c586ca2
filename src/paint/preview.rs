//! Thumbnails of boards.

use cairo::{Context, ImageSurface};

use super::Palette;
use super::canvas::still_image;
use super::geometry::{Point, point};
use super::mark::SnakeId;
use super::pen::{MIN_CHEQUER_PX, Pen};
use crate::game::{Cell, Edges, Position, Snake, Tile};

/// With smaller cells, a preview is a simplified minimap.
const MIN_CANVAS_CELL_PX: f64 = 8.0;
/// Cairo does not tell a widget its scale factor, so previews are drawn for HiDPI.
const OVERSAMPLING: i32 = 2;
/// In pixels.
const MINIMAP_BORDER: f64 = 3.0;

/// Draws a position as large as fits, in the middle of `width` × `height`, on its backdrop.
pub fn still(cr: &Context, position: &Position, palette: &Palette, width: i32, height: i32) {
    let size = position.board().size();
    let space = point(width.into(), height.into());
    let cells = point(size.width().into(), size.height().into());
    let cell = ((space.x - 4.0 * MINIMAP_BORDER) / cells.x)
        .min((space.y - 4.0 * MINIMAP_BORDER) / cells.y);
    let pen = Pen::new(cr, palette, cell);
    pen.rectangle(Point::ZERO, space).clipped(|| {
        pen.rectangle(Point::ZERO, space).fill(palette.backdrop);
        let pixels = (width * OVERSAMPLING, height * OVERSAMPLING);
        let paint_image = || paint_centred(cr, still_image(position, palette, pixels)?, pixels);
        if cell < MIN_CANVAS_CELL_PX || paint_image().is_err() {
            // Whole pixels are sharper, where they don't cost much of the size.
            let cell = if cell >= MIN_CHEQUER_PX { cell.floor() } else { cell };
            let corner = (space - cells * cell) * 0.5;
            let pen = Pen::new(cr, palette, cell);
            pen.transformed(point(corner.x.round(), corner.y.round()), 0.0, 1.0, || {
                cr.scale(cell.max(0.01), cell.max(0.01));
                minimap(&pen, position, cells);
            });
        }
    });
}

/// Paints an oversampled image in the middle of the space that it was made for.
fn paint_centred(cr: &Context, image: ImageSurface, space: (i32, i32)) -> Result<(), cairo::Error> {
    image.set_device_scale(OVERSAMPLING.into(), OVERSAMPLING.into());
    let margin = |space: i32, taken: i32| f64::from((space - taken) / (2 * OVERSAMPLING));
    cr.set_source_surface(&image, margin(space.0, image.width()), margin(space.1, image.height()))?;
    cr.paint()
}

/// Draws the whole board in a few fills. The unit is a cell, and the origin the top left corner.
fn minimap(pen: &Pen, position: &Position, extent: Point) {
    let (board, palette) = (position.board(), pen.palette);
    let border = point(MINIMAP_BORDER, MINIMAP_BORDER) * (1.0 / pen.unit_px);
    let wall = palette.wall.fill;
    match board.edges() {
        Edges::Solid => pen.rounded_rect(-border, extent + border, [border.x * 1.3; 4]).fill(wall),
        Edges::Wrap => {
            pen.rectangle(border * -0.5, extent + border * 0.5);
            pen.stroke_dashed(wall, border.x / MINIMAP_BORDER, 2.0 * border.x);
        }
    }
    pen.rectangle(Point::ZERO, extent).fill(palette.floor[0]);
    if pen.unit_px >= MIN_CHEQUER_PX {
        trace_cells(pen, board.size().cells().filter(|cell| cell.is_odd())).fill(palette.floor[1]);
    }
    let is_barren = |&cell: &Cell| !board.fertile().contains(cell);
    trace_cells(pen, board.floor().iter().filter(is_barren)).fill(palette.barren_floor());
    if !board.is_open() {
        trace_cells(pen, board.size().cells().filter(|&cell| !board.floor().contains(cell)))
            .fill(wall);
        for cell in board.size().cells() {
            let colour = match board.tile(cell) {
                Tile::Portal(letter) => palette.portal(Some(letter)),
                Tile::Warp => palette.portal(None),
                Tile::Floor | Tile::Barren | Tile::Wall | Tile::Exit(_) => continue,
            };
            pen.rectangle(cell.into(), Point::from(cell) + point(1.0, 1.0)).fill(colour);
        }
    }
    // Snakes and items have a minimum size, to be visible on the largest boards.
    let thickness = (2.5 / pen.unit_px).max(0.8);
    let centre = |cell: Cell| Point::from(cell) + point(0.5, 0.5);
    let skin: Vec<_> = position.shed_skin().iter().map(|shed| shed.segment.cell).collect();
    for (cells, colours) in [
        (&*skin, palette.rubble),
        (position.rubble(), palette.rubble),
        (position.poisons(), palette.poison),
        (position.foods(), palette.food),
    ] {
        cells.iter().for_each(|&cell| _ = pen.circle(centre(cell), thickness * 0.62));
        pen.fill(colours.fill);
    }
    let is_visible = |(snake, _): &(&Snake, _)| snake.is_alive() || !position.is_versus();
    for (snake, index) in position.snakes().iter().zip(0..).filter(is_visible) {
        let colours = palette.snake(SnakeId::Playing(index));
        let cells: Vec<_> = snake.cells().map(centre).collect();
        for run in cells.chunk_by(|&a, &b| (a - b).length() < 1.5) {
            pen.polyline(run.iter().chain(run.last()).copied());
        }
        pen.stroke(colours.fill, thickness);
        pen.circle(cells[0], thickness * 0.68).fill(colours.fill);
    }
}

/// Adds cells, given in reading order, to the path: one rectangle for each horizontal run.
fn trace_cells<'a>(pen: &'a Pen, cells: impl Iterator<Item = Cell>) -> &'a Pen<'a> {
    let cells: Vec<_> = cells.collect();
    for run in cells.chunk_by(|left, &right| right == Cell::new(left.x + 1, left.y)) {
        pen.rectangle(run[0].into(), Point::from(run[0]) + point(run.len() as f64, 1.0));
    }
    pen
}

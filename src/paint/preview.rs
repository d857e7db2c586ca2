//! Small pictures for choosing by.

use std::sync::Arc;

use cairo::Context;

use super::mark::{Eyes, Fine, Head, Link, Mark, Piece, Pose, Skin, Visage};
use super::pen::{Pen, SMALLEST_CHEQUER};
use super::point::{Point, point};
use super::{Canvas, Effects, Palette, Scene, art};
use crate::game::{Cell, Direction, Edges, Item, Position, Snake, Tile};

/// With narrower cells than this, a preview is a plan of the board and not a picture of it.
const SMALLEST_PICTURED_CELL: f64 = 8.0;
/// A widget is not told its screen's scale through cairo, so pictures suit the finer kind.
const OVERSAMPLING: i32 = 2;
/// The frame of a plan, in pixels.
const RIM: f64 = 3.0;

/// Draws a position as large as fits, in the middle of `width` × `height`, on its backdrop.
pub fn still(
    cr: &Context,
    position: &Position,
    palette: &'static Palette,
    width: i32,
    height: i32,
) {
    let size = position.board().size();
    let (space, cells) =
        (point(width.into(), height.into()), point(size.width().into(), size.height().into()));
    let cell = ((space.x - 4.0 * RIM) / cells.x).min((space.y - 4.0 * RIM) / cells.y);
    let pen = Pen::new(cr, palette, cell);
    pen.rectangle(Point::CENTRE, space).within(|| {
        pen.rectangle(Point::CENTRE, space).fill(palette.backdrop);
        if cell < SMALLEST_PICTURED_CELL || picture(cr, position, palette, width, height).is_err() {
            // Whole pixels are sharper, where they don't cost much of the size.
            let cell = if cell >= SMALLEST_CHEQUER { cell.floor() } else { cell };
            let corner = (space - cells * cell) * 0.5;
            let pen = Pen::new(cr, palette, cell);
            pen.placed(point(corner.x.round(), corner.y.round()), 0.0, 1.0, || {
                cr.scale(cell.max(0.01), cell.max(0.01));
                plan(&pen, position, cells);
            });
        }
    });
}

fn picture(
    cr: &Context,
    position: &Position,
    palette: &'static Palette,
    width: i32,
    height: i32,
) -> Result<(), cairo::Error> {
    let scene = Scene::still(Arc::new(position.clone()));
    let space = (width * OVERSAMPLING, height * OVERSAMPLING);
    let canvas = Canvas::new(&scene, &Effects::default(), palette, space)?;
    let area = canvas.area();
    let image = canvas.image(area)?;
    image.set_device_scale(OVERSAMPLING.into(), OVERSAMPLING.into());
    let margin = |space: i32, taken: i32| f64::from((space - taken) / (2 * OVERSAMPLING));
    cr.set_source_surface(image, margin(space.0, area.width), margin(space.1, area.height))?;
    cr.paint()
}

/// A few fills for the whole board, in cells from its top left corner.
fn plan(pen: &Pen, position: &Position, far: Point) {
    let (board, palette) = (position.board(), pen.palette);
    let rim = point(RIM, RIM) * (1.0 / pen.pixels);
    match board.edges() {
        Edges::Solid => pen.rounded(-rim, far + rim, [rim.x * 1.3; 4]).fill(palette.wall.fill),
        Edges::Wrap => {
            pen.rectangle(rim * -0.5, far + rim * 0.5).dashed(
                palette.wall.fill,
                rim.x / RIM,
                2.0 * rim.x,
            );
        }
    }
    pen.rectangle(Point::CENTRE, far).fill(palette.floor[0]);
    if pen.pixels >= SMALLEST_CHEQUER {
        runs(pen, position, |cell| (cell.x ^ cell.y) & 1 == 1).fill(palette.floor[1]);
    }
    if !board.is_open() {
        runs(pen, position, |cell| !board.floor().contains(cell)).fill(palette.wall.fill);
        for cell in board.size().cells() {
            let colour = match board.tile(cell) {
                Tile::Portal(letter) => palette.portals[letter.index() % palette.portals.len()],
                Tile::Warp => palette.rubble.fill,
                Tile::Floor | Tile::Wall | Tile::Exit(_) => continue,
            };
            pen.rectangle(cell.into(), Point::from(cell) + point(1.0, 1.0)).fill(colour);
        }
    }
    // What moves is drawn no thinner than this, to be seen on the largest boards.
    let girth = (2.5 / pen.pixels).max(0.8);
    let centre = |cell: Cell| Point::from(cell) + point(0.5, 0.5);
    for (cells, tones) in [
        (position.rubble(), palette.rubble),
        (position.poisons(), palette.item(Item::Poison)),
        (position.foods(), palette.item(Item::Food)),
    ] {
        cells.iter().for_each(|&cell| _ = pen.circle(centre(cell), girth * 0.62));
        pen.fill(tones.fill);
    }
    let is_there = |snake: &Snake| snake.is_alive() || !position.is_versus();
    for (snake, tones) in
        position.snakes().iter().zip(palette.snakes).filter(|(snake, _)| is_there(snake))
    {
        let cells: Vec<_> = snake.cells().map(centre).collect();
        for stretch in cells.chunk_by(|&a, &b| (a - b).length() < 1.5) {
            pen.line(stretch.iter().chain(stretch.last()).copied());
        }
        pen.stroke(tones.fill, girth);
        pen.circle(cells[0], girth * 0.68).fill(tones.fill);
    }
}

/// Adds the chosen cells to the path, one rectangle for each unbroken stretch of a row.
fn runs<'a>(pen: &'a Pen, position: &Position, chosen: impl Fn(Cell) -> bool) -> &'a Pen<'a> {
    let size = position.board().size();
    for y in 0..size.height() {
        let mut start = 0;
        for x in 0..=size.width() {
            if x == size.width() || !chosen(Cell::new(x, y)) {
                if start < x {
                    pen.rectangle(Cell::new(start, y).into(), Cell::new(x, y + 1).into());
                }
                start = x + 1;
            }
        }
    }
    pen
}

/// Draws a short snake in the colours and marking of the one with this index, on no background.
pub fn snake_badge(cr: &Context, snake: usize, palette: &Palette, width: i32, height: i32) {
    const CELLS: i32 = 4;
    let cell = (width / CELLS).min(height);
    let pen = Pen::new(cr, palette, cell.into());
    let (to_head, to_tail) = (Direction::Right, Direction::Left);
    let link = Link {
        skin: Skin::Snake(snake as u8),
        to_head,
        to_tail,
        swallowed: false,
        surfaces: false,
    };
    let (rest, scale) = (Fine::default(), Fine::ONE);
    let (skin, eyes) = (link.skin, Eyes::Looking(rest));
    let pose = Pose { at: Point::CENTRE.into(), angle: rest, scale };
    let face = Visage { skin, pose, eyes, mouth: rest, opacity: Fine::ONE, glides: false };
    for index in 0..CELLS {
        let is_head = index == CELLS - 1;
        let piece = Piece {
            front: if is_head { rest } else { Fine::ONE },
            tip: (-0.3 - f64::from(index)).into(),
            head: is_head.then_some(Head { pose, tongue: rest }),
            ..Piece::resting(link)
        };
        let marks = [Mark::Snake(piece), Mark::Face(face)];
        let marks = if is_head { &marks } else { &marks[..1] };
        let corner =
            point(((width - CELLS * cell) / 2 + index * cell).into(), ((height - cell) / 2).into());
        let side = point(cell.into(), cell.into());
        pen.rectangle(corner, corner + side).within(|| {
            pen.placed(corner, 0.0, 1.0, || art::cell(cr, palette, side.x, marks));
        });
    }
}

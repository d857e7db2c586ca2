mod export;
mod legibility;
mod motion;
mod redrawing;
mod sprites;

use std::sync::Arc;

use super::mark::Mark;
use super::sprite::CellPixels;
use super::sprite_cache::SpriteCache;
use super::{Canvas, Colour, Palette, Rect, Scene, Tile, VisualEffects};
use crate::game::{Cell, Game, Position};
use crate::theme::Theme;

fn day() -> &'static Palette {
    Theme::System.palette(false, false)
}

fn scene(game: &Game, progress: f64) -> Scene {
    Scene { progress, ..Scene::still(Arc::new(game.position().clone())) }
}

fn canvas(scene: &Scene, palette: &Palette, side: i32) -> Canvas {
    Canvas::new(scene, &VisualEffects::default(), palette, (side, side)).unwrap()
}

fn colours(tile: &Tile) -> Vec<Colour> {
    let mut colours = Vec::new();
    tile.read(|pixels| colours.extend(pixels.iter().copied().map(Colour::from_pixel))).unwrap();
    colours
}

/// Every pixel, row after row.
fn canvas_colours(canvas: &Canvas) -> Vec<Colour> {
    colours(&canvas.joined().unwrap())
}

fn cell_colours(canvas: &Canvas, cell: Cell) -> Vec<Colour> {
    let tile = &canvas.tiles()[canvas.layout().tile_of(cell)];
    colours(&Tile::drawn(canvas.layout().cell_bounds(cell), |cr| tile.paint(cr)).unwrap())
}

fn drawing(width: i32, height: i32, draw: impl FnOnce(&cairo::Context)) -> Tile {
    Tile::drawn(Rect { x: 0, y: 0, width, height }, draw).unwrap()
}

fn painted(sprites: &mut SpriteCache, marks: &[Mark], side: i32) -> Vec<Colour> {
    let (mut tile, side) = (drawing(side, side, |_| {}), side as usize);
    let paint =
        |pixels: &mut _| sprites.paint(marks, &mut CellPixels { pixels, stride: side, side });
    tile.write(paint).unwrap();
    colours(&tile)
}

/// Turns every snake towards its food, and away from death where it can.
fn steer_greedily(game: &mut Game) {
    let position: Position = game.position().clone();
    let board = position.board();
    for (index, snake) in position.snakes().iter().enumerate() {
        let cost = |&way: &_| {
            let next = board.step(snake.head(), way).cell();
            let distance =
                next.and_then(|cell| Some(board.distance(cell, position.nearest_food(cell)?)));
            (position.is_fatal(index, way), distance)
        };
        game.steer(index, snake.heading().choices().into_iter().min_by_key(cost).unwrap());
    }
}

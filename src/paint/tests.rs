mod export;
mod legibility;
mod motion;
mod redrawing;

use std::sync::Arc;

use super::mark::Mark;
use super::sprite_cache::{Pixel, SpriteCache};
use super::{Canvas, Colour, Palette, Scene, VisualEffects};
use crate::game::{Cell, Game, Position};
use crate::theme::Theme;

fn day() -> &'static Palette {
    Theme::System.palette(false, false)
}

fn scene(game: &Game, progress: f64) -> Scene {
    Scene { progress, ..Scene::still(Arc::new(game.position().clone())) }
}

fn canvas(scene: &Scene, palette: &'static Palette, side: i32) -> Canvas {
    Canvas::new(scene, &VisualEffects::default(), palette, (side, side)).unwrap()
}

fn colours<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Vec<Colour> {
    rows.flat_map(|row| row.as_chunks().0).copied().map(Colour::from_pixel).collect()
}

fn cell_colours(canvas: &Canvas, cell: Cell) -> Vec<Colour> {
    colours(canvas.rows(canvas.layout().cell_bounds(cell)))
}

fn cell_pixels(sprites: &mut SpriteCache, marks: &[Mark], side: i32) -> Vec<Pixel> {
    let mut pixels = vec![Pixel::default(); (side * side) as usize];
    sprites.paint(marks, &mut pixels, side as usize).unwrap();
    pixels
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

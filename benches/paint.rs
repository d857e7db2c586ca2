//! What the painter costs by itself. `window.py` measures the whole program.

mod long_run;

use std::hint::black_box;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use coil::game::{
    Cell, Direction, Game, Grid, Level, LevelDraft, Mode, Rules, Seed, Size, Start, Tile,
};
use coil::paint::{self, Canvas, ExportFormat, Palette, Scene, VisualEffects};
use coil::theme::Theme;
use criterion::{Criterion, criterion_group, criterion_main};
use long_run::{follow_cycle, grown};

/// The board's part of a 1000×800 window.
const WINDOW: (i32, i32) = (1000, 753);
const FRAMES_PER_STEP: u32 = 8;

fn palette() -> &'static Palette {
    Theme::default().palette(false, false)
}

fn scene(game: &Game) -> Scene {
    Scene::still(Arc::new(game.position().clone()))
}

fn canvas(scene: &Scene, space: (i32, i32)) -> Canvas {
    Canvas::new(scene, &VisualEffects::default(), palette(), space)
        .expect("there is memory for a canvas")
}

fn frames(criterion: &mut Criterion) {
    let fresh = Game::new(Rules::of(Mode::Classic), Seed(1));
    for (name, start) in [("classic", fresh), ("100x100, length 5000", grown(100, 5000).1)] {
        let (mut game, mut frame) = (start.clone(), 0);
        let mut shown = scene(&game);
        let mut canvas = canvas(&shown, WINDOW);
        criterion.bench_function(&format!("frame/{name}"), |bencher| {
            bencher.iter(|| {
                if frame % FRAMES_PER_STEP == 0 {
                    if game.position().steps() == start.position().steps() + 2000 {
                        game = start.clone();
                    }
                    follow_cycle(&mut game);
                    game.step();
                    shown = scene(&game);
                }
                frame += 1;
                // A display's frames drift against the steps.
                shown.progress = (f64::from((frame - 1) % FRAMES_PER_STEP)
                    + f64::from(frame % 97) / 97.0)
                    / f64::from(FRAMES_PER_STEP);
                canvas.show(&shown, &VisualEffects::default())
            });
        });
    }
}

fn whole_pictures(criterion: &mut Criterion) {
    for (side, length) in [(4, 10), (20, 200), (128, 16_000)] {
        let scene = scene(&grown(side, length).1);
        criterion.bench_function(&format!("4K/{side}x{side}"), |bencher| {
            bencher.iter(|| canvas(&scene, (3840, 2160)));
        });
    }
}

fn thumbnails(criterion: &mut Criterion) {
    let surface =
        cairo::ImageSurface::create(cairo::Format::ARgb32, 140, 110).expect("it is small");
    let cr = cairo::Context::new(&surface).expect("the surface is sound");
    for (width, height) in [(14, 11), (24, 18), (92, 66)] {
        let size = Size::clamped(width, height);
        let mut tiles = Grid::filled(size, Tile::Floor);
        for cell in size.cells().filter(|cell| cell.x % 8 == 7 && cell.y % 6 > 1) {
            tiles[cell] = Tile::Wall;
        }
        let start = Start { head: Cell::new(3, 0), heading: Direction::Right };
        let level = Level::new(LevelDraft::new(tiles, vec![start])).expect("the start is free");
        let game = Game::new(Rules::of(Mode::Classic).on_level(Arc::new(level)), Seed(1));
        criterion.bench_function(&format!("thumbnail/{size}"), |bencher| {
            bencher.iter(|| paint::still(&cr, black_box(game.position()), palette(), 140, 110));
        });
    }
}

fn exports(criterion: &mut Criterion) {
    let (record, _) = grown(30, 900);
    for format in ExportFormat::ALL {
        criterion.bench_function(&format!("export/30x30 filled, {format}"), |bencher| {
            bencher.iter(|| {
                paint::export(&record, format, palette(), io::sink(), |_| ControlFlow::Continue(()))
                    .expect("a picture")
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = frames, whole_pictures, thumbnails, exports
}
criterion_main!(benches);

//! The cost of one step, which must not depend on the board or the snake's length.

use std::hint::black_box;
use std::time::Instant;

use coil::game::{Arena, Cell, Direction, FoodCount, Game, Mode, Rules, Seed, Size};
use criterion::{Criterion, criterion_group, criterion_main};

/// Each measured batch begins from a copy, so the snake stays near the stated length.
const BATCH: u64 = 2000;

/// A Hamiltonian cycle of an even-sided board: along the rows, and back up the first column.
fn hamiltonian_cycle(size: Size, Cell { x, y }: Cell) -> Direction {
    let last_row = y == size.height() - 1;
    match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x < size.width() - 1 => Direction::Right,
        (_, 1) if x > 1 || last_row => Direction::Left,
        _ => Direction::Down,
    }
}

fn advance(game: &mut Game) {
    let position = game.position();
    game.steer(0, hamiltonian_cycle(position.board().size(), position.snake(0).head()));
    game.step();
}

fn nearly_full() -> Game {
    let size = Size::clamped(128, 128);
    let rules = Rules { arena: Arena::Open(size), foods: FoodCount::ONE, ..Rules::of(Mode::Feast) };
    let mut game = Game::new(rules, Seed(1));
    while game.position().snake(0).length() * 100 < size.area() * 99 {
        advance(&mut game);
    }
    game
}

fn step(criterion: &mut Criterion) {
    let fresh = Game::new(Rules::of(Mode::Classic), Seed(1));
    for (name, start) in [("step/fresh 20x16", fresh), ("step/99% full 128x128", nearly_full())] {
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|steps| {
                let batch = |done: u64| {
                    let mut game = start.clone();
                    let began = Instant::now();
                    (0..BATCH.min(steps - done)).for_each(|_| advance(black_box(&mut game)));
                    let took = began.elapsed();
                    assert!(
                        game.position().outcome().is_none(),
                        "a finished game would time nothing"
                    );
                    took
                };
                (0..steps).step_by(BATCH as usize).map(batch).sum()
            });
        });
    }
}

criterion_group!(benches, step);
criterion_main!(benches);

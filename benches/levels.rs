//! Reading levels, for which the chooser waits, and the navigator's thinking, for which a step does.

use std::fs;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use coil::bot::Navigator;
use coil::game::{Game, Level, Mode, Rules, Seed};
use coil::store::level::{self, LevelFormat};
use coil::store::{Store, campaign, library};
use cpu_time::ThreadTime;
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

/// Enough for a snake with 100 foods to fill much of the largest board.
const MAX_STEPS: u32 = 100_000;

/// A map with a start in its corner.
fn map(
    width: usize,
    height: usize,
    [floor, wall, start]: [char; 3],
    is_wall: fn(usize, usize) -> bool,
) -> String {
    let symbol = |x, y| match (x, y) {
        (0, 0) => start,
        _ if x == width => '\n',
        _ if is_wall(x, y) => wall,
        _ => floor,
    };
    (0..height).flat_map(|y| (0..=width).map(move |x| symbol(x, y))).collect()
}

fn short_walls(x: usize, y: usize) -> bool {
    y % 8 == 3 && x % 16 < 10
}

/// One road of hairpin bends, which gives the longest routes.
fn hairpins(x: usize, y: usize) -> bool {
    y % 8 == 3 && x < 125 || y % 8 == 7 && x > 2
}

fn largest(settings: &str, is_wall: fn(usize, usize) -> bool) -> String {
    format!("coil-level 1\n{settings}\nmap:\n{}", map(128, 128, ['.', '#', '>'], is_wall))
}

fn reading(criterion: &mut Criterion) {
    let files = [
        ("128x128", LevelFormat::Coil, largest("", short_walls)),
        ("Nibbles", LevelFormat::Nibbles, map(92, 66, ['.', '━', '▶'], short_walls)),
    ];
    for (name, format, text) in files {
        criterion.bench_function(&format!("read a level/{name}"), |bencher| {
            bencher.iter(|| format.parse(black_box(&text)).expect("a valid level"));
        });
    }

    let home = tempfile::tempdir().expect("a temporary folder");
    let store = Store::at(home.path());
    let folder = library::folder(&store);
    fs::create_dir(&folder).expect("a new folder");
    for (number, level) in campaign::levels().iter().cycle().take(100).enumerate() {
        fs::write(folder.join(format!("{number}.coil-level")), level::to_text(level))
            .expect("a new file");
    }
    criterion.bench_function("scan the library/100 own levels and those installed", |bencher| {
        bencher.iter(|| library::scan(&store));
    });
}

/// The game and its navigator just before the slowest decision.
fn at_slowest_step(level: Level) -> (Game, Navigator) {
    let start =
        Game::new(Rules::of(Mode::Classic).on_level(Arc::new(level)).for_new_game(), Seed(1));
    let play = |steps| {
        let (mut game, mut navigator, mut costs) =
            (start.clone(), Navigator::default(), Vec::new());
        while game.position().steps() < steps && game.position().outcome().is_none() {
            let began = ThreadTime::now();
            game.steer(0, navigator.steer(game.position()));
            costs.push(began.elapsed());
            game.step();
        }
        (game, navigator, costs)
    };
    // The lesser of two timings, so that an interruption does not count.
    let costs = play(MAX_STEPS).2.into_iter().zip(play(MAX_STEPS).2).map(|(a, b)| a.min(b));
    let (game, navigator, _) = play(costs.zip(0..).max().map_or(0, |(_, step)| step));
    (game, navigator)
}

fn navigating(criterion: &mut Criterion) {
    let twists = "twists: bonus, rubble, poison";
    let levels = [
        ("walls, 1 food", largest(twists, short_walls)),
        ("walls, 100 foods", largest(&format!("{twists}\nfoods: 100"), short_walls)),
        ("walls, 100 foods, flip", largest(&format!("{twists}, flip\nfoods: 100"), short_walls)),
        ("hairpins, 1 food", largest(twists, hairpins)),
        ("hairpins, 100 foods", largest(&format!("{twists}\nfoods: 100"), hairpins)),
    ];
    for (name, text) in levels {
        let mut slowest = None;
        criterion.bench_function(&format!("navigator, slowest step/128x128, {name}"), |bencher| {
            let (game, navigator) = slowest.get_or_insert_with(|| {
                at_slowest_step(level::parse(&text).expect("a valid level"))
            });
            let steer = |navigator: &mut Navigator| navigator.steer(game.position());
            bencher.iter_batched_ref(|| navigator.clone(), steer, BatchSize::PerIteration);
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    targets = reading, navigating
}
criterion_main!(benches);

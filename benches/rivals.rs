//! What the rivals' thinking costs in one step, during which the window waits.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use coil::bot::Rival;
use coil::game::{
    Arena, Board, Cell, Edges, FoodCount, Game, Grid, Level, LevelDraft, Lineup, Mode, Rules, Seed,
    Size, Status, Strength, Tile, Twist,
};
use cpu_time::ThreadTime;
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

const SEED: Seed = Seed(1);

/// A round in which every snake is a rival.
#[derive(Clone)]
struct Round {
    game: Game,
    rivals: Vec<Rival>,
}

impl Round {
    fn new(rules: &Rules) -> Self {
        let rival = |snake| Rival::new(rules.lineup.strength(), snake, SEED);
        Self {
            game: Game::new(rules.clone(), SEED),
            rivals: (0..rules.lineup.snakes()).map(rival).collect(),
        }
    }

    fn is_over(&self) -> bool {
        self.game.position().status() != Status::Playing
    }

    fn think(&mut self) {
        for (snake, rival) in self.rivals.iter_mut().enumerate() {
            let direction = rival.steer(black_box(self.game.position()));
            self.game.steer(snake, direction);
        }
    }

    /// The round just before its slowest step.
    fn at_slowest_step(mut self) -> Self {
        let (mut trial, mut costs) = (self.clone(), Vec::new());
        while !trial.is_over() {
            let began = ThreadTime::now();
            trial.think();
            costs.push(began.elapsed());
            trial.game.step();
        }
        for _ in 0..(0..costs.len()).max_by_key(|&step| costs[step]).unwrap_or(0) {
            self.think();
            self.game.step();
        }
        self
    }
}

fn open(snakes: u8, strength: Strength, (width, height): (usize, usize), foods: u8) -> Rules {
    Rules {
        lineup: Lineup::new(1, snakes - 1, strength).expect("at most six snakes"),
        arena: Arena::Open(Size::clamped(width, height)),
        foods: FoodCount::clamped(foods),
        ..Rules::of(Mode::Classic)
    }
}

/// The same rules among short walls, with wrapping edges and every twist.
fn walled(rules: &Rules) -> Rules {
    let starts = Board::new(rules).starts().to_vec();
    let is_wall = |cell: &Cell| {
        cell.y % 8 == 3 && cell.x % 16 < 10 && starts.iter().all(|start| start.head != *cell)
    };
    let mut tiles = Grid::filled(rules.size(), Tile::Floor);
    rules.size().cells().filter(is_wall).for_each(|cell| tiles[cell] = Tile::Wall);
    // Tunnels would leave ten foods of the hundred.
    let twists = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Tunnels).collect();
    let draft = LevelDraft {
        edges: Edges::Wrap,
        foods: rules.foods,
        twists,
        ..LevelDraft::new(tiles, starts)
    };
    rules.clone().on_level(Arc::new(Level::new(draft).expect("the starts are clear")))
}

fn five_hard(criterion: &mut Criterion) {
    let hard = |sides, foods| open(5, Strength::Hard, sides, foods);
    let boards = [
        ("20x16", hard((20, 16), 1)),
        ("128x128, 1 food", hard((128, 128), 1)),
        ("128x128, 100 foods, walls, twists", walled(&hard((128, 128), 100))),
    ];
    for (name, rules) in boards {
        let mut slowest = None;
        criterion.bench_function(&format!("five hard, slowest step/{name}"), |bencher| {
            let round = slowest.get_or_insert_with(|| Round::new(&rules).at_slowest_step());
            bencher.iter_batched_ref(|| round.clone(), Round::think, BatchSize::PerIteration);
        });
    }
}

fn three_easy(criterion: &mut Criterion) {
    let rules = walled(&open(3, Strength::Easy, (92, 66), 1));
    let mut round = Round::new(&rules);
    criterion.bench_function("three easy, mean step/92x66, walls, twists", |bencher| {
        bencher.iter_custom(|steps| {
            let step = |_| {
                if round.game.position().outcome().is_some() {
                    round = Round::new(&rules);
                }
                let began = Instant::now();
                round.think();
                let took = began.elapsed();
                round.game.step();
                took
            };
            (0..steps).map(step).sum()
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    targets = five_hard, three_easy
}
criterion_main!(benches);

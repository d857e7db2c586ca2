//! What the files cost: checking and seeking in replays, start-up, and game over.

#[path = "../tests/runs/mod.rs"]
mod runs;

use std::fs;
use std::hint::black_box;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use coil::game::{Arena, Cell, Direction, FoodCount, Mode, Playback, Rules, Run, Size};
use coil::store::{self, Opened, Store, replay};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use runs::{Played, fixture, numbered_rules, quiet};

/// A keen player's: each with a full top ten once there are ten thousand runs.
const SETS_OF_RULES: u64 = 50;

/// A long run that weaves down the largest board two rows at a time, and so turns at nearly every step.
fn weaving(steps: u32) -> Played {
    let size = Size::clamped(128, 128);
    let rules =
        Rules { arena: Arena::Open(size), foods: FoodCount::ONE, ..Rules::of(Mode::Endless) };
    let mut played = Played::new(rules, 1);
    for _ in 0..steps {
        let Cell { x, y } = played.game.position().snake(0).head();
        // Each pair of rows is left two columns before it was entered, and the edges wrap.
        let along = (x + y / 2 * 2) % size.width();
        let direction = match (y % 2, along % 2) {
            (0, 0) => Direction::Down,
            (1, 1) => Direction::Up,
            (1, 0) if along == size.width() - 2 => Direction::Down,
            _ => Direction::Right,
        };
        played.game.steer(0, direction);
        played.run.record.step(&mut played.game);
    }
    assert_eq!(played.run.record.steps, steps, "a run that ended early would time too little");
    played
}

fn scratch() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder to work in");
    let store = Store::at(folder.path());
    (folder, store)
}

fn check(criterion: &mut Criterion) {
    let (folder, _) = scratch();
    let long = folder.path().join("2,000,000 steps on 128x128.coil");
    replay::save_replay(&long, &weaving(2_000_000).run.record).expect("room for the replay");
    let recorded =
        ["classic", "all-twists", "versus"].map(|name| fixture(&format!("replays/{name}.coil")));
    let mut group = criterion.benchmark_group("check");
    for path in recorded.into_iter().chain([long]) {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        group.throughput(Throughput::Elements(replay::read(&path).expect("a replay").steps.into()));
        group.bench_function(name, |bencher| {
            bencher.iter(|| match store::open(&path) {
                Ok(Opened::Replay(record)) => record.replay().expect("a real run"),
                other => panic!("{other:?}"),
            });
        });
    }
}

fn long_run(criterion: &mut Criterion) {
    let played = weaving(50_000);
    let mut playback = Playback::new(played.run.record.clone()).expect("a real run");
    // Every step is tried, and the slowest one measured.
    let mut seek = |step| {
        playback.seek(0);
        playback.seek(black_box(step));
    };
    let slowest = (0..=50_000).max_by_key(|&step| {
        let time = |_| {
            let began = Instant::now();
            seek(step);
            began.elapsed()
        };
        (0..2).map(time).min()
    });
    criterion.bench_function("50,000 steps/slowest seek", |bencher| {
        bencher.iter(|| slowest.map(&mut seek))
    });

    let (_folder, store) = scratch();
    criterion.bench_function("50,000 steps/save", |bencher| {
        bencher.iter(|| quiet(store.save_run(&played.run)))
    });
    quiet(store.save_run(&played.run));
    criterion.bench_function("50,000 steps/continue", |bencher| {
        bencher.iter(|| quiet(store.latest_run()).expect("a saved run"));
    });
}

/// Records a run for each number, none of them better than the first with its rules.
fn record_runs(store: &Store, numbers: Range<usize>) {
    let games: Vec<_> =
        (0..SETS_OF_RULES).map(|set| Played::scoring(&numbered_rules(set), 20)).collect();
    for number in numbers {
        let Played { run, game } = &games[number % games.len()];
        quiet(store.record_run(&Run::new(run.record.clone()), game.position(), number as u64));
    }
}

/// Leaves what `record_runs` would once the tables are full, without a minute of syncing.
fn repeat_history(path: &Path, numbers: Range<usize>) {
    let mut history = fs::read_to_string(path).expect("a history");
    let lines: Vec<serde_json::Value> =
        history.lines().skip(1).map(|line| serde_json::from_str(line).expect("JSON")).collect();
    for (number, mut line) in numbers.zip(lines.into_iter().cycle()) {
        line["run"] = format!("{number:016x}").into();
        history += &format!("{line}\n");
    }
    fs::write(path, history).expect("room for the history");
}

fn many_runs(criterion: &mut Criterion) {
    let (folder, store) = scratch();
    let best = Played::scoring(&numbered_rules(0), 21);
    // The tables are full after 500 runs, so the last step shows the cost of the runs alone.
    for numbers in [0..1, 1..500, 500..10_000] {
        let mut group = criterion.benchmark_group(format!("{} runs", numbers.end));
        if numbers.start < 500 {
            record_runs(&store, numbers);
        } else {
            repeat_history(&folder.path().join("history.jsonl"), numbers);
            // The scores catch up with the longer history once.
            let _ = store.scores();
        }
        group.bench_function("start-up", |bencher| {
            bencher.iter(|| {
                (quiet(store.settings()), quiet(store.scores()), quiet(store.latest_run()))
            });
        });
        group.bench_function("history", |bencher| bencher.iter(|| quiet(store.history())));
        // The slowest game over is a record. Recording it again writes all the same files.
        group.bench_function("game over", |bencher| {
            bencher.iter(|| {
                assert_eq!(quiet(best.record(&store, 0)).best(&numbered_rules(0)), Some(21))
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = check, long_run, many_runs
}
criterion_main!(benches);

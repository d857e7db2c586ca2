//! Runs to store, played by a plain greedy player that no tuning of the bots can change.

#![allow(dead_code, reason = "each test program uses a part")]

use std::path::{Path, PathBuf};
use std::time::Duration;

use coil::game::{Content, Game, Item, Mode, Record, Rules, Run, Seed, Speed, StepMillis};
use coil::store::{Scores, Store, WithNotices};

/// A run with the game that it has led to.
#[derive(Clone, Debug)]
pub struct Played {
    pub run: Run,
    pub game: Game,
}

impl Played {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let record = Record::new(rules, Seed(seed));
        Self { game: record.start(), run: Run::new(record) }
    }

    /// A run that has just reached `score`, and could go on unless that won it.
    pub fn scoring(rules: &Rules, score: u32) -> Self {
        (0..100)
            .map(|seed| Self::new(rules.clone(), seed).until(score))
            .find(|played| played.score() == score && played.game.position().snake(0).is_alive())
            .expect("some seed is easy enough")
    }

    pub fn score(&self) -> u32 {
        self.game.position().score()
    }

    pub fn until(mut self, score: u32) -> Self {
        const PATIENCE: u32 = 20_000;
        while self.score() < score && self.run.record.steps < PATIENCE && self.step() {}
        self
    }

    pub fn after(mut self, steps: u32) -> Self {
        (0..steps).take_while(|_| self.step()).count();
        self
    }

    /// Lets the snake go straight on until it crashes.
    pub fn crashed(mut self) -> Self {
        while self.game.position().outcome().is_none() {
            self.run.record.step(&mut self.game);
        }
        self
    }

    pub fn record(&self, store: &Store, date: u64) -> WithNotices<Scores> {
        store.record_run(&self.run, self.game.position(), date)
    }

    fn step(&mut self) -> bool {
        if self.game.position().outcome().is_some() {
            return false;
        }
        for index in 0..self.game.position().snakes().len() {
            let position = self.game.position();
            let (board, snake) = (position.board(), position.snake(index));
            let distance = |direction| {
                let cell = board.step(snake.head(), direction).cell()?;
                matches!(
                    position.content(cell),
                    Content::Free | Content::Item(Item::Food | Item::Bonus)
                )
                .then(|| position.nearest_food(cell).map_or(0, |food| board.distance(cell, food)))
            };
            let choices = snake.heading().choices().into_iter();
            if let Some(best) = choices.min_by_key(|&way| distance(way).unwrap_or(u32::MAX)) {
                self.game.steer(index, best);
            }
        }
        self.run.record.step(&mut self.game);
        self.run.played += Duration::from_millis(100);
        self.run.splits.record_reached(self.game.position(), self.run.played);
        true
    }
}

/// Classic rules, a different set for each number up to 970.
pub fn numbered_rules(number: u64) -> Rules {
    Rules {
        speed: Speed::Timed(StepMillis::clamped(30 + number as u16)),
        ..Rules::of(Mode::Classic)
    }
}

/// The value of a call that must have had nothing to tell the player.
#[track_caller]
pub fn quiet<T>(result: WithNotices<T>) -> T {
    assert!(result.notices.is_empty(), "{:?}", result.notices);
    result.value
}

/// Every file in and below `folder`, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Copies all that is in and below `from`.
pub fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    files(from).iter().try_for_each(|file| {
        let copy = to.join(file.strip_prefix(from).map_err(std::io::Error::other)?);
        std::fs::create_dir_all(copy.parent().unwrap_or(to))?;
        std::fs::copy(file, copy).map(drop)
    })
}

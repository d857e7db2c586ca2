//! One whole game by the autopilot, timed, on the real engine.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::bot::Autopilot;
use crate::game::{Arena, Assistance, Edges, FoodCount, Mode, Outcome, Record, Rules, Seed, Size};

/// Reading the CPU clock costs more than a decision that only follows a plan,
/// so it is read only after a decision that took this long in wall-clock time.
const MIN_TIMED_DECISION: Duration = Duration::from_micros(2);

/// The rules by which Snake bots are compared: an empty board, and a snake of length 1.
pub fn rules(size: Size, edges: Edges, foods: FoodCount) -> Rules {
    Rules { arena: Arena::Open(size), edges, foods, ..Rules::of(Mode::Feast) }
}

/// Times are CPU time, which other programs do not add to.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub won: bool,
    pub moves: u32,
    pub time: Duration,
    pub slowest_decision: Duration,
}

impl GameResult {
    /// Calls `on_eat` each time the snake eats.
    pub fn play(rules: &Rules, seed: Seed, on_eat: impl Fn()) -> (Self, Record) {
        let mut record = Record::new(rules.clone(), seed);
        record.add_assistance(Assistance::Steering);
        let mut game = record.start();
        // Twice the worst case of a fixed Hamiltonian cycle. A longer game counts as lost.
        let max_moves = 2 * rules.size().area().pow(2) as u32;
        let clock = ThreadTime::now();
        let mut autopilot = Autopilot::new();
        let (mut time, mut slowest_decision) = (Duration::ZERO, Duration::ZERO);
        while game.position().outcome().is_none() && record.steps < max_moves {
            let start = Instant::now();
            game.steer(0, autopilot.steer(game.position()));
            let elapsed = start.elapsed();
            if elapsed >= MIN_TIMED_DECISION {
                let before = std::mem::replace(&mut time, clock.elapsed());
                // Both are upper bounds: one includes other programs, the other earlier untimed steps.
                slowest_decision = slowest_decision.max(elapsed.min(time - before));
            }
            record.step(&mut game);
            if game.position().meal(0).is_some() {
                on_eat();
            }
        }
        let won = game.position().outcome() == Some(Outcome::Won);
        (Self { won, moves: record.steps, time: clock.elapsed(), slowest_decision }, record)
    }
}

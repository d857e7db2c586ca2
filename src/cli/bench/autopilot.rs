//! One whole game by the autopilot, through the real engine, against the clock.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::bot::Autopilot;
use crate::game::{Arena, Edges, FoodCount, Mode, Outcome, Record, Rules, Seed, Size};

/// Reading the processor's clock costs more than following a plan does,
/// so it is read only after a decision that took this long by the wall's.
const WORTH_TIMING: Duration = Duration::from_micros(2);

/// The rules by which Snake bots are compared: an empty board, and a snake of length 1.
pub fn rules(size: Size, edges: Edges, foods: FoodCount) -> Rules {
    Rules { arena: Arena::Open(size), edges, foods, ..Rules::of(Mode::Feast) }
}

/// How a game went. Times are processor time, which other programs do not add to.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub won: bool,
    pub moves: u32,
    pub time: Duration,
    pub slowest_decision: Duration,
}

impl GameResult {
    /// Calls `on_meal` each time the snake eats.
    pub fn play(rules: &Rules, seed: Seed, on_meal: impl Fn()) -> (Self, Record) {
        let mut record = Record::new(rules.clone(), seed);
        let mut game = record.start();
        // A fixed round trip wins in half of this at its unluckiest. What takes longer is lost.
        let most_moves = 2 * rules.size().area().pow(2) as u32;
        let clock = ThreadTime::now();
        let mut autopilot = Autopilot::new();
        let (mut time, mut slowest_decision) = (Duration::ZERO, Duration::ZERO);
        while game.position().outcome().is_none() && record.steps < most_moves {
            let began = Instant::now();
            game.steer(0, autopilot.steer(game.position()));
            let took = began.elapsed();
            if took >= WORTH_TIMING {
                let before = std::mem::replace(&mut time, clock.elapsed());
                // Either may be too long: by other programs' turns, or by the quick steps before.
                slowest_decision = slowest_decision.max(took.min(time - before));
            }
            record.step(&mut game);
            if game.position().meal(0).is_some() {
                on_meal();
            }
        }
        let won = game.position().outcome() == Some(Outcome::Won);
        (Self { won, moves: record.steps, time: clock.elapsed(), slowest_decision }, record)
    }
}

//! Single rounds between two computer players, timed, on the real engine.

use std::str::FromStr;
use std::time::Duration;

use cpu_time::ThreadTime;

use crate::bot::Rival;
use crate::game::{
    Expected, Lineup, Mode, Record, Rules, Seed, Status, Strength, ValueError, named_enum,
};

named_enum! {
    Opponent {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Baseline = "baseline",
    }
}

impl Opponent {
    fn rival(self, snake: usize, seed: Seed) -> Rival {
        let rival = |strength| Rival::new(strength, snake, seed);
        match self {
            Self::Easy => rival(Strength::Easy),
            Self::Medium => rival(Strength::Medium),
            Self::Hard => rival(Strength::Hard),
            Self::Baseline => Rival::baseline(snake),
        }
    }
}

/// Two opponents, written `A,B`. Results are those of A.
#[derive(Clone, Copy, Debug)]
pub struct Duel(pub [Opponent; 2]);

impl FromStr for Duel {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        text.split_once(',')
            .and_then(|(a, b)| Some(Self([a.parse().ok()?, b.parse().ok()?])))
            .ok_or_else(|| Expected::PairOf(Opponent::NAMES).error_for(text))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RoundResult {
    /// `None` for a draw.
    pub won: Option<bool>,
    pub steps: u32,
    /// In CPU time, which other programs do not add to.
    pub slowest_decision: Duration,
}

impl Duel {
    /// Plays a round of Classic on the board of `rules`, in which A steers the snake numbered `side`.
    pub fn play(self, rules: &Rules, seed: Seed, side: usize) -> (RoundResult, Record) {
        // A lineup's rivals are all of one strength, so the opponents are set up as players.
        let lineup = Lineup::new(2, 0, Strength::Easy).expect("two may play");
        let mut record = Record::new(Rules { mode: Mode::Classic, lineup, ..rules.clone() }, seed);
        let mut game = record.start();
        let mut rivals = [0, 1].map(|snake| self.0[usize::from(snake != side)].rival(snake, seed));
        let mut slowest_decision = Duration::ZERO;
        while game.position().status() == Status::Playing {
            let directions = rivals.each_mut().map(|rival| {
                let clock = ThreadTime::now();
                let direction = rival.steer(game.position());
                slowest_decision = slowest_decision.max(clock.elapsed());
                direction
            });
            for (snake, direction) in directions.into_iter().enumerate() {
                game.steer(snake, direction);
            }
            record.step(&mut game);
        }
        let won = game.position().tally().last_winner().map(|winner| winner == side);
        (RoundResult { won, steps: record.steps, slowest_decision }, record)
    }
}

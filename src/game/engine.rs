//! A step, as a short list of stages. Each stage that needs chance has a file below.

mod bonus;
mod fair_place;
mod food;
mod poison;
mod rubble;
mod warp;

use super::{Direction, Item, Position, Rules, Seed, SeededRng, Status, StepEvent, Stream, Twist};

/// A position and the chance that drives it.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    seed: Seed,
    foods_placed: u32,
    /// Steps until the next bonus, once the last one has gone.
    bonus_wait: Option<u32>,
}

impl Game {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let length = rules.mode.preset().length;
        let mut game = Self::from_position(Position::new(rules, length), seed);
        game.stock_round();
        game
    }

    pub(super) fn from_position(position: Position, seed: Seed) -> Self {
        Self { position, seed, foods_placed: 0, bonus_wait: None }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// See [`Position::steer`].
    #[inline]
    pub fn steer(&mut self, snake: usize, direction: Direction) -> bool {
        self.position.steer(snake, direction)
    }

    /// Moves every snake one cell, or sets up the next round. Does nothing once the game is over.
    pub fn step(&mut self) {
        match self.position.status() {
            Status::Playing => {
                let seed = self.seed;
                self.position
                    .move_snakes(|position, heading| warp::landing(position, heading, seed));
                if !self.position.rules().twists.is_empty() {
                    self.apply_twists();
                }
                self.restock();
            }
            Status::RoundOver => {
                self.position.begin_round();
                self.stock_round();
            }
            Status::Over(_) => {}
        }
    }

    /// Places the first items, which are part of the setup and so not events.
    fn stock_round(&mut self) {
        self.restock();
        self.position.events.clear();
    }

    fn apply_twists(&mut self) {
        let twists = self.position.rules().twists;
        if twists.contains(Twist::Rubble) {
            self.drop_rubble();
        }
        if twists.contains(Twist::Poison) {
            self.retire_poison();
        }
        if twists.contains(Twist::Bonus) {
            self.age_bonus();
        }
    }

    #[inline]
    fn restock(&mut self) {
        self.restock_food();
        if self.position.rules().twists.contains(Twist::Poison) {
            self.restock_poison();
        }
        self.position.judge();
    }

    /// This step's draws from a stream.
    fn rng(&self, stream: Stream) -> SeededRng {
        SeededRng::new(self.seed, stream, self.position.steps())
    }

    fn foods_just_eaten(&self) -> u32 {
        let ate_food = |event: &&_| matches!(event, StepEvent::Ate { item: Item::Food, .. });
        self.position.events().iter().filter(ate_food).count() as u32
    }
}

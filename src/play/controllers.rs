//! Who steers each snake.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::bot::{Autopilot, Rival};
use crate::game::{Assistance, Cell, Direction, Game, Position, Status, Strength};

/// Enough for a U-turn and the turn after it; more would steer long after the keys.
const MAX_QUEUED_TURNS: usize = 3;

/// Turns that were pressed faster than the snake steps.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnQueue(ArrayVec<Direction, MAX_QUEUED_TURNS>);

impl TurnQueue {
    /// Keeps the turn if it crosses the one before it, or `heading` when none waits.
    pub fn push(&mut self, heading: Direction, turn: Direction) -> bool {
        self.0.last().unwrap_or(&heading).is_perpendicular_to(turn) && self.0.try_push(turn).is_ok()
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_at(0)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// What plays the first snake as the autopilot.
#[derive(Debug)]
enum Bot {
    Solo(Box<Autopilot>),
    Versus(Box<Rival>),
}

#[derive(Debug)]
pub(super) struct Controllers {
    /// One for each player.
    pub queues: Vec<TurnQueue>,
    rivals: Vec<Rival>,
    assistance: Assistance,
    /// The autopilot and its next move, while it assists.
    bot: Option<(Bot, Direction)>,
}

impl Controllers {
    pub fn new(game: &Game) -> Self {
        let (lineup, snakes) = (game.position().rules().lineup, game.position().snakes().len());
        let players = lineup.players().min(snakes);
        Self {
            queues: vec![TurnQueue::default(); players],
            rivals: (players..snakes)
                .map(|snake| Rival::new(lineup.strength(), snake, game.seed()))
                .collect(),
            assistance: Assistance::None,
            bot: None,
        }
    }

    pub fn assistance(&self) -> Assistance {
        self.assistance
    }

    pub fn set_assistance(&mut self, assistance: Assistance, game: &Game) {
        let position = game.position();
        // A rival has no route to show, and a hint for one player would be unfair.
        let is_versus_hint = assistance == Assistance::Hinting && position.is_versus();
        self.assistance = if is_versus_hint { Assistance::None } else { assistance };
        if self.assistance == Assistance::None {
            self.bot = None;
        } else if self.bot.is_none() {
            let bot = if position.is_versus() {
                Bot::Versus(Box::new(Rival::new(Strength::Hard, 0, game.seed())))
            } else {
                Bot::Solo(Box::default())
            };
            self.bot = Some((bot, position.snake(0).heading()));
            self.plan(position);
        }
        if self.assistance == Assistance::Steering {
            self.queues[0].clear();
        }
    }

    /// The living snakes that players steer.
    pub fn players<'a>(&self, position: &'a Position) -> impl Iterator<Item = usize> + use<'a> {
        let first = usize::from(self.assistance == Assistance::Steering);
        (first..self.queues.len()).filter(|&snake| position.snake(snake).is_alive())
    }

    pub fn route(&self) -> Arc<[Cell]> {
        match &self.bot {
            Some((Bot::Solo(autopilot), _)) => autopilot.route().collect(),
            _ => Arc::default(),
        }
    }

    /// Sets every snake's heading for the next step.
    pub fn steer(&mut self, game: &mut Game) {
        if game.position().status() != Status::Playing {
            return;
        }
        // Rivals go first, so that they cannot see a turn before it is made.
        let position = game.position();
        let rivals = (self.queues.len()..)
            .zip(&mut self.rivals)
            .filter(|(snake, _)| position.snake(*snake).is_alive());
        let mut turns: Vec<_> =
            rivals.map(|(snake, rival)| (snake, rival.steer(position))).collect();
        turns.extend(
            self.queues
                .iter_mut()
                .enumerate()
                .filter_map(|(snake, queue)| Some((snake, queue.pop()?))),
        );
        if let (Assistance::Steering, Some((_, planned))) = (self.assistance, &self.bot) {
            turns.push((0, *planned));
        }
        for (snake, direction) in turns {
            game.steer(snake, direction);
        }
    }

    pub fn after_step(&mut self, position: &Position) {
        for (index, (queue, snake)) in self.queues.iter_mut().zip(position.snakes()).enumerate() {
            if position.just_flipped(index)
                || !snake.is_alive()
                || position.status() != Status::Playing
            {
                queue.clear();
            }
        }
        self.plan(position);
    }

    /// Planning right after a step, not just before the next, gives a route to draw meanwhile.
    fn plan(&mut self, position: &Position) {
        if let Some((bot, planned)) = &mut self.bot
            && position.status() == Status::Playing
            && position.snake(0).is_alive()
        {
            *planned = match bot {
                Bot::Solo(autopilot) => autopilot.steer(position),
                Bot::Versus(rival) => rival.steer(position),
            };
        }
    }
}

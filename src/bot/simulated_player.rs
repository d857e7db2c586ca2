//! A stand-in for a person, who takes time to react, mistimes keys and overlooks large dead ends.
//!
//! Its figures are estimates: nobody has fitted them to real players.

use super::bfs::Route;
use super::view::SnakeView;
use crate::game::{Direction, Game, Position, Seed, SeededRng, Stream};

/// After a meal it goes straight on for this long, or up to twice as long, before it has a new route.
const REACTION_MILLIS: u32 = 200;
/// The standard deviation of when it presses a key. It aims for the middle of a step.
const TIMING_ERROR_MILLIS: u32 = 45;
/// As in the real game, a fatal step waits this long for a late turn.
const GRACE_MILLIS: u32 = 60;
/// It forgets one turn in this many.
const LAPSE_ODDS: usize = 100;
/// It is surprised by one flip in this many, and does not turn in the step after it.
const SURPRISE_ODDS: usize = 4;
/// A dead end of this many cells looks like open ground.
const LOOKAHEAD_CELLS: usize = 12;

/// Steers the snake of a solo game.
#[derive(Clone, Debug)]
pub struct SimulatedPlayer {
    rng: SeededRng,
    route: Route,
    reaction_steps: u32,
}

impl SimulatedPlayer {
    /// The seed decides its slips.
    pub fn new(seed: Seed) -> Self {
        Self { rng: SeededRng::new(seed, Stream::Bot, 0), route: Route::new(), reaction_steps: 0 }
    }

    /// Plays until the game ends, or until it has gone as many steps without food as there are cells.
    pub fn play(mut self, mut game: Game) -> Game {
        let (patience, mut hungry_steps) = (game.position().board().size().area(), 0);
        while game.position().outcome().is_none() && hungry_steps < patience {
            game.steer(0, self.steer(game.position()));
            game.step();
            hungry_steps = if game.position().meal(0).is_some() { 0 } else { hungry_steps + 1 };
        }
        game
    }

    fn steer(&mut self, position: &Position) -> Direction {
        let (view, ahead) = (SnakeView { position, snake: 0 }, position.snake(0).heading());
        let step_millis =
            position.rules().unattended_step_time(position.eaten()).as_millis() as u32;
        if position.meal(0).is_some() {
            self.route.clear();
            let reaction = REACTION_MILLIS + self.rng.below(REACTION_MILLIS as usize) as u32;
            self.reaction_steps = reaction / step_millis;
        }
        let planned = self.next_on_route(view);
        let wanted = view.moves().into_iter().rev().max_by_key(|&direction| {
            let room = view.room(direction, LOOKAHEAD_CELLS);
            (room, !view.is_poisoned(direction), Some(direction) == planned)
        });
        let turn = wanted.filter(|&it| it != ahead && !self.slips(position, step_millis));
        let made = turn.unwrap_or(ahead);
        if Some(made) != planned {
            self.route.clear();
        }
        made
    }

    fn next_on_route(&mut self, view: SnakeView) -> Option<Direction> {
        if self.reaction_steps > 0 {
            self.reaction_steps -= 1;
        } else if self.route.is_empty() {
            self.route = view.bfs_via(&view.moves()).route_to_meal(0).unwrap_or_default();
        }
        self.route.pop()
    }

    /// Whether a turn that it wants comes too late for this step.
    fn slips(&mut self, position: &Position, step_millis: u32) -> bool {
        let is_fatal = position.is_fatal(0, position.snake(0).heading());
        let margin = step_millis / 2 + if is_fatal { GRACE_MILLIS } else { 0 };
        // Twelve even draws add up to a nearly normal one, whose deviation is their range.
        let sum: usize = (0..12).map(|_| self.rng.below(TIMING_ERROR_MILLIS as usize + 1)).sum();
        sum as u32 > 6 * TIMING_ERROR_MILLIS + margin
            || self.rng.one_in(LAPSE_ODDS)
            || position.just_flipped(0) && self.rng.one_in(SURPRISE_ODDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Day, Medal, Mode, Rules};

    fn score(rules: &Rules, seed: Seed, slips: u64) -> u32 {
        SimulatedPlayer::new(Seed(slips)).play(Game::new(rules.clone(), seed)).position().score()
    }

    #[test]
    fn it_scores_less_the_faster_the_game() {
        let [slow, normal, fast] = ["200", "110", "50"].map(|millis| {
            let rules = Rules { speed: millis.parse().unwrap(), ..Rules::of(Mode::Classic) };
            (0..100).map(|seed| score(&rules, Seed(seed), seed)).sum::<u32>()
        });
        assert!(slow > normal && normal > fast && fast > 0, "{slow} {normal} {fast}");
    }

    /// These seeds had no part in setting the medals.
    #[test]
    fn it_earns_each_medal_of_real_days_as_often_as_stated() {
        let medal = |day: Day| day.medal(score(&Rules::daily(day), day.seed(), day.0));
        let earned: Vec<_> = (20_000..21_000).map(Day).map(medal).collect();
        for medal in Medal::ALL {
            let percent = earned.iter().filter(|&&it| it >= Some(medal)).count() / 10;
            assert!(percent.abs_diff(medal.percent_of_runs()) <= 5, "{medal}: {percent}%");
        }
    }
}

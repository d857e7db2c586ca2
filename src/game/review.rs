//! Where a solo run was lost: the last position from which the snake could have lived for ever.
//!
//! A position is *safe* if the run is won, or if free cells lead from the head to the tail, which
//! it can then follow. It is *lost* if no moves lead to a safe one. Moves are the engine's own, but
//! with nothing new on the board. The work is bounded, and nothing is claimed that is not proved.

mod room;
mod search;
mod tail;

use self::search::{Search, Solution};
use super::{Cell, Direction, Game, Outcome, Playback};

/// The work of one review, counted in cells handled. It takes about 200 ms.
const MAX_WORK: usize = 2_000_000;
/// Going back this far at once saves seeking from a distant checkpoint for every position.
const STEPS_PER_SEEK: u32 = 64;

#[derive(Clone, Debug)]
pub struct Review {
    /// `None` if no position was found that is not lost.
    pub last_chance: Option<LastChance>,
    /// Whether every later position is proved to be lost.
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub struct LastChance {
    pub game: Game,
    /// The move that was made, unless that was right and what then appeared lost the run.
    pub mistake: Option<Direction>,
    /// The moves from there to a safe position. There is at least one.
    pub rescue: Vec<Direction>,
}

impl Review {
    /// Of a solo run that ends in a crash, or with no move that is not one.
    pub fn of(playback: Playback) -> Self {
        Self::within(playback, MAX_WORK)
    }

    pub(super) fn within(mut playback: Playback, max_work: usize) -> Self {
        let mut search = Search::new(playback.position().board(), max_work);
        let (mut step, mut stride, mut is_exact) = (playback.record().steps, 1, true);
        while step > 0 {
            step = step.saturating_sub(stride);
            if !(step.saturating_sub(STEPS_PER_SEEK)..=step).contains(&playback.position().steps())
            {
                playback.seek(step.saturating_sub(STEPS_PER_SEEK));
            }
            let mut there = playback.clone();
            there.seek(step);
            match search.solve(there.game()) {
                Solution::Rescue(rescue) if !survives_new_items(there.game(), &rescue) => {}
                Solution::Rescue(rescue) => {
                    let turn = there.record().turns_from(step).first().filter(|it| it.step == step);
                    let heading = there.position().snake(0).heading();
                    let made = turn.map_or(heading, |turn| turn.direction);
                    let mistake = (made != rescue[0]).then_some(made);
                    let last_chance = LastChance { game: there.game().clone(), mistake, rescue };
                    return Self { last_chance: Some(last_chance), is_exact };
                }
                Solution::Lost => {}
                // The positions just before a hard one are mostly hard too.
                Solution::Unknown => (stride, is_exact) = (stride.saturating_mul(2), false),
            }
        }
        Self { last_chance: None, is_exact }
    }
}

/// A gentle snake goes back again and again, so its way out must survive what will really appear.
fn survives_new_items(game: &Game, rescue: &[Direction]) -> bool {
    if !game.position().rules().gentle {
        return true;
    }
    let mut game = game.clone();
    for &direction in rescue {
        game.steer(0, direction);
        game.step();
    }
    let end = game.position();
    end.outcome().map_or_else(|| tail::safe_way(end).is_some(), |outcome| outcome == Outcome::Won)
}

impl LastChance {
    /// The number of steps taken at that position.
    pub fn step(&self) -> u32 {
        self.game.position().steps()
    }

    /// The rescue, then up to `more` moves after the tail, each with the cell that it leads to.
    pub fn escape(&self, more: usize) -> Vec<(Direction, Cell)> {
        let mut game = self.game.clone();
        let make = |game: &mut Game, direction| {
            game.step_without_new_items(direction);
            (direction, game.position().snake(0).head())
        };
        let mut moves: Vec<_> = self.rescue.iter().map(|&way| make(&mut game, way)).collect();
        while moves.len() < self.rescue.len() + more
            && game.position().outcome().is_none()
            && let Some(way) = tail::safe_way(game.position())
        {
            moves.push(make(&mut game, way[0]));
        }
        moves
    }
}

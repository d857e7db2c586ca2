//! What the game-over dialog says.

use tr::tr;

use super::remarks;
use crate::game::{Outcome, Position, Run};
use crate::store::Standing;

/// The large thing in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Score(u32),
    Stars(u8),
    /// The winner of a match, if it has one.
    Snake(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub title: String,
    pub emblem: Emblem,
    pub lines: Vec<String>,
    pub is_record: bool,
}

impl Verdict {
    /// `best` is the one to beat: for the daily game, today's.
    pub fn new(run: &Run, end: &Position, standing: Standing, best: Option<u32>) -> Self {
        if end.is_versus() {
            return Self::of_match(end);
        }
        let won = end.outcome() == Some(Outcome::Won);
        let is_record = run.counts() && end.score() > best.unwrap_or(0);
        let title = match (won, is_record) {
            (true, _) if end.rules().goal().is_some() => tr!("Level Complete!"),
            (true, _) => tr!("You Filled the Board!"),
            (false, true) => tr!("New Record!"),
            (false, false) => tr!("Game Over"),
        };
        let mut lines = Vec::new();
        if won {
            lines.push(tr!("{n} step" | "{n} steps" % end.steps()));
        }
        if let Some((stars, limits)) =
            standing.stars.zip(end.rules().level().and_then(|level| level.stars))
        {
            let limit = [limits.two, limits.three].get(usize::from(stars) - 1).copied();
            lines.extend(limit.map(|limit| {
                tr!("Next star: {n} step or fewer" | "Next star: {n} steps or fewer" % limit)
            }));
        } else if !run.counts() {
            lines.push(remarks::not_counted());
        } else {
            lines.extend((won && is_record).then(|| tr!("New Record!")));
            lines.push(match best.filter(|_| is_record) {
                Some(best) => tr!("Previous best: {best}", best),
                None => tr!("Best: {best}", best = best.unwrap_or(end.score())),
            });
            lines.extend(
                standing
                    .rank
                    .filter(|&rank| rank > 1)
                    // Translators: the run's place among the ten best.
                    .map(|rank| tr!("Number {rank} in the top ten", rank)),
            );
        }
        Self {
            title,
            emblem: standing.stars.map_or(Emblem::Score(end.score()), Emblem::Stars),
            lines,
            is_record,
        }
    }

    fn of_match(end: &Position) -> Self {
        let (tally, players) = (end.tally(), end.rules().lineup.players());
        let title = match tally.leader() {
            Some(snake) if snake < players => tr!("Player {number} Wins!", number = snake + 1),
            Some(snake) => tr!("Rival {number} Wins", number = snake - players + 1),
            None => tr!("The Match Is Drawn"),
        };
        let wins: Vec<_> =
            (0..end.snakes().len()).map(|snake| tally.wins(snake).to_string()).collect();
        Self {
            title,
            emblem: Emblem::Snake(tally.leader()),
            lines: vec![wins.join(" : ")],
            is_record: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Record, Seed, picture};

    /// The words after eating one food and hitting the edge.
    fn words(best: Option<u32>, rank: usize, assisted: bool) -> Vec<String> {
        let mut game = picture::game("..▶* .... .... ....");
        (0..2).for_each(|_| game.step());
        let run =
            Run { assisted, ..Run::new(Record::new(game.position().rules().clone(), Seed(1))) };
        let verdict = Verdict::new(
            &run,
            game.position(),
            Standing { rank: Some(rank), ..Standing::default() },
            best,
        );
        assert_eq!(verdict.emblem, Emblem::Score(1));
        [vec![verdict.title], verdict.lines].concat()
    }

    #[test]
    fn only_beating_the_best_unaided_is_a_record() {
        assert_eq!(words(None, 1, false), ["New Record!", "Best: 1"]);
        assert_eq!(words(Some(1), 2, false), ["Game Over", "Best: 1", "Number 2 in the top ten"]);
        assert_eq!(words(None, 1, true), ["Game Over".to_owned(), remarks::not_counted()]);
    }
}

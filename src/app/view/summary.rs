//! What the result card says about a run that has ended.

use itertools::Itertools;
use tr::tr;

use super::status;
use crate::game::{Cell, Day, Medal, Outcome, Position, Review, Snake};
use crate::labels;
use crate::store::{FinishedRun, Standing, campaign};

/// The large figure in the middle of the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SummaryFigure {
    Score(u32),
    Stars(u8),
    /// The winner of a match, if it has one.
    Snake(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunSummary {
    pub title: String,
    pub figure: SummaryFigure,
    pub medal: Option<Medal>,
    pub lines: Vec<String>,
    pub is_new_best: bool,
    pub has_next_level: bool,
    /// The run was another day's daily game, so playing again gives today's.
    pub offers_todays_game: bool,
    /// Whether there is a last chance to show.
    pub offers_escape: bool,
    pub offers_gentle_play: bool,
    /// Whether it is a daily game that counts.
    pub offers_copy: bool,
    /// Where the crash was, which the card must not cover.
    pub crash_cell: Option<Cell>,
}

impl RunSummary {
    /// `best` is the one to beat: for the daily game, that day's. `names` are those of the snakes.
    pub fn new(
        finished: &FinishedRun,
        standing: Standing,
        best: Option<u32>,
        review: Option<&Review>,
        names: &[String],
    ) -> Self {
        let FinishedRun { run, end, .. } = finished;
        if end.is_versus() {
            return Self::of_match(end, names);
        }
        let won = end.outcome() == Some(Outcome::Won);
        let is_new_best = run.counts() && end.score() > best.unwrap_or(0);
        let day = Day::of(end.rules(), run.record.seed).filter(|_| run.counts());
        let title = match (won, is_new_best) {
            (true, _) if end.rules().goal().is_some() => tr!("Level Complete!"),
            (true, _) => tr!("You Filled the Board!"),
            (false, true) => tr!("New Record!"),
            (false, false) => tr!("Game Over"),
        };
        let crash = end.snake(0).crash().map(|it| labels::crash(it, names));
        let mut lines = Vec::from_iter(crash);
        lines.extend(review.and_then(|review| labels::review(review, end.steps())));
        if won {
            lines.push(tr!("{n} step" | "{n} steps" % end.steps()));
        }
        if let Some((stars, limits)) =
            standing.stars.zip(end.rules().level().and_then(|level| level.stars))
        {
            let limit = [limits.two, limits.three].get(usize::from(stars) - 1).copied();
            lines.extend(limit.filter(|_| !end.rules().gentle).map(|limit| {
                tr!("Next star: {n} step or fewer" | "Next star: {n} steps or fewer" % limit)
            }));
        } else if !run.counts() {
            lines.extend(status::not_counted(run.record.assistance));
        } else {
            lines.extend((won && is_new_best).then(|| tr!("New Record!")));
            lines.push(match best.filter(|_| is_new_best) {
                Some(best) => tr!("Previous best: {best}", best),
                None => tr!("Best: {best}", best = best.unwrap_or(end.score())),
            });
            if let Some(day) = day {
                let mut medals = Medal::ALL.into_iter().zip(day.medal_scores());
                let next = medals.find(|&(_, least)| end.score() < least);
                lines.extend(next.map(|(it, points)| {
                    // Translators: the next medal to earn, as in "Silver at 25".
                    tr!("{medal} at {points}", medal = labels::medal(it), points)
                }));
            } else if let Some(rank @ 2..) = standing.rank {
                // Translators: the run's place among the player's ten best.
                lines.push(tr!("Number {rank} in your top ten", rank));
            }
        }
        Self {
            title,
            figure: standing.stars.map_or(SummaryFigure::Score(end.score()), SummaryFigure::Stars),
            medal: day.and_then(|day| day.medal(end.score())),
            lines,
            is_new_best,
            has_next_level: campaign::next_level(end).is_some(),
            offers_todays_game: false,
            offers_escape: review.is_some_and(|review| review.last_chance.is_some()),
            offers_gentle_play: false,
            offers_copy: day.is_some(),
            crash_cell: end.crash_cells().next(),
        }
    }

    fn of_match(end: &Position, names: &[String]) -> Self {
        let (tally, players) = (end.tally(), end.rules().lineup.players());
        let title = match tally.leader() {
            Some(snake) if snake < players => tr!("{name} Wins!", name = names[snake]),
            Some(snake) => tr!("{name} Wins", name = names[snake]),
            None => tr!("The Match Is Drawn"),
        };
        let wins = (0..end.snakes().len()).map(|snake| tally.wins(snake)).join(" : ");
        Self {
            title,
            figure: SummaryFigure::Snake(tally.leader()),
            medal: None,
            lines: [vec![wins], crashes(end, names)].concat(),
            is_new_best: false,
            has_next_level: false,
            offers_todays_game: false,
            offers_escape: false,
            offers_copy: false,
            offers_gentle_play: false,
            crash_cell: end.crash_cells().next(),
        }
    }
}

/// What each player has died of in a round.
pub(super) fn crashes(position: &Position, names: &[String]) -> Vec<String> {
    let lineup = position.rules().lineup;
    let players = position.snakes().iter().enumerate().take(lineup.players());
    let line = |(index, snake): (usize, &Snake)| {
        let (name, cause) = (&names[index], labels::crash(snake.crash()?, names));
        // Translators: as in "Player 1: Hit a wall".
        Some(tr!("{name}: {cause}", name, cause))
    };
    players.filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Assistance, Record, Run, Seed, picture};

    /// The text after eating one food and hitting the edge.
    fn lines(best: Option<u32>, rank: usize, assistance: Assistance) -> Vec<String> {
        let mut game = picture::game("..▶* .... .... ....");
        (0..2).for_each(|_| game.step());
        let run = Run::new(Record {
            assistance,
            ..Record::new(game.position().rules().clone(), Seed(1))
        });
        let summary = RunSummary::new(
            &FinishedRun { run, end: game.position().clone().into(), date: 0 },
            Standing { rank: Some(rank), ..Standing::default() },
            best,
            None,
            &[],
        );
        assert_eq!(summary.figure, SummaryFigure::Score(1));
        [vec![summary.title], summary.lines].concat()
    }

    #[test]
    fn only_beating_the_best_unaided_is_a_record() {
        assert_eq!(lines(None, 1, Assistance::None), ["New Record!", "Hit the edge", "Best: 1"]);
        assert_eq!(
            lines(Some(1), 2, Assistance::None),
            ["Game Over", "Hit the edge", "Best: 1", "Number 2 in your top ten"]
        );
        assert_eq!(
            lines(None, 1, Assistance::Hinting),
            ["Game Over", "Hit the edge", "Not counted: the autopilot helped"]
        );
    }
}

//! The line under the header bar: the goal, the round, changed rules, the ghost, the timer and the player.

use std::cmp::Ordering;
use std::time::Duration;

use tr::tr;

use crate::app::State;
use crate::game::{Assistance, Mode, Position, Splits, Status};
use crate::labels;

/// A versus round shows its limit from this many steps before it.
const ROUND_WARNING_STEPS: u32 = 100;

impl State {
    pub(super) fn status_text(&self) -> String {
        let (position, session) = (self.timeline().position(), &self.run.session);
        if let Some(escape) = self.escape() {
            return labels::rescue(escape.chance());
        }
        let mut parts = progress(position);
        let lineup = position.rules().lineup;
        parts.extend((lineup.rivals() > 0).then(|| {
            // Translators: how well the computer's snakes play, as in "Rivals: Hard".
            tr!("Rivals: {strength}", strength = labels::strength(lineup.strength()))
        }));
        parts.extend(labels::changed_rules(position.rules()));
        if let Some(replay) = self.replay() {
            parts.extend(not_counted(replay.playback().record().assistance));
        } else {
            if position.rules().mode == Mode::Daily {
                if let Some(day) = self.run.day().filter(|&day| day != self.today()) {
                    // Translators: the daily game of a date that is not today.
                    parts.push(tr!("Game of {date}", date = labels::day(day)));
                }
                parts.extend(self.streak().filter(|_| !self.run().is_late));
            }
            parts.extend(session.lead().map(lead));
            if self.settings.timer && !position.is_versus() {
                parts.extend(timer(
                    session.played(self.now),
                    &session.run().splits,
                    &self.run.best_splits,
                ));
            }
            // The autopilot's bar already shows that the run does not count.
            let assistance = self.run().record.assistance.max(session.assistance());
            let is_shown = self.run.shows_autopilot_bar && assistance != Assistance::Practice;
            parts.extend(not_counted(assistance).filter(|_| !is_shown));
        }
        // Last, because a name that runs from right to left would draw in a number after it.
        parts.extend(match self.replay() {
            Some(_) => self.replay_name().map(|name| name.to_string()),
            None if position.is_versus() || self.players.len() == 1 => None,
            None => Some(labels::player(&self.players, self.player)),
        });
        parts.join("  ·  ")
    }
}

/// Why a run does not count, if it does not.
pub(super) fn not_counted(assistance: Assistance) -> Option<String> {
    match assistance {
        Assistance::None => None,
        Assistance::Practice => Some(labels::practice()),
        Assistance::Hinting | Assistance::Steering => {
            Some(tr!("Not counted: the autopilot helped"))
        }
    }
}

/// How far along a level's goal or a versus match is.
fn progress(position: &Position) -> Vec<String> {
    let steps_left = position.round_steps_left();
    if let Some(goal) = position.rules().goal() {
        vec![
            // Translators: foods eaten, of those that the level asks for.
            tr!("Food {eaten} of {goal}", eaten = position.eaten(), goal),
            tr!("{n} step" | "{n} steps" % position.steps()),
        ]
    } else if !position.is_versus() {
        Vec::new()
    } else if position.status() == Status::Playing && steps_left <= ROUND_WARNING_STEPS {
        vec![tr!("Longest wins in {n} step" | "Longest wins in {n} steps" % steps_left)]
    } else {
        let round = position.tally().rounds() + u8::from(position.status() == Status::Playing);
        vec![tr!("Round {round}", round)]
    }
}

fn lead(points: i64) -> String {
    match points.cmp(&0) {
        // Translators: points, in a race against the ghost of an earlier run.
        Ordering::Greater => tr!("{n} ahead of the ghost" | "{n} ahead of the ghost" % points),
        Ordering::Less => {
            tr!("{n} behind the ghost" | "{n} behind the ghost" % points.unsigned_abs())
        }
        Ordering::Equal => tr!("Tied with the ghost"),
    }
}

/// The time played, in whole seconds, and the last split against the best.
fn timer(played: Duration, splits: &Splits, best: &Splits) -> Vec<String> {
    let split = splits.iter().last().map(|(reached, time)| {
        let (name, shown) = (labels::milestone(reached), labels::duration(time));
        match best
            .get(reached)
            .map(|best| format!("{:+.1}", time.as_secs_f64() - best.as_secs_f64()))
        {
            // Translators: such as "25 foods: 1:02.5 (-1.5)", which is so many seconds under the best.
            Some(gap) => tr!("{milestone}: {time} ({gap})", milestone = name, time = shown, gap),
            // Translators: such as "25 foods: 1:02.5".
            None => tr!("{milestone}: {time}", milestone = name, time = shown),
        }
    });
    std::iter::once(labels::clock(played)).chain(split).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Milestone;

    #[test]
    fn the_timer_shows_the_last_split_against_the_best() {
        let (mut splits, mut best) = (Splits::default(), Splits::default());
        assert_eq!(timer(Duration::from_millis(61_900), &splits, &best), ["1:01"]);
        splits.keep_best(Milestone::Foods25, Duration::from_millis(62_500));
        best.keep_best(Milestone::Foods25, Duration::from_millis(64_000));
        assert_eq!(
            timer(Duration::from_secs(70), &splits, &best),
            ["1:10", "25 foods: 1:02.5 (-1.5)"]
        );
    }
}

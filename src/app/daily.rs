//! The daily game: today's and past ones, their medals, and a result to send to a friend.

use std::time::Duration;

use itertools::Itertools;
use tr::tr;

use super::runs::Wait;
use super::{Effect, State, WindowEffect};
use crate::game::{Day, Medal, Mode, Rules};
use crate::labels;
use crate::play::{Phase, Time, Timeline};
use crate::store::RuleValues;

/// What there is to say about one day's game before it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyInfo {
    pub date: String,
    /// A line can break only between two of them.
    pub rules: String,
    pub medal_scores: [u32; Medal::ALL.len()],
    /// Only for today's.
    pub until_next: Option<String>,
}

impl State {
    pub fn daily_info(&self, day: Day) -> DailyInfo {
        let rules = Rules::daily(day);
        let rules = labels::rules(labels::size(rules.size()), RuleValues::of(&rules));
        let minutes = self.local_time.until_midnight().as_secs().div_ceil(60);
        let (hours, minutes) = (minutes / 60, minutes % 60);
        // Translators: hours and minutes until the next daily game.
        let until_next = tr!("Next game in {hours} h {minutes} min", hours, minutes);
        DailyInfo {
            date: labels::day(day),
            rules: rules.iter().map(|rule| rule.replace(' ', "\u{a0}")).join(" · "),
            medal_scores: day.medal_scores(),
            until_next: (day == self.today()).then_some(until_next),
        }
    }

    /// The current player's.
    pub fn medal(&self, day: Day) -> Option<Medal> {
        day.medal(self.scores().daily().best(day)?.score)
    }

    /// Whether the current player has a score for the day, or has begun its game in time.
    pub fn has_played(&self, day: Day) -> bool {
        self.scores().daily().has(day) || self.scores().daily().best(day).is_some()
    }

    /// In words, unless there is none.
    pub fn streak(&self) -> Option<String> {
        let days = self.scores().daily().streak(self.local_time);
        // Translators: days in a row on which the daily game was played.
        (days > 0).then(|| tr!("{n} day in a row" | "{n} days in a row" % days))
    }

    /// Whether today's is done, and the streak on a line below.
    pub fn daily_status(&self) -> String {
        let today = match self.medal(self.today()) {
            _ if !self.scores().daily().has(self.today()) => tr!("Not played today"),
            // Translators: as in "Done today: Silver".
            Some(medal) => tr!("Done today: {medal}", medal = labels::medal(medal)),
            None => tr!("Done today"),
        };
        [today].into_iter().chain(self.streak()).join("\n")
    }

    /// A day that is still to come is not played.
    pub(super) fn play_day(&mut self, day: Day) {
        if day <= self.today() {
            self.choose(Mode::Daily.into());
            self.next_run.past_day = Some(day).filter(|&day| day < self.today());
            self.resume_or_start();
        }
    }

    /// At midnight, and each minute while the time until then is on screen.
    pub(super) fn daily_deadline(&self) -> Option<Time> {
        let seconds = self.local_time.until_midnight().as_secs();
        let is_shown = self.run.session.phase() == Phase::Ready;
        let wait = Duration::from_secs(if is_shown { (seconds - 1) % 60 + 1 } else { seconds });
        (self.run.session.rules().mode == Mode::Daily).then_some(self.now + wait)
    }

    pub(super) fn copy_result(&mut self) {
        let (Wait::ResultCard(_), Some(day)) = (&self.run.wait, self.run.day()) else { return };
        let score = self.run.session.position().score();
        let medal = day.medal(score).map(|medal| {
            format!("{} {}", ["🥉", "🥈", "🥇"][medal as usize], labels::medal(medal))
        });
        let streak = self.streak().filter(|_| day == self.today());
        let parts: Vec<_> =
            [Some(labels::points(score)), medal, streak].into_iter().flatten().collect();
        // Translators: the first of two lines that are pasted to a friend. The date is like 2027-01-31.
        let heading = tr!("Coil’s daily game of {date}", date = labels::format_day(day, "%F"));
        let text = format!("{heading}\n{}", parts.join(" · "));
        self.effects.push(Effect::Window(WindowEffect::Copy(text)));
        self.show_status(tr!("Copied"));
    }
}

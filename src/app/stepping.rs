//! What happens as time passes: steps and their sounds, autosaves and the result card.

use std::sync::Arc;
use std::time::Duration;

use super::requests::Topic;
use super::runs::Wait;
use super::{Effect, RunSummary, Screen, Sound, State};
use crate::game::{Item, Mode, Outcome, Twist};
use crate::play::{Phase, StepSummary, Time, Timeline};

/// Left to drawing and input between batches of steps, however fast those come.
const MIN_STEP_GAP: Duration = Duration::from_millis(8);
/// With a write's own time, this keeps what a power cut can lose under five seconds.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(3);
/// Only the autopilot makes more turns than this. Its huge records are saved less often.
const TURNS_PER_INTERVAL: usize = 200_000;

impl State {
    /// Does all that is due, and asks for a timeout at the next deadline.
    pub(super) fn advance(&mut self, clock: &dyn Fn() -> Time) {
        let was_rewinding = self.run.session.phase() == Phase::Rewinding;
        let steps = match &mut self.screen {
            Screen::Replay(replay) => replay.advance(clock),
            Screen::Escape(escape) => escape.advance(clock),
            Screen::Starting(_) | Screen::Playing => self.run.session.advance(clock),
        };
        self.now = clock();
        self.play_step_sound(steps);
        if steps.stepped && self.shown_session().is_some() {
            self.record_daily_start();
        }
        match self.screen {
            Screen::Playing if steps.ended => self.on_run_ended(),
            Screen::Playing if steps.stepped || was_rewinding => self.schedule_autosave(),
            _ => {}
        }
        self.update_review();
        if self.run.save_at.is_some_and(|due| due <= self.now) {
            self.save_run();
        }

        let earliest = self.now + if steps.stepped { MIN_STEP_GAP } else { Duration::ZERO };
        let step_at = self.timeline().wake_at().map(|due| due.max(earliest));
        let result_at = self.show_result_when_due();
        let deadlines = [step_at, self.run.save_at, result_at, self.messages.expire(self.now)];
        let waits = [self.loading_deadline(), self.thinking_deadline(), self.daily_deadline()];
        self.effects.push(Effect::SetTimeout(deadlines.into_iter().chain(waits).flatten().min()));
        self.effects.push(Effect::KeepAudioOpen(step_at.is_some() && !self.settings.muted));
    }

    fn schedule_autosave(&mut self) {
        let intervals = 1 + self.run.session.run().record.turns.len() / TURNS_PER_INTERVAL;
        self.run.save_at.get_or_insert(self.now + AUTOSAVE_INTERVAL * intervals as u32);
    }

    /// Returns the time at which the result card is due, if that is still to come.
    fn show_result_when_due(&mut self) -> Option<Time> {
        let Wait::ResultDelay(due, finished) = &self.run.wait else { return None };
        let is_pending = |topic| self.requests.is_pending(topic);
        if *due > self.now || is_pending(Topic::Scores(self.player)) || is_pending(Topic::Review) {
            return Some(*due).filter(|&due| due > self.now);
        }
        let finished = Arc::clone(finished);
        let standing = self.scoreboard().add(&finished);
        // The daily table holds every day's runs, but only that day's best is the one to beat.
        if finished.end.rules().mode != Mode::Daily {
            self.run.best = self.run.best.max(standing.previous_best);
        }
        let summary = RunSummary {
            offers_gentle_play: self.take_gentle_offer(),
            ..RunSummary::new(
                &finished,
                standing,
                self.run.best,
                self.run.reviewing.review(),
                &self.snake_names(),
            )
        };
        if summary.is_new_best && finished.end.outcome() == Some(Outcome::Crashed) {
            self.play_sound(Sound::NewBest);
        }
        self.run.wait = Wait::ResultCard(summary);
        None
    }

    fn play_step_sound(&mut self, steps: StepSummary) {
        let position = self.timeline().position();
        // Meals that come faster than frames would only buzz.
        let is_fast = self.timeline().wake_at().is_some_and(|at| at < self.now + 2 * MIN_STEP_GAP);
        self.play_sound(match (steps.twist, steps.meal) {
            _ if steps.ended && position.outcome() == Some(Outcome::Won) => Sound::Win,
            _ if steps.crashed => Sound::Crash,
            _ if is_fast => return,
            (Some(Twist::Moult), _) => Sound::Moult,
            (Some(Twist::Tunnels), _) => Sound::Tunnel,
            (_, Some(Item::Food)) => Sound::Eat(position.eaten()),
            (_, Some(Item::Bonus)) => Sound::Bonus,
            (_, Some(Item::Poison)) => Sound::Poison,
            (Some(Twist::Mice), _) => Sound::Squeak,
            (Some(Twist::Night), _) => Sound::Owl,
            _ => return,
        });
    }

    fn play_sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.effects.push(Effect::PlaySound(sound));
        }
    }
}

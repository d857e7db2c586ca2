//! The last chance of a crash, rewinding, and playing on from a replay.

use std::time::Duration;

use super::requests::Topic;
use super::runs::Wait;
use super::{Effect, Screen, State, WindowEffect};
use crate::game::{LastChance, Outcome, Review, Selection};
use crate::play::{EscapePlayer, Phase, Session, Timeline};
use crate::store::{Check, Job};

/// Time to see that a gentle snake is shut in, before it goes back.
const SHUT_IN_PAUSE: Duration = Duration::from_millis(600);

/// What is known of why the run on screen cannot go on.
#[derive(Debug, Default)]
pub(super) enum ReviewState {
    #[default]
    Idle,
    /// The search is running. `then_rewinds` if somebody is waiting to go back.
    Pending {
        then_rewinds: bool,
    },
    Done(Box<Review>),
}

impl ReviewState {
    pub fn review(&self) -> Option<&Review> {
        if let Self::Done(review) = self { Some(review) } else { None }
    }

    fn last_chance(&self) -> Option<&LastChance> {
        self.review()?.last_chance.as_ref()
    }
}

impl State {
    /// Looks for the last chance of a solo snake that has crashed, or is shut in and cannot crash.
    pub(super) fn update_review(&mut self) {
        let (session, position) = (&self.run.session, self.run.session.position());
        let has_crashed = session.phase() == Phase::Over
            && position.outcome() == Some(Outcome::Crashed)
            && !position.is_versus();
        if !(session.can_rewind() && (has_crashed || session.is_shut_in())) {
            self.requests.cancel(Topic::Review);
            self.run.reviewing = ReviewState::Idle;
        } else if matches!(self.run.reviewing, ReviewState::Idle) {
            let then_rewinds = !has_crashed || !self.run.has_result_card();
            self.run.reviewing = ReviewState::Pending { then_rewinds };
            self.run_job(Job::Check(Check::LastChance(Box::new(self.run.session.playback()))));
        }
    }

    pub(super) fn on_reviewed(&mut self, review: Box<Review>) {
        let waiting = std::mem::replace(&mut self.run.reviewing, ReviewState::Done(review));
        if self.run.session.is_shut_in() {
            self.rewind_gently();
        } else if matches!(waiting, ReviewState::Pending { then_rewinds: true }) {
            self.rewind();
        }
    }

    /// Goes back to the last chance after a crash, and otherwise a little way. The rest is practice.
    pub(super) fn rewind(&mut self) {
        if !self.run.session.can_rewind() {
            return;
        } else if let ReviewState::Pending { then_rewinds } = &mut self.run.reviewing {
            return *then_rewinds = true;
        }
        // What the player has scored unaided counts, as if they had restarted here.
        if self.run.session.has_unrecorded_score() {
            self.record_run();
        }
        let last_chance = self.run.reviewing.last_chance().map(LastChance::step);
        let session = &mut self.run.session;
        session.make_practice();
        session.rewind_to(last_chance.unwrap_or(session.step_before()), self.now, self.now);
        (self.run.wait, self.run.gentle_chance) = (Wait::Nothing, None);
        self.update_best();
        self.effects.push(Effect::Window(WindowEffect::FocusBoard));
        if self.is_run_covered() {
            self.run.session.finish_rewind(self.now);
            self.run.save_at = Some(self.now);
        }
    }

    /// The run still counts, and the way out is shown.
    fn rewind_gently(&mut self) {
        let (chance, session) = (self.run.reviewing.last_chance(), &mut self.run.session);
        session.rewind_to(chance.map_or(0, LastChance::step), self.now + SHUT_IN_PAUSE, self.now);
        session.set_guide(chance.into_iter().flat_map(|it| it.escape(0)).map(|(_, cell)| cell));
        self.run.gentle_chance = chance.cloned();
    }

    /// The last chance whose mistake and way out are shown: an escape's, or a gentle snake's.
    pub(super) fn shown_chance(&self) -> Option<&LastChance> {
        let is_there = |chance: &&LastChance| chance.step() == self.run().record.steps;
        let gentle = self.run.gentle_chance.as_ref().filter(is_there);
        self.escape().map(EscapePlayer::chance).or(gentle.filter(|_| self.shows_free_directions()))
    }

    /// Plays the way out from the last chance, or plays it again.
    pub(super) fn show_escape(&mut self) {
        if let Some(chance) = self.run.reviewing.last_chance().filter(|_| self.replay().is_none()) {
            self.screen = Screen::Escape(Box::new(EscapePlayer::new(chance.clone(), self.now)));
            self.effects.push(Effect::Window(WindowEffect::FocusBoard));
        }
    }

    /// Hands over the snake of the escape at its last chance, or that of a solo replay where it is.
    pub(super) fn play_from_here(&mut self) {
        match &self.screen {
            Screen::Escape(_) => self.rewind(),
            Screen::Replay(replay) if !replay.position().is_versus() => {
                let mut session = Session::practice(replay.playback());
                if session.position().outcome() == Some(Outcome::Won) {
                    session.rewind_to(session.step_before(), self.now, self.now);
                }
                self.set_next_selection(Selection::of(session.rules()));
                self.replace_run(session);
                self.run.save_at = Some(self.now);
            }
            Screen::Replay(_) | Screen::Playing | Screen::Starting(_) => return,
        }
        self.screen = Screen::Playing;
    }
}

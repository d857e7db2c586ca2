//! What the window shows, as plain data in the player's language.

mod description;
mod prompt;
mod status;
mod summary;

use std::sync::Arc;

use tr::tr;

pub use self::prompt::{LegendRow, Placement, Prompt, PromptDetail};
pub use self::summary::{RunSummary, SummaryFigure};
use super::State;
use super::runs::Wait;
use crate::game::{Assistance, Cell, Direction, LastChance, Lineup, Position};
use crate::labels;
use crate::play::{AutopilotSpeed, EscapePlayer, Phase, ReplaySpeed, Session, Timeline};
use crate::store::Settings;

#[derive(Clone, Debug)]
pub struct View {
    pub header: Header,
    /// The line under the header bar.
    pub status: String,
    /// For each snake, in versus only.
    pub rounds_won: Vec<u8>,
    pub board: BoardContent,
    /// The board in words, for screen readers.
    pub description: String,
    pub prompt: Option<Prompt>,
    pub result: Option<RunSummary>,
    /// How far a long load has come, from 0 to 1.
    pub loading: Option<f64>,
    /// Oldest first.
    pub messages: Vec<String>,
    pub bar: Option<Bar>,
    /// How many players have steering keys of their own.
    pub players: usize,
    /// Whether the screen must be kept from blanking and locking.
    pub inhibits_idle: bool,
    pub settings: Arc<Settings>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub title: String,
    /// `None` in versus, which goes by the rounds won.
    pub score: Option<u32>,
    pub best: Option<u32>,
    pub is_paused: bool,
    pub is_pause_enabled: bool,
}

#[derive(Clone, Debug)]
pub struct BoardContent {
    pub position: Arc<Position>,
    /// For each snake, the turn that waits for the next step.
    pub next_turns: [Option<Direction>; Lineup::MAX_SNAKES],
    pub ghost: Option<Arc<Position>>,
    /// The cells that the autopilot plans to enter, or those of a way out.
    pub route: Arc<[Cell]>,
    /// The move from here that lost the run.
    pub mistake: Option<Direction>,
    pub shows_free_directions: bool,
    /// How often a gentle snake has been stopped where it is.
    pub nudges: u32,
}

/// The controls under the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bar {
    Autopilot {
        is_steering: bool,
        speed: AutopilotSpeed,
        steps_per_second: u32,
    },
    Replay {
        step: u32,
        steps: u32,
        speed: ReplaySpeed,
        is_paused: bool,
        is_solo: bool,
        is_narrow: bool,
    },
    Escape,
}

impl State {
    /// The window as of the last event.
    pub fn view(&self) -> View {
        let (position, is_replay) = (self.timeline().position(), self.replay().is_some());
        let snakes = if position.is_versus() { position.snakes().len() } else { 0 };
        View {
            header: self.header(),
            status: self.status_text(),
            rounds_won: (0..snakes).map(|snake| position.tally().wins(snake)).collect(),
            board: self.board_content(),
            description: self.description(),
            prompt: self.prompt().filter(|_| !self.is_run_covered()),
            result: match &self.run.wait {
                Wait::ResultCard(summary) if !self.is_run_covered() => Some(RunSummary {
                    offers_todays_game: self.is_daily_outdated(),
                    ..summary.clone()
                }),
                _ => None,
            },
            loading: self.loading_progress(),
            messages: self.messages.texts(),
            bar: self.bar(),
            players: if is_replay { 1 } else { self.run.session.rules().lineup.players() },
            inhibits_idle: self.inhibits_idle(),
            settings: Arc::clone(&self.settings),
        }
    }

    fn header(&self) -> Header {
        let (position, session, replay) =
            (self.timeline().position(), &self.run.session, self.replay());
        let is_solo = !position.is_versus();
        let has_title = is_solo || position.rules().level().is_some();
        let counted_score = if session.run().counts() { session.position().score() } else { 0 };
        let best = self.run.best.unwrap_or(0).max(counted_score);
        Header {
            title: if has_title { labels::title(position.rules()) } else { tr!("Versus") },
            score: is_solo.then(|| position.score()),
            best: (is_solo && replay.is_none()).then_some(best),
            is_paused: replay.map_or(session.is_paused(), |replay| !replay.is_playing()),
            is_pause_enabled: self.loading_progress().is_none()
                && (replay.is_some() || !matches!(session.phase(), Phase::Ready | Phase::Over)),
        }
    }

    fn board_content(&self) -> BoardContent {
        let (session, escape) = (self.shown_session(), self.escape());
        let route = |session: &Session| match session.assistance() {
            Assistance::Hinting => session.route(),
            Assistance::Steering if self.settings.show_route => session.route(),
            _ => session.guide().collect(),
        };
        let position = self.timeline().position();
        let is_at = |chance: &&LastChance| chance.step() == position.steps();
        BoardContent {
            position: Arc::clone(position),
            next_turns: session.map(|session| session.next_turns()).unwrap_or_default(),
            ghost: session.and_then(|session| session.ghost().cloned()),
            route: session.map(route).or(escape.map(EscapePlayer::route)).unwrap_or_default(),
            mistake: self.shown_chance().filter(is_at).and_then(|chance| chance.mistake),
            shows_free_directions: self.shows_free_directions(),
            nudges: session.map_or(0, Session::nudges),
        }
    }

    pub(super) fn shows_free_directions(&self) -> bool {
        let waits = |it: &Session| matches!(it.phase(), Phase::Blocked | Phase::Rewound);
        self.shown_session().is_some_and(|session| session.rules().gentle && waits(session))
    }

    fn bar(&self) -> Option<Bar> {
        if let Some(replay) = self.replay() {
            return Some(Bar::Replay {
                step: replay.position().steps(),
                steps: replay.playback().record().steps,
                speed: replay.speed(),
                is_paused: !replay.is_playing(),
                is_narrow: self.is_narrow,
                is_solo: !replay.position().is_versus(),
            });
        } else if self.escape().is_some() {
            return Some(Bar::Escape);
        }
        self.run.shows_autopilot_bar.then(|| {
            let step_time = self.autopilot_speed.step_time(self.run.session.position());
            Bar::Autopilot {
                is_steering: self.run.is_autopilot_steering(),
                speed: self.autopilot_speed,
                steps_per_second: step_time.as_secs_f64().recip().round() as u32,
            }
        })
    }

    /// Empty while the board moves by itself, which is faster than it could be read out.
    fn description(&self) -> String {
        let session = &self.run.session;
        if let Some(chance) = self.shown_chance() {
            return description::of_last_chance(chance);
        }
        let is_still = match (self.replay(), session.phase()) {
            (Some(replay), _) => !replay.is_playing(),
            (None, Phase::Running) => session.is_stepwise(),
            (None, phase) => phase != Phase::Rewinding,
        };
        let position = self.timeline().position();
        match self.shows_free_directions() {
            _ if !is_still => String::new(),
            true => description::with_free_directions(position),
            false => description::of(position),
        }
    }
}

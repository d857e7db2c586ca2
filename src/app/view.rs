//! What the window shows, as plain data in the player's language.

mod description;
mod prompt;
mod status;
mod summary;

use std::sync::Arc;

use itertools::Itertools;
use tr::tr;

pub use self::prompt::{LegendRow, NameTag, Placement, Prompt, PromptDetail};
pub use self::summary::{RunSummary, SummaryFigure};
use super::runs::Wait;
use super::{Menu, State};
use crate::game::{Assistance, Cell, Direction, LastChance, Lineup, Position, Status};
use crate::labels;
use crate::play::{AutopilotSpeed, EscapePlayer, Phase, ReplaySpeed, Session, Timeline};
use crate::store::{PlayerId, Players, Settings};
use crate::theme::Appearance;

#[derive(Clone, Debug)]
pub struct View {
    pub header: Header,
    /// The line under the header bar.
    pub status: String,
    /// For each snake, in versus only.
    pub tallies: Vec<RoundsWon>,
    pub board: BoardContent,
    /// The board in words, for screen readers.
    pub description: String,
    pub prompt: Option<Prompt>,
    /// For each snake, while a match stands still.
    pub name_tags: Vec<NameTag>,
    pub menu: Option<Menu>,
    pub result: Option<RunSummary>,
    /// How far a long load has come, from 0 to 1.
    pub loading: Option<f64>,
    /// Oldest first.
    pub messages: Vec<String>,
    pub bar: Option<Bar>,
    /// How many players have steering keys of their own.
    pub key_sets: usize,
    /// Whether the screen must be kept from blanking and locking.
    pub inhibits_idle: bool,
    pub settings: Arc<Settings>,
    pub appearance: Appearance,
    pub players: Arc<Players>,
    pub player: PlayerId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundsWon {
    pub wins: u8,
    /// With the snake's name, for screen readers.
    pub description: String,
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
        let (is_replay, is_covered) = (self.replay().is_some(), self.is_run_covered());
        View {
            header: self.header(),
            status: self.status_text(),
            tallies: self.tallies(),
            board: self.board_content(),
            description: self.description(),
            prompt: self.prompt().filter(|_| !is_covered && self.run.menu.is_none()),
            name_tags: if is_covered { Vec::new() } else { self.name_tags() },
            menu: self.run.menu,
            result: match &self.run.wait {
                Wait::ResultCard(summary) if !is_covered => Some(RunSummary {
                    offers_todays_game: self.is_daily_outdated(),
                    ..summary.clone()
                }),
                _ => None,
            },
            loading: self.loading_progress(),
            messages: self.messages.texts(),
            bar: self.bar(),
            key_sets: if is_replay { 1 } else { self.run.session.rules().lineup.players() },
            inhibits_idle: self.inhibits_idle(),
            settings: Arc::clone(&self.settings),
            appearance: self.appearance(),
            players: Arc::clone(&self.players),
            player: self.player,
        }
    }

    fn tallies(&self) -> Vec<RoundsWon> {
        let position = self.timeline().position();
        if !position.is_versus() {
            return Vec::new();
        }
        let names = self.shown_session().map(|_| self.snake_names());
        let tally = |snake| {
            let numbered = || labels::snake(position.rules().lineup, snake);
            let name = names.as_ref().map_or_else(numbered, |names| names[snake].clone());
            let wins = position.tally().wins(snake);
            // Translators: the rounds of a match that a snake has won.
            let description = tr!("{name}: {n} round" | "{name}: {n} rounds" % wins, name);
            RoundsWon { wins, description }
        };
        (0..position.snakes().len()).map(tally).collect()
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
            mistake: session
                .and_then(Session::refused)
                .or_else(|| self.shown_chance().filter(is_at)?.mistake),
            shows_free_directions: self.shows_free_directions(),
            nudges: session.map_or(0, Session::nudges),
        }
    }

    pub(super) fn shows_free_directions(&self) -> bool {
        let waits = |it: &Session| matches!(it.phase(), Phase::Blocked | Phase::Rewound);
        self.shown_session()
            .is_some_and(|it| it.rules().gentle && waits(it) || it.refused().is_some())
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
        let board = match self.shows_free_directions() {
            _ if !is_still => return String::new(),
            true => description::with_free_directions(position),
            false => description::of(position),
        };
        // Not at every step of a round, in which they cannot change.
        let is_due = position.round_steps() == 0
            || position.status() != Status::Playing
            || session.is_paused();
        let tallies = self.tallies().into_iter().filter(|_| is_due);
        [board]
            .into_iter()
            .chain(tallies.map(|it| description::sentence(&it.description)))
            .join(" ")
    }
}

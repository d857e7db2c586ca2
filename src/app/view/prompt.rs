//! The box over a board that is waiting: how to start, the countdown, who is who.

use tr::tr;

use super::summary::crashes;
use crate::app::State;
use crate::game::{Cell, Lineup, Position};
use crate::labels;
use crate::play::{Phase, Timeline};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub title: String,
    pub detail: PromptDetail,
    /// In versus, a row for each snake.
    pub legend: Vec<LegendRow>,
    pub is_countdown: bool,
    pub placement: Placement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PromptDetail {
    Text(String),
    /// The keys that steer. Only the toolkit knows what is printed on them.
    SteeringKeys,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendRow {
    pub name: String,
    pub has_keys: bool,
}

/// A third of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Top,
    Middle,
    Bottom,
}

impl State {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        let position = self.run.session.position();
        let plain = |title, detail| Prompt {
            title,
            detail: PromptDetail::Text(detail),
            legend: Vec::new(),
            is_countdown: false,
            placement: placement(position, self.is_narrow),
        };
        let with_legend =
            |title, detail| Prompt { legend: legend(position), ..plain(title, detail) };
        let start = || tr!("Press a direction key to start");
        Some(match self.run.session.phase() {
            Phase::Running | Phase::Over | Phase::Blocked | Phase::Rewinding => return None,
            // The arrows say it, and a box could hide the way out.
            Phase::Rewound if position.rules().gentle => return None,
            Phase::Rewound => plain(tr!("Press a direction key to go on"), String::new()),
            Phase::Ready if position.is_versus() => {
                with_legend(start(), tr!("Three rounds win the match"))
            }
            Phase::Ready => {
                Prompt { detail: PromptDetail::SteeringKeys, ..plain(start(), String::new()) }
            }
            Phase::Paused if self.run.is_autopilot_steering() => {
                plain(tr!("Paused"), tr!("Space resumes, and a direction key takes over"))
            }
            Phase::Paused => {
                with_legend(tr!("Paused"), tr!("Press a direction key or Space to resume"))
            }
            Phase::Countdown(count) => {
                Prompt { is_countdown: true, ..plain(count.to_string(), String::new()) }
            }
            Phase::BetweenRounds => plain(round_result(position), crashes(position).join("\n")),
        })
    }
}

/// Where the prompt covers neither the head nor the nearest food.
fn placement(position: &Position, is_narrow: bool) -> Placement {
    use Placement::{Bottom, Middle, Top};
    // Versus snakes start at the sides, which leaves the middle of a wide board free.
    if position.is_versus() && !is_narrow {
        return Middle;
    }
    let (head, height) = (position.snake(0).head(), position.board().size().height());
    let third_of =
        |cell: Cell| [Top, Middle, Bottom][3 * usize::from(cell.y) / usize::from(height)];
    let taken = [Some(head), position.nearest_food(head)].map(|cell| cell.map(third_of));
    [Bottom, Top].into_iter().find(|&third| !taken.contains(&Some(third))).unwrap_or(Middle)
}

fn legend(position: &Position) -> Vec<LegendRow> {
    let lineup = position.rules().lineup;
    let row = |snake| LegendRow { name: name(lineup, snake), has_keys: snake < lineup.players() };
    (0..position.snakes().len()).filter(|_| position.is_versus()).map(row).collect()
}

fn name(lineup: Lineup, snake: usize) -> String {
    match snake.checked_sub(lineup.players()) {
        None => labels::snake(lineup, snake),
        // Translators: a computer player, such as "Rival 2 (Hard)".
        Some(rival) => tr!(
            "Rival {number} ({strength})",
            number = rival + 1,
            strength = labels::strength(lineup.strength())
        ),
    }
}

fn round_result(position: &Position) -> String {
    let players = position.rules().lineup.players();
    match position.tally().last_winner() {
        Some(snake) if snake < players => {
            tr!("Player {number} takes the round", number = snake + 1)
        }
        Some(snake) => tr!("Rival {number} takes the round", number = snake - players + 1),
        None => tr!("The round is drawn"),
    }
}

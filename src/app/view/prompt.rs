//! The box over a board that is waiting: how to start, the countdown, who is who.

use tr::tr;

use super::summary::crashes;
use crate::app::{DailyInfo, Device, State};
use crate::game::{Cell, Direction, Position};
use crate::play::{Phase, Timeline};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub title: String,
    pub detail: PromptDetail,
    /// Before a match, a row for each person.
    pub legend: Vec<LegendRow>,
    pub daily: Option<DailyInfo>,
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
    pub device: Device,
    pub has_joined: bool,
}

/// A name over a snake's head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameTag {
    pub name: String,
    pub head: Cell,
    /// The turn that it will make first.
    pub turn: Option<Direction>,
}

/// A third of the board, or the room under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Top,
    Middle,
    Bottom,
    Below,
}

impl State {
    pub(super) fn prompt(&self) -> Option<Prompt> {
        let (session, position) = (&self.run.session, self.run.session.position());
        let plain = |title, detail| Prompt {
            title,
            detail: PromptDetail::Text(detail),
            legend: Vec::new(),
            daily: None,
            is_countdown: false,
            placement: placement(position),
        };
        let start = || match self.can_swipe {
            true => tr!("Swipe, or press a direction key, to start"),
            false => tr!("Press a direction key to start"),
        };
        Some(match session.phase() {
            Phase::Running | Phase::Over | Phase::Blocked | Phase::Rewinding => return None,
            // The arrows say it, and a box could hide the way out.
            Phase::Rewound if position.rules().gentle => return None,
            Phase::Rewound => plain(tr!("Press a direction key to go on"), String::new()),
            Phase::Ready if position.is_versus() => {
                let legend = self.legend();
                let join = || tr!("Everyone, press one of your keys or your pad to join");
                let title = if legend.len() == 1 { start() } else { join() };
                Prompt {
                    legend,
                    placement: Placement::Below,
                    ..plain(title, tr!("Three rounds win the match"))
                }
            }
            Phase::Ready => Prompt {
                detail: session
                    .refused()
                    .map_or(PromptDetail::SteeringKeys, |key| refusal(position, key)),
                daily: self.run.day().map(|day| self.daily_info(day)),
                ..plain(start(), String::new())
            },
            Phase::Paused if self.run.is_autopilot_steering() => {
                plain(tr!("Paused"), tr!("Space resumes, and a direction key takes over"))
            }
            Phase::Paused if self.can_swipe => {
                plain(tr!("Paused"), tr!("Swipe, or press a direction key or Space, to resume"))
            }
            Phase::Paused => plain(tr!("Paused"), tr!("Press a direction key or Space to resume")),
            Phase::Countdown(count) => {
                Prompt { is_countdown: true, ..plain(count.to_string(), String::new()) }
            }
            Phase::BetweenRounds => {
                let names = self.snake_names();
                let title = match position.tally().last_winner() {
                    Some(snake) => tr!("{name} takes the round", name = names[snake]),
                    None => tr!("The round is drawn"),
                };
                plain(title, crashes(position, &names).join("\n"))
            }
        })
    }

    fn legend(&self) -> Vec<LegendRow> {
        let (session, people) = (&self.run.session, self.run.session.rules().lineup.players());
        let row = |(seat, name)| LegendRow {
            name,
            device: self.seats.device(seat),
            has_joined: session.has_joined(seat),
        };
        (0..people).zip(self.snake_names()).map(row).collect()
    }

    pub(super) fn name_tags(&self) -> Vec<NameTag> {
        let (session, position) = (&self.run.session, self.run.session.position());
        let is_still =
            matches!(session.phase(), Phase::Ready | Phase::Countdown(_) | Phase::Paused);
        if !(is_still && position.is_versus()) {
            return Vec::new();
        }
        let snakes = itertools::izip!(position.snakes(), self.snake_names(), session.next_turns());
        let alive = snakes.filter(|(snake, ..)| snake.is_alive());
        alive.map(|(snake, name, turn)| NameTag { name, head: snake.head(), turn }).collect()
    }
}

/// Why a key has not started the run.
fn refusal(position: &Position, key: Direction) -> PromptDetail {
    let snake = position.snake(0);
    PromptDetail::Text(if key == snake.heading().opposite() {
        tr!("The snake cannot turn back. Try another direction.")
    } else if position.board().neighbour(snake.head(), key).is_none() {
        tr!("That way is the edge. Try another direction.")
    } else {
        tr!("That way is blocked. Try another direction.")
    })
}

/// Where the prompt covers neither the head nor the nearest food. In versus, it keeps off the heads
/// in the middle columns.
fn placement(position: &Position) -> Placement {
    use Placement::{Bottom, Middle, Top};
    let (head, size) = (position.snake(0).head(), position.board().size());
    let third = |at: u8, side: u8| 3 * usize::from(at) / usize::from(side);
    let (kept_clear, choices): (Vec<_>, _) = if position.is_versus() {
        let heads = position.snakes().iter().map(|snake| snake.head());
        (heads.filter(|head| third(head.x, size.width()) == 1).collect(), [Middle, Bottom, Top])
    } else {
        ([head].into_iter().chain(position.nearest_food(head)).collect(), [Bottom, Top, Middle])
    };
    let is_clear = |place: &Placement| {
        kept_clear.iter().all(|cell| [Top, Middle, Bottom][third(cell.y, size.height())] != *place)
    };
    choices.into_iter().find(is_clear).unwrap_or(Middle)
}

//! What the hint over the board says in each phase of a run.

use adw::subclass::prelude::*;
use gtk::prelude::*;
use tr::tr;

use super::{Stage, Window};
use crate::game::{Cell, Lineup, Position};
use crate::labels;
use crate::play::{Assistance, Phase, Timeline};
use crate::ui::input::Control;
use crate::ui::prompt::{Message, Seat};

impl Window {
    pub(super) fn prompt_for(&self, stage: &Stage) -> Option<Message> {
        let (session, position) = (&stage.session, stage.session.position());
        let place = self.clearest_place(position);
        let plain =
            |title, detail| Message { title, detail, seats: Vec::new(), is_count: false, place };
        let with_seats =
            |title, detail| Message { seats: self.seats(position), ..plain(title, detail) };
        Some(match session.phase() {
            _ if stage.replay.is_some() => return None,
            Phase::Running | Phase::Over => return None,
            Phase::Ready if position.is_versus() => {
                with_seats(tr!("Press a direction key to start"), tr!("Three rounds win the match"))
            }
            Phase::Ready => plain(tr!("Press a direction key to start"), self.steering_keys()),
            Phase::Paused if session.assistance() == Assistance::Steering => {
                plain(tr!("Paused"), tr!("Space resumes, and a direction key takes over"))
            }
            Phase::Paused => {
                with_seats(tr!("Paused"), tr!("Press a direction key or Space to resume"))
            }
            Phase::Countdown(count) => {
                Message { is_count: true, ..plain(count.to_string(), String::new()) }
            }
            Phase::BetweenRounds => plain(round_result(position), String::new()),
        })
    }

    fn clearest_place(&self, position: &Position) -> gtk::Align {
        use gtk::Align::{Center, End, Start};
        // Versus snakes start at the sides, which leaves the middle of a wide board free.
        if position.is_versus() && !self.is_narrow() {
            return Center;
        }
        let (head, height) = (position.snake(0).head(), position.board().size().height());
        let third_of =
            |cell: Cell| [Start, Center, End][3 * usize::from(cell.y) / usize::from(height)];
        let taken = [Some(head), position.nearest_food(head)].map(|cell| cell.map(third_of));
        [End, Start].into_iter().find(|&third| !taken.contains(&Some(third))).unwrap_or(Center)
    }

    fn steering_keys(&self) -> String {
        let [first, second] = [0, 1].map(|player| self.key_labels(player).join(" "));
        // Translators: two sets of four keys, such as the arrows and W A S D.
        tr!("Steer with {first} or {second}", first, second)
    }

    fn key_labels(&self, player: usize) -> Vec<String> {
        let (keymap, display) = (self.imp().keymap.borrow(), WidgetExt::display(self));
        Control::steering(player).map(|control| keymap.label(control, &display)).into()
    }

    fn seats(&self, position: &Position) -> Vec<Seat> {
        let lineup = position.rules().lineup;
        let seat = |snake| Seat {
            name: seat_name(lineup, snake),
            keys: if snake < lineup.players() { self.key_labels(snake) } else { Vec::new() },
        };
        (0..position.snakes().len()).filter(|_| position.is_versus()).map(seat).collect()
    }
}

fn seat_name(lineup: Lineup, snake: usize) -> String {
    match snake.checked_sub(lineup.players()) {
        None => tr!("Player {number}", number = snake + 1),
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

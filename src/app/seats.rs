//! Who steers which snake of a match, and with what.

use super::State;
use crate::control::Control;
use crate::game::Lineup;
use crate::store::PlayerId;

/// What somebody steers with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// One of the sets of four keys.
    Keys(usize),
    Pad(usize),
}

/// The place of one person in a match.
#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    keys: Option<usize>,
    pad: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Seats([Seat; Control::PLAYERS]);

impl Seats {
    /// The device's seat, of the first `count`. A new device takes an empty one, keys their own if
    /// they can. Once there is none, keys and a pad can share one.
    pub fn claim(&mut self, device: Device, count: usize) -> Option<usize> {
        let (own, number) = match device {
            Device::Keys(set) => (set, set),
            Device::Pad(pad) => (0, pad),
        };
        let holder = |seat: Seat| if let Device::Keys(_) = device { seat.keys } else { seat.pad };
        let rank = |&index: &usize| match self.0[index] {
            seat if holder(seat) == Some(number) => 0,
            Seat { keys: None, pad: None } => 1,
            _ => 2,
        };
        let can_take = |&index: &usize| holder(self.0[index]).is_none_or(|it| it == number);
        let index = (0..count).filter(can_take).min_by_key(|index| (rank(index), *index != own))?;
        match device {
            Device::Keys(_) => self.0[index].keys = Some(number),
            Device::Pad(_) => self.0[index].pad = Some(number),
        }
        Some(index)
    }

    /// What has taken a seat, or else keys that would.
    pub fn device(&self, index: usize) -> Device {
        let holder = |set: usize| self.0.iter().position(|seat| seat.keys == Some(set));
        // Keys that have gone to another seat are replaced by that seat's own.
        let sets = std::iter::successors(Some(index), |&set| holder(set)).take(Control::PLAYERS);
        let Seat { keys, pad } = self.0[index];
        pad.map_or(Device::Keys(keys.or(sets.last()).unwrap_or(index)), Device::Pad)
    }
}

impl State {
    /// Unless they were chosen: the current player, and then the others from the oldest.
    pub fn seated_players(&self) -> [Option<PlayerId>; Control::PLAYERS] {
        let others = self.players.keys().copied().filter(|&other| other != self.player);
        let mut in_order = [self.player].into_iter().chain(others);
        let chosen = self.players.profile(self.player).seats;
        std::array::from_fn(|seat| match &chosen {
            Some(seats) => {
                seats.get(&(seat + 1)).copied().filter(|it| self.players.contains_key(it))
            }
            None => in_order.next(),
        })
    }

    /// Who steers each snake that a person steers. A seat with nobody has a guest.
    pub(super) fn steering_players(&self, lineup: Lineup) -> Vec<Option<PlayerId>> {
        match lineup.players() {
            1 => vec![Some(self.player)],
            count => self.seated_players()[..count].to_vec(),
        }
    }

    /// A player who has another seat changes places.
    pub(super) fn seat_player(&mut self, seat: usize, player: Option<PlayerId>) {
        let mut seated = self.seated_players();
        if let Some(old) = seated.iter().position(|&other| other.is_some() && other == player) {
            seated.swap(old, seat);
        }
        seated[seat] = player;
        let seats = (1..).zip(seated).filter_map(|(seat, player)| Some((seat, player?))).collect();
        self.change_profile(|profile| profile.seats = Some(seats));
    }
}

#[cfg(test)]
mod tests {
    use super::Device::{Keys, Pad};
    use super::*;

    #[test]
    fn each_new_device_gets_a_snake_of_its_own_while_there_is_one() {
        let mut seats = Seats::default();
        assert_eq!([Pad(0), Keys(0)].map(|it| seats.claim(it, 3)), [Some(0), Some(1)]);
        assert_eq!([0, 1, 2].map(|seat| seats.device(seat)), [Pad(0), Keys(0), Keys(2)]);
        let later = [Pad(1), Pad(0), Keys(0), Keys(2), Pad(2), Pad(3)];
        assert_eq!(
            later.map(|it| seats.claim(it, 3)),
            [Some(2), Some(0), Some(1), Some(2), Some(1), None]
        );
    }

    #[test]
    fn keys_take_their_own_seats_in_any_order() {
        let mut seats = Seats::default();
        assert_eq!([3, 1, 0, 2].map(|set| seats.claim(Keys(set), 4)), [3, 1, 0, 2].map(Some));
    }
}

//! The bonus twist: a fruit that comes now and then, and soon goes.

use super::Game;
use crate::game::{Item, Stream};

const SHORTEST_WAIT: u32 = 40;
const WAIT_SPREAD: usize = 60;
/// A bonus lasts long enough to cross the board, and never less than this.
const SHORTEST_LIFETIME: u32 = 20;

impl Game {
    pub(super) fn age_bonus(&mut self) {
        if let Some(bonus) = &mut self.position.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                let cell = bonus.cell;
                self.position.remove_item(Item::Bonus, cell);
            }
            return;
        }
        self.bonus_wait = match self.bonus_wait {
            None => Some(SHORTEST_WAIT + self.rng(Stream::Bonus).below(WAIT_SPREAD) as u32),
            Some(0) => {
                self.offer_bonus();
                None
            }
            Some(wait) => Some(wait - 1),
        };
    }

    fn offer_bonus(&mut self) {
        let size = self.position.board().size();
        let lifetime = (u32::from(size.width()) + u32::from(size.height())).max(SHORTEST_LIFETIME);
        if let Some(cell) = self.rng(Stream::Bonus).find(self.position.free(), |_| true) {
            self.position.put_bonus(cell, lifetime);
        }
    }
}

//! The poison twist: one look-alike for every two foods.

use super::{Game, fair_place};
use crate::game::{Item, Stream};

impl Game {
    /// Each meal moves the oldest poison, so that none blocks a passage for good.
    pub(super) fn retire_poison(&mut self) {
        if let (1.., Some(&oldest)) = (self.foods_just_eaten(), self.position.poisons().first()) {
            self.position.remove_item(Item::Poison, oldest);
        }
    }

    pub(super) fn restock_poison(&mut self) {
        let missing = self.position.rules().foods.get().div_ceil(2) - self.position.poisons().len();
        if missing == 0 {
            return;
        }
        let mut rng = self.rng(Stream::Poison);
        for _ in 0..missing {
            let Some(cell) = fair_place::find(&self.position, &mut rng, |_| true) else { break };
            self.position.put_poison(cell);
        }
    }
}

//! Food goes uniformly on the free floor.

use super::Game;
use crate::game::{Cell, Item, SeededRng, Stream};

impl Game {
    #[inline]
    pub(super) fn restock_food(&mut self) {
        while self.position.foods().len() < self.position.rules().foods.get() {
            if self.position.free().is_empty() {
                self.make_room();
            }
            let Some(cell) = self.draw_food() else { break };
            self.position.put_food(cell);
            self.foods_placed += 1;
        }
    }

    /// The first draw ignores bodies, so two players with one seed mostly get the
    /// same food. The second, among free cells only, keeps the whole exactly uniform.
    fn draw_food(&self) -> Option<Cell> {
        let (floor, free) = (self.position.board().floor_cells(), self.position.free());
        if free.is_empty() {
            return None;
        }
        let mut rng = SeededRng::new(self.seed, Stream::Food, self.foods_placed);
        let first = floor[rng.below(floor.len())];
        if free.contains(first) { Some(first) } else { rng.find(free, |_| true) }
    }

    /// Poison and bonus give up their cells to food, or the board could never be filled.
    fn make_room(&mut self) {
        if let Some(&oldest) = self.position.poisons().first() {
            self.position.remove_item(Item::Poison, oldest);
        } else if let Some(bonus) = self.position.bonus() {
            self.position.remove_item(Item::Bonus, bonus.cell);
        }
    }
}

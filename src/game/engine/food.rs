//! Placing food, uniformly on the free fertile floor, and the bonus twist's fruit.

use super::{Game, has_room_ahead};
use crate::game::{Cell, Direction, Item, SeededRng, Stream, Tunnel, Twist};

const MIN_BONUS_WAIT: u32 = 40;
const BONUS_WAIT_SPREAD: usize = 60;
const TUNNEL_DRAWS: usize = 32;

impl Game {
    #[inline]
    pub(super) fn restock_food(&mut self) {
        while self.position.foods().len() < self.position.rules().foods_on_board() {
            if self.position.free_fertile().is_empty() {
                self.make_room();
            }
            let cell = self.roomy_tunnel_end().or_else(|| self.random_food_cell());
            let Some(cell) = cell else { break };
            self.position.put_item(Item::Food, cell);
            self.foods_placed += 1;
        }
    }

    /// With tunnels: away from other food, and with room to come out in any direction.
    fn roomy_tunnel_end(&self) -> Option<Cell> {
        let (position, board) = (&self.position, self.position.board());
        if !position.rules().twists.contains(Twist::Tunnels) {
            return None;
        }
        let is_apart = |cell| {
            position
                .foods()
                .iter()
                .all(|&it| board.distance(cell, it) as usize > Tunnel::ROOM_AHEAD)
        };
        // Bodies will have moved on by the time that a head comes out.
        let mut open = board.floor().clone();
        position.hazards().for_each(|cell| open.remove(cell));
        let has_room = |cell, way| has_room_ahead(board, &open, cell, way, Tunnel::ROOM_AHEAD);
        let suits = |&cell: &Cell| {
            is_apart(cell) && Direction::ALL.into_iter().all(|way| has_room(cell, way))
        };
        let mut rng = SeededRng::new(self.seed, Stream::Food, self.foods_placed);
        // A search alone would favour the first suitable cell after each unsuitable stretch.
        let (floor, free) = (&board.fertile_cells, position.free_fertile());
        let mut draws =
            (0..TUNNEL_DRAWS).filter_map(|_| floor.get(rng.below(floor.len())).copied());
        draws.find(|cell| free.contains(*cell) && suits(cell)).or_else(|| rng.find(&free, suits))
    }

    /// The first draw ignores bodies, so two players with one seed mostly get the
    /// same food. The second, among free cells only, keeps the whole exactly uniform.
    fn random_food_cell(&self) -> Option<Cell> {
        let (floor, free) = (&self.position.board().fertile_cells, self.position.free_fertile());
        if free.is_empty() {
            return None;
        }
        let mut rng = SeededRng::new(self.seed, Stream::Food, self.foods_placed);
        let first = floor[rng.below(floor.len())];
        if free.contains(first) { Some(first) } else { rng.find(&free, |_| true) }
    }

    /// Poison and bonus give up their cells to food, or the board could never be filled.
    fn make_room(&mut self) {
        if let Some(&oldest) = self.position.poisons().first() {
            self.position.remove_item(Item::Poison, oldest);
        } else if let Some(bonus) = self.position.bonus() {
            self.position.remove_item(Item::Bonus, bonus.cell);
        }
    }

    pub(super) fn age_bonus(&mut self) {
        if let Some(bonus) = &mut self.position.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                let cell = bonus.cell;
                self.position.remove_item(Item::Bonus, cell);
            }
        }
    }

    pub(super) fn update_bonus(&mut self) {
        if self.position.bonus.is_some() {
            return self.age_bonus();
        }
        self.bonus_wait = match self.bonus_wait {
            None => Some(MIN_BONUS_WAIT + self.rng(Stream::Bonus).below(BONUS_WAIT_SPREAD) as u32),
            Some(0) => {
                let free = self.position.free_fertile();
                if let Some(cell) = self.rng(Stream::Bonus).find(&free, |_| true) {
                    self.position.put_item(Item::Bonus, cell);
                }
                None
            }
            Some(wait) => Some(wait - 1),
        };
    }
}

//! The night twist: what is lit, and which walls have been seen. It changes no move.

use itertools::iproduct;

use super::Position;
use crate::game::{Cell, CellSet, Destination, Direction, Edges, Grid, Status, Tunnel, Twist};

/// How far each light reaches, in cells.
const HEAD_RADIUS: i16 = 5;
const FOOD_RADIUS: i16 = 2;

/// How well a cell can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Dark,
    /// It is dark, but holds a wall, a portal or rubble that has been lit before.
    Remembered,
    /// These two are the rim of a light.
    Faint,
    Dim,
    Full,
}

impl Position {
    /// `None` if everything can be seen, as it also can once a round is over.
    pub fn light(&self) -> Option<Grid<Light>> {
        let seen = self.seen_obstacles.as_ref().filter(|_| self.status == Status::Playing)?;
        let mut grid = Grid::filled(self.board.size(), Light::Dark);
        seen.iter().for_each(|cell| grid[cell] = Light::Remembered);
        self.lit_cells().for_each(|(cell, light)| grid[cell] = grid[cell].max(light));
        Some(grid)
    }

    #[cold]
    pub(in crate::game) fn remember_lit_obstacles(&mut self) {
        let mut seen =
            self.seen_obstacles.take().unwrap_or_else(|| CellSet::empty(self.board.size()));
        if !self.board.is_open() || !self.rubble.is_empty() {
            let lit = self.lit_cells().map(|(cell, _)| cell);
            seen.extend(lit.filter(|&cell| self.contents[cell].is_obstacle()));
        }
        self.seen_obstacles = Some(seen);
    }

    /// A cell can come more than once.
    fn lit_cells(&self) -> impl Iterator<Item = (Cell, Light)> {
        let living = self.snakes.iter().filter(|snake| snake.is_alive());
        // A tail that a meal will turn into a head must see where it is going.
        let flips = self.rules.twists.contains(Twist::Flip);
        let ends =
            living.flat_map(move |it| [it.head()].into_iter().chain(flips.then(|| it.tail())));
        let heads = ends.flat_map(|head| self.through_portals(head).chain([(head, HEAD_RADIUS)]));
        let meals = self.foods.iter().copied().chain(self.bonus.map(|bonus| bonus.cell));
        // Whether a tunnel has room at its far end must show too.
        let radius = if self.tunnels.is_empty() { FOOD_RADIUS } else { Tunnel::ROOM_AHEAD as i16 };
        let lights = heads.chain(meals.map(move |meal| (meal, radius)));
        lights.flat_map(|(centre, radius)| self.disc(centre, radius))
    }

    /// The far side of each portal in a straight line from a head, with the light that is left.
    fn through_portals(&self, head: Cell) -> impl Iterator<Item = (Cell, i16)> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let mut from = head;
            for radius in (1..HEAD_RADIUS).rev() {
                let Destination::Cell(to) = self.board.step(from, way) else { break };
                if self.board.neighbour(from, way) != Some(to) {
                    return Some((to, radius + 1));
                }
                from = to;
            }
            None
        })
    }

    fn disc(&self, centre: Cell, radius: i16) -> impl Iterator<Item = (Cell, Light)> {
        let (size, wraps) = (self.board.size(), self.board.edges() == Edges::Wrap);
        let shifted = move |at: u8, by: i16, side: u8| {
            let at = i16::from(at) + by;
            u8::try_from(if wraps { at.rem_euclid(side.into()) } else { at })
                .ok()
                .filter(|&at| at < side)
        };
        iproduct!(-radius..=radius, -radius..=radius).filter_map(move |(x, y)| {
            let is_within = |radius: i16| x * x + y * y <= radius * (radius + 1);
            let rings =
                [(radius - 2, Light::Full), (radius - 1, Light::Dim), (radius, Light::Faint)];
            let (_, light) = rings.into_iter().find(|&(radius, _)| is_within(radius))?;
            let cell = Cell::new(
                shifted(centre.x, x, size.width())?,
                shifted(centre.y, y, size.height())?,
            );
            Some((cell, light))
        })
    }
}

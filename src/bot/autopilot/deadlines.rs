//! Where the head must be, and by when, to reach a food in time.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::flood_fill::FloodFill;
use super::graph::{CellIndex, CellTable, MoveGraph};
use super::virtual_snake::VirtualSnake;
use crate::bot::Budget;

/// On an even one-way grid, routes between two cells differ in length by a multiple of this.
const LOOP_LENGTH: u32 = 4;
/// The last tier allows more steps than the largest board has cells.
const TIERS: u32 = 220;

/// For each tier of ever later deadlines, the last step in which each cell can be entered on the
/// way to a food. They ignore any steps pushed onto the snake after they were computed.
#[derive(Debug)]
pub struct Deadlines<'a, const DEGREE: usize> {
    pub graph: &'a MoveGraph<DEGREE>,
    foods: Vec<CellIndex>,
    /// The first step in which each cell can be entered.
    earliest: CellTable<u32>,
    /// The step in which the first food can be eaten at best.
    soonest: u32,
    /// Each tier's table, computed on demand; 0 means never.
    latest: Vec<OnceCell<CellTable<u32>>>,
    pub budget: &'a Budget,
}

impl<'a, const DEGREE: usize> Deadlines<'a, DEGREE> {
    /// `None` if no food is reachable.
    pub fn new(fill: &mut FloodFill<'a, DEGREE>, snake: &VirtualSnake) -> Option<Self> {
        let (graph, budget) = (fill.graph, fill.budget);
        let mut earliest = CellTable::filled(graph.size, u32::MAX);
        fill.run(snake, |frontier| {
            for &cell in frontier.entered {
                earliest[cell] = snake.steps() + frontier.step;
            }
            ControlFlow::Continue(())
        });
        let foods = snake.foods.clone();
        let soonest = foods.iter().map(|&food| earliest[food]).min().filter(|&at| at < u32::MAX)?;
        let latest = vec![OnceCell::new(); TIERS as usize + 1];
        Some(Self { graph, foods, earliest, soonest, latest, budget })
    }

    /// The deadline of a tier. The gaps widen, so that a few tiers cover even a long detour.
    pub fn deadline(&self, tier: u32) -> u32 {
        self.soonest + LOOP_LENGTH * (tier + tier * tier / 12)
    }

    /// The first tier that allows `steps`.
    pub fn tier_for(&self, steps: u32) -> u32 {
        (0..TIERS).take_while(|&tier| self.deadline(tier) < steps).count() as u32
    }

    #[inline]
    pub fn latest(&self, tier: u32) -> &CellTable<u32> {
        self.latest[tier as usize].get_or_init(|| self.search_back(self.deadline(tier)))
    }

    /// About how many pairs of cell and step lie on the routes that keep a deadline.
    pub fn state_count(&self, tier: u32) -> usize {
        // With four exits, a cell can be reached in every second step.
        let period = LOOP_LENGTH * 2 / DEGREE as u32;
        let spans = self.latest(tier).values().zip(self.earliest.values());
        let steps = spans.map(|(latest, earliest)| (latest + period).saturating_sub(earliest));
        self.budget.spend(self.graph.size.area() / 16);
        (steps.sum::<u32>() / period) as usize
    }

    fn search_back(&self, deadline: u32) -> CellTable<u32> {
        let mut latest = CellTable::filled(self.graph.size, 0);
        let mut queue = self.foods.clone();
        queue.retain(|&food| self.earliest[food] <= deadline);
        for &food in &queue {
            latest[food] = deadline;
        }
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            let step = latest[cell] - 1;
            for entry in self.graph.entries[cell] {
                if latest[entry] == 0 && self.earliest[entry] <= step {
                    latest[entry] = step;
                    queue.push(entry);
                }
            }
        }
        self.budget.spend(queue.len() * DEGREE + self.graph.size.area() / 32);
        latest
    }
}

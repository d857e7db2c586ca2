//! Where the head must be, and by when, to reach a food in time.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::flood::Flood;
use super::roads::{Roads, Spot, Table};
use super::trail::Trail;
use crate::bot::Work;
use crate::game::Size;

/// On an even board's streets, routes between two cells differ in length by a multiple of this.
const LOOP: u32 = 4;
/// The last grade allows more steps than the largest board has cells.
const GRADES: u32 = 220;

/// For ever later deadlines, the last step in which each cell can be entered on the way to
/// a food. They know the trail as it was when surveyed, and nothing of the route laid since.
#[derive(Debug)]
pub struct Deadlines<'a, const WAYS: usize> {
    roads: &'a Roads<WAYS>,
    foods: Vec<Spot>,
    /// The first step in which each cell can be entered.
    earliest: Table<u32>,
    /// The step in which the first food can be eaten at best.
    soonest: u32,
    /// Each grade's table, once it has been asked for; 0 stands for never.
    latest: Vec<OnceCell<Table<u32>>>,
    size: Size,
    work: &'a Work,
}

impl<'a, const WAYS: usize> Deadlines<'a, WAYS> {
    /// `None` if the head is shut in.
    pub fn survey(
        roads: &'a Roads<WAYS>,
        trail: &Trail,
        flood: &mut Flood,
        work: &'a Work,
    ) -> Option<Self> {
        let mut earliest = Table::filled(trail.size(), u32::MAX);
        flood.run(roads, trail, |wave| {
            for &spot in wave.entered {
                earliest[spot] = trail.steps() + wave.step;
            }
            ControlFlow::Continue(())
        });
        let foods = trail.foods().to_vec();
        let soonest = foods.iter().map(|&food| earliest[food]).min().filter(|&at| at < u32::MAX)?;
        let latest = vec![OnceCell::new(); GRADES as usize + 1];
        Some(Self { roads, foods, earliest, soonest, latest, size: trail.size(), work })
    }

    pub fn roads(&self) -> &'a Roads<WAYS> {
        self.roads
    }

    /// The deadline of a grade. They spread out, so that a few cover even a long detour.
    pub fn deadline(&self, grade: u32) -> u32 {
        self.soonest + LOOP * (grade + grade * grade / 12)
    }

    /// The first grade that allows `steps`.
    pub fn grade_for(&self, steps: u32) -> u32 {
        (0..GRADES).take_while(|&grade| self.deadline(grade) < steps).count() as u32
    }

    #[inline]
    pub fn latest(&self, grade: u32) -> &Table<u32> {
        self.latest[grade as usize].get_or_init(|| self.search_back(self.deadline(grade)))
    }

    /// About how many pairs of cell and step lie on the routes that keep a deadline.
    pub fn stopovers(&self, grade: u32) -> usize {
        // With four ways, a cell can be reached in every second step.
        let period = LOOP * 2 / WAYS as u32;
        let spans = self.latest(grade).values().zip(self.earliest.values());
        let steps = spans.map(|(latest, earliest)| (latest + period).saturating_sub(earliest));
        self.work.add(self.size.area() / 16);
        (steps.sum::<u32>() / period) as usize
    }

    fn search_back(&self, deadline: u32) -> Table<u32> {
        let mut latest = Table::filled(self.size, 0);
        let mut queue = self.foods.clone();
        queue.retain(|&food| self.earliest[food] <= deadline);
        for &food in &queue {
            latest[food] = deadline;
        }
        let mut next = 0;
        while let Some(&spot) = queue.get(next) {
            next += 1;
            let step = latest[spot] - 1;
            for entry in self.roads.entries[spot] {
                if latest[entry] == 0 && self.earliest[entry] <= step {
                    latest[entry] = step;
                    queue.push(entry);
                }
            }
        }
        self.work.add(queue.len() * WAYS + self.size.area() / 32);
        latest
    }
}

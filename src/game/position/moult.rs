//! The moult twist: shedding the back half of a snake, and the crumbling of that skin.

use super::Position;
use crate::game::{Content, Segment, Snake, StepEvent, Twist};

const FOODS_PER_MOULT: u32 = 5;
/// A snake's first skin loses a cell every so many steps, its second takes twice as long, and so
/// on. The snake stays short, so this is what makes the game harder as it goes.
const STEPS_PER_CELL: u32 = 12;

/// One cell of a skin that a snake has left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShedSegment {
    pub segment: Segment,
    /// The number of steps in the run after which the cell is free.
    pub crumbles_at: u32,
}

impl Position {
    /// The segments, counted from the head, that a snake's next food would make it shed.
    pub fn loose_segments(&self, snake: usize) -> std::ops::Range<usize> {
        let (snake, twists) = (&self.snakes[snake], self.rules.twists);
        let is_due = twists.contains(Twist::Moult) && is_moulting_meal(snake.eaten + 1);
        let shed = if is_due && snake.is_alive() { shed_length(snake.length() + 1) } else { 0 };
        if twists.contains(Twist::Flip) {
            // The new head is part of what is shed.
            0..shed.saturating_sub(1)
        } else {
            snake.length() - shed..snake.length()
        }
    }

    /// After a food, and after any flip: otherwise the new head would face its own skin.
    pub(super) fn moult_if_due(&mut self, index: usize) {
        let Snake { eaten, .. } = self.snakes[index];
        if !is_moulting_meal(eaten) {
            return;
        }
        let period = STEPS_PER_CELL.saturating_mul(eaten / FOODS_PER_MOULT);
        let mut crumbles_at = self.steps;
        for _ in 0..shed_length(self.snakes[index].length()) {
            let Some(segment) = self.snakes[index].pop_tail() else { break };
            crumbles_at = crumbles_at.saturating_add(period);
            self.set(segment.cell, Content::ShedSkin);
            self.shed_skin.push(ShedSegment { segment, crumbles_at });
        }
        self.events.push(StepEvent::Moulted { snake: index });
    }

    pub(super) fn crumble_skins(&mut self) {
        let steps = self.steps;
        while let Some(index) = self.shed_skin.iter().position(|it| it.crumbles_at <= steps) {
            let cell = self.shed_skin.remove(index).segment.cell;
            self.set(cell, Content::Free);
            self.events.push(StepEvent::SkinCrumbled { cell });
        }
    }
}

fn is_moulting_meal(eaten: u32) -> bool {
    eaten.is_multiple_of(FOODS_PER_MOULT)
}

fn shed_length(length: usize) -> usize {
    length / 2
}

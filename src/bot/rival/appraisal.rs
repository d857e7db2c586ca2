//! What a position is worth to a snake: its length, its next meal and its territory, less its foes'.

use super::outlook::Outlook;
use crate::bot::flood::Flood;
use crate::game::{Lineup, Position};

pub type Points = i32;

/// A cell of length, which wins meetings of heads and a round that runs out of steps.
const LENGTH: Points = 2000;
/// A meal that the snake will get to first. Less than `LENGTH`, or it would never be eaten.
const PROSPECT: Points = 1200;
/// Each step by which a meal comes sooner. It outweighs the territory that one step gives up.
pub const HASTE: Points = 40;
/// Each cell that the snake lacks for its body.
const CRAMP: Points = 300;
/// Being shut in at all counts as lacking so many cells more, so that no meal is worth it.
const SHUT_IN: Points = 8;
/// The room that a snake needs beyond its length: its head's own cell, and one to grow.
const ELBOW_ROOM: Points = 2;
/// Leaving by a random warp is worse than open play, and better than a trap.
const WARP: Points = -1500;
/// In a round's last steps there is no time to profit from territory, so length counts double.
const CLOSING_STEPS: u32 = 100;

#[derive(Debug)]
pub struct Style {
    /// The most steps that it looks ahead.
    pub depth: usize,
    /// The cells that it shares out between short snakes when it appraises a position.
    pub horizon: usize,
    /// Whether it gives up on distant food that another snake will get to first.
    pub judges_races: bool,
    /// The worth of a cell that it reaches first, and the cost of one that a foe does.
    /// Any more, and it would sooner guard food than eat it.
    pub territory: Points,
    /// The worth of each cell that a foe lacks for its body.
    pub squeeze: Points,
}

impl Style {
    /// Careful and peaceable: it eats, and keeps out of trouble that is one step away.
    pub const MEDIUM: Self =
        Self { depth: 1, horizon: 40, judges_races: false, territory: 0, squeeze: 0 };
    pub const HARD: Self =
        Self { depth: 12, horizon: 160, judges_races: true, territory: 3, squeeze: 150 };
}

/// The cells that one snake reaches before the others.
#[derive(Clone, Copy, Default)]
struct Territory {
    cells: Points,
    steps_to_meal: Option<u16>,
    /// Whether it goes on past the horizon.
    is_open: bool,
}

impl Territory {
    fn worth(self, style: &Style) -> Points {
        let prospect = |steps| (PROSPECT - HASTE * Points::from(steps)).max(0);
        style.territory * self.cells + self.steps_to_meal.map_or(0, prospect)
    }

    fn shortfall(self, length: Points) -> Points {
        let lacking = length + ELBOW_ROOM - self.cells;
        if self.is_open || lacking <= 0 { 0 } else { SHUT_IN + lacking }
    }
}

/// The worth of a position in play, and the number of cells flooded to find it.
pub fn appraise(outlook: Outlook, foes: &[usize], style: &Style) -> (Points, usize) {
    let position = outlook.position;
    let living = foes.iter().copied().filter(|&foe| position.snake(foe).is_alive());
    // Long snakes need a wider view, to tell a trap from room enough.
    let snakes = living.clone().chain([outlook.snake]);
    let bodies: usize = snakes.map(|snake| position.snake(snake).length()).sum();
    let horizon = (2 * bodies).clamp(style.horizon, 2 * style.horizon);
    let territories = share_out(position, outlook.race(living.clone()), horizon);

    let worth = |snake: usize, per_cell_short: Points| {
        let territory = territories[snake];
        territory.worth(style) - per_cell_short * territory.shortfall(length(position, snake))
    };
    let theirs: Points = living.map(|foe| worth(foe, style.squeeze)).sum();
    let flooded: Points = territories.iter().map(|territory| territory.cells).sum();
    (lead_worth(outlook, foes) + worth(outlook.snake, CRAMP) - theirs, flooded as usize)
}

/// The worth of going into a random warp, which cannot be rehearsed.
pub fn appraise_warp(outlook: Outlook, foes: &[usize]) -> Points {
    lead_worth(outlook, foes) + WARP
}

/// A snake's length, less that of its nearest foe.
pub fn lead(outlook: Outlook, foes: &[usize]) -> Points {
    let length = |&snake| length(outlook.position, snake);
    length(&outlook.snake) - foes.first().map_or(0, length)
}

fn lead_worth(outlook: Outlook, foes: &[usize]) -> Points {
    let is_closing = outlook.position.round_steps_left() < CLOSING_STEPS;
    lead(outlook, foes) * if is_closing { 2 * LENGTH } else { LENGTH }
}

fn length(position: &Position, snake: usize) -> Points {
    position.snake(snake).length() as Points
}

fn share_out(
    position: &Position,
    mut flood: Flood,
    horizon: usize,
) -> [Territory; Lineup::MAX_SNAKES] {
    let mut territories = [Territory::default(); Lineup::MAX_SNAKES];
    for visit in flood.by_ref().take(horizon) {
        let territory = &mut territories[usize::from(visit.snake)];
        territory.cells += 1;
        if Flood::feeds(position, visit) {
            territory.steps_to_meal.get_or_insert(visit.steps);
        }
    }
    for visit in flood.frontier() {
        territories[usize::from(visit.snake)].is_open = true;
    }
    territories
}

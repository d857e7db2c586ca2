//! What a search attends to. It sees only a few steps, so these look at the whole board for it.

use std::iter;

use super::outlook::{Outlook, Snakes};
use super::style::Style;
use crate::game::{Cell, Direction};

/// The nearest snake is a foe within so many steps: any further, and the floods do not meet.
const FOE_RANGE: u32 = 20;
/// Any other snake is a foe if the heads could be this close after one step.
const CROWD_RANGE: u32 = 2;

/// The first step to a meal, or else towards the middle, which is nearest to wherever the next will be.
pub fn guide(outlook: Outlook, style: &Style) -> Option<Direction> {
    let racers = outlook.others().filter(|_| style.judges_races).map(|other| other.snake);
    let size = outlook.position.board().size();
    let middle = Cell::new(size.width() / 2, size.height() / 2);
    let mut race = outlook.race(racers);
    race.route_to_meal(outlook.snake).or_else(|| race.route_towards(outlook.snake, middle))?.pop()
}

/// The snakes worth thinking about, nearest first.
pub fn foes(outlook: Outlook) -> Snakes {
    let board = outlook.position.board();
    // Measured a step ahead, which sees a snake at the other end of a portal.
    let gap = |other: Outlook| {
        let gaps_to = |to| outlook.reach().map(move |own| board.distance(own, to));
        Some((other.reach().flat_map(gaps_to).min()?, other.snake))
    };
    let mut gaps: Vec<_> = outlook.others().filter_map(gap).collect();
    gaps.sort_unstable();
    let ranges = iter::once(FOE_RANGE).chain(iter::repeat(CROWD_RANGE));
    let near = gaps.into_iter().zip(ranges).filter(|&((gap, _), range)| gap <= range);
    near.map(|((_, foe), _)| foe).collect()
}

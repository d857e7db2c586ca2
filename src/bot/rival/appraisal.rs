//! What a position is worth to a snake, in points.

use super::outlook::Outlook;
use super::style::Style;
use crate::bot::flood::Flood;
use crate::game::Lineup;

pub type Points = i32;

/// A cell of length, which wins meetings of heads and a round that runs out of steps.
const LENGTH: Points = 600;
/// A meal that the snake will get to first. Less than `LENGTH`, or it would never be eaten.
const PROSPECT: Points = 400;
/// Each step by which a meal comes sooner.
pub const HASTE: Points = 12;
/// In a round's last steps there is no time to profit from territory, so length counts double.
const CLOSING_STEPS: u32 = 100;

/// How much longer a snake is than its foes are on average, in cells.
pub fn lead(outlook: Outlook, foes: &[usize]) -> Points {
    let length = |snake| outlook.position.snake(snake).length() as Points;
    length(outlook.snake) - foes.first().map_or(0, |&foe| length(foe))
}

/// The worth of a position in play, and the number of cells that it took to find out.
pub fn appraise(outlook: Outlook, foes: &[usize], style: &Style) -> (Points, usize) {
    let position = outlook.position;
    let living = foes.iter().copied().filter(|&foe| position.snake(foe).is_alive());
    let mut cells = [0; Lineup::MOST_SNAKES];
    let mut first_meal = [None; Lineup::MOST_SNAKES];
    let bodies: usize =
        living.clone().chain([outlook.snake]).map(|snake| position.snake(snake).length()).sum();
    let horizon = style.horizon.max(2 * bodies).min(2 * style.horizon);
    let mut flood = outlook.race(living.clone());
    let mut visited = 0;
    while visited < horizon
        && let Some(visit) = flood.next()
    {
        visited += 1;
        cells[usize::from(visit.snake)] += 1;
        if Flood::feeds(position, visit) {
            first_meal[usize::from(visit.snake)].get_or_insert(visit.steps);
        }
    }
    let mut spreading = [false; Lineup::MOST_SNAKES];
    for visit in flood.frontier() {
        spreading[usize::from(visit.snake)] = true;
    }
    let lack = |snake: usize| {
        if spreading[snake] {
            0
        } else {
            (position.snake(snake).length() as Points + 2 - cells[snake]).max(0)
        }
    };
    let assets = |snake: usize| {
        let prospect = |steps| (PROSPECT - HASTE * Points::from(steps)).max(0);
        style.territory * cells[snake] + first_meal[snake].map_or(0, prospect)
    };
    let closing = position.round_steps_left() < CLOSING_STEPS;
    let own = assets(outlook.snake) - style.cramp * lack(outlook.snake);
    let theirs: Points = living.map(|foe| assets(foe) - style.squeeze * lack(foe)).sum();
    (own - theirs + lead(outlook, foes) * LENGTH * (1 + Points::from(closing)), visited)
}

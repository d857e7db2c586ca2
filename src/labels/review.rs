//! A crash and its last chance, in words.

use itertools::Itertools;
use tr::tr;

use super::{direction, list};
use crate::game::{Crash, LastChance, Lineup, Review};

/// More would not be remembered, and the board shows the rest.
const MAX_STRETCHES: usize = 6;

/// `names` are those of the snakes.
pub fn crash(crash: Crash, names: &[String]) -> String {
    match crash {
        // Translators: this and the next four say what a snake has died of.
        Crash::Wall => tr!("Hit a wall"),
        Crash::Edge => tr!("Hit the edge"),
        Crash::Itself => tr!("Ran into its own body"),
        Crash::Poison => tr!("Ate poison with no tail to lose"),
        Crash::OtherSnake(other) => tr!("Ran into {snake}", snake = names[usize::from(other)]),
    }
}

/// A player or a rival, by number.
pub fn snake(lineup: Lineup, snake: usize) -> String {
    match snake.checked_sub(lineup.players()) {
        None => tr!("Player {number}", number = snake + 1),
        Some(rival) => tr!("Rival {number}", number = rival + 1),
    }
}

/// What is known of a crash in step number `steps`, if anything is.
pub fn review(review: &Review, steps: u32) -> Option<String> {
    let back = review.last_chance.as_ref().map(|chance| steps - chance.step());
    Some(match (back, review.is_exact) {
        (None, false) => return None,
        (None, true) => tr!("There was no way out from the start"),
        (Some(1), _) => tr!("Another move would have saved you"),
        (Some(back), true) => {
            tr!("You were shut in {n} step earlier"
                | "You were shut in {n} steps earlier" % back - 1)
        }
        (Some(back), false) => tr!("There was a way out at least until {n} step earlier"
            | "There was a way out at least until {n} steps earlier" % back),
    })
}

/// The move that was made, and how the way out begins.
pub fn rescue(chance: &LastChance) -> String {
    let mut stretches = chance.rescue.iter().dedup_with_count().map(|(count, &way)| match count {
        1 => direction(way),
        _ => format!("{} ×{count}", direction(way)),
    });
    let mut first = stretches.by_ref().take(MAX_STRETCHES).collect_vec();
    first.extend(stretches.next().map(|_| "…".into()));
    // Translators: as in "The way out: Left ×3, Down".
    let way_out = tr!("The way out: {moves}", moves = list(&first));
    match chance.mistake.map(direction) {
        // Translators: as in "Your move: Up. The way out: Left ×3, Down".
        Some(mistake) => tr!("Your move: {mistake}. {way_out}", mistake, way_out),
        None => way_out,
    }
}

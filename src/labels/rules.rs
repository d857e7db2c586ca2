//! The rules of a game, in a few words each.

use itertools::Itertools;
use tr::tr;

use super::{gentle, mode, twist};
use crate::game::{Arena, Edges, Mode, Rules, Selection, Size, Speed};
use crate::store::{BoardKey, RuleValues, RulesKey};

pub fn edges(edges: Edges) -> String {
    match edges {
        Edges::Solid => tr!("Solid edges"),
        // Translators: a snake that leaves one side of the board comes back on the other.
        Edges::Wrap => tr!("Wrapping edges"),
    }
}

/// The milliseconds a step that have a name, slowest first.
pub fn speed_names() -> [(u16, String); 6] {
    [
        (400, tr!("speed" => "Very slow")),
        (200, tr!("speed" => "Slow")),
        (130, tr!("speed" => "Normal")),
        (100, tr!("speed" => "Brisk")),
        (60, tr!("speed" => "Fast")),
        (40, tr!("speed" => "Very fast")),
    ]
}

pub fn speed(speed: Speed) -> String {
    let Speed::Timed(millis) = speed else { return tr!("Step by step") };
    // Translators: the milliseconds that one step takes.
    let exact = tr!("{millis} ms", millis = millis.get());
    match speed_names().into_iter().find(|&(named, _)| named == millis.get()) {
        Some((_, name)) => format!("{name} ({exact})"),
        None => exact,
    }
}

pub fn size(size: Size) -> String {
    // Translators: a board's size. In right-to-left text, keep the width on the left.
    tr!("{width}×{height}", width = size.width(), height = size.height())
}

/// A word for the board, and then each of the other rules.
pub fn rules(board: String, values: RuleValues) -> Vec<String> {
    let foods = tr!("{n} food" | "{n} foods" % values.foods.get());
    let always = [board, edges(values.edges), speed(values.speed), foods];
    always
        .into_iter()
        .chain(values.twists.iter().map(twist))
        .chain(values.gentle.then(gentle))
        .collect()
}

/// The rules that tell a table from others with the same title.
pub fn table_details(key: RulesKey) -> Vec<String> {
    let RulesKey::Chosen { board, values, .. } = key else { return Vec::new() };
    let board = match board {
        BoardKey::Open(sides) => size(sides),
        BoardKey::Window => tr!("Fills the window"),
        BoardKey::Level(_) => mode(key.mode()),
    };
    rules(board, values)
}

/// The twists, and in a solo game whatever else differs from its mode's or its level's own rules.
/// Those are why it has a best score of its own.
pub fn changed_rules(played: &Rules) -> Vec<String> {
    let in_words = |played: &Rules| {
        let board = if let Arena::Open(sides) = played.arena { size(sides) } else { String::new() };
        rules(board, RuleValues::of(played))
    };
    let own = if played.mode == Mode::Daily || played.lineup.is_versus() {
        played.clone()
    } else {
        Selection { level: played.level().cloned(), ..played.mode.into() }
            .apply(Rules::of(played.mode))
    };
    let own = in_words(&Rules { twists: Default::default(), ..own });
    in_words(played).into_iter().filter(|rule| !own.contains(rule)).collect_vec()
}

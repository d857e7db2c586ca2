//! The game's values and errors in the player's language.
//!
//! `game` and `store` know no translation, so the window and the command line get their text here.

mod campaign;
mod errors;
mod level_report;
mod review;

use std::time::Duration;

pub use level_report::level_notes;
pub use review::{crash, rescue, review, snake};
use tr::tr;

use crate::game::{
    Arena, Day, Direction, Edges, Lineup, Milestone, Mode, Rules, Size, Speed, Strength, Twist,
};
use crate::store::{BoardKey, RuleValues, RulesKey, Table};
use crate::theme::Theme;

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Classic => tr!("mode" => "Classic"),
        // Translators: a large, slow board.
        Mode::Meadow => tr!("mode" => "Meadow"),
        // Translators: the snake gets faster with every food.
        Mode::Rush => tr!("mode" => "Rush"),
        // Translators: a board with ten foods at once.
        Mode::Feast => tr!("mode" => "Feast"),
        Mode::Endless => tr!("mode" => "Endless"),
        Mode::Daily => tr!("mode" => "Daily Game"),
    }
}

pub fn theme(theme: Theme) -> String {
    match theme {
        // Translators: light or dark, as the desktop is.
        Theme::System => tr!("theme" => "Automatic"),
        Theme::Desert => tr!("theme" => "Desert"),
        Theme::Neon => tr!("theme" => "Neon"),
        // Translators: like the grey-green screen of an old phone.
        Theme::Lcd => tr!("theme" => "LCD"),
        Theme::Contrast => tr!("theme" => "High Contrast"),
    }
}

pub fn twist(twist: Twist) -> String {
    match twist {
        Twist::Bonus => tr!("twist" => "Bonus"),
        // Translators: broken stones that pile up on the board.
        Twist::Rubble => tr!("twist" => "Rubble"),
        Twist::Poison => tr!("twist" => "Poison"),
        // Translators: the snake's head and tail change places.
        Twist::Flip => tr!("twist" => "Flip"),
    }
}

pub fn gentle() -> String {
    // Translators: a way to play in which the snake never crashes.
    tr!("Gentle play")
}

pub fn practice() -> String {
    // Translators: a run that has been rewound, and earns no score.
    tr!("Practice")
}

pub fn strength(strength: Strength) -> String {
    match strength {
        Strength::Easy => tr!("rival" => "Easy"),
        Strength::Medium => tr!("rival" => "Medium"),
        Strength::Hard => tr!("rival" => "Hard"),
    }
}

pub fn direction(direction: Direction) -> String {
    match direction {
        Direction::Up => tr!("direction" => "Up"),
        Direction::Right => tr!("direction" => "Right"),
        Direction::Down => tr!("direction" => "Down"),
        Direction::Left => tr!("direction" => "Left"),
    }
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone.foods() {
        Some(foods) => tr!("{n} food" | "{n} foods" % foods),
        None => tr!("Full board"),
    }
}

/// As the player's locale writes a date.
pub fn day(day: Day) -> String {
    let start = glib::DateTime::from_unix_utc(day.start().date.try_into().unwrap_or(i64::MAX));
    start.and_then(|start| start.format("%x")).unwrap_or_default().into()
}

pub fn edges(edges: Edges) -> String {
    match edges {
        Edges::Solid => tr!("Solid edges"),
        // Translators: a snake that leaves one side of the board comes back on the other.
        Edges::Wrap => tr!("Wrapping edges"),
    }
}

pub fn speed(speed: Speed) -> String {
    match speed {
        // Translators: the milliseconds that one step takes.
        Speed::Timed(millis) => tr!("{millis} ms", millis = millis.get()),
        Speed::Stepwise => tr!("Step by step"),
    }
}

pub fn size(size: Size) -> String {
    // Translators: a board's size. In right-to-left text, keep the width on the left.
    tr!("{width}×{height}", width = size.width(), height = size.height())
}

/// A campaign level's name in translation; any other as its author wrote it, cut to one short line.
pub fn level_name(name: &str) -> String {
    /// More than a header bar shows. A file can give a name of any length.
    const MAX_CHARS: usize = 100;
    let on_one_line = |character: char| if character.is_control() { ' ' } else { character };
    campaign::name(name).unwrap_or_else(|| name.chars().take(MAX_CHARS).map(on_one_line).collect())
}

/// A level's own name, or else the mode's.
pub fn title(rules: &Rules) -> String {
    match &rules.arena {
        Arena::Level(level) if !level.name.is_empty() => level_name(&level.name),
        _ => mode(rules.mode),
    }
}

/// As [`title`], for a table of high scores.
pub fn table_title(table: &Table) -> String {
    if table.level.is_empty() { mode(table.key.mode()) } else { level_name(&table.level) }
}

/// The rules that tell a table from others with the same title.
pub fn table_details(table: &Table) -> Vec<String> {
    let RulesKey::Chosen { mode, board, values } = table.key else { return Vec::new() };
    let RuleValues { edges, speed, foods, twists, gentle } = values;
    let board = match board {
        BoardKey::Open(sides) => size(sides),
        BoardKey::Window => tr!("Fills the window"),
        BoardKey::Level(_) => self::mode(mode),
    };
    let foods = tr!("{n} food" | "{n} foods" % foods.get());
    let always = [board, self::edges(edges), self::speed(speed), foods];
    always.into_iter().chain(twists.iter().map(twist)).chain(gentle.then(self::gentle)).collect()
}

pub fn list(items: &[String]) -> String {
    // Translators: between the items of a list.
    items.join(&tr!("list" => ", "))
}

/// Minutes and whole seconds, with hours in front once there are any.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// To a tenth of a second.
pub fn duration(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// Why there is no such lineup.
pub fn too_many_snakes() -> String {
    tr!("players and rivals together can number {most} at most", most = Lineup::MAX_SNAKES)
}

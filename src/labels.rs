//! The game's values and errors in the player's language.
//!
//! `game` and `store` know no translation, so the window and the command line get their text here.

mod campaign;
mod errors;
mod level_report;
mod review;
mod rules;

use std::time::Duration;

pub use level_report::level_notes;
pub use review::{crash, rescue, review, snake};
pub use rules::{changed_rules, edges, rules, size, speed, speed_names, table_details};
use tr::tr;

use crate::game::{Arena, Day, Direction, Lineup, Medal, Milestone, Mode, Rules, Strength, Twist};
use crate::store::{MergedTable, PlayerId, Players};
use crate::theme::{Fruit, Skin, Theme};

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
        // Translators: the snake sheds its skin.
        Twist::Moult => tr!("twist" => "Moult"),
        Twist::Mice => tr!("twist" => "Mice"),
        Twist::Tunnels => tr!("twist" => "Tunnels"),
        Twist::Night => tr!("twist" => "Night"),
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
    format_day(day, "%x")
}

/// By a format of `strftime`.
pub fn format_day(day: Day, format: &str) -> String {
    let start = glib::DateTime::from_unix_utc(day.start().date.try_into().unwrap_or(i64::MAX));
    start.and_then(|start| start.format(format)).unwrap_or_default().into()
}

pub fn medal(medal: Medal) -> String {
    match medal {
        Medal::Bronze => tr!("medal" => "Bronze"),
        Medal::Silver => tr!("medal" => "Silver"),
        Medal::Gold => tr!("medal" => "Gold"),
    }
}

pub fn points(points: u32) -> String {
    tr!("{n} point" | "{n} points" % points)
}

/// The name that they have typed, or else their place in the list.
pub fn player(players: &Players, player: PlayerId) -> String {
    let numbered = || tr!("Player {number}", number = players.range(..=player).count());
    players.profile(player).name.map_or_else(numbered, |name| name.to_string())
}

pub fn skin(skin: Skin) -> String {
    match skin {
        // Translators: this and the other skins are patterns on a snake's back.
        Skin::Diamonds => tr!("skin" => "Diamonds"),
        Skin::Bands => tr!("skin" => "Bands"),
        Skin::Spots => tr!("skin" => "Spots"),
        Skin::Stripe => tr!("skin" => "Stripe"),
        Skin::Chevrons => tr!("skin" => "Chevrons"),
        Skin::Rings => tr!("skin" => "Rings"),
        Skin::Hearts => tr!("skin" => "Hearts"),
        Skin::Crosses => tr!("skin" => "Crosses"),
    }
}

pub fn fruit(fruit: Fruit) -> String {
    match fruit {
        Fruit::Apple => tr!("Apple"),
        Fruit::Cherries => tr!("Cherries"),
        Fruit::Strawberry => tr!("Strawberry"),
        Fruit::Watermelon => tr!("Watermelon"),
    }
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
pub fn table_title(table: &MergedTable) -> String {
    if table.level.is_empty() { mode(table.key.mode()) } else { level_name(&table.level) }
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

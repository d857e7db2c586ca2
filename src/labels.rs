//! The game's values and errors in the player's language.
//!
//! `game` knows no translation, so the window, the command line and the file
//! readers all get their wording here.

mod campaign;

use std::fmt;
use std::time::Duration;

use tr::tr;

use crate::game::{
    Arena, Direction, Edges, Expected, Level, LevelError, Lineup, Mode, RecordError, Rules, Size,
    Speed, StepMillis, Strength, TooFewStartsError, Twist, ValueError,
};
use crate::paint::ExportError;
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

/// A campaign level's name in translation; any other as its author wrote it, on one short line.
pub fn level_name(level: &Level) -> String {
    /// More than a header bar shows, when a whole file stands in a name's place.
    const LONGEST_NAME: usize = 100;
    let on_one_line = |character: char| if character.is_control() { ' ' } else { character };
    campaign::name(&level.name)
        .unwrap_or_else(|| level.name.chars().take(LONGEST_NAME).map(on_one_line).collect())
}

/// A level's own name, or else the mode's.
pub fn title(rules: &Rules) -> String {
    match &rules.arena {
        Arena::Level(level) if !level.name.is_empty() => level_name(level),
        _ => mode(rules.mode),
    }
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

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// Enough to recognise a value, when a whole file stands in its place.
        const LONGEST_QUOTE: usize = 40;
        let value: String =
            self.text.chars().take(LONGEST_QUOTE).filter(|c| !c.is_control()).collect();
        f.write_str(&match &self.expected {
            Expected::Number(range) => {
                let (low, high) = (range.start(), range.end());
                tr!("“{value}” is not a whole number from {low} to {high}", value, low, high)
            }
            Expected::OneOf(names) => {
                tr!("“{value}” is not one of: {names}", value, names = names.join(", "))
            }
            Expected::PairOf(names) => {
                let names = names.join(", ");
                tr!("“{value}” is not two of these with a comma between: {names}", value, names)
            }
            Expected::Size => {
                let (low, high) = Size::SIDES.into_inner();
                // Translators: keep 20x16 as it is, with the letter x.
                tr!(
                    "“{value}” is not a size such as 20x16, with sides from {low} to {high}",
                    value,
                    low,
                    high
                )
            }
            Expected::Speed => {
                let (low, high) = StepMillis::RANGE.into_inner();
                // Translators: "step" is typed as it is; do not translate it.
                tr!(
                    "“{value}” is neither “step” nor a number of milliseconds from {low} to {high}",
                    value,
                    low,
                    high
                )
            }
        })
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoStart => tr!("the level has no start"),
            Self::BadStars => {
                // Translators: "two-stars" and "three-stars" are typed as they are; do not translate them.
                tr!("“two-stars” and “three-stars” go together, and three stars need fewer steps")
            }
            Self::BlockedStart(_) => tr!("a start is not on free floor"),
            Self::UnpairedLetter(letter, _) => {
                tr!("portal {letter} has only one end", letter = letter.capital())
            }
            Self::OverusedLetter(letter, _) => {
                tr!("portal {letter} has more than two ends", letter = letter.capital())
            }
            Self::UnequalTwins(letter, _) => {
                tr!("the two ends of portal {letter} differ in shape", letter = letter.capital())
            }
        })
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::ImpossibleTurn(turn) => {
                tr!("the turn after step {step} is impossible", step = turn.step)
            }
            Self::OutlastsGame(step) => {
                tr!("the game ends at step {step}, but the replay goes on", step)
            }
        })
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownFormat => f.write_str(&tr!("the name must end in .gif, .png or .svg")),
            Self::Record(error) => error.fmt(f),
            Self::Drawing(error) => error.fmt(f),
            Self::Writing(error) => error.fmt(f),
            Self::Cancelled => f.write_str(&tr!("the export was cancelled")),
        }
    }
}

impl fmt::Display for TooFewStartsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "this level has room for {n} snake, not {snakes}"
                | "this level has room for {n} snakes, not {snakes}" % self.starts,
            snakes = self.snakes
        ))
    }
}

impl std::error::Error for ValueError {}
impl std::error::Error for ExportError {}
impl std::error::Error for LevelError {}
impl std::error::Error for RecordError {}
impl std::error::Error for TooFewStartsError {}

//! The message of every error and notice. Those about files are safe in a terminal.

use std::error::Error;
use std::fmt;
use std::path::Path;

use itertools::Itertools;
use tr::tr;

use crate::app::PlayerError;
use crate::game::{
    Expected, LevelError, PlayerName, RecordError, Size, StepMillis, TooFewStartsError, ValueError,
};
use crate::paint::ExportError;
use crate::store::{FileError, FileErrorKind, FormatError, Location, Notice, ParseError, Players};
use crate::terminal::printable;

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// Enough to recognise a value, which can be as long as the whole file.
        const MAX_QUOTED_CHARS: usize = 40;
        let value: String =
            self.text.chars().take(MAX_QUOTED_CHARS).filter(|c| !c.is_control()).collect();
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
            Expected::Name => {
                let most = PlayerName::MAX_CHARS;
                tr!("“{value}” is not a name of 1 to {most} printable characters", value, most)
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

impl fmt::Display for PlayerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::BadName(error) => error.to_string(),
            Self::NameTaken(name) => tr!("another player is called {name}", name),
            Self::TooMany => tr!("players can number {most} at most", most = Players::MAX),
        })
    }
}

impl Error for PlayerError {}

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
            Self::UnequalPair(letter, _) => {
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

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotReplay => tr!("this is not a Coil replay"),
            Self::Newer => tr!("the file is from a newer version of Coil"),
            Self::Truncated => tr!("the file is cut off before its end"),
            Self::Corrupt => tr!("the file was edited or damaged after it was saved"),
            Self::Rewrapped => {
                tr!("the lines were re-wrapped, as by a mail program; ask for the file as an attachment")
            }
            Self::NotUtf8 => tr!("the file is not UTF-8; save it again in that encoding"),
            Self::Unquoted(value) => {
                let example = format!("\"{value}\"");
                tr!("the value needs quotes: {example}", example)
            }
            Self::Misplaced(key) => {
                // Translators: {key} is a word of the settings file, such as "timer".
                tr!("“{key}” belongs above the first heading in square brackets", key)
            }
            // Translators: {key} is a word of the file format, such as "seed".
            Self::MissingKey(key) => tr!("“{key}” is missing", key),
            Self::Value(value) => value.to_string(),
            Self::TooManySnakes => super::too_many_snakes(),
            // Translators: a turn is a change of the snake's direction.
            Self::BadTurn => tr!("this is not a turn"),
            Self::Syntax(message) => message.clone(),
            Self::MissingLine(line) => tr!("the line “{line}” is missing", line),
            Self::NewerLevel(version) => {
                tr!("level format {version} needs a newer version of Coil", version)
            }
            Self::OlderLevel(version) => {
                tr!("this level needs “coil-level {version}” as its first line", version)
            }
            Self::Duplicate(value) => tr!("“{value}” is given twice", value),
            Self::EmptyMap => tr!("the map is empty"),
            Self::UnknownSymbol(symbol) if symbol.is_whitespace() => {
                tr!("the map has a blank in it; floor is drawn with “.”")
            }
            Self::UnknownSymbol(symbol) => {
                let code = format!("U+{:04X}", u32::from(*symbol));
                // Translators: {code} is the character's number in Unicode.
                tr!("“{symbol}” ({code}) means nothing in a map", symbol, code)
            }
            Self::UnevenRow { length, first } => {
                tr!("this row’s length is {length}, but the first row’s is {first}", length, first)
            }
            Self::BadSize { width, height } => {
                let (size, (low, high)) = (format!("{width}×{height}"), Size::SIDES.into_inner());
                tr!("the board is {size}, but sides go from {low} to {high}", size, low, high)
            }
            Self::NotNibblesSize { size, expected } => {
                let (size, expected) = (super::size(*size), super::size(*expected));
                tr!("the board is {size}, but a Nibbles level is {expected}", size, expected)
            }
            Self::NoRoomForWarp => {
                tr!("a warp needs 2×2 cells of floor, up and left from its letter")
            }
            Self::Level(error) => error.to_string(),
            Self::NoFreeFloor => tr!("the snake can reach no free floor from its start"),
            Self::NoFertileFloor => tr!("the snake can reach no floor on which food falls"),
            Self::UnknownFileType => tr!("this is neither a replay nor a level"),
        })
    }
}

impl fmt::Display for FileErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => {
                // The C library's message is translated already. The error number is dropped.
                let message = error.to_string();
                f.write_str(message.split(" (os error").next().unwrap_or_default())
            }
            Self::IsFolder => f.write_str(&tr!("this is a folder, not a file")),
            Self::SpecialFile => f.write_str(&tr!("this is a pipe or a device, not a file")),
            Self::TooLarge { limit } => {
                let size = glib::format_size_full(*limit, glib::FormatSizeFlags::IEC_UNITS);
                f.write_str(&tr!("the file is larger than the limit of {size}", size))
            }
            Self::Format(error) => error.fmt(f),
            Self::Record(error) => error.fmt(f),
            Self::Encoding(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (file, cause) = (self.path.display(), &self.kind);
        f.write_str(&printable(&match self.location {
            Some(Location { line, column }) => {
                tr!("{file}, line {line}, column {column}: {cause}", file, line, column, cause)
            }
            // Translators: a file's name, and what is wrong with the file.
            None => tr!("{file}: {cause}", file, cause),
        }))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::MovedAside { error, to } => {
                let name = to.file_name().unwrap_or_default().display();
                // Translators: {error} names the file and says what is wrong with it.
                tr!("A damaged file was moved aside as “{name}” ({error})", name, error)
            }
            Self::Newer(path) => tr!(
                "“{name}” is from a newer version of Coil, so nothing is read from it or saved in it",
                name = path.file_name().unwrap_or_default().display()
            ),
            Self::NotRead(FileError { path, location, kind: cause }) => {
                let line = location.map(|location| format!(":{}", location.line)).unwrap_or_default();
                let file = format!("{}{line}", path.display());
                tr!("Could not read {file}: {cause}", file, cause)
            }
            Self::BadLines { path, errors } => return f.write_str(&bad_lines(path, errors)),
            Self::Recovered => tr!("Scores that were missing have been recovered from the history and the replays"),
            Self::NotSaved(FileError { path, kind: cause, .. }) => {
                tr!("Could not save {file}: {cause}", file = path.display(), cause)
            }
        }))
    }
}

/// One message however many there are: the first few with their causes, then only numbers.
fn bad_lines(path: &Path, errors: &[ParseError]) -> String {
    const MAX_CAUSES: usize = 3;
    const MAX_NUMBERS: usize = 20;
    /// A cause can quote a whole line, however long.
    const MAX_CHARS: usize = 300;
    let (first, others) = errors.split_at(errors.len().min(MAX_CAUSES));
    let mut lines = vec![tr!("Not all of {file} could be used:", file = path.display())];
    lines.extend(first.iter().map(|ParseError { location, cause }| match location {
        Some(Location { line, .. }) => tr!("line {line}: {cause}", line, cause),
        None => cause.to_string(),
    }));
    let mut numbers = others.iter().filter_map(|error| Some(error.location?.line)).dedup();
    let shown = numbers.by_ref().take(MAX_NUMBERS).join(", ");
    if !shown.is_empty() {
        let numbers = if numbers.next().is_some() { shown + ", …" } else { shown };
        // Translators: {numbers} is a list such as "7, 9, 12".
        lines.push(tr!("other lines with mistakes: {numbers}", numbers));
    }
    lines.iter().map(|line| printable(line).chars().take(MAX_CHARS).collect::<String>()).join("\n")
}

impl Error for ExportError {}
impl Error for FileError {}
impl Error for FormatError {}
impl Error for LevelError {}
impl Error for RecordError {}
impl Error for TooFewStartsError {}
impl Error for ValueError {}

#[cfg(test)]
#[test]
fn a_file_error_is_one_printable_line() {
    let error = crate::store::ParseError::at(2, 3, FormatError::Syntax("bad".into()));
    let message = error.in_file("a\x1b[2J\n".as_ref()).to_string();
    assert_eq!(message, "a\u{fffd}[2J\u{fffd}, line 2, column 3: bad");
}

//! The `.coil-level` format: a line with the version, some settings, and the map.

mod settings;
mod symbols;

use super::LevelParseError;
use super::line::{Line, lines};
use super::map::{Map, Symbol};
use crate::game::{Grid, Level, ValueError};
use crate::store::Located;
use settings::Settings;

const VERSION: u32 = 1;
const FIRST_LINE: &str = "coil-level 1";
const MAP_LINE: &str = "map:";
const COMMENT: char = ';';
const SEPARATORS: &[char] = &[':', '='];
const BLANKS: &[char] = &[' ', '\t', '\u{a0}'];

pub fn parse(text: &str) -> Result<Level, Located<LevelParseError>> {
    let mut lines = uncommented(text);
    let mut line =
        lines.next().ok_or(Located::at(1, 1, LevelParseError::MissingLine(FIRST_LINE)))?;
    check_version(line)?;

    let mut settings = Settings::default();
    loop {
        line = lines.next().ok_or(line.mistake(LevelParseError::MissingLine(MAP_LINE)))?;
        if is_map_line(line) {
            break;
        }
        if looks_like_a_row(line) {
            return Err(line.mistake(LevelParseError::MissingLine(MAP_LINE)));
        }
        let (key, value) = line.split(SEPARATORS);
        settings.add(key, value)?;
    }

    let map =
        Map::new(lines.collect(), 0).ok_or_else(|| line.mistake(LevelParseError::EmptyMap))?;
    let mut draft = map.draft(symbols::meaning)?;
    settings.apply(&mut draft)?;
    map.check(draft, |cell| cell)
}

/// The text of a `.coil-level` file, from which [`parse`](super::parse) gets the same level.
pub fn to_text(level: &Level) -> String {
    let mut picture = Grid::filled(level.size(), ' ');
    for (cell, &tile) in level.tiles.iter() {
        picture[cell] = symbols::character(Symbol::Tile(tile));
    }
    for start in &level.starts {
        picture[start.head] = symbols::character(Symbol::Start(start.heading));
    }

    let mut text = format!("{FIRST_LINE}\n{}{MAP_LINE}\n", settings::to_text(level));
    for (cell, &character) in picture.iter() {
        text.push(character);
        if cell.x + 1 == level.size().width() {
            text.push('\n');
        }
    }
    text
}

/// Whether a text sets out to be in this format.
pub fn begins(text: &str) -> bool {
    uncommented(text)
        .next()
        .is_some_and(|line| line.split(BLANKS).0.is(super::LevelFormat::Coil.name()))
}

/// Above the map, `#` begins a comment too, unless the line could be a row of walls.
fn uncommented(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut is_above_map = true;
    lines(text).filter(move |&line| {
        is_above_map &= !is_map_line(line);
        let is_hashed = is_above_map && line.text.starts_with('#') && !looks_like_a_row(line);
        !(is_hashed || line.text.starts_with(COMMENT))
    })
}

fn is_map_line(line: Line) -> bool {
    let (key, value) = line.split(SEPARATORS);
    key.is("map") && value.text.is_empty()
}

fn check_version(line: Line) -> Result<(), Located<LevelParseError>> {
    let (word, number) = line.split(BLANKS);
    if !word.is(super::LevelFormat::Coil.name()) {
        return Err(line.mistake(LevelParseError::MissingLine(FIRST_LINE)));
    }
    match number.text.parse() {
        Ok(newer) if newer > VERSION => Err(number.mistake(LevelParseError::NewerVersion(newer))),
        _ => ValueError::number(number.text, 1..=VERSION)
            .map(drop)
            .map_err(|bad| number.mistake(bad)),
    }
}

fn looks_like_a_row(line: Line) -> bool {
    line.text.contains(['.', '#']) && line.text.chars().all(|c| symbols::meaning(c).is_some())
}

//! The `.coil-level` format: a line with the version, some settings, and the map.

use std::collections::BTreeMap;

use super::header::{self, Header};
use super::map::{Map, Symbol};
use crate::game::{Direction, Letter, Level, Tile};
use crate::store::lines::{Line, lines};
use crate::store::{FormatError, ParseResult};

const VERSION: u32 = 2;
const FIRST_LINE: &str = "coil-level 1";
pub const MAP_LINE: &str = "map:";
pub const COMMENT: char = ';';
pub const SEPARATORS: &[char] = &[':', '='];
const BLANKS: &[char] = &[' ', '\t', '\u{a0}'];
/// In the order of [`Direction::ALL`].
const STARTS: [char; 4] = ['^', '>', 'v', '<'];
/// The exit of portal V, whose lowercase letter is taken by a start.
const EXIT_OF_V: char = '_';
const BARREN: char = ',';
const UNFIT: char = '~';

/// Reads the text of a `.coil-level` file.
///
/// ```
/// use coil::store::level;
///
/// let level = level::parse("coil-level 1\nmap:\n....\n.>.#\n...#\n....").unwrap();
/// assert_eq!(level.walls(), 2);
/// assert_eq!(level::parse(&level::to_text(&level)), Ok(level));
/// ```
pub fn parse(text: &str) -> ParseResult<Level> {
    parse_lines(Line::START, lines(text))
}

/// Parses a level that may be embedded in another file. Having no lines is an error at `start`.
pub fn parse_lines<'a>(start: Line, lines: impl Iterator<Item = Line<'a>>) -> ParseResult<Level> {
    let mut lines = uncommented(lines);
    let mut line = lines.next().ok_or(start.error(FormatError::MissingLine(FIRST_LINE)))?;
    let (first_line, declared) = (line, parse_version(line)?);

    let mut header = Header::default();
    loop {
        line = lines.next().ok_or(line.error(FormatError::MissingLine(MAP_LINE)))?;
        if is_map_line(line) {
            break;
        }
        if looks_like_a_row(line) {
            return Err(line.error(FormatError::MissingLine(MAP_LINE)));
        }
        let (key, value) = line.split(SEPARATORS);
        header.add(key, value)?;
    }

    let map = Map::new(line, lines.collect(), 0)?;
    let mut draft = map.parse(parse_symbol)?;
    header.apply(&mut draft)?;
    let level = map.check(draft, |cell| cell)?;
    match oldest_version(&level) {
        needed if needed > declared => Err(first_line.error(FormatError::OlderLevel(needed))),
        _ => Ok(level),
    }
}

/// The oldest version of the format that can hold a level.
pub fn oldest_version(level: &Level) -> u32 {
    let is_all_fertile = level.size().cells().all(|cell| level.is_fertile(cell));
    if is_all_fertile && level.twists.are_in_1_0() { 1 } else { 2 }
}

/// The text of a `.coil-level` file, from which [`parse`] gets the same level.
pub fn to_text(level: &Level) -> String {
    let starts: BTreeMap<_, _> =
        level.starts.iter().map(|start| (start.head, STARTS[start.heading as usize])).collect();
    let (format, version) = (super::LevelFormat::Coil, oldest_version(level));
    let mut text = format!("{format} {version}\n{}{MAP_LINE}\n", header::to_text(level));
    for (cell, &tile) in level.tiles.iter() {
        let is_unfit = tile == Tile::Floor && level.unfit.contains(&cell);
        let symbol = if is_unfit { UNFIT } else { tile_char(tile) };
        text.push(starts.get(&cell).copied().unwrap_or(symbol));
        if cell.x + 1 == level.size().width() {
            text.push('\n');
        }
    }
    text
}

/// Whether the first line that is not a comment names this format.
pub fn has_header(text: &str) -> bool {
    uncommented(lines(text)).next().and_then(version).is_some()
}

/// Above the map, `#` begins a comment too, unless the line could be a row of walls.
fn uncommented<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
    let mut is_above_map = true;
    lines.filter(move |&line| {
        is_above_map &= !is_map_line(line);
        let is_hash_comment = is_above_map && line.text.starts_with('#') && !looks_like_a_row(line);
        !(is_hash_comment || line.text.starts_with(COMMENT))
    })
}

pub fn is_map_line(line: Line) -> bool {
    let (key, value) = line.split(SEPARATORS);
    key.is("map") && value.text.is_empty()
}

/// The text after the format's name, if the line begins with that.
fn version(line: Line) -> Option<Line> {
    let (name, version) = line.split(BLANKS);
    name.is(super::LevelFormat::Coil.name()).then_some(version)
}

fn parse_version(line: Line) -> ParseResult<u32> {
    let version = version(line).ok_or(line.error(FormatError::MissingLine(FIRST_LINE)))?;
    match version.text.parse() {
        Ok(newer) if newer > VERSION => Err(version.error(FormatError::NewerLevel(newer))),
        _ => version.parse_number(1..=VERSION),
    }
}

/// By the symbols of version 1, in which `#by,me` is a comment.
fn looks_like_a_row(line: Line) -> bool {
    let is_symbol = |c| parse_symbol(c).is_some() && ![BARREN, UNFIT].contains(&c);
    line.text.contains(['.', '#']) && line.text.chars().all(is_symbol)
}

fn parse_symbol(character: char) -> Option<Symbol> {
    if let Some(index) = STARTS.iter().position(|&start| start == character) {
        return Some(Symbol::Start(Direction::ALL[index]));
    }
    Some(Symbol::Tile(match character {
        '.' => Tile::Floor,
        BARREN => Tile::Barren,
        UNFIT => return Some(Symbol::Unfit),
        '#' => Tile::Wall,
        '?' => Tile::Warp,
        EXIT_OF_V => Tile::Exit(Letter::new('v')?),
        'a'..='z' => Tile::Exit(Letter::new(character)?),
        _ => Tile::Portal(Letter::new(character)?),
    }))
}

fn tile_char(tile: Tile) -> char {
    match tile {
        Tile::Floor => '.',
        Tile::Barren => BARREN,
        Tile::Wall => '#',
        Tile::Warp => '?',
        Tile::Portal(letter) => letter.capital(),
        Tile::Exit(letter) if letter.capital() == 'V' => EXIT_OF_V,
        Tile::Exit(letter) => letter.capital().to_ascii_lowercase(),
    }
}

//! The `.nsnake` levels of nSnake.

use std::sync::Arc;

use itertools::Itertools;

use super::map::{Map, Symbol};
use crate::game::{
    Board, Cell, Direction, Edges, Level, LevelDraft, LevelError, Mode, Rules, Start, Tile,
};
use crate::store::lines::{Line, lines};
use crate::store::{FormatError, ParseResult};

/// The outer ring of the grid is nSnake's frame, whatever is drawn there.
const BORDER: usize = 1;
const HEAD: char = '@';
const DEFAULT_START: Start = Start { head: Cell::new(0, 0), heading: Direction::Right };

pub fn parse(text: &str) -> ParseResult<Level> {
    let mut lines = lines(text).peekable();
    let above: Vec<_> = lines.peeking_take_while(|line| !line.is("start")).collect();
    let start = lines.next().ok_or(Line::START.error(FormatError::MissingLine("start")))?;
    let rows: Vec<_> = lines.peeking_take_while(|line| !line.is("end")).collect();
    lines.next().ok_or(start.error(FormatError::MissingLine("end")))?;

    let map = Map::new(start, rows.clone(), BORDER)?;
    let mut draft = map.parse(|character| Some(parse_symbol(character)))?;
    if draft.starts.is_empty() {
        let column = |row: &Line| row.text.chars().position(|character| character == HEAD);
        if let Some((row, x)) = rows.iter().find_map(|row| Some((row, column(row)?))) {
            // The head is on the frame.
            return Err(row.error_at(x, LevelError::BlockedStart(DEFAULT_START.head)));
        }
        draft.starts.push(DEFAULT_START);
    }
    let mut settings = above.into_iter().chain(lines).map(|line| line.split(&['=']));
    if let Some((_, name)) = settings.find(|(key, _)| key.is("name")) {
        draft.name = name.text.to_owned();
    }

    let solid = Arc::new(map.check(draft.clone(), |cell| cell)?);
    let edges = if needs_wrapping(&solid) { Edges::Wrap } else { Edges::Solid };
    map.check(LevelDraft { edges, ..draft }, |cell| cell)
}

fn parse_symbol(character: char) -> Symbol {
    match character {
        '#' => Symbol::Tile(Tile::Wall),
        HEAD => Symbol::Start(Direction::Right),
        _ => Symbol::Tile(Tile::Floor),
    }
}

/// Wrapping is a player's setting in nSnake, so the file does not say. A level is taken
/// to need it if it joins closed rooms or opens dead ends.
fn needs_wrapping(level: &Arc<Level>) -> bool {
    let rules = Rules::of(Mode::Classic).on_level(Arc::clone(level));
    let passable_cells = |edges| {
        let board = Board::new(&Rules { edges, ..rules.clone() });
        board.floor().iter().filter(|&cell| board.exits(cell).nth(1).is_some()).count()
    };
    passable_cells(Edges::Wrap) > passable_cells(Edges::Solid)
}

//! The `.gnl` levels of GNOME Nibbles, in the spellings from before and after 2020.

use super::map::{Map, Symbol};
use crate::game::{Cell, Direction, Edges, Letter, Level, LevelDraft, Size, Tile};
use crate::store::lines::{Line, lines};
use crate::store::{FormatError, ParseResult};

pub fn parse(text: &str) -> ParseResult<Level> {
    let map = Map::new(Line::START, lines(text).collect(), 0)?;
    let mut draft = LevelDraft { edges: Edges::Wrap, ..map.parse(parse_symbol)? };
    let (size, expected) = (draft.tiles.size(), Size::clamped(92, 66));
    if size != expected {
        return Err(map.error(FormatError::NotNibblesSize { size, expected }));
    }

    let is_entrance = |&cell: &Cell| matches!(draft.tiles[cell], Tile::Portal(_) | Tile::Warp);
    let letters: Vec<_> = size.cells().filter(is_entrance).collect();
    for &letter in &letters {
        widen(&mut draft, letter)
            .ok_or_else(|| map.error_at(letter, FormatError::NoRoomForWarp))?;
    }
    map.check(draft, |cell| {
        let opposite_corner = Cell::new(cell.x + 1, cell.y + 1);
        if letters.contains(&opposite_corner) { opposite_corner } else { cell }
    })
}

fn parse_symbol(character: char) -> Option<Symbol> {
    Some(match character {
        '.' | '+' | 'a' => Symbol::Tile(Tile::Floor),
        '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' | 'b'..='l' => {
            Symbol::Tile(Tile::Wall)
        }
        '▲' | 'm' => Symbol::Start(Direction::Up),
        '◀' | 'n' => Symbol::Start(Direction::Left),
        '▼' | 'o' => Symbol::Start(Direction::Down),
        '▶' | 'p' => Symbol::Start(Direction::Right),
        'Q' => Symbol::Tile(Tile::Warp),
        'R'..='Z' => Symbol::Tile(Tile::Portal(Letter::new(character)?)),
        'r'..='z' => Symbol::Tile(Tile::Exit(Letter::new(character)?)),
        _ => return None,
    })
}

/// Fills in the 2×2 entrance of which `letter` is the bottom right, if there is room.
fn widen(draft: &mut LevelDraft, letter: Cell) -> Option<()> {
    let (left, top) = (letter.x.checked_sub(1)?, letter.y.checked_sub(1)?);
    for cell in [Cell::new(left, top), Cell::new(letter.x, top), Cell::new(left, letter.y)] {
        let is_start = draft.starts.binary_search_by_key(&cell, |start| start.head).is_ok();
        if is_start || draft.tiles[cell] != Tile::Floor {
            return None;
        }
        draft.tiles[cell] = draft.tiles[letter];
    }
    Some(())
}

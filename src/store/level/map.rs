//! The picture in a level file, whatever its symbols.

use super::LevelParseError;
use super::line::Line;
use crate::game::{Cell, Direction, Grid, Level, LevelDraft, LevelError, Size, Start, Tile};
use crate::store::Located;

/// What one character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Tile(Tile),
    Start(Direction),
}

/// The rows of a map, of which there is at least one.
#[derive(Debug)]
pub struct Map<'a> {
    rows: Vec<Line<'a>>,
    /// The width of the ring of characters round the board.
    border: usize,
}

impl<'a> Map<'a> {
    pub fn new(rows: Vec<Line<'a>>, border: usize) -> Option<Self> {
        (!rows.is_empty()).then_some(Self { rows, border })
    }

    /// The tiles, and the starts in reading order.
    pub fn draft(
        &self,
        meaning: impl Fn(char) -> Option<Symbol>,
    ) -> Result<LevelDraft, Located<LevelParseError>> {
        let columns = self.rows[0].text.chars().count();
        let mut symbols = Vec::new();
        for row in &self.rows {
            let above = symbols.len();
            for (x, character) in row.text.chars().enumerate() {
                let unknown = || row.mistake_after(x, LevelParseError::UnknownSymbol(character));
                symbols.push(meaning(character).ok_or_else(unknown)?);
            }
            let length = symbols.len() - above;
            if length != columns {
                let fault = LevelParseError::UnevenRow { length, first: columns };
                return Err(row.mistake_after(length.min(columns), fault));
            }
        }

        let size = self.size(columns)?;
        let mut draft = LevelDraft::new(Grid::filled(size, Tile::Floor), Vec::new());
        for cell in size.cells() {
            let (x, y) = self.column_and_row(cell);
            match symbols[y * columns + x] {
                Symbol::Tile(tile) => draft.tiles[cell] = tile,
                Symbol::Start(heading) => draft.starts.push(Start { head: cell, heading }),
            }
        }
        Ok(draft)
    }

    /// `drawn_at` tells which character of the map stands for a cell.
    pub fn check(
        &self,
        draft: LevelDraft,
        drawn_at: impl Fn(Cell) -> Cell,
    ) -> Result<Level, Located<LevelParseError>> {
        Level::new(draft).map_err(|error| match error {
            LevelError::NoStart | LevelError::BadStars => self.mistake(error),
            LevelError::BlockedStart(cell)
            | LevelError::UnpairedLetter(_, cell)
            | LevelError::OverusedLetter(_, cell)
            | LevelError::UnequalTwins(_, cell) => self.mistake_at(drawn_at(cell), error),
        })
    }

    /// A mistake of the map as a whole.
    pub fn mistake(&self, fault: impl Into<LevelParseError>) -> Located<LevelParseError> {
        self.rows[0].mistake(fault)
    }

    pub fn mistake_at(
        &self,
        cell: Cell,
        fault: impl Into<LevelParseError>,
    ) -> Located<LevelParseError> {
        let (x, y) = self.column_and_row(cell);
        self.rows[y].mistake_after(x, fault)
    }

    fn size(&self, columns: usize) -> Result<Size, Located<LevelParseError>> {
        let [width, height] =
            [columns, self.rows.len()].map(|side| side.saturating_sub(2 * self.border));
        Size::new(width, height)
            .ok_or_else(|| self.mistake(LevelParseError::BadSize { width, height }))
    }

    fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        (usize::from(cell.x) + self.border, usize::from(cell.y) + self.border)
    }
}

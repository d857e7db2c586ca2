//! The map in a level file of any format.

use crate::game::{Cell, Direction, Grid, Level, LevelDraft, LevelError, Size, Start, Tile};
use crate::store::lines::Line;
use crate::store::{FormatError, ParseError, ParseResult};

/// What one character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Tile(Tile),
    Start(Direction),
    /// Floor that is marked as unfit for food.
    Unfit,
}

/// The rows of a map, of which there is at least one.
#[derive(Debug)]
pub struct Map<'a> {
    rows: Vec<Line<'a>>,
    /// The width of the ring of characters around the board.
    border: usize,
}

impl<'a> Map<'a> {
    /// Having no rows is an error at the line `before` them.
    pub fn new(before: Line, rows: Vec<Line<'a>>, border: usize) -> ParseResult<Self> {
        if rows.is_empty() {
            return Err(before.error(FormatError::EmptyMap));
        }
        Ok(Self { rows, border })
    }

    /// The tiles, and the starts in reading order.
    pub fn parse(&self, parse_symbol: impl Fn(char) -> Option<Symbol>) -> ParseResult<LevelDraft> {
        let columns = self.rows[0].text.chars().count();
        let mut symbols = Vec::new();
        for row in &self.rows {
            let above = symbols.len();
            for (x, character) in row.text.chars().enumerate() {
                let unknown = || row.error_at(x, FormatError::UnknownSymbol(character));
                symbols.push(parse_symbol(character).ok_or_else(unknown)?);
            }
            let length = symbols.len() - above;
            if length != columns {
                let error = FormatError::UnevenRow { length, first: columns };
                return Err(row.error_at(length.min(columns), error));
            }
        }

        let [width, height] =
            [columns, self.rows.len()].map(|side| side.saturating_sub(2 * self.border));
        let size =
            Size::new(width, height).ok_or(self.error(FormatError::BadSize { width, height }))?;
        let mut draft = LevelDraft::new(Grid::filled(size, Tile::Floor), Vec::new());
        for cell in size.cells() {
            let (x, y) = self.column_and_row(cell);
            match symbols[y * columns + x] {
                Symbol::Tile(tile) => draft.tiles[cell] = tile,
                Symbol::Start(heading) => draft.starts.push(Start { head: cell, heading }),
                Symbol::Unfit => _ = draft.unfit.insert(cell),
            }
        }
        Ok(draft)
    }

    /// Validates the draft. `drawn_at` maps a cell to the one whose character an error points at.
    pub fn check(&self, draft: LevelDraft, drawn_at: impl Fn(Cell) -> Cell) -> ParseResult<Level> {
        Level::new(draft).map_err(|error| match error {
            LevelError::NoStart | LevelError::BadStars => self.error(error),
            LevelError::BlockedStart(cell)
            | LevelError::UnpairedLetter(_, cell)
            | LevelError::OverusedLetter(_, cell)
            | LevelError::UnequalPair(_, cell) => self.error_at(drawn_at(cell), error),
        })
    }

    /// An error of the map as a whole.
    pub fn error(&self, error: impl Into<FormatError>) -> ParseError {
        self.rows[0].error(error)
    }

    pub fn error_at(&self, cell: Cell, error: impl Into<FormatError>) -> ParseError {
        let (x, y) = self.column_and_row(cell);
        self.rows[y].error_at(x, error)
    }

    fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        (usize::from(cell.x) + self.border, usize::from(cell.y) + self.border)
    }
}

//! The picture in a level file, whatever its symbols.

use crate::game::{Cell, Direction, Grid, Level, LevelDraft, LevelError, Size, Start, Tile};
use crate::store::lines::Line;
use crate::store::{FormatError, Located, ParseResult};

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
    /// Having no rows is an error at the line `before` them.
    pub fn new(before: Line, rows: Vec<Line<'a>>, border: usize) -> ParseResult<Self> {
        if rows.is_empty() {
            Err(before.error(FormatError::EmptyMap))
        } else {
            Ok(Self { rows, border })
        }
    }

    /// The tiles, and the starts in reading order.
    pub fn draft(&self, meaning: impl Fn(char) -> Option<Symbol>) -> ParseResult<LevelDraft> {
        let columns = self.rows[0].text.chars().count();
        let mut symbols = Vec::new();
        for row in &self.rows {
            let above = symbols.len();
            for (x, character) in row.text.chars().enumerate() {
                let unknown = || row.error_at(x, FormatError::UnknownSymbol(character));
                symbols.push(meaning(character).ok_or_else(unknown)?);
            }
            let length = symbols.len() - above;
            if length != columns {
                let fault = FormatError::UnevenRow { length, first: columns };
                return Err(row.error_at(length.min(columns), fault));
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
            }
        }
        Ok(draft)
    }

    /// `drawn_at` tells which character of the map stands for a cell.
    pub fn check(&self, draft: LevelDraft, drawn_at: impl Fn(Cell) -> Cell) -> ParseResult<Level> {
        Level::new(draft).map_err(|error| match error {
            LevelError::NoStart | LevelError::BadStars => self.error(error),
            LevelError::BlockedStart(cell)
            | LevelError::UnpairedLetter(_, cell)
            | LevelError::OverusedLetter(_, cell)
            | LevelError::UnequalTwins(_, cell) => self.error_at(drawn_at(cell), error),
        })
    }

    /// A mistake of the map as a whole.
    pub fn error(&self, fault: impl Into<FormatError>) -> Located<FormatError> {
        self.rows[0].error(fault)
    }

    pub fn error_at(&self, cell: Cell, fault: impl Into<FormatError>) -> Located<FormatError> {
        let (x, y) = self.column_and_row(cell);
        self.rows[y].error_at(x, fault)
    }

    fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        (usize::from(cell.x) + self.border, usize::from(cell.y) + self.border)
    }
}

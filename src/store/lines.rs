//! The line reader of levels, replays and saved runs.
//!
//! Line endings, blank lines and whitespace around a line are ignored, so that a file
//! survives editors, mail and chat. Each [`Line`] keeps its location for error messages.

use std::iter;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{FormatError, ParseError, ParseResult};
use crate::game::ValueError;

/// A line or a part of one, trimmed.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    number: usize,
    column: usize,
}

/// The lines that are not blank, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (text.lines().flat_map(|line| line.split('\r')).zip(1..))
        .map(|(text, number)| Line::trimmed(text, number, 1))
        .filter(|line| !line.text.is_empty())
}

/// Text that has only these lines, each at its own location.
pub fn to_text<'a>(lines: impl Iterator<Item = Line<'a>>) -> String {
    let (mut text, mut number) = (String::new(), 1);
    for line in lines {
        text.extend(iter::repeat_n('\n', line.number - number));
        text.extend(iter::repeat_n(' ', line.column - 1));
        text.push_str(line.text);
        number = line.number;
    }
    text
}

impl<'a> Line<'a> {
    /// The start of a file, for errors that have no line of their own.
    pub const START: Self = Self::new("");

    /// Text that stands alone, at line 1 and column 1.
    pub const fn new(text: &'a str) -> Self {
        Self { text, number: 1, column: 1 }
    }

    fn trimmed(text: &'a str, number: usize, column: usize) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { text: text.trim(), number, column: column + indent }
    }

    pub fn number(self) -> usize {
        self.number
    }

    /// The part before `mark`, or all of it.
    pub fn before(self, mark: &str) -> Self {
        Self { text: self.text.split(mark).next().unwrap_or_default().trim_end(), ..self }
    }

    /// Ignores letter case.
    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// The parts before and after the first separator. With none, the second part is empty.
    pub fn split(self, separators: &[char]) -> (Self, Self) {
        let (before, after) = self.text.split_once(separators).unwrap_or((self.text, ""));
        let column = self.column + before.chars().count() + 1;
        (Self::trimmed(before, self.number, self.column), Self::trimmed(after, self.number, column))
    }

    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        let rest = self.text.strip_prefix(prefix)?;
        Some(Self::trimmed(rest, self.number, self.column + prefix.chars().count()))
    }

    pub fn parse<T: FromStr<Err = ValueError>>(self) -> ParseResult<T> {
        self.text.parse().map_err(|error| self.error(error))
    }

    pub fn parse_number(self, range: RangeInclusive<u32>) -> ParseResult<u32> {
        ValueError::number(self.text, range).map_err(|error| self.error(error))
    }

    pub fn error(self, error: impl Into<FormatError>) -> ParseError {
        self.error_at(0, error)
    }

    /// An error `offset` characters into the text.
    pub fn error_at(self, offset: usize, error: impl Into<FormatError>) -> ParseError {
        ParseError::at(self.number, self.column + offset, error.into())
    }
}

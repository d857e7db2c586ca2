//! The lines of a level file, which know where they stood.

use super::LevelParseError;
use crate::store::{Located, text};

/// A line or a part of one, with no blanks at either end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    number: usize,
    column: usize,
}

/// The lines that are not blank.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text::lines(text)
        .zip(1..)
        .map(|(text, number)| Line::trimmed(text, number, 1))
        .filter(|line| !line.text.is_empty())
}

impl<'a> Line<'a> {
    fn trimmed(text: &'a str, number: usize, column: usize) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { text: text.trim(), number, column: column + indent }
    }

    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// What stands before and after the first separator. With none, the second part is empty.
    pub fn split(self, separators: &[char]) -> (Self, Self) {
        let (before, after) = self.text.split_once(separators).unwrap_or((self.text, ""));
        let column = self.column + before.chars().count() + 1;
        (Self::trimmed(before, self.number, self.column), Self::trimmed(after, self.number, column))
    }

    pub fn mistake(self, fault: impl Into<LevelParseError>) -> Located<LevelParseError> {
        self.mistake_after(0, fault)
    }

    /// A mistake so many characters along.
    pub fn mistake_after(
        self,
        characters: usize,
        fault: impl Into<LevelParseError>,
    ) -> Located<LevelParseError> {
        Located::at(self.number, self.column + characters, fault.into())
    }
}

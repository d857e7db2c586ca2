//! Finds a replay or a level in a message: below a greeting, in a code fence, behind `>` quoting.
//!
//! Where it ends is for each format to say. Lines keep their locations in the message.

use super::lines::{Line, lines};
use super::{FormatError, ParseError};
use crate::game::named_enum;

const QUOTE: &str = ">";
const FENCES: [&str; 2] = ["```", "~~~"];

named_enum! {
    /// Its name is the first word of the file.
    Attachment {
        Replay = "coil-replay",
        Level = "coil-level",
        /// Known here so that the replay of its ghost, which is behind `>`, is not taken for it.
        SavedRun = "coil-run",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mail<'a> {
    pub attachment: Attachment,
    /// The attachment's first line.
    pub header: Line<'a>,
    text: &'a str,
    /// The header's number of quote marks. Any more on a line are content, such as a map's start.
    depth: usize,
}

impl<'a> Mail<'a> {
    /// A header that begins its line goes before one that follows other words.
    pub fn find(text: &'a str) -> Option<Self> {
        let candidates = || {
            lines(text).filter(|line| line.text.contains('-')).filter_map(|line| {
                let (line, depth) = unquote(line, usize::MAX);
                let (attachment, header) = find_header(line)?;
                Some((Self { attachment, header, text, depth }, header.text == line.text))
            })
        };
        let begins_line = candidates().find(|&(_, begins_line)| begins_line);
        begins_line.or_else(|| candidates().next()).map(|(mail, _)| mail)
    }

    /// The lines above the header.
    pub fn greeting(self) -> impl Iterator<Item = Line<'a>> {
        self.unquoted().take_while(move |line| line.number() < self.header.number())
    }

    /// The header and all that follows, without quoting and fences.
    pub fn body(self) -> impl Iterator<Item = Line<'a>> {
        let header = self.header.number();
        let above = self.unquoted().take_while(|line| line.number() <= header);
        let fence = above.filter_map(|line| FENCES.into_iter().find(|it| line.text.contains(it)));
        let fence = fence.last();
        let below = self.unquoted().skip_while(move |line| line.number() <= header);
        // Chat programs allow the closing fence on the last line of the text.
        let below = below.map(move |line| fence.map_or(line, |fence| line.before(fence)));
        [self.header].into_iter().chain(below.filter(|line| !line.text.is_empty()))
    }

    fn unquoted(self) -> impl Iterator<Item = Line<'a>> {
        lines(self.text).map(move |line| unquote(line, self.depth).0)
    }
}

/// The line without up to `most` quote marks, and how many it had.
fn unquote(mut line: Line, most: usize) -> (Line, usize) {
    let mut depth = 0;
    while let Some(rest) = line.strip_prefix(QUOTE).filter(|_| depth < most) {
        (line, depth) = (rest, depth + 1);
    }
    (line, depth)
}

/// The line from a format's name on, if a version follows, and then nothing or a joined field.
fn find_header(line: Line) -> Option<(Attachment, Line)> {
    let mut rest = line;
    while !rest.text.is_empty() {
        let (name, after) = rest.split(&[' ', '\t', '\u{a0}', '`']);
        let mut words = words(after);
        if let Ok(attachment) = name.text.parse()
            && words.next().is_some_and(|version| version.parse::<u64>().is_ok())
            && words.next().is_none_or(|next| next.ends_with(':'))
        {
            return Some((attachment, rest));
        }
        rest = after;
    }
    None
}

/// A line's words, but not the quote marks that re-wrapping leaves among them.
pub fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.split_whitespace().filter(|word| !word.trim_start_matches(QUOTE).is_empty())
}

/// The error at the first byte in `lines` that could not be decoded.
pub fn encoding_error<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Option<ParseError> {
    lines.find_map(|line| {
        let offset = line.text.chars().position(|it| it == char::REPLACEMENT_CHARACTER)?;
        Some(line.error_at(offset, FormatError::NotUtf8))
    })
}

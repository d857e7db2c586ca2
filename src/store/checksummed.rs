//! Lines of `key: value` between a header with a version, and a checksum.
//!
//! The checksum covers the text as [`lines`] reads it, so only changes of whitespace go unnoticed.

use std::fmt::{Display, Write};
use std::iter::{self, Peekable};
use std::path::Path;

use super::lines::{Line, lines};
use super::{Digest, FormatError, ParseResult, disk};

/// The newest. A file is written in the oldest that can hold it, for friends with older releases.
const VERSION: u64 = 2;
pub const CHECK: &str = "check:";

/// The first word of a file, which identifies its format.
#[derive(Clone, Copy, Debug)]
pub struct Magic(pub &'static str);

impl Magic {
    pub fn has_header(self, text: &str) -> bool {
        text.trim_start().starts_with(self.0)
    }

    pub fn is_newer(self, path: &Path) -> bool {
        self.version(&disk::peek(path)) > Some(VERSION)
    }

    fn version(self, text: &str) -> Option<u64> {
        lines(text).next()?.strip_prefix(self.0)?.text.parse().ok()
    }

    /// Checks the header and the checksum.
    pub fn open(self, text: &str) -> ParseResult<Reader<'_>> {
        if self.version(text) > Some(VERSION) {
            return Err(FormatError::Newer.into());
        } else if self.0.starts_with(text.trim()) {
            return Err(FormatError::Truncated.into());
        } else if !self.has_header(text) {
            return Err(FormatError::NotReplay.into());
        }
        let starts_line =
            |&(at, _): &(usize, &str)| text[text[..at].trim_end().len()..at].contains(['\n', '\r']);
        let Some((at, _)) = text.rmatch_indices(CHECK).find(starts_line) else {
            return Err(FormatError::Truncated.into());
        };
        let (body, check) = (&text[..at], text[at + CHECK.len()..].trim());
        if check.len() < Digest::DIGITS {
            return Err(FormatError::Truncated.into());
        } else if check != digest(body).to_string() || self.version(text) < Some(1) {
            return Err(FormatError::Corrupt.into());
        }
        let fields: Box<dyn Iterator<Item = Line>> = Box::new(lines(body).skip(1));
        Ok(Reader(fields.peekable()))
    }
}

fn digest(body: &str) -> Digest {
    Digest::of_lines(lines(body).map(|line| line.text))
}

#[derive(Debug)]
pub struct Writer(pub String);

impl Writer {
    pub fn new(magic: Magic, version: u64) -> Self {
        Self(format!("{} {version}\n", magic.0))
    }

    pub fn field(&mut self, key: &str, value: impl Display) {
        self.line(format_args!("{key}: {value}"));
    }

    pub fn line(&mut self, line: impl Display) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.0, "{line}");
    }

    /// Embeds another file's text. The prefix keeps its lines from being taken for fields.
    pub fn prefixed(&mut self, prefix: &str, text: &str) {
        text.lines().for_each(|line| self.line(format_args!("{prefix}{line}")));
    }

    /// Appends the checksum.
    pub fn finish(mut self) -> String {
        self.line(format_args!("{CHECK} {}", digest(&self.0)));
        self.0
    }
}

/// The lines between the header and the checksum.
pub struct Reader<'a>(pub Peekable<Box<dyn Iterator<Item = Line<'a>> + 'a>>);

impl<'a> Reader<'a> {
    /// The value of the next line, which must have this key.
    pub fn field(&mut self, key: &'static str) -> ParseResult<Line<'a>> {
        self.optional_field(key).ok_or_else(|| match self.0.peek() {
            Some(line) => line.error(FormatError::MissingKey(key)),
            None => FormatError::MissingKey(key).into(),
        })
    }

    pub fn optional_field(&mut self, key: &str) -> Option<Line<'a>> {
        self.next_if_prefixed(&format!("{key}:"))
    }

    /// Reads what [`Writer::prefixed`] wrote.
    pub fn prefixed(&mut self, prefix: &str) -> impl Iterator<Item = Line<'a>> {
        iter::from_fn(|| self.next_if_prefixed(prefix)).filter(|line| !line.text.is_empty())
    }

    fn next_if_prefixed(&mut self, prefix: &str) -> Option<Line<'a>> {
        let rest = self.0.peek()?.strip_prefix(prefix)?;
        self.0.next();
        Some(rest)
    }
}

//! Lines of `key: value` between a heading with a version and a checksum.
//!
//! Blank lines and the blanks round a line are no part of the text, so that
//! it survives editors, mail and chat. Any other change is noticed.

use std::fmt::{Display, Write};
use std::iter::Enumerate;
use std::path::Path;
use std::str::FromStr;

use crate::game::ValueError;
use crate::store::text::{self, Lines};
use crate::store::{Digest, FormatError, Located};

const VERSION: u64 = 1;
const CHECK: &str = "check:";

/// The first word of a file.
#[derive(Clone, Copy, Debug)]
pub struct Kind(pub &'static str);

impl Kind {
    pub fn begins(self, text: &str) -> bool {
        text.trim_start().starts_with(self.0)
    }

    pub fn is_newer(self, path: &Path) -> bool {
        text::peek(path).is_ok_and(|start| self.version(&start) > Some(VERSION))
    }

    fn version(self, text: &str) -> Option<u64> {
        text::lines(text.trim_start()).next()?.strip_prefix(self.0)?.trim().parse().ok()
    }

    /// Checks that a text is of this kind, whole and unchanged.
    pub fn open(self, text: &str) -> Result<Reader<'_>, Located<FormatError>> {
        let refuse = |error| Err(Located::new(error));
        if self.version(text) > Some(VERSION) {
            return refuse(FormatError::Newer);
        } else if !self.begins(text) {
            return refuse(if self.0.starts_with(text.trim()) {
                FormatError::CutOff
            } else {
                FormatError::Foreign
            });
        }
        let starts_line =
            |&(at, _): &(usize, &str)| text[text[..at].trim_end().len()..at].contains(['\n', '\r']);
        let Some((at, _)) = text.rmatch_indices(CHECK).find(starts_line) else {
            return refuse(FormatError::CutOff);
        };
        let (body, check) = (&text[..at], text[at + CHECK.len()..].trim());
        if check.len() < Digest::DIGITS {
            return refuse(FormatError::CutOff);
        } else if check != digest(body).to_string() || self.version(text) != Some(VERSION) {
            return refuse(FormatError::Edited);
        }
        let mut reader = Reader(text::lines(body).enumerate());
        reader.next();
        Ok(reader)
    }
}

fn digest(body: &str) -> Digest {
    Digest::of_lines(Reader(text::lines(body).enumerate()).map(|line| line.text))
}

#[derive(Debug)]
pub struct Writer(pub String);

impl Writer {
    pub fn new(kind: Kind) -> Self {
        Self(format!("{} {VERSION}\n", kind.0))
    }

    pub fn field(&mut self, key: &str, value: impl Display) {
        self.line(format_args!("{key}: {value}"));
    }

    pub fn line(&mut self, line: impl Display) {
        // A string takes whatever is written to it.
        let _ = writeln!(self.0, "{line}");
    }

    pub fn seal(mut self) -> String {
        self.line(format_args!("{CHECK} {}", digest(&self.0)));
        self.0
    }
}

/// A line that is not blank, without the blanks round it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines between the heading and the checksum.
#[derive(Clone, Debug)]
pub struct Reader<'a>(Enumerate<Lines<'a>>);

impl<'a> Iterator for Reader<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line = |(index, text): (usize, &'a str)| Line { number: index + 1, text: text.trim() };
        self.0.by_ref().map(line).find(|line| !line.text.is_empty())
    }
}

impl<'a> Reader<'a> {
    /// Takes the next line if it begins with `prefix`, and returns the rest of it.
    pub fn after(&mut self, prefix: &str) -> Option<Line<'a>> {
        let mut ahead = self.clone();
        let line = ahead.next()?;
        let text = line.text.strip_prefix(prefix)?;
        *self = ahead;
        Some(Line { text, ..line })
    }

    pub fn optional<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, FormatError>,
    ) -> Result<Option<T>, Located<FormatError>> {
        let Some(Line { number, text }) = self.after(&format!("{key}:")) else { return Ok(None) };
        let column = key.len() + ": ".len() + 1;
        parse(text.trim_start()).map(Some).map_err(|error| Located::at(number, column, error))
    }

    pub fn field<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T, FormatError>,
    ) -> Result<T, Located<FormatError>> {
        self.optional(key, parse)?.ok_or_else(|| match self.next() {
            Some(line) => Located::at(line.number, 1, FormatError::Missing(key)),
            None => Located::new(FormatError::Missing(key)),
        })
    }

    pub fn value<T: FromStr<Err = ValueError>>(
        &mut self,
        key: &'static str,
    ) -> Result<T, Located<FormatError>> {
        self.field(key, |text| text.parse().map_err(FormatError::Value))
    }
}

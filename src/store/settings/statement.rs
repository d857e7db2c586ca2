//! TOML cut into statements that are parsed one by one, so that a bad one spoils no other.

use std::ops::Range;

use itertools::Itertools;
use toml::{Table, Value};
use toml_parser::lexer::TokenKind;

use crate::store::FormatError;

/// How far to look for the bracket that closes a value.
const MAX_LINES: usize = 100;
/// No setting has a longer key, and each line holds a copy of its table's.
const MAX_KEY_BYTES: usize = 100;
const MAX_KEY_NAMES: usize = 3;

/// The names that lead to a value, in lower case: `modes`, `rush`, `speed`.
pub type KeyPath = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A comment or an empty line.
    Blank,
    /// `[table]`
    Header,
    /// `key = value`, or any other text.
    Pair,
}

/// One line, or several if a value goes on.
#[derive(Debug)]
pub struct Statement {
    pub kind: Kind,
    /// The number of its first line.
    pub line: usize,
    /// Its bytes in the file, with the last line end.
    pub span: Range<usize>,
    /// With LF between its lines, and none after the last.
    pub text: String,
    /// The table that it opens or is in.
    pub table: KeyPath,
    /// `table`, and then the key of a pair.
    pub path: KeyPath,
    /// Every value in it: an inline table holds several.
    pub values: Result<Vec<(KeyPath, Value)>, FormatError>,
}

pub fn split(bytes: &[u8]) -> Vec<Statement> {
    // Text pasted from a web page can have no-break spaces.
    let decode = |line| String::from_utf8_lossy(line).replace('\u{a0}', " ");
    let (spans, texts): (Vec<_>, Vec<_>) =
        line_spans(bytes).map(|span| (span.clone(), decode(&bytes[span]))).unzip();
    let lines = texts.iter().map(|text| text.trim_end_matches(['\r', '\n'])).collect_vec();
    let (mut statements, mut table, mut first) = (Vec::new(), KeyPath::new(), 0);
    while let Some(&line) = lines.get(first) {
        let (text, parsed) = parse_first(&lines[first..]);
        let last = first + text.matches('\n').count();
        let kind = kind(line.trim());
        let (base, key) = match kind {
            Kind::Header => (KeyPath::new(), line.trim_start().trim_start_matches('[')),
            Kind::Blank | Kind::Pair => (table.clone(), line),
        };
        let path = [base.clone(), leading_key(key)].concat();
        if kind == Kind::Header {
            table.clone_from(&path);
        }
        statements.push(Statement {
            kind,
            line: first + 1,
            span: spans[first].start..spans[last].end,
            text,
            table: table.clone(),
            path,
            values: parsed.map(|parsed| flatten(&base, parsed)),
        });
        first = last + 1;
    }
    statements
}

/// Lines end in LF, CRLF or CR.
pub fn line_spans(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let ends_line = |&end: &usize| {
        matches!((bytes[end - 1], bytes.get(end)), (b'\n', _) | (_, None))
            || bytes[end - 1] == b'\r' && bytes[end] != b'\n'
    };
    [0].into_iter().chain((1..=bytes.len()).filter(ends_line)).tuple_windows().map(|(a, b)| a..b)
}

/// A header with one bracket missing is still one, or its keys would go to the table above.
fn kind(line: &str) -> Kind {
    let lacks_opening =
        line.starts_with(char::is_alphabetic) && line.ends_with(']') && !line.contains(['[', '=']);
    match line.chars().next() {
        None | Some('#') => Kind::Blank,
        Some(first) if first == '[' || lacks_opening => Kind::Header,
        _ => Kind::Pair,
    }
}

/// The key at the start of `text`, whatever follows it, or else one empty name.
fn leading_key(text: &str) -> KeyPath {
    let key = text.split(['=', ':', ']', '#']).next().unwrap_or_default().trim();
    match toml_edit::Key::parse(key) {
        Ok(names) if key.len() <= MAX_KEY_BYTES && names.len() <= MAX_KEY_NAMES => {
            names.iter().map(|name| normalize(name)).collect()
        }
        _ => vec![String::new()],
    }
}

pub fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The text and content of the statement that `lines` begin with. A bad one is a single line.
fn parse_first(lines: &[&str]) -> (String, Result<Table, FormatError>) {
    let error = match lines[0].parse::<Table>() {
        Ok(table) => return (lines[0].to_owned(), Ok(table)),
        Err(error) => FormatError::Syntax(error.message().to_owned()),
    };
    let ahead = lines[..lines.len().min(MAX_LINES)].join("\n");
    let whole = closed_statement(&ahead).and_then(|text| Some((text, text.parse().ok()?)));
    match whole {
        Some((text, table)) => (text.to_owned(), Ok(table)),
        None => (lines[0].to_owned(), Err(error)),
    }
}

/// The text up to the first line end outside all brackets and strings.
fn closed_statement(text: &str) -> Option<&str> {
    let mut depth = 0;
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Newline | TokenKind::Eof if depth <= 0 => {
                return text.get(..token.span().start());
            }
            _ => {}
        }
    }
    None
}

fn flatten(base: &[String], table: Table) -> Vec<(KeyPath, Value)> {
    let entry = |(name, value): (String, Value)| {
        let path = [base, &[normalize(&name)]].concat();
        match value {
            Value::Table(inner) if !inner.is_empty() => flatten(&path, inner),
            value => vec![(path, value)],
        }
    };
    table.into_iter().flat_map(entry).collect()
}

//! Changes the values in a settings file, and leaves every other byte as it is.

use std::ops::Range;
use std::str;

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use super::read::Contents;
use super::statement::{self, KeyPath, Kind, Statement, normalize};
use super::{Settings, VERSION};
use crate::store::FormatError;
use crate::store::document::{self, LAST_LINE, VERSION_KEY};

/// The file `bytes`, changed to hold `settings`.
pub fn update(bytes: &[u8], settings: &Settings) -> Result<Vec<u8>, FormatError> {
    if bytes.trim_ascii().is_empty() {
        return Ok(document::to_text(settings, VERSION)?.into());
    }
    let (mut file, wanted) = (Editor::new(bytes), values(settings)?);
    if document::lacks_last_line(&String::from_utf8_lossy(bytes)) {
        file.insert(bytes.len(), LAST_LINE);
    }
    // Twice, as one value can change how another reads: fewer players make room for more rivals.
    for _ in 0..2 {
        let contents = Contents::of(&file.bytes);
        if contents.version.is_none() {
            file.set(&[VERSION_KEY.into()], Some(&VERSION.cast_signed().into()));
        }
        let stored = values(&contents.settings)?;
        for (path, _) in &stored {
            if !wanted.iter().any(|(wanted, _)| wanted == path) {
                file.set(path, None);
            }
        }
        for (path, value) in wanted.iter().filter(|entry| !stored.contains(entry)) {
            file.set(path, value.to_string().parse().ok().as_ref());
        }
    }
    Ok(file.bytes)
}

/// In the order of a new file.
fn values(settings: &Settings) -> Result<Vec<(KeyPath, toml::Value)>, FormatError> {
    let statements = statement::split(document::to_text(settings, VERSION)?.as_bytes());
    let pairs = statements.into_iter().filter(|statement| statement.kind == Kind::Pair);
    Ok(pairs.flat_map(|pair| pair.values).flatten().collect())
}

struct Editor {
    bytes: Vec<u8>,
    line_end: &'static str,
}

impl Editor {
    fn new(bytes: &[u8]) -> Self {
        let line_end = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        Self { bytes: bytes.into(), line_end }
    }

    /// Sets or removes a value. Any other line that tries to set it becomes a comment.
    fn set(&mut self, path: &[String], value: Option<&Value>) {
        let statements = statement::split(&self.bytes);
        let holders = statements.iter().filter(|it| it.kind == Kind::Pair);
        let holders: Vec<_> = holders.filter(|it| path.starts_with(&it.path)).collect();
        let first = holders.iter().position(|it| self.edited(it, path, value).is_some());
        // From the end, so that the spans of the others stay right.
        for (index, holder) in holders.iter().enumerate().rev() {
            let is_first = Some(index) == first;
            match self.edited(holder, path, value.filter(|_| is_first)) {
                Some(text) if !text.is_empty() || is_first && !holder.text.contains('#') => {
                    self.replace(holder.span.clone(), &text);
                }
                _ => self.comment_out(holder),
            }
        }
        if let (None, Some(value)) = (first, value) {
            self.add(path, value);
        }
    }

    /// The statement's text after the change, unless it cannot be edited without loss.
    fn edited(&self, pair: &Statement, path: &[String], value: Option<&Value>) -> Option<String> {
        str::from_utf8(&self.bytes[pair.span.clone()]).ok()?;
        let mut document: DocumentMut = pair.text.parse().ok()?;
        set_in(document.as_table_mut(), &path[pair.table.len()..], value)?;
        Some(document.to_string())
    }

    /// Adds a line after the last one of its table, or else adds the table too.
    fn add(&mut self, path: &[String], value: &Value) {
        let (statements, table) = (statement::split(&self.bytes), &path[..path.len() - 1]);
        let line = |within: &[String]| format!("{} = {value}", path[within.len()..].join("."));
        let is_in_table = |it: &&Statement| match it.kind {
            Kind::Blank => false,
            Kind::Header => it.path == table,
            Kind::Pair => it.values.is_ok() && it.path[..it.path.len() - 1] == *table,
        };
        if let Some(above) = statements.iter().rfind(is_in_table) {
            self.insert(above.span.end, &line(&above.table));
        } else if table.is_empty() {
            self.insert(0, &line(table));
        } else {
            let text = format!("[{}]\n{}", table.join("."), line(table));
            match statements.iter().rfind(|it| !it.text.trim().is_empty()) {
                Some(last) if last.text.trim() == LAST_LINE => {
                    self.insert(last.span.start, &format!("{text}\n\n"));
                }
                _ => self.insert(self.bytes.len(), &format!("\n{text}")),
            }
        }
    }

    fn comment_out(&mut self, statement: &Statement) {
        let lines = statement::line_spans(&self.bytes[statement.span.clone()]);
        let starts: Vec<_> = lines.map(|line| statement.span.start + line.start).collect();
        for &start in starts.iter().rev() {
            self.bytes.splice(start..start, *b"# ");
        }
    }

    fn insert(&mut self, at: usize, lines: &str) {
        let is_line_start = matches!(self.bytes[..at].last(), None | Some(b'\n' | b'\r'));
        self.replace(at..at, &format!("{}{lines}", if is_line_start { "" } else { "\n" }));
    }

    fn replace(&mut self, span: Range<usize>, lines: &str) {
        let text: String = lines.lines().flat_map(|line| [line, self.line_end]).collect();
        self.bytes.splice(span, text.into_bytes());
    }
}

/// Keeps the spelling of the keys, and the spaces and comment around the value.
/// Returns `None` if the way there is not all tables.
fn set_in(table: &mut dyn TableLike, path: &[String], value: Option<&Value>) -> Option<()> {
    let (name, rest) = path.split_first()?;
    let typed = table.iter().map(|(key, _)| key).find(|key| normalize(key) == *name);
    let key = typed.unwrap_or(name).to_owned();
    match (table.get_mut(&key), value) {
        (Some(inner), _) if !rest.is_empty() => set_in(inner.as_table_like_mut()?, rest, value)?,
        (_, None) => drop(table.remove(&key)),
        (Some(old), Some(value)) => {
            let mut new = value.clone();
            new.decor_mut().clone_from(old.as_value()?.decor());
            *old = Item::Value(new);
        }
        (None, Some(value)) => {
            let nest = |inner, name| InlineTable::from_iter([(name, inner)]).into();
            table.insert(&key, Item::Value(rest.iter().rfold(value.clone(), nest)));
        }
    }
    Some(())
}

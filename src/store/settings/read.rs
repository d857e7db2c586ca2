//! Takes the good values from a settings file, and lists the lines that hold the others.

use std::collections::BTreeSet;

use serde::Deserialize;
use toml::{Table, Value};

use super::statement::{self, KeyPath, Kind, Statement};
use super::{Settings, VERSION};
use crate::game::Expected;
use crate::store::document::{VERSION_KEY, lacks_last_line};
use crate::store::serialization::is_default;
use crate::store::{FormatError, ParseError};

/// What a settings file holds.
#[derive(Debug, Default)]
pub struct Contents {
    pub settings: Settings,
    /// `None` if it is missing or bad. The file is then read as this release's.
    pub version: Option<u64>,
    pub errors: Vec<ParseError>,
    values: Vec<(KeyPath, Value)>,
}

impl Contents {
    pub fn of(bytes: &[u8]) -> Self {
        let (mut contents, statements) = (Self::default(), statement::split(bytes));
        let (mut tables, mut is_table_known) = (BTreeSet::new(), true);
        for statement in &statements {
            let errors = match statement.kind {
                Kind::Header => {
                    let empty = [(statement.path.clone(), Table::new().into())];
                    let unknown = deserialize(&empty).err();
                    is_table_known = unknown.is_none();
                    let is_repeated = !tables.insert(&statement.path);
                    let repeated = is_repeated.then(|| duplicate(&statement.path));
                    Vec::from_iter(statement.values.clone().err().or(unknown).or(repeated))
                }
                // The header of an unknown table is reported for all its lines.
                Kind::Pair if !is_table_known => Vec::new(),
                Kind::Pair | Kind::Blank => contents.add_all(statement),
            };
            let located = |cause| ParseError::at(statement.line, 1, cause);
            contents.errors.extend(errors.into_iter().map(located));
        }
        if lacks_last_line(&String::from_utf8_lossy(bytes)) {
            contents.errors.push(FormatError::Truncated.into());
        }
        let has_pairs = statements.iter().any(|statement| statement.kind == Kind::Pair);
        if has_pairs && !statements.iter().any(|statement| statement.path == [VERSION_KEY]) {
            contents.errors.push(FormatError::MissingKey(VERSION_KEY).into());
        }
        contents.settings.modes.retain(|_, preferences| !is_default(preferences));
        contents
    }

    fn add_all(&mut self, statement: &Statement) -> Vec<FormatError> {
        match &statement.values {
            Ok(values) => {
                values.iter().filter_map(|(path, value)| self.add(path, value).err()).collect()
            }
            Err(error) => vec![unquoted(statement).unwrap_or_else(|| error.clone())],
        }
    }

    /// Keeps a value if it suits those before it. Of two for one key, the first good one holds.
    fn add(&mut self, path: &KeyPath, value: &Value) -> Result<(), FormatError> {
        if *path == [VERSION_KEY] {
            return self.add_version(value);
        } else if self.values.iter().any(|(old, _)| old.starts_with(path) || path.starts_with(old))
        {
            return Err(duplicate(path));
        }
        self.values.push((path.clone(), value.clone()));
        self.settings = deserialize(&self.values).map_err(|error| {
            self.values.pop();
            misplaced(path, value).unwrap_or(error)
        })?;
        // An empty inline table sets nothing, and must not stand in the way of what does.
        self.values.pop_if(|(_, value)| value.is_table());
        Ok(())
    }

    fn add_version(&mut self, value: &Value) -> Result<(), FormatError> {
        if self.version.is_some() {
            return Err(FormatError::Duplicate(VERSION_KEY.into()));
        }
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let version = text.parse().map_err(|_| Expected::Number(1..=VERSION).error_for(&text))?;
        self.version = Some(version);
        Ok(())
    }
}

fn duplicate(path: &[String]) -> FormatError {
    FormatError::Duplicate(path.join("."))
}

/// The error for a setting of no table that was typed at the end of the file, and so in one.
fn misplaced(path: &[String], value: &Value) -> Option<FormatError> {
    let [_, .., name] = path else { return None };
    let fits_above =
        !value.is_table() && deserialize(&[(vec![name.clone()], value.clone())]).is_ok();
    fits_above.then(|| FormatError::Misplaced(name.clone()))
}

/// The error for a bare word as a value. The parser would take `neon` for a misspelt `nan`.
fn unquoted(statement: &Statement) -> Option<FormatError> {
    let word = statement.text.split('#').next()?.split_once('=')?.1.trim();
    let is_bare = word.starts_with(char::is_alphanumeric) && !word.contains(['"', '\'']);
    let as_text = is_bare.then(|| deserialize(&[(statement.path.clone(), word.into())]))?;
    Some(as_text.err().unwrap_or_else(|| FormatError::Unquoted(word.into())))
}

fn deserialize(values: &[(KeyPath, Value)]) -> Result<Settings, FormatError> {
    let mut root = Value::from(Table::new());
    for (path, value) in values {
        let place = path.iter().try_fold(&mut root, |parent, name| {
            Some(parent.as_table_mut()?.entry(name).or_insert_with(|| Table::new().into()))
        });
        if let Some(place) = place {
            place.clone_from(value);
        }
    }
    Settings::deserialize(root).map_err(|error| FormatError::Syntax(error.message().to_owned()))
}

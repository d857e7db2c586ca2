//! Versioned TOML files in which truncation can be detected.
//!
//! TOML cut off at the end of a line is still valid. So Coil writes a marker comment as the
//! first line and another as the last. A file written by hand has neither, and is not checked.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::lines::lines;
use super::transaction::{self, AccessResult, Transaction};
use super::{FileError, FormatError, ParseError, ParseResult, disk};

const FIRST_LINE: &str = "# Written by Coil. Keep the last line: it shows that the file is whole.";
pub const LAST_LINE: &str = "# The end.";
pub const VERSION_KEY: &str = "version";

pub trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &str;
    const VERSION: u64;
    const MAX_BYTES: u64;

    fn load(transaction: &mut Transaction) -> AccessResult<Self> {
        let path = transaction.path(Self::FILE);
        Ok(transaction.load(&path, Self::MAX_BYTES, parse)?.unwrap_or_default())
    }

    /// As [`Document::load`], but a damaged file is an error and stays where it is.
    fn inspect(folder: &Path) -> Result<Self, FileError> {
        Ok(transaction::read(&folder.join(Self::FILE), Self::MAX_BYTES, parse)?.unwrap_or_default())
    }

    fn save(&self, transaction: &mut Transaction) -> AccessResult {
        let path = transaction.path(Self::FILE);
        transaction.modify(&path, || disk::write_atomic(&path, to_text(self, Self::VERSION)?))
    }
}

pub fn to_text(content: &impl Serialize, version: u64) -> Result<String, FormatError> {
    let body = toml::to_string(content).map_err(|error| FormatError::Syntax(error.to_string()))?;
    Ok(format!("{FIRST_LINE}\n{VERSION_KEY} = {version}\n{body}\n{LAST_LINE}\n"))
}

/// Whether the first marker is there without the last.
pub fn lacks_last_line(text: &str) -> bool {
    let has_line = |wanted| lines(text).any(|line| line.text == wanted);
    has_line(FIRST_LINE) && !has_line(LAST_LINE)
}

fn parse<D: Document>(text: &str) -> ParseResult<D> {
    // The version is read despite errors, since a newer file may use syntax unknown here.
    let (mut table, errors) = DeTable::parse_recoverable(text);
    let version = table.get_mut().remove(VERSION_KEY).and_then(|version| match version.get_ref() {
        DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix()).ok(),
        other => other.as_str()?.parse().ok(),
    });
    if version > Some(D::VERSION) {
        Err(FormatError::Newer.into())
    } else if FIRST_LINE.starts_with(text) || lacks_last_line(text) {
        Err(FormatError::Truncated.into())
    } else if let Some(error) = errors.first() {
        Err(locate(error, text))
    } else if version.is_none() {
        Err(FormatError::MissingKey(VERSION_KEY).into())
    } else {
        D::deserialize(Deserializer::from(table)).map_err(|error| locate(&error, text))
    }
}

fn locate(error: &toml::de::Error, text: &str) -> ParseError {
    let syntax_error = FormatError::Syntax(error.message().to_owned());
    let Some(before) = error.span().and_then(|span| text.get(..span.start)) else {
        return syntax_error.into();
    };
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    ParseError::at(before.matches('\n').count() + 1, column, syntax_error)
}

//! What is wrong with the arguments, in one short sentence of the player's language.

use std::error::Error as _;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorFormatter, ErrorKind};
use tr::tr;

use super::Error;
use crate::terminal::printable;

/// Replaces clap's own messages, which are always in English.
#[derive(Debug)]
pub struct TranslatedFormatter;

/// An error for arguments that are valid alone but not together.
pub fn conflict(reason: String) -> Error {
    let mut error = Error::new(ErrorKind::ArgumentConflict);
    error.insert(ContextKind::Custom, ContextValue::String(reason));
    error
}

impl ErrorFormatter for TranslatedFormatter {
    fn format_error(error: &Error) -> StyledStr {
        let mut message = format!("coil: {}\n", printable(&reason(error)));
        if let Some(option) = context(error, ContextKind::SuggestedArg) {
            message += &format!("{}\n", tr!("Did you mean “{option}”?", option));
        } else if !matches!(error.kind(), ErrorKind::ValueValidation) {
            message += &format!("{}\n", tr!("“coil --help” lists the options and commands."));
        }
        message.into()
    }
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string)
}

fn reason(error: &Error) -> String {
    let argument = context(error, ContextKind::InvalidArg)
        .or_else(|| context(error, ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let option = name(&argument);
    if let Some(reason) = context(error, ContextKind::Custom) {
        return reason;
    } else if let Some(cause) = error.source() {
        return format!("{option}: {cause}");
    }
    let value = context(error, ContextKind::InvalidValue).unwrap_or_default();
    match error.kind() {
        ErrorKind::InvalidValue if !value.is_empty() => {
            let names = context(error, ContextKind::ValidValue).unwrap_or_default();
            format!("{option}: {}", tr!("“{value}” is not one of: {names}", value, names))
        }
        ErrorKind::InvalidValue => tr!("{option} needs a value", option),
        ErrorKind::MissingRequiredArgument => tr!("“{key}” is missing", key = option),
        ErrorKind::ArgumentConflict if error.get(ContextKind::InvalidArg).is_some() => {
            let other = context(error, ContextKind::PriorArg).unwrap_or_default();
            tr!("{option} cannot be used with {other}", option, other = name(&other))
        }
        ErrorKind::InvalidUtf8 => tr!("an argument is not valid text"),
        ErrorKind::TooManyValues => tr!("“{argument}” was not expected", argument = value),
        _ => tr!("“{argument}” was not expected", argument),
    }
}

/// `--size` from `--size <WxH>`, and `FILE` from `<FILE>...`.
fn name(argument: &str) -> &str {
    let first = argument.split([' ', ',']).next().unwrap_or_default();
    first.trim_matches(['<', '>', '[', ']', '.'])
}

//! A replay in a message. It ends at its checksum.

use itertools::Itertools;

use super::{LEVEL_PREFIX, turns};
use crate::game::Record;
use crate::store::checksummed::CHECK;
use crate::store::disk::Text;
use crate::store::lines::{self, Line};
use crate::store::mail::{self, Attachment, Mail};
use crate::store::{FormatError, ParseResult};

const TURNS: &str = "turns:";

pub fn parse(file: &Text) -> ParseResult<Record> {
    super::parse(&file.text).or_else(|error| {
        let mail = Mail::find(&file.text).filter(|mail| mail.attachment == Attachment::Replay);
        let Some(mail) = mail else { return Err(error) };
        let body = || mail.body().take_while_inclusive(|line| !line.text.starts_with(CHECK));
        super::parse(&lines::to_text(body())).or_else(|error| match respaced(mail) {
            _ if error.cause == FormatError::Newer => Err(error),
            // Only the spaces within lines were changed, as in HTML mail.
            Some((record, line_count)) if line_count == body().count() => Ok(record),
            Some(_) => Err(FormatError::Rewrapped.into()),
            None => Err(mail::encoding_error(body()).filter(|_| file.is_lossy).unwrap_or(error)),
        })
    })
}

/// The record and its number of lines, if the checksum holds with Coil's own spaces and line ends.
fn respaced(mail: Mail) -> Option<(Record, usize)> {
    let text = refold(mail.body().flat_map(mail::words))?;
    Some((super::parse(&text).ok()?, text.lines().count()))
}

fn refold<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<String> {
    let (mut text, mut line) = (String::new(), words.next()?.to_owned());
    for word in words.by_ref().take_while_inclusive(|&word| word != TURNS) {
        let (is_level, is_field) = (line.starts_with(LEVEL_PREFIX), line.contains(':'));
        // A level's name can have a word that looks like a key.
        let is_key = word.ends_with(':') && !(is_level && is_field);
        if is_key || word.starts_with(LEVEL_PREFIX) {
            text.extend([line.as_str(), "\n"]);
            line.clear();
        } else if is_field || !is_level || line.ends_with(Attachment::Level.name()) {
            line.push(' ');
        }
        line.push_str(word);
    }
    text.extend([line.as_str(), "\n"]);
    let turns: String = words.by_ref().take_while(|&word| word != CHECK).collect();
    turns::write(&mut text, &turns::read([Line::new(&turns)].into_iter()).ok()?);
    Some(format!("{text}{CHECK} {}", words.next()?))
}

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
        super::parse(&lines::to_text(body())).map_err(|error| match error.cause {
            FormatError::Newer => error,
            _ if is_rewrapped(mail, body().count()) => FormatError::Rewrapped.into(),
            _ => mail::encoding_error(body()).filter(|_| file.is_lossy).unwrap_or(error),
        })
    })
}

/// Whether the checksum holds once the line ends are back where Coil puts them.
fn is_rewrapped(mail: Mail, line_count: usize) -> bool {
    refold(mail.body().flat_map(mail::words))
        .is_some_and(|text| text.lines().count() != line_count && super::parse(&text).is_ok())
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

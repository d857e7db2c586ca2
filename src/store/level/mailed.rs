//! A level in a message. Nothing marks the end of a map, so the look of the lines must tell.
//!
//! A line that could be a damaged row stays in the map, where the parser reports it.

use itertools::Itertools;

use super::header::HeaderKey;
use super::native::{self, COMMENT, MAP_LINE, SEPARATORS, is_map_line};
use crate::game::{Level, Size};
use crate::store::disk::Text;
use crate::store::lines::{Line, lines};
use crate::store::mail::{self, Attachment, Mail};
use crate::store::{FormatError, ParseResult};

/// The line that mail programs put above a signature.
const SIGNATURE: &str = "--";

pub fn find(text: &str) -> Option<Mail<'_>> {
    Mail::find(text).filter(|mail| mail.attachment == Attachment::Level)
}

pub fn parse(file: &Text) -> ParseResult<Level> {
    let whole = native::parse(&file.text);
    let (parsed, content) = match find(&file.text) {
        Some(mail) if whole.is_err() => {
            let content = content(mail);
            (native::parse_lines(Line::START, content.iter().copied()), content)
        }
        _ => (whole, lines(&file.text).collect()),
    };
    let is_comment = |line: &Line| line.text.starts_with(COMMENT) || line.text.starts_with("# ");
    let content = content.into_iter().filter(|line| !is_comment(line)).collect_vec();
    match (parsed, mail::encoding_error(content.iter().copied()).filter(|_| file.is_lossy)) {
        (Ok(level), _) if !file.is_garbled(&level.name) => Ok(level),
        (_, Some(error)) => Err(error),
        (Err(_), _) if is_rewrapped(&content) => Err(FormatError::Rewrapped.into()),
        (parsed, None) => parsed,
    }
}

/// The level's own lines. A setting just above or below them is a mistake, so it is included.
fn content(mail: Mail<'_>) -> Vec<Line<'_>> {
    let above = mail.greeting().last().filter(|&line| touches(line, mail.header));
    let mut lines =
        above.filter(|&line| is_setting(line)).into_iter().chain(mail.body()).collect_vec();
    if let Some(map) = lines.iter().position(|&line| is_map_line(line)) {
        let below = lines.split_off(map + 1);
        let below = below.into_iter().filter(|line| !line.text.starts_with(COMMENT)).collect_vec();
        lines.extend(&below[..count_rows(&below)]);
    }
    lines
}

fn count_rows(lines: &[Line]) -> usize {
    let Some(width) = lines.first().map(|first| length(first.text)) else { return 0 };
    // Prose between two rows does not end the map.
    let last_whole = lines.iter().rposition(|it| is_drawn(it.text) && length(it.text) == width);
    let known = last_whole.unwrap_or(0);
    let more = lines[known..].iter().tuple_windows();
    known + 1 + more.take_while(|&(&above, &line)| could_be_row(line, above, width)).count()
}

fn could_be_row(line: Line, above: Line, width: usize) -> bool {
    let first_word = line.text.split_whitespace().next().unwrap_or_default();
    let is_wide_as_map = first_word == line.text && length(first_word) == width;
    let has_word = (line.text.chars().tuple_windows())
        .any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic());
    let is_annotated_row = is_drawn(first_word) && length(first_word) + 1 >= width;
    if is_drawn(line.text) || is_annotated_row || is_setting(line) {
        true
    } else if has_word {
        touches(above, line) && is_wide_as_map
    } else {
        line.text != SIGNATURE && (touches(above, line) || is_wide_as_map)
    }
}

/// Whether the `map:` line was joined to others, or every row was broken at the same columns.
fn is_rewrapped(lines: &[Line]) -> bool {
    let Some(map) = lines.iter().position(|&line| is_map_line(line)) else {
        let has_map = |line| mail::words(line).contains(&MAP_LINE) && mail::words(line).count() > 2;
        return lines.iter().copied().any(has_map);
    };
    let lengths = lines[map + 1..].iter().map(|row| length(row.text)).collect_vec();
    let min_rows = usize::from(*Size::SIDES.start());
    !lengths.iter().all_equal()
        && (2..=lengths.len() / min_rows).any(|pieces| {
            let row = &lengths[..pieces];
            row.is_sorted_by(|a, b| a + 2 >= *b) && lengths.chunks(pieces).all(|it| it == row)
        })
}

/// Whether at least half of it is floor and walls.
fn is_drawn(text: &str) -> bool {
    2 * text.matches(['.', '#']).count() >= text.chars().filter(|it| !it.is_whitespace()).count()
}

fn is_setting(line: Line) -> bool {
    let (key, value) = line.split(SEPARATORS);
    key.text.parse::<HeaderKey>().is_ok() && !value.text.is_empty()
}

fn touches(above: Line, below: Line) -> bool {
    above.number() + 1 == below.number()
}

fn length(text: &str) -> usize {
    text.chars().count()
}

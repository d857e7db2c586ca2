mod native;
mod others;
mod properties;

use std::fs;

use super::*;
use crate::game::{Cell, Direction, Size, Start};
use crate::store::FileErrorKind;

const PLAIN: &str = "coil-level 1\nmap:\n....\n.>..\n..#.\n....\n";

/// A mistake as "line:column cause".
#[track_caller]
fn error_text(format: LevelFormat, text: &str) -> String {
    let error = format.parse(text).unwrap_err();
    let location = error.location.unwrap();
    format!("{}:{} {}", location.line, location.column, error.cause)
}

fn start(x: u8, y: u8, heading: Direction) -> Start {
    Start { head: Cell::new(x, y), heading }
}

/// A Nibbles level of bare floor, with `corner` drawn at its top left.
fn nibbles_text(corner: &str) -> String {
    let rows = corner.split_whitespace().chain(std::iter::repeat("")).take(66);
    rows.map(|row| format!("{row:.<92}\n")).collect()
}

fn read_as(name: &str, bytes: impl AsRef<[u8]>) -> Result<Level, FileError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    read(&path)
}

#[test]
fn the_extension_names_the_format_in_either_case() {
    assert_eq!(read_as("a.GNL", nibbles_text("▶")).unwrap().size(), Size::clamped(92, 66));
    assert_eq!(read_as("a.txt", PLAIN).unwrap().walls(), 1);
}

#[test]
fn a_level_with_no_name_takes_the_name_of_its_file() {
    assert_eq!(read_as("My Den.coil-level", PLAIN).unwrap().name, "My Den");
    let named = PLAIN.replace("map:", "name: Lair\nmap:");
    assert_eq!(read_as("My Den.coil-level", named).unwrap().name, "Lair");
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let text = nibbles_text("┏━ ┃▶");
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = read_as("a.gnl", text).unwrap();
    assert_eq!(read_as("a.gnl", marked).unwrap(), clean);
    assert_eq!(read_as("a.gnl", utf16).unwrap(), clean);
}

#[test]
fn an_error_names_file_line_column_and_cause() {
    let error = read_as("a.coil-level", PLAIN.replace('#', "%")).unwrap_err().to_string();
    assert!(
        error.ends_with("/a.coil-level, line 5, column 3: “%” (U+0025) means nothing in a map")
    );
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let text = PLAIN.to_owned() + &"\n".repeat(MAX_BYTES as usize);
    assert!(matches!(
        read_as("a.coil-level", text).unwrap_err().kind,
        FileErrorKind::TooLarge { .. }
    ));
}

#[test]
fn a_file_of_another_kind_is_called_so() {
    let error = read_as("a.gif", b"GIF89a\x01\xff").unwrap_err().to_string();
    assert!(error.ends_with("/a.gif: this is neither a replay nor a level"), "{error}");
}

#[test]
fn a_level_that_would_win_itself_is_refused() {
    let error = read_as("a.coil-level", "coil-level 1\nmap:\n.#..\n#>#.\n.#..\n....").unwrap_err();
    assert!(error.to_string().ends_with(": the snake can reach no free floor from its start"));
    assert!(read_as("a.coil-level", "coil-level 1\nmap:\n.#..\n#>#.\n....\n....").is_ok());
}

#[test]
fn a_level_with_no_floor_for_food_is_refused() {
    let error = read_as("a.coil-level", "coil-level 2\nmap:\n>,,,\n,,,,\n####\n....").unwrap_err();
    assert!(error.to_string().ends_with(": the snake can reach no floor on which food falls"));
}

#[test]
fn above_the_map_a_hash_begins_a_comment() {
    let commented = format!("# my level\n{}", PLAIN.replace("map:", "#goal: 3\n#a,b\nmap:"));
    assert_eq!(parse(&commented), Ok(parse(PLAIN).unwrap()));
    assert_eq!(
        error_text(LevelFormat::Coil, &format!("{PLAIN}# ..\n")),
        "7:2 the map has a blank in it; floor is drawn with “.”"
    );
}

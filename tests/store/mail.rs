//! Replays and levels as they arrive: in a message, re-wrapped, or in another encoding.

use std::fs;

use coil::store::{FileErrorKind, FormatError, Location, Opened, is_replay, level, open, replay};

use crate::runs::{Played, fixture};
use crate::{fresh, on_level};

/// Its first and last rows begin with the mark that also quotes.
const LEVEL: &str =
    "coil-level 1\nname: Nook\ngoal: 3\nmap:\n>.......\n..A..#..\n.....A..\n........\n>......#\n";

fn replay_text() -> String {
    fs::read_to_string(fixture("replays/portals.coil")).unwrap()
}

fn open_as(name: &str, bytes: impl AsRef<[u8]>) -> Result<Opened, (Option<Location>, FormatError)> {
    let (folder, _) = fresh();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    let opened = open(&path).map_err(|error| match error.kind {
        FileErrorKind::Format(cause) => (error.location, cause),
        other => panic!("{other:?}"),
    })?;
    assert_eq!(is_replay(&path), matches!(opened, Opened::Replay(_)));
    Ok(opened)
}

fn at(line: usize, column: usize) -> Option<Location> {
    Some(Location { line, column })
}

fn quote(text: &str, mark: &str) -> String {
    text.lines().flat_map(|line| [mark, line, "\n"]).collect()
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|it| u8::try_from(it).unwrap()).collect()
}

fn messages(file: &str) -> Vec<String> {
    let letter =
        format!("Hi Bob,\n\nbeat this:\n\n{file}\nCheers,\nAnna\n-- \nSent from my phone\n");
    let mut messages = vec![
        format!("Beat this: {file}"),
        format!("coil-replay or coil-level 1, you asked?\nSubject: coil-level 1\n\n{file}"),
        format!("{}{file}", "Received: from afar\n".repeat(500)),
        format!("```text\n{file}```\n"),
        format!("Look\n~~~\n{file}~~~\nwell..."),
        format!("Look ```{}``` nice", file.trim_end()),
        format!("On Monday, Anna wrote:\n{}\nNice!", quote(&letter, "> ")),
        quote(&quote(&format!("```\n{file}```"), "> "), "> "),
        quote(&letter, ">>"),
        quote(&letter, "> ").replace('\n', "\r\n"),
        quote(&letter, "    "),
        letter.replace(": ", ":\u{a0}"),
        letter.replace('\n', "\n\n"),
        letter,
    ];
    let signatures = [
        "Bob",
        "Thanks.",
        "-- \nJ",
        "\nJonathan",
        "\n:)",
        "\n____\nA. B.",
        "\nお願いします",
        "--\n...",
    ];
    messages.extend(signatures.map(|signature| format!("{file}{signature}")));
    messages
}

#[test]
fn a_file_in_a_message_reads_like_the_clean_one() {
    for (name, file) in [("a.coil-level", LEVEL), ("a.coil", &replay_text())] {
        let clean = open_as(name, file).unwrap();
        for message in messages(file) {
            assert_eq!(open_as(name, &message).as_ref(), Ok(&clean), "{message}");
            assert_eq!(open_as("mail.txt", &message).as_ref(), Ok(&clean), "{message}");
        }
    }
}

#[test]
fn a_damaged_last_row_is_no_signature() {
    let rows =
        ["...", ".... ...", "...%....", "........ my note", "xxxxxxx", "--------", "abcdefg!"];
    for row in rows.into_iter().chain(["……..", "goal: 5", "\n.......", "oops\n........"]) {
        let line = 10 + usize::from(row.starts_with('\n'));
        for signature in ["", "\nCheers"] {
            let error = open_as("a.coil-level", format!("{LEVEL}{row}\n{signature}")).unwrap_err();
            assert_eq!(error.0.map(|at| at.line), Some(line), "{row}: {error:?}");
        }
    }
}

#[test]
fn a_setting_above_the_first_line_is_no_greeting() {
    let error = open_as("a.coil-level", format!("edges: wrap\n{LEVEL}")).unwrap_err();
    assert!(matches!(error, (_, FormatError::MissingLine(_))), "{error:?}");
}

#[test]
fn a_mistake_is_located_in_the_message() {
    let message = format!("Hi\n\n{}", quote(&LEVEL.replace("A..#", "A..%"), "> > "));
    assert_eq!(open_as("a.coil-level", message), Err((at(8, 10), FormatError::UnknownSymbol('%'))));
}

#[test]
fn an_edited_cut_or_newer_replay_in_a_message_is_still_called_so() {
    let text = replay_text();
    for (text, cause) in [
        (text.replace("seed: ", "seed: 1"), FormatError::Corrupt),
        (text.replace("turns:\n", "turns:\n1U\n"), FormatError::Corrupt),
        (text[..text.len() - 40].to_owned(), FormatError::Truncated),
        (text.replace("replay 1", "replay 99"), FormatError::Newer),
    ] {
        let message = quote(&format!("Hi\n{text}\nBye"), "> ");
        assert_eq!(open_as("a.coil", message), Err((None, cause)));
    }
}

#[test]
fn a_saved_race_is_not_taken_for_its_ghost() {
    let run = format!("coil-run 1\nassisted: false\n{}mode: classic", quote(&replay_text(), ">"));
    assert_eq!(open_as("a.coil", run), Err((None, FormatError::NotReplay)));
}

/// Joins the lines and breaks them between words, as `fmt` does.
fn fill(text: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

/// Breaks long lines anywhere, as `fold` does.
fn fold(text: &str, width: usize) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    pieces.flat_map(|piece| [str::from_utf8(piece).unwrap(), "\n"]).collect()
}

#[test]
fn rewrapped_lines_are_called_so() {
    let rows = format!("{:.<100}\n", "..>").repeat(5);
    let wide = format!("coil-level 1\nname: A wide one: yes\nmap:\n{rows}");
    let on_wide = crate::classic().on_level(level::parse(&wide).unwrap().into());
    let wide_replay = replay::to_text(&Played::scoring(&on_wide, 3).run.record);
    for (name, file) in [("a.coil-level", wide), ("a.coil", wide_replay), ("a.coil", replay_text())]
    {
        let quoted = quote(&file, "> ");
        for text in [
            fill(&file, 72),
            fill(&format!("Beat this: {file} Bye"), 1000),
            quote(&fill(&file, 40), "> "),
            fill(&quoted, 72),
            fold(&file, 40),
            fold(&quoted, 45) + "\nBye",
        ] {
            assert_eq!(open_as(name, &text), Err((None, FormatError::Rewrapped)), "{text}");
        }
    }
}

#[test]
fn latin_1_is_an_error_where_it_would_change_the_level_or_replay() {
    let error = |line, column| Err((at(line, column), FormatError::NotUtf8));
    assert_eq!(open_as("a.coil-level", latin_1(&LEVEL.replace("Nook", "Café"))), error(2, 10));
    assert_eq!(open_as("a.coil-level", latin_1(&LEVEL.replace("A..#", "A..§"))), error(6, 6));
    assert_eq!(open_as("a.gnl", latin_1("..\n.§")), error(2, 2));
    let text = replay::to_text(&Played::scoring(&on_level("name: Café"), 1).run.record);
    assert_eq!(open_as("a.coil", latin_1(&text)), error(5, 11));
}

#[test]
fn latin_1_in_a_greeting_or_a_comment_costs_nothing() {
    let commented = LEVEL.replace("map:", "; schön\n#größer\nmap:");
    assert_eq!(open_as("a.coil-level", latin_1(&commented)), open_as("a.coil-level", LEVEL));
    for (name, file) in [("a.coil-level", LEVEL), ("a.coil", &replay_text())] {
        let message = latin_1(&format!("Grüß dich\n{file}\nJürgen"));
        assert_eq!(open_as(name, message), Ok(open_as(name, file).unwrap()));
    }
}

#[test]
fn a_name_that_release_1_0_garbled_and_stored_still_opens() {
    let record = Played::scoring(&on_level("name: Caf\u{fffd}"), 1).run.record;
    let level = record.rules.level().unwrap().clone();
    assert_eq!(open_as("a.coil-level", level::to_text(&level)), Ok(Opened::Level(level)));
    assert_eq!(open_as("a.coil", replay::to_text(&record)), Ok(Opened::Replay(record)));
}

#[test]
fn an_nsnake_level_in_latin_1_opens_under_the_name_of_its_file() {
    let text = "name=Café\nauthor=José\nstart\n######\n#@   #\n#    #\n#    #\n#    #\n######\nend";
    let Ok(Opened::Level(level)) = open_as("cafe.nsnake", latin_1(text)) else { panic!() };
    assert_eq!(level.name, "cafe");
}

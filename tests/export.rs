//! `coil export`, run as the real program with no display.

#![cfg(test)]

use std::fs;
use std::ops::ControlFlow;
use std::process::Command;

use coil::game::{Direction, Mode, Record, Rules, Seed, Turn};
use coil::paint::{self, ExportFormat};
use coil::store::{self, save_replay};
use coil::theme::Theme;
use tempfile::TempDir;

fn record(direction: Direction) -> Record {
    let turns = vec![Turn { step: 2, snake: 0, direction }];
    Record { steps: 6, turns, ..Record::new(Rules::of(Mode::Classic), Seed(1)) }
}

/// A folder that holds `run.coil`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    save_replay(&folder.path().join("run.coil"), &record(Direction::Up)).unwrap();
    folder
}

/// The exit status, and what was printed as an error.
fn export(folder: &TempDir, arguments: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_coil"))
        .env_clear()
        .env("HOME", folder.path())
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .current_dir(folder)
        .arg("export")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn the_extension_chooses_the_kind_of_file() {
    let folder = folder();
    for (name, start) in [("a.gif", &b"GIF89a"[..]), ("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml")] {
        assert_eq!(export(&folder, &format!("run.coil {name}")), (0, String::new()));
        assert!(read(&folder, name).starts_with(start), "{name}");
    }
}

#[test]
fn a_theme_changes_the_picture_and_nothing_else_does() {
    let folder = folder();
    let picture = |options: &str| {
        assert_eq!(export(&folder, &format!("run.coil a.gif{options}")).0, 0);
        read(&folder, "a.gif")
    };
    let plain = picture("");
    assert!(plain == picture(" --theme system"));
    assert!(plain != picture(" --theme lcd") && plain != picture(" --dark"));
}

#[test]
fn a_failure_names_its_file_and_cause_and_changes_nothing() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    save_replay(&path("forged.coil"), &record(Direction::Left)).unwrap();
    fs::write(path("cut.coil"), &read(&folder, "run.coil")[..40]).unwrap();
    fs::write(path("old.gif"), "precious").unwrap();
    fs::create_dir(path("folder.png")).unwrap();
    let replay = read(&folder, "run.coil");
    for (arguments, status, words) in [
        ("missing.coil old.gif", 1, "missing.coil: No such file"),
        ("cut.coil old.gif", 1, "cut.coil"),
        ("forged.coil old.gif", 1, "forged.coil: the turn after step 2"),
        ("run.coil a.jpg", 1, "a.jpg: the name must end in .gif, .png or .svg"),
        ("run.coil run.coil", 1, "run.coil: the name must end"),
        ("run.coil nowhere/a.png", 1, "nowhere/a.png: No such file"),
        ("run.coil folder.png", 1, "folder.png"),
        ("run.coil old.gif --theme plaid", 2, "plaid"),
        ("run.coil", 2, "OUT"),
    ] {
        let (code, message) = export(&folder, arguments);
        assert!(code == status && message.contains(words), "{arguments}: {code}, {message}");
    }
    let stop = |done| if done > 0.9 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let palette = Theme::Neon.palette(false, false);
    let write = |bytes: &mut Vec<u8>| {
        paint::export(&record(Direction::Up), ExportFormat::Gif, palette, bytes, stop)
    };
    assert!(store::save(&path("old.gif"), write).is_err());

    assert_eq!(read(&folder, "old.gif"), b"precious");
    assert_eq!(read(&folder, "run.coil"), replay);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

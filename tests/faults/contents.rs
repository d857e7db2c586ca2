//! Files that are cut off, empty, garbled or from a newer version.

use std::fs;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use coil::game::{Mode, Rules};
use coil::store::{FileError, FileErrorKind, FormatError, Notice, Store, open};
use tempfile::TempDir;

use crate::runs::{Played, copy_folder, files, fixture, quiet};

/// A copy of the stored files of release 1.0, and the one whose name ends so.
fn stored(ending: &str) -> (TempDir, Store, PathBuf, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let is_wanted = |file: &PathBuf| file.to_string_lossy().ends_with(ending);
    let path = files(folder.path()).into_iter().find(is_wanted).unwrap();
    let (store, whole) = (Store::at(folder.path()), fs::read(&path).unwrap());
    (folder, store, path, whole)
}

/// A call that reads a file and then changes it or its slot.
type Change = fn(&Store) -> Vec<Notice>;

const SETTINGS: (&str, Change) =
    ("settings.toml", |store| store.update_settings(|it| it.muted = !it.muted).notices);

/// The files that are moved aside when damaged.
const REPLACED: [(&str, Change); 2] = [
    ("scores.toml", |store| {
        // tests/store/recovery.rs has what becomes of the scores themselves.
        let notices = one_point().record(store, 0).notices.into_iter();
        notices.filter(|notice| !matches!(notice, Notice::Recovered)).collect()
    }),
    (".current", |store| {
        let mut notices = store.latest_run().notices;
        notices.extend(store.save_run(&one_point().run).notices);
        notices
    }),
];

fn one_point() -> Played {
    Played::scoring(&Rules::of(Mode::Classic), 1)
}

fn is_truncated(error: &FileError) -> bool {
    matches!(error.kind, FileErrorKind::Format(FormatError::Truncated))
}

fn runs_in_history(store: &Store) -> usize {
    quiet(store.history()).values().map(|totals| totals.scores.len()).sum()
}

#[test]
fn a_file_cut_off_at_any_byte_is_moved_aside() {
    for (ending, change) in REPLACED {
        let (_folder, store, path, whole) = stored(ending);
        // Without its last line feed a file still holds everything.
        for length in 1..whole.len() - 1 {
            fs::write(&path, &whole[..length]).unwrap();
            let notices = change(&store);
            let [Notice::MovedAside { error, to }] = &notices[..] else {
                panic!("{ending} cut at {length}: {notices:?}")
            };
            assert!(is_truncated(error), "{error:?}");
            assert_eq!(fs::read(to).unwrap(), whole[..length]);
            fs::remove_file(to).unwrap();
        }
    }
}

#[test]
fn settings_cut_off_at_any_byte_keep_their_whole_lines_and_can_be_changed() {
    let (folder, store, path, whole) = stored("settings.toml");
    let (count, first_line) = (files(folder.path()).len(), whole.lines().next().unwrap().unwrap());
    for length in 1..whole.len() - 1 {
        let cut = String::from_utf8(whole[..length].into()).unwrap();
        fs::write(&path, &cut).unwrap();
        let read = store.settings();
        assert_eq!(read.notices.is_empty(), length < first_line.len(), "cut at {length}");
        assert_eq!(read.value.mode == Mode::Rush, cut.contains("mode = \"rush\""));
        let changed = store.update_settings(|it| it.hint = !it.hint).value;
        assert_eq!(store.settings().value, changed, "cut at {length}");
    }
    assert_eq!(files(folder.path()).iter().filter(|it| !it.ends_with(".lock")).count(), count);
}

#[test]
fn an_empty_file_is_a_fresh_start() {
    for (ending, change) in REPLACED.into_iter().chain([SETTINGS]) {
        let (_folder, store, path, _) = stored(ending);
        fs::write(&path, "").unwrap();
        assert!(change(&store).is_empty());
    }
}

#[test]
fn one_damaged_file_never_replaces_another() {
    for (ending, change) in REPLACED {
        let (folder, store, path, _) = stored(ending);
        let garbage: [&[u8]; 3] = [b"\0\0\0\0", b"\xff\xfe\x01", b"[other]\nprogram = true\n"];
        for bytes in garbage {
            fs::write(&path, bytes).unwrap();
            assert!(matches!(change(&store)[..], [Notice::MovedAside { .. }]));
        }
        let left: Vec<_> =
            files(folder.path()).iter().map(|file| fs::read(file).unwrap()).collect();
        assert!(garbage.iter().all(|bytes| left.iter().any(|file| file == bytes)));
    }
}

#[test]
fn a_history_cut_off_at_any_byte_keeps_its_whole_lines_and_goes_on() {
    let (_folder, store, path, whole) = stored("history.jsonl");
    for (length, padding) in (0..=whole.len()).zip([&b""[..], b"", b"\0\0"].into_iter().cycle()) {
        let cut = [&whole[..length], padding].concat();
        fs::write(&path, &cut).unwrap();
        let line_ends = whole.iter().take(length + 1).filter(|&&byte| byte == b'\n').count();
        assert_eq!(runs_in_history(&store), line_ends.saturating_sub(1), "cut at {length}");
        quiet(one_point().record(&store, 0));
        assert_eq!(runs_in_history(&store), line_ends.max(1), "cut at {length}");
        assert!(fs::read(&path).unwrap().starts_with(&cut));
    }
}

#[test]
fn a_garbled_line_of_history_is_reported_and_costs_no_other() {
    let (_folder, store, path, whole) = stored("history.jsonl");
    fs::write(&path, String::from_utf8(whole).unwrap().replacen("\"score\"", "score", 1)).unwrap();
    let history = store.history();
    assert!(
        matches!(&history.notices[..], [notice] if notice.to_string().contains("history.jsonl:2"))
    );
    assert_eq!(history.value.values().map(|totals| totals.scores.len()).sum::<usize>(), 4);
}

#[test]
fn a_replay_cut_off_at_any_byte_is_called_so() {
    let (_folder, _, path, _) = stored("last.coil");
    let whole = fs::read(fixture("replays/portals.coil")).unwrap();
    for length in 0..whole.len() - 1 {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(is_truncated(&open(&path).unwrap_err()), "cut at {length}");
    }
}

fn assert_left_alone(path: &Path, text: &str, change: impl Fn() -> Vec<Notice>) {
    fs::write(path, text).unwrap();
    // By the kernel's coarse clock, it could seem older than a run that has just been saved.
    fs::File::open(path).unwrap().set_modified(SystemTime::now()).unwrap();
    let notices = change();
    let is_about_it = |notice: &Notice| matches!(notice, Notice::Newer(newer) if newer == path);
    assert!(!notices.is_empty() && notices.iter().all(is_about_it), "{path:?}: {notices:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_file_from_a_newer_version_is_reported_and_left_alone() {
    let record = REPLACED[0].1;
    let others: [(&str, Change); 4] = [
        SETTINGS,
        ("last.coil", record),
        ("history.jsonl", record),
        ("history.jsonl", |store| store.history().notices),
    ];
    for (ending, change) in REPLACED.into_iter().chain(others) {
        let (_folder, store, path, whole) = stored(ending);
        let whole = String::from_utf8(whole).unwrap();
        let at = whole.find('1').unwrap();
        let next_version = format!("{}9{}", &whole[..at], &whole[at + 1..]);
        assert_left_alone(&path, &next_version, || change(&store));
        let heading = next_version[..at].lines().count();
        let heading: String = next_version.split_inclusive('\n').take(heading).collect();
        assert_left_alone(&path, &format!("{heading}a syntax <yet> to come"), || change(&store));
    }
}

#[test]
fn a_score_goes_into_the_history_when_the_scores_are_from_a_newer_version() {
    let (_folder, store, path, _) = stored("scores.toml");
    fs::write(path, "version = 9").unwrap();
    assert!(one_point().record(&store, 0).value.tables().is_empty());
    assert_eq!(runs_in_history(&store), 6);
}

//! Each stored file under each fault. Nothing that was saved before may be lost.
//!
//! Process faults need a real process: this program starts itself as a writer.
//! They need `prlimit` and `setpriv` from util-linux, and run alike as root and as a user.

#![cfg(test)]

#[path = "faults/contents.rs"]
mod contents;
mod runs;
#[path = "faults/writer.rs"]
mod writer;

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::thread;
use std::time::Duration;

use coil::store::Store;
use runs::{Played, files, numbered_rules, quiet};
use tempfile::TempDir;
use writer::{Operation, Writer};

/// On the build's own disk: `/tmp` may be memory, where a write is over before a kill can hit it.
fn scratch() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn temp_files(folder: &Path) -> usize {
    files(folder).iter().filter(|file| file.extension().is_some_and(|it| it == "tmp")).count()
}

/// A folder in which `operation` has been done with the numbers 0 to 3.
fn used(operation: Operation) -> TempDir {
    let folder = scratch();
    (0..4).for_each(|number| assert!(operation.write(folder.path(), number)));
    folder
}

fn killed_200_times(operation: Operation) {
    let folder = scratch();
    let (folder, mut saved, mut caught_writing) = (folder.path(), Vec::new(), 0);
    for round in 0..200 {
        // The number after the last one acknowledged may be half done, and is done again.
        let mut writer = Writer::start(&[], operation, folder, saved.len() as u64..u64::MAX);
        let (first, took) = writer.time_next();
        thread::sleep(Duration::mul_f64(took, f64::from(round % 40) / 40.0));
        let acknowledged = [first, writer.kill()].concat();
        caught_writing += temp_files(folder).min(1);
        operation.assert_kept(folder, &acknowledged);
        saved.extend(acknowledged);
    }
    assert!(caught_writing > 0, "no kill fell within a write");
    for number in saved.len() as u64..saved.len() as u64 + 2 {
        assert!(operation.write(folder, number));
    }
    operation.assert_kept(folder, &saved);
    assert_eq!(temp_files(folder), 0);
}

#[test]
fn killed_while_saving_settings() {
    killed_200_times(Operation::Settings);
}

#[test]
fn killed_while_saving_scores_history_and_replays() {
    killed_200_times(Operation::RecordRun);
}

#[test]
fn killed_while_saving_a_run() {
    killed_200_times(Operation::SaveRun);
}

#[test]
fn killed_while_saving_a_replay() {
    killed_200_times(Operation::SaveReplay);
}

/// Runs one job where no file can grow past `room` bytes, and returns whether all was saved.
fn with_room(room: u64, operation: Operation, folder: &Path) -> bool {
    // With the signal ignored, a write fails part of the way, as it does on a full disk.
    let limit = format!("--fsize={room}");
    let wrapper = ["sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh", "prlimit", &limit];
    Writer::start(&wrapper, operation, folder, 4..5).wait() == [4]
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    for operation in Operation::ALL {
        let mut failures = 0;
        for room in (0..).step_by(37) {
            let folder = used(operation);
            if with_room(room, operation, folder.path()) {
                operation.assert_kept(folder.path(), &[0, 1, 2, 3, 4]);
                break;
            }
            failures += 1;
            operation.assert_kept(folder.path(), &[0, 1, 2, 3]);
            assert_eq!(temp_files(folder.path()), 0);
            assert!(operation.write(folder.path(), 5));
            operation.assert_kept(folder.path(), &[0, 1, 2, 3, 5]);
        }
        assert!(failures > 2, "{operation:?} never ran out of room");
    }
}

#[test]
fn a_score_that_found_no_room_is_recorded_at_the_next_launch() {
    let folder = used(Operation::RecordRun);
    let store = Store::at(folder.path());
    let room = folder.path().join("scores.toml").metadata().unwrap().len();
    assert!(!with_room(room, Operation::RecordRun, folder.path()));
    // Its replay did fit, but its line of history did not.
    assert_eq!(writer::whole_scores(&store).tables()[0].entries.len(), 5);
    assert!(quiet(store.latest_run()).is_none());
    Operation::RecordRun.assert_kept(folder.path(), &[0, 1, 2, 3]);
    let history = quiet(store.history());
    assert!(history.values().flat_map(|it| &it.scores).map(|&(_, score)| score).eq(1..=5));
}

fn set_folder_modes(folder: &Path, mode: u32) {
    fs::set_permissions(folder, Permissions::from_mode(mode)).unwrap();
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_dir()).for_each(|inner| set_folder_modes(&inner, mode));
}

#[test]
fn a_read_only_folder_is_reported_and_loses_nothing() {
    for operation in Operation::ALL {
        for (folder, before) in [(used(operation), &[0, 1, 2, 3][..]), (scratch(), &[])] {
            // Root is bound by permissions too, once it gives up the power to override them.
            let is_root = folder.path().metadata().unwrap().uid() == 0;
            let unprivileged =
                ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
            set_folder_modes(folder.path(), 0o555);
            let saved = Writer::start(
                if is_root { &unprivileged } else { &[] },
                operation,
                folder.path(),
                4..5,
            )
            .wait();
            set_folder_modes(folder.path(), 0o755);
            assert!(saved.is_empty(), "{operation:?} did not report the failure");
            operation.assert_kept(folder.path(), before);
        }
    }
}

#[test]
fn two_writers_at_once_lose_nothing() {
    for operation in Operation::ALL {
        let folder = scratch();
        let writers =
            [0..60, 60..120].map(|numbers| Writer::start(&[], operation, folder.path(), numbers));
        let saved = writers.map(Writer::wait).concat();
        assert_eq!(saved.len(), 120, "{operation:?}");
        operation.assert_kept(folder.path(), &saved);
    }
}

#[test]
fn a_crash_before_the_saved_copy_is_dropped_does_not_record_a_run_twice() {
    let (folder, backup) = (scratch(), scratch());
    let store = Store::at(folder.path());
    let played = Played::scoring(&numbered_rules(0), 2);
    quiet(store.save_run(&played.run));
    runs::copy_folder(folder.path(), backup.path()).unwrap();
    quiet(played.until(4).record(&store, 0));
    runs::copy_folder(backup.path(), folder.path()).unwrap();

    let found = quiet(store.latest_run()).unwrap();
    quiet(store.record_run(&found.run, found.game.unwrap().position(), 1));
    assert!(quiet(store.scores()).tables()[0].entries.iter().map(|entry| entry.score).eq([4]));
    assert!(quiet(store.history()).values().map(|totals| totals.scores.len()).eq([1]));
}

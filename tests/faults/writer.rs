//! A process that writes to a store, and says which of its writes were saved.

use std::io::{BufRead, BufReader, Lines};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use coil::control::Control;
use coil::game::{RunId, Seed};
use coil::store::{Notice, Opened, RulesKey, Scores, Settings, Store, Table, open, save_replay};

use crate::runs::{Played, files, numbered_rules, quiet};

const ARGUMENTS: &str = "COIL_TEST_WRITER";
const SAVED: &str = "saved ";

/// A kind of write, which differs for each number.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Settings,
    /// Scores, history, kept replays and the last replay.
    RecordRun,
    SaveRun,
    SaveReplay,
}

/// More than a table holds, so that entries and replays are pushed out too.
const RUNS_PER_TABLE: u64 = 12;
/// After so many saves, another run takes the slot.
const SAVES_PER_RUN: u64 = 3;

fn run_to_record(number: u64) -> Played {
    let score = (number % RUNS_PER_TABLE) as u32 + 1;
    let mut played = Played::scoring(&numbered_rules(number / RUNS_PER_TABLE), score);
    played.run.id = RunId(number);
    played
}

fn run_to_save(number: u64) -> Played {
    let mut played = Played::scoring(&numbered_rules(0), (number % SAVES_PER_RUN) as u32 + 1);
    played.run.id = RunId(number / SAVES_PER_RUN);
    played
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Settings, Self::RecordRun, Self::SaveRun, Self::SaveReplay];

    /// Whether it was saved. Any problem must have been reported as a failed save.
    pub fn write(self, folder: &Path, number: u64) -> bool {
        let store = Store::at(folder);
        let mut notices = match self {
            Self::Settings => {
                let add = |it: &mut Settings| {
                    it.keys.entry(Control::Pause).or_default().push(number as u32);
                };
                store.update_settings(add).notices
            }
            Self::RecordRun => run_to_record(number).record(&store, number).notices,
            Self::SaveRun => store.save_run(&run_to_save(number).run).notices,
            Self::SaveReplay => {
                let mut record = run_to_record(RUNS_PER_TABLE - 1).run.record;
                record.seed = Seed(number);
                return save_replay(&folder.join("shared.coil"), &record).is_ok();
            }
        };
        // An earlier failure may have left a run in the history alone.
        notices.retain(|notice| !matches!(notice, Notice::Recovered));
        assert!(matches!(notices[..], [] | [Notice::NotSaved(_)]), "{notices:?}");
        notices.is_empty()
    }

    /// Checks that every file is whole, and that what these numbers saved is there.
    pub fn assert_kept(self, folder: &Path, numbers: &[u64]) {
        let store = Store::at(folder);
        let Some(&last) = numbers.last() else { return };
        match self {
            Self::Settings => {
                let keys = quiet(store.settings()).keys;
                assert!(
                    numbers.iter().all(|number| keys[&Control::Pause].contains(&(*number as u32)))
                );
            }
            Self::RecordRun => assert_recorded(&store, numbers),
            Self::SaveRun => assert_saved_or_recorded(folder, numbers),
            Self::SaveReplay => {
                let Opened::Replay(record) = open(&folder.join("shared.coil")).unwrap() else {
                    panic!("not a replay")
                };
                // Of two writers, either may have been the last.
                assert!(record.seed.0 >= last || record.seed.0 == last / 2, "{}", record.seed);
            }
        }
    }
}

/// The scores, which may have had to catch up with the history but have no other problem.
pub fn whole_scores(store: &Store) -> Scores {
    let scores = store.scores();
    assert!(matches!(scores.notices[..], [] | [Notice::Recovered]), "{:?}", scores.notices);
    scores.value
}

fn assert_recorded(store: &Store, numbers: &[u64]) {
    let (scores, history) = (whole_scores(store), quiet(store.history()));
    store.last_replay().unwrap();
    for &number in numbers {
        let Played { run, game } = run_to_record(number);
        let score = game.position().score();
        let dates = &history.get(&RulesKey::of(&run.record.rules)).unwrap().scores;
        assert_eq!(dates.iter().filter(|&&run| run == (number, score)).count(), 1);
        let entries = &scores.table(&run.record.rules).unwrap().entries;
        match entries.iter().filter(|entry| entry.run == run.id).collect::<Vec<_>>()[..] {
            [entry] => assert_eq!(store.replay(entry).unwrap(), run.record),
            [] => assert!(entries[Table::MAX_ENTRIES - 1].score > score),
            _ => panic!("run {number} was recorded twice"),
        }
    }
}

/// A run is still in its file, or its score is in the history.
fn assert_saved_or_recorded(folder: &Path, numbers: &[u64]) {
    let store = Store::at(folder);
    assert!(quiet(store.saved_run(&numbered_rules(0), None)).is_some());
    whole_scores(&store);
    quiet(store.history());
    let history = fs::read_to_string(folder.join("history.jsonl")).unwrap_or_default();
    let files = files(&folder.join("unfinished"));
    for &number in numbers {
        let Played { run, game } = run_to_save(number);
        let id = run.id.to_string();
        let mut lines = history.lines().filter_map(|line| serde_json::from_str(line).ok());
        let recorded = lines.any(|line: serde_json::Value| {
            line["run"] == id && line["score"].as_u64() >= Some(game.position().score().into())
        });
        let saved = files.iter().filter(|file| file.to_string_lossy().contains(&id)).any(|file| {
            let text = fs::read_to_string(file).unwrap();
            let steps = text.lines().find_map(|line| line.strip_prefix("steps: ")?.parse().ok());
            steps >= Some(run.record.steps)
        });
        assert!(recorded || saved, "save {number} is lost");
    }
}

#[derive(Debug)]
pub struct Writer {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Writer {
    /// Starts a process that does `operation` with each number, under the command `wrapper`.
    pub fn start(
        wrapper: &[&str],
        operation: Operation,
        folder: &Path,
        numbers: Range<u64>,
    ) -> Self {
        let mut child = Command::new("env")
            .args(wrapper)
            .arg(env::current_exe().unwrap())
            .args(["--exact", "writer::work", "--ignored", "--nocapture", "--quiet"])
            .env(ARGUMENTS, format!("{} {} {}", operation as usize, numbers.start, numbers.end))
            .current_dir(folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn saved(&mut self) -> impl Iterator<Item = u64> {
        self.lines.by_ref().filter_map(|line| line.unwrap().strip_prefix(SAVED)?.parse().ok())
    }

    /// Waits for two writes, and returns how long the second took.
    pub fn time_next(&mut self) -> (Vec<u64>, Duration) {
        let first = self.saved().next().unwrap();
        let began = Instant::now();
        let second = self.saved().next().unwrap();
        (vec![first, second], began.elapsed())
    }

    /// Sends SIGKILL, and returns what else had been saved by then.
    pub fn kill(mut self) -> Vec<u64> {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.saved().collect()
    }

    /// What it saved, once it has ended well.
    pub fn wait(mut self) -> Vec<u64> {
        let saved = self.saved().collect();
        assert!(self.child.wait().unwrap().success());
        saved
    }
}

#[test]
#[ignore = "the other tests start it as a process of its own"]
fn work() {
    let arguments: Vec<u64> =
        env::var(ARGUMENTS).unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
    let (operation, folder) = (Operation::ALL[arguments[0] as usize], env::current_dir().unwrap());
    for number in arguments[1]..arguments[2] {
        if operation.write(&folder, number) {
            println!("{SAVED}{number}");
        }
    }
}

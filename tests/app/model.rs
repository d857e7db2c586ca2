//! Random keys, choices, players, launches, preferences, clock jumps, late replies, slow loads, quits and kills.
//!
//! The model knows only what a player could see. Whenever the worker is idle, each run that
//! counted must be recorded exactly once or still be saved, and no other may be recorded.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use coil::app::{Bar, Control, Event};
use coil::game::{
    Day, Direction, Lineup, Mode, Overrides, RunId, Selection, Size, Speed, Strength,
};
use coil::play::Time;
use coil::store::{PlayerId, SettingsChange};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{App, CROWDED, DAY_SECONDS, key, level};

const SEEDS: u64 = 40;
const ACTIONS: usize = 400;
/// The most play that a kill may lose.
const MAX_LOSS: Duration = Duration::from_secs(4);
const LAUNCHES: [&str; 12] = [
    "",
    "",
    CROWDED,
    "--size 8x8 --foods 100 --speed 200 --seed 3",
    "--mode endless --size 6x6 --foods 100 --speed step",
    "--mode endless",
    "--size 8x8 --foods 100 --speed step --autopilot",
    "--size 8x8 --rivals 1",
    "--name Ada",
    "--name Bo --size 8x8 --foods 100 --speed step",
    "missing.coil",
    "last.coil",
];

/// A run, and whose it is.
type OwnedRun = (PlayerId, RunId);

/// A solo run that a player began unaided.
#[derive(Debug, Default)]
struct CountedRun {
    /// When it was first seen at each number of steps, and its score there.
    progress: BTreeMap<u32, (Time, u32)>,
    /// The steps that must be on disk.
    safe_steps: u32,
    /// Whether a kill has cut it short, and it has not been continued since.
    was_killed: bool,
}

struct Model {
    app: App,
    rng: Xoshiro256PlusPlus,
    is_running: bool,
    counted: BTreeMap<OwnedRun, CountedRun>,
    uncounted: BTreeSet<OwnedRun>,
    /// The run on screen at the last look, if the autopilot was helping it.
    helped: Option<OwnedRun>,
    /// How often a progress bar was seen.
    loads_seen: usize,
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut app = App::new();
        app.is_worker_instant = false;
        app.are_checks_slow = true;
        let (counted, uncounted) = Default::default();
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { app, rng, is_running: false, counted, uncounted, helped: None, loads_seen: 0 }
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.rng).unwrap().clone()
    }

    fn act(&mut self) {
        match self.rng.random_range(0..100) {
            _ if !self.is_running => self.launch(),
            0..3 => self.launch(),
            3..5 => self.quit(),
            5..7 => self.kill(),
            7..10 if !self.app.checks.is_empty() => _ = self.app.run_check(),
            7..17 => _ = self.app.run_job(),
            17..27 if !self.app.replies.is_empty() => {
                self.app.deliver(self.rng.random_range(0..self.app.replies.len()));
            }
            27..37 => self.catch_up(),
            _ if !self.app.is_presented() => self.catch_up(),
            37..45 => {
                let millis = self.pick(&[50, 600, 4500]);
                self.wait(millis);
            }
            45..47 => {
                // A suspended computer, or a clock that was set.
                let asleep = Duration::from_secs(self.pick(&[0, 3600]));
                self.app.clock.now += asleep;
                self.app.clock.date += self.pick(&[0, 2, 3]) * DAY_SECONDS;
                self.app.clock.date -= DAY_SECONDS;
                self.app.send(Event::Timeout);
            }
            47..75 => {
                let control = Control::Steer(0, self.pick(&Direction::ALL));
                self.app.send(Event::Control(control));
            }
            _ => {
                let event = self.random_event();
                self.app.send(event);
            }
        }
        self.observe();
        self.check();
    }

    fn random_event(&mut self) -> Event {
        match self.rng.random_range(0..21) {
            0..6 => key(self.pick(&["Space", "R", "R", "B", "Enter", "Escape", "Escape", "Start"])),
            6 | 7 => Event::Choose(self.pick(&Mode::ALL).into()),
            8 => {
                let lineup = self.pick(&[Lineup::SOLO, Lineup::new(1, 1, Strength::Easy).unwrap()]);
                Event::Choose(Selection { lineup, ..level(self.pick(&[0, 1])) })
            }
            9 => Event::ChangeSettings(SettingsChange::Hint(self.rng.random_ratio(1, 3))),
            10 => {
                let speed = Some(self.pick(&[Speed::Stepwise, "90".parse().unwrap()]));
                let foods = self.pick(&["1", "50", "100"]).parse().ok();
                let rules = Overrides { speed, foods, ..Overrides::default() };
                Event::ChangeSettings(SettingsChange::Rules(self.pick(&Mode::ALL).into(), rules))
            }
            11 => {
                self.pick::<fn() -> Event>(&[|| Event::WatchLastRun, || Event::WatchCurrentRun])()
            }
            12 => Event::RaceReplay,
            13 => Event::WatchAutopilot,
            14 => Event::FocusLost,
            15 | 16 => key(self.pick(&["Backspace", "Release", "Release"])),
            17 => self.pick::<fn() -> Event>(&[|| Event::ShowEscape, || Event::PlayFromHere])(),
            18 => Event::SwitchPlayer(self.pick(&self.players())),
            19 => Event::PlayDay(Day(self.app.state.today().0 - self.pick(&[0, 1, 2]))),
            _ => Event::Resized { cells: Size::clamped(self.pick(&[6, 9]), 6), is_narrow: false },
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        self.app.store().players().value.keys().copied().collect()
    }

    fn run_on_screen(&self) -> OwnedRun {
        (self.app.state.player(), self.app.state.run().id)
    }

    fn path(&self, player: PlayerId, name: &str) -> PathBuf {
        self.app.path(&if player == PlayerId::FIRST {
            name.into()
        } else {
            format!("players/{player}/{name}")
        })
    }

    fn launch(&mut self) {
        let arguments = self.pick(&LAUNCHES);
        self.is_running = true;
        self.app.send(self.app.launch_event(arguments));
    }

    fn catch_up(&mut self) {
        while !self.app.replies.is_empty() || self.app.run_job() {
            self.app.deliver(0);
            self.observe();
        }
        if self.app.checks.is_empty() {
        } else if self.rng.random_ratio(2, 3) {
            self.app.run_check();
        } else {
            self.wait(300);
            assert!(
                self.app.is_presented() || !self.app.jobs.is_empty(),
                "a load hides the window"
            );
        }
    }

    fn wait(&mut self, millis: u64) {
        let end = self.app.clock.now + Duration::from_millis(millis);
        while self.app.wake_by(end) {
            self.observe();
        }
    }

    fn quit(&mut self) {
        self.app.quit();
        self.is_running = false;
    }

    fn kill(&mut self) {
        self.app.kill();
        self.is_running = false;
        self.counted.values_mut().for_each(|run| run.was_killed = true);
    }

    /// Notes what the player sees of the run on screen.
    fn observe(&mut self) {
        let (view, id) = (self.app.view(), self.run_on_screen());
        let position = &view.board.position;
        if view.loading.is_some() {
            self.loads_seen += 1;
            assert!(!view.inhibits_idle && view.prompt.is_none() && view.result.is_none());
        }
        if matches!(view.bar, Some(Bar::Replay { .. } | Bar::Escape)) {
            return;
        }
        let is_helped = matches!(view.bar, Some(Bar::Autopilot { is_steering: true, .. }))
            || view.status.contains("Practice")
            || !view.board.route.is_empty()
            || self.app.state.run().ghost.as_ref().is_some_and(|ghost| ghost.is_assisted())
            // The route goes when the run ends.
            || position.outcome().is_some() && self.helped == Some(id);
        self.helped = is_helped.then_some(id);
        if position.steps() == 0 {
        } else if is_helped || position.is_versus() || self.uncounted.contains(&id) {
            assert!(!self.counted.contains_key(&id), "a run that counted got help");
            self.uncounted.insert(id);
        } else {
            let run = self.counted.entry(id).or_default();
            assert!(position.steps() >= run.safe_steps, "an older copy was continued: {run:?}");
            run.was_killed = false;
            run.progress.retain(|&steps, _| steps <= position.steps());
            run.progress.entry(position.steps()).or_insert((self.app.clock.now, position.score()));
        }
    }

    fn check(&mut self) {
        if !self.app.jobs.is_empty() {
            return;
        }
        assert!(
            self.app.checks.len() <= 2,
            "beside a replay, only a saved run or a review can be checked"
        );
        let (recorded, saved) = (self.recorded_scores(), self.saved_steps());
        let view = self.app.view();
        let is_moving = !view.header.is_paused && view.board.position.outcome().is_none();
        let moving = Some(self.run_on_screen()).filter(|_| is_moving);
        for (id, run) in &mut self.counted {
            if !run.was_killed {
                let is_due =
                    |time: Time| moving != Some(*id) || time + MAX_LOSS <= self.app.clock.now;
                let due = run.progress.iter().rev().find(|(_, (time, _))| is_due(*time));
                run.safe_steps = run.safe_steps.max(due.map_or(0, |(&steps, _)| steps));
            }
            let mut scores = run.progress.range(run.safe_steps..).map(|(_, &(_, score))| score);
            match (recorded.get(id).map_or(&[][..], Vec::as_slice), saved.get(id)) {
                (&[score], None) => assert!(scores.any(|it| it == score), "{score} for {run:?}"),
                ([], Some(&steps)) => assert!(steps >= run.safe_steps, "{steps} of {run:?}"),
                ([], None) => assert_eq!(run.safe_steps, 0, "a run was lost: {run:?}"),
                twice => panic!("a run is there twice, as {twice:?}: {run:?}"),
            }
        }
        let in_tables = self.players().into_iter().flat_map(|player| {
            let scores = self.app.store().of(player).inspect_scores().value;
            let entries = scores.tables().iter().flat_map(|table| &table.entries);
            entries.map(|entry| (player, entry.run)).collect::<Vec<_>>()
        });
        for id in recorded.into_keys().chain(in_tables) {
            assert!(self.counted.contains_key(&id), "a run that does not count was recorded");
        }
    }

    /// From the history's own lines, since reading it through the store would hide a double.
    fn recorded_scores(&self) -> BTreeMap<OwnedRun, Vec<u32>> {
        let mut recorded = BTreeMap::<_, Vec<_>>::new();
        for player in self.players() {
            let history =
                fs::read_to_string(self.path(player, "history.jsonl")).unwrap_or_default();
            for line in history.lines().skip(1) {
                let line: serde_json::Value = serde_json::from_str(line).unwrap();
                let id = (player, line["run"].as_str().unwrap().parse().unwrap());
                recorded.entry(id).or_default().push(line["score"].as_u64().unwrap() as u32);
            }
        }
        recorded
    }

    fn saved_steps(&self) -> BTreeMap<OwnedRun, u32> {
        let mut saved = BTreeMap::new();
        for player in self.players() {
            for file in fs::read_dir(self.path(player, "unfinished")).into_iter().flatten() {
                let path = file.unwrap().path();
                let id = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1;
                let text = fs::read_to_string(&path).unwrap();
                let steps = text.lines().find_map(|line| line.strip_prefix("steps: ")).unwrap();
                saved.insert((player, id.parse().unwrap()), steps.parse().unwrap());
            }
        }
        saved
    }
}

#[test]
fn every_run_that_counted_is_recorded_once_or_can_be_continued() {
    let mut totals = [0; 4];
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        (0..ACTIONS).for_each(|_| model.act());
        model.quit();
        model.check();
        totals[0] += model.recorded_scores().len();
        totals[1] += model.saved_steps().len();
        totals[2] += model.uncounted.len();
        totals[3] += model.loads_seen;
    }
    println!("recorded, saved and uncounted runs, and progress bars: {totals:?}");
    assert!(totals.iter().all(|&runs| runs > 2 * SEEDS as usize), "too little was played");
}

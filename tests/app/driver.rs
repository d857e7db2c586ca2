//! Stands in for the window: it sends events, and carries out effects when the test says so.

use std::collections::VecDeque;
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use coil::app::{Control, Effect, Event, RequestId, Sound, State, View, WindowEffect};
use coil::bot::Autopilot;
use coil::cli::{self, Invocation};
use coil::game::{Direction, LocalTime, Mode, Position, Selection, Size};
use coil::play::Time;
use coil::store::{Check, Job, PlayerId, Reply, Store, campaign};
use tempfile::TempDir;

/// Options under which every step scores. The head starts three cells from the right edge.
pub const CROWDED: &str = "--size 8x8 --foods 100 --speed step";
pub const DAY_SECONDS: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug)]
pub struct TestClock {
    pub now: Time,
    pub date: u64,
    pub utc_offset: i32,
}

impl TestClock {
    pub fn local_time(self) -> LocalTime {
        LocalTime { date: self.date, utc_offset: self.utc_offset }
    }
}

pub struct App {
    pub state: State,
    pub clock: TestClock,
    folder: TempDir,
    /// While it is false, jobs and replies wait for [`App::run_job`] and [`App::deliver`].
    pub is_worker_instant: bool,
    pub jobs: VecDeque<(RequestId, PlayerId, Job)>,
    /// While it is true, checks wait for [`App::run_check`], as if they took long.
    pub are_checks_slow: bool,
    pub checks: VecDeque<(RequestId, Check)>,
    pub replies: Vec<(RequestId, Reply)>,
    pub timeout: Option<Time>,
    pub window_effects: Vec<WindowEffect>,
    pub sounds: Vec<Sound>,
    pub errors: Vec<String>,
}

impl App {
    /// Not launched yet, on a computer with no files.
    pub fn new() -> Self {
        Self {
            state: State::new(1),
            clock: TestClock {
                now: Duration::from_secs(1000),
                date: 20_000 * DAY_SECONDS,
                utc_offset: 0,
            },
            folder: tempfile::tempdir().unwrap(),
            is_worker_instant: true,
            jobs: VecDeque::new(),
            are_checks_slow: false,
            checks: VecDeque::new(),
            replies: Vec::new(),
            timeout: None,
            window_effects: Vec::new(),
            sounds: Vec::new(),
            errors: Vec::new(),
        }
    }

    pub fn launched(arguments: &str) -> Self {
        let mut app = Self::new();
        app.launch(arguments);
        app
    }

    pub fn store(&self) -> Store {
        Store::at(self.folder.path())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn launch_event(&self, arguments: &str) -> Event {
        let arguments = ["coil"].into_iter().chain(arguments.split_whitespace());
        match cli::parse(arguments, self.folder.path()).unwrap() {
            Invocation::Launch(launch) => Event::Launch(launch),
            Invocation::Task(task) => panic!("{task:?}"),
        }
    }

    /// Launches, and lays out the window if that shows it.
    pub fn launch(&mut self, arguments: &str) {
        self.send(self.launch_event(arguments));
        if self.is_presented() {
            self.send(Event::Resized { cells: Size::clamped(12, 9), is_narrow: false });
        }
    }

    pub fn is_presented(&self) -> bool {
        self.window_effects.contains(&WindowEffect::Present)
    }

    pub fn quit(&mut self) {
        self.send(Event::SaveState(None));
        while self.run_job() {}
        self.kill();
    }

    /// Ends the process at once. The jobs that have not run never will.
    pub fn kill(&mut self) {
        self.state = State::new(self.clock.now.as_millis() as u64);
        self.timeout = None;
        self.jobs.clear();
        self.checks.clear();
        self.replies.clear();
        self.window_effects.clear();
    }

    pub fn relaunch(&mut self, arguments: &str) {
        self.quit();
        self.launch(arguments);
    }

    pub fn send(&mut self, event: Event) {
        let clock = self.clock;
        for effect in self.state.update(event, clock.local_time(), &|| clock.now) {
            match effect {
                Effect::RunJob(request, _, Job::Check(check)) if self.are_checks_slow => {
                    self.checks.push_back((request, check));
                }
                Effect::CancelJob(stale) => self.checks.retain(|(request, _)| *request != stale),
                Effect::RunJob(request, player, job) => self.jobs.push_back((request, player, job)),
                Effect::SetTimeout(due) => self.timeout = due,
                Effect::PlaySound(sound) => self.sounds.push(sound),
                Effect::KeepAudioOpen(_) => {}
                Effect::PrintError(error) => self.errors.push(error),
                Effect::Window(effect) => self.window_effects.push(effect),
            }
        }
        if self.is_worker_instant {
            self.finish_jobs();
        }
    }

    /// Runs the oldest job, if there is one. Its reply waits.
    pub fn run_job(&mut self) -> bool {
        let Some((request, player, job)) = self.jobs.pop_front() else { return false };
        let done = job.run(&self.store().of(player));
        self.replies.push((request, done.value));
        if !done.notices.is_empty() {
            self.send(Event::Notices(done.notices));
        }
        true
    }

    /// Runs the oldest slow check and sends its reply. Returns the progress bar as of each report.
    pub fn run_check(&mut self) -> Vec<Option<f64>> {
        let ((request, check), mut shown) = (self.checks.pop_front().unwrap(), Vec::new());
        let reply = check.run(|done| {
            self.send(Event::Progress(request, done));
            shown.push(self.view().loading);
            ControlFlow::Continue(())
        });
        self.send(Event::Reply(request, reply));
        shown
    }

    pub fn deliver(&mut self, reply: usize) {
        let (request, reply) = self.replies.remove(reply);
        self.send(Event::Reply(request, reply));
    }

    pub fn finish_jobs(&mut self) {
        while !self.replies.is_empty() || self.run_job() {
            if !self.replies.is_empty() {
                self.deliver(0);
            }
        }
    }

    /// Lets time pass, with every timeout on time.
    pub fn wait(&mut self, millis: u64) {
        let end = self.clock.now + Duration::from_millis(millis);
        while self.wake_by(end) {}
    }

    /// Goes to the next timeout and sends it, or else goes to `end`.
    pub fn wake_by(&mut self, end: Time) -> bool {
        let due = self.timeout.filter(|&due| due <= end);
        let now = self.clock.now.max(due.unwrap_or(end));
        self.clock.date += now.as_secs() - self.clock.now.as_secs();
        self.clock.now = now;
        due.inspect(|_| self.send(Event::Timeout)).is_some()
    }

    /// Presses keys by name, as in `Right Up Escape`.
    pub fn keys(&mut self, names: &str) {
        names.split_whitespace().for_each(|name| self.send(key(name)));
    }

    /// Plays a step-by-step run to its end as the autopilot would, and waits for the result.
    pub fn win(&mut self) {
        let mut autopilot = Autopilot::new();
        while self.position().outcome().is_none() {
            self.send(Event::Control(Control::Steer(0, autopilot.steer(&self.position()))));
        }
        self.wait(600);
    }

    pub fn view(&self) -> View {
        self.state.view()
    }

    pub fn position(&self) -> Arc<Position> {
        self.view().board.position
    }

    pub fn prompt(&self) -> String {
        self.view().prompt.map(|prompt| prompt.title).unwrap_or_default()
    }

    pub fn result(&self) -> Option<String> {
        self.view().result.map(|summary| summary.title)
    }

    /// Every score in the file, lowest first.
    pub fn scores(&self) -> Vec<u32> {
        let scores = self.store().inspect_scores().value;
        let entries = scores.tables().iter().flat_map(|table| &table.entries);
        let mut scores: Vec<_> = entries.map(|entry| entry.score).collect();
        scores.sort_unstable();
        scores
    }
}

pub fn key(name: &str) -> Event {
    Event::Control(match name {
        "Enter" => return Event::Confirm,
        "Escape" => return Event::Back,
        "Start" => return Event::GamepadStart,
        "+" => return Event::ShiftSpeed(1),
        "Space" => Control::Pause,
        "R" => Control::Restart,
        "Backspace" => Control::Rewind,
        "Release" => return Event::RewindReleased,
        "B" => Control::Autopilot,
        "M" => Control::Mute,
        _ => {
            // As in `Up`, `keys2:Up` and `pad1:Up`.
            let (device, direction) = name.split_once(':').unwrap_or(("keys1", name));
            let (kind, number) = device.split_at(device.len() - 1);
            let number = number.parse::<usize>().unwrap() - 1;
            match (kind, direction.parse::<Direction>()) {
                ("keys", Ok(direction)) => Control::Steer(number, direction),
                ("pad", Ok(direction)) => return Event::GamepadSteer(number, direction),
                ("pad", _) if direction == "A" => return Event::GamepadActivate(number),
                _ => panic!("{name}"),
            }
        }
    })
}

/// A level of the campaign, as the chooser offers it.
pub fn level(index: usize) -> Selection {
    Selection { level: Some(Arc::clone(&campaign::levels()[index])), ..Mode::Classic.into() }
}

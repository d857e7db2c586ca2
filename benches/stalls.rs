//! How long each feature keeps the window from answering, on small and large inputs.

#![expect(clippy::unwrap_used, reason = "a failure here spoils the measurement")]

mod stall;
#[expect(dead_code, unused_imports, reason = "the window's tests use the rest")]
#[path = "../tests/window"]
mod window {
    pub mod harness;
}

use std::time::Duration;
use std::{fs, thread};

use coil::game::{Edges, Mode, Record, Rules, Run, Seed};
use coil::store::{Store, campaign, level, replay};
use stall::longest_stall;
use window::harness::{Desktop, eventually};

/// Long enough for what a feature goes on doing after its first frame.
const WATCHED: Duration = Duration::from_millis(1500);
const OWN_LEVELS: usize = 100;
const RECORDED_RUNS: u64 = 10_000;

/// Each feature's name, and what works it: commands for xdotool, or the arguments of a second launch.
const FEATURES: &[(&str, &str)] = &[
    ("start a run", "key Up"),
    ("pause", "key p"),
    ("restart", "key r"),
    ("main menu", "key F10 sleep 0.5 key Escape"),
    ("chooser: modes", "key ctrl+n"),
    ("chooser: a game's rules", "key Return sleep 0.5 key Escape"),
    ("chooser: the calendar", "key Right Right Down Return sleep 0.5 key Escape"),
    ("chooser: levels", "getactivewindow mousemove --window %1 320 26 click 1"),
    ("chooser: versus", "getactivewindow mousemove --window %1 390 26 click 1"),
    ("chooser: closing", "key Escape"),
    ("preferences", "key ctrl+comma"),
    ("preferences: general", "getactivewindow mousemove --window %1 280 26 click 1"),
    ("theme change", "getactivewindow mousemove --window %1 280 170 click 1"),
    (
        "preferences: keys",
        "getactivewindow mousemove --window %1 350 26 click 1 sleep 0.5 key Escape",
    ),
    ("high scores", "key ctrl+h sleep 1 key Escape"),
    ("add a player", "coil --name Ada"),
    ("players and snakes", "key F10 sleep 0.5 key Up Up Up Up Up Return sleep 0.5 key Escape"),
    ("shortcuts", "key ctrl+question sleep 0.5 key Escape"),
    ("how to play", "key F1 sleep 0.5 key Escape"),
    ("resize", "getactivewindow windowmove 0 0 windowsize 1900 1050"),
    ("autopilot at its fastest", "key b key --repeat 10 equal"),
    ("open a replay", "coil game.coil"),
    ("seek to its end", "key End"),
    ("load the longest replay", "coil long.coil"),
    ("cancel that", "key Escape"),
    ("open a level", "coil .local/share/coil/levels/0.coil-level"),
    ("five hard rivals", "coil --size 128x128 --rivals 5 --strength hard --autopilot"),
];

fn main() {
    let [small, large] = [false, true].map(measure);
    println!("{:28}{:>8}{:>8}", "longest stall, ms", "small", "large");
    for (((name, _), small), large) in FEATURES.iter().zip(small).zip(large) {
        println!("{name:28}{:8}{:8}", small.as_millis(), large.as_millis());
    }
}

fn measure(is_large: bool) -> Vec<Duration> {
    let mut desktop = Desktop::with_screen("1920x1080");
    desktop.set_env("GTK_A11Y", "none");
    furnish(&desktop, is_large);
    let mut coil =
        desktop.coil(if is_large { "--size 128x128 --foods 100" } else { "" }).spawn().unwrap();
    desktop.expect_window("Coil");
    thread::sleep(WATCHED);
    let stalls = FEATURES.iter().map(|(_, commands)| stall(&desktop, commands)).collect();
    coil.kill().unwrap();
    coil.wait().unwrap();
    let theme = Store::at(desktop.path(".config/coil")).settings().value.theme;
    assert_ne!(theme, coil::theme::Theme::default(), "the clicks missed their targets");
    stalls
}

/// Levels, replays, and for the large case a long history.
fn furnish(desktop: &Desktop, is_large: bool) {
    let (levels, runs, size) =
        if is_large { (OWN_LEVELS, RECORDED_RUNS, "50x50") } else { (1, 1, "10x10") };
    for (number, level) in campaign::levels().iter().cycle().take(levels).enumerate() {
        desktop.write(
            &format!(".local/share/coil/levels/{number}.coil-level"),
            &level::to_text(level),
        );
    }
    for seed in 0..runs {
        let rules = Rules { foods: "100".parse().unwrap(), ..Rules::of(Mode::Classic) };
        let mut run = Run::new(Record::new(rules, Seed(seed)));
        let mut game = run.record.start();
        while game.position().outcome().is_none() {
            run.record.step(&mut game);
        }
        assert!(desktop.store().record_run(&run, game.position(), seed * 3600).notices.is_empty());
    }
    let rules = Rules { edges: Edges::Wrap, ..Rules::of(Mode::Classic) };
    let longest = Record { steps: replay::MAX_STEPS, ..Record::new(rules, Seed(1)) };
    desktop.write("long.coil", &replay::to_text(&longest));
    let recording = format!("bench --size {size} --games 1 --seed 1 --record replays");
    assert!(desktop.coil(&recording).output().unwrap().status.success());
    let recorded = fs::read_dir(desktop.path("replays")).unwrap().next().unwrap().unwrap();
    fs::rename(recorded.path(), desktop.path("game.coil")).unwrap();
}

fn stall(desktop: &Desktop, commands: &str) -> Duration {
    longest_stall(desktop, || {
        match commands.strip_prefix("coil ") {
            Some(arguments) => assert!(desktop.coil(arguments).status().unwrap().success()),
            None => _ = eventually(|| desktop.try_run("xdotool", commands.split_whitespace())),
        }
        thread::sleep(WATCHED);
    })
}

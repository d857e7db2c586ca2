//! Long and careless use.

use std::collections::HashSet;
use std::env;
use std::ops::Range;
use std::thread::sleep;
use std::time::Duration;

use coil::game::{Seed, SeededRng, Stream};

use crate::harness::{CROWDED, Coil, Desktop, eventually};

const EVENTS: usize = 10_000;
const FILE_DIALOGS: [&str; 2] = ["Open", "Save"];
const HARMLESS_KEYS: [&str; 31] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Up",
    "Down",
    "Left",
    "Right",
    "w",
    "a",
    "s",
    "d",
    "i",
    "k",
    "p",
    "r",
    "b",
    "m",
    "equal",
    "minus",
    "Home",
    "End",
    "Tab",
    "Tab",
    "Tab",
    "Tab",
    "shift+Tab",
    "shift+Tab",
    "7",
    "Next",
    "BackSpace",
];
const OPENERS: [&str; 11] = [
    "ctrl+n",
    "ctrl+n",
    "ctrl+h",
    "ctrl+comma",
    "ctrl+comma",
    "ctrl+question",
    "F1",
    "F10",
    "F10",
    "F11",
    "ctrl+o",
];
/// What the allocator may keep in hand, in kilobytes. A leak of 4 kB a restart exceeds it.
const SLACK: u64 = 4000;

/// Some keys that only move about, and then one event that may set anything off.
fn random_events(rng: &mut SeededRng, (width, height): (u32, u32), place: u32) -> Vec<String> {
    let mut events: Vec<_> =
        (0..rng.below(9)).map(|_| format!("key --delay 2 {}", rng.pick(HARMLESS_KEYS))).collect();
    let (x, y) = (rng.below(width as usize), rng.below(height as usize));
    events.push(match rng.below(20) {
        0..7 => format!("getactivewindow mousemove --window %1 {x} {y} click --delay 1 1"),
        7..12 => format!("key {}", rng.pick(["Return", "space"])),
        12..15 => "key Escape".into(),
        15..19 => format!("key {}", rng.pick(OPENERS)),
        _ => format!(
            "getactivewindow windowmove {place} {place} windowsize {} {}",
            300 + rng.below(900),
            300 + rng.below(460)
        ),
    });
    events
}

#[test]
fn ten_thousand_random_keys_clicks_and_resizes_cause_no_panic_warning_or_hang() {
    // GTK 4.8 cannot place a menu whose button is off the screen. So the main window, which may be
    // as large as the screen, stays in its corner, and dialogs have room for what is scrolled away.
    let desktop = Desktop::with_screen("2000x1500");
    let seed = env::var("COIL_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = SeededRng::new(Seed(seed), Stream::Bot, 0);
    let launch = |arguments| {
        let coil = desktop.launch(arguments);
        desktop.xdotool("getactivewindow windowmove 0 0");
        coil
    };
    let (mut coil, mut sent, mut waiting) = (launch(CROWDED), 0, 0);
    let mut titles = HashSet::new();
    while sent < EVENTS {
        let focused = eventually(|| {
            // For each answer, the program takes at least one of the presses and releases that wait.
            (0..2 * waiting + 2).for_each(|_| _ = desktop.ping());
            if coil.has_exited() {
                return Ok(None);
            }
            let focused = desktop.focused_window().inspect_err(|_| desktop.unminimise())?;
            if !FILE_DIALOGS.contains(&focused.0.as_str()) && desktop.has_window(&FILE_DIALOGS) {
                return Err("the file dialog does not have the focus".into());
            }
            Ok(Some(focused))
        });
        let Some((title, size)) = focused else {
            // Its close button was clicked.
            drop(coil);
            coil = launch("");
            continue;
        };
        // A file dialog can reach outside the test's home, so it is only opened and closed.
        let events = if FILE_DIALOGS.contains(&title.as_str()) {
            vec!["key Escape".into()]
        } else {
            random_events(&mut rng, size, if title == "Coil" { 0 } else { 400 })
        };
        waiting = events.len();
        sent += waiting;
        // The window may close meanwhile.
        desktop.try_run("xdotool", events.join(" ").split_whitespace()).ok();
        titles.insert(title);
    }
    for dialog in [
        "Choose a Game",
        "Preferences",
        "High Scores",
        "Keyboard Shortcuts",
        "How to Play",
        "Open",
        "Players and Snakes",
    ] {
        assert!(titles.contains(dialog), "{dialog} is not in {titles:?}");
    }
}

fn restart(coil: &Coil, times: usize, total: usize) {
    coil.keys(&format!("--delay 2 --repeat {times} --repeat-delay 2 Right r"));
    let runs =
        || coil.store().history().value.values().map(|totals| totals.scores.len()).sum::<usize>();
    let mut seen = 0;
    // A slow disk may take a while, but must not stand still.
    while seen < total {
        seen =
            eventually(|| Some(runs()).filter(|&runs| runs > seen).ok_or(format!("{seen} runs")));
    }
}

#[test]
fn memory_is_flat_over_a_thousand_restarts() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    let batches =
        |range: Range<usize>| range.for_each(|batch| restart(&coil, 50, 50 * (batch + 1)));
    batches(0..2);
    let before = coil.status("VmRSS");
    batches(2..22);
    let after = coil.status("VmRSS");
    assert!(after < before + SLACK, "{before} kB, then {after} kB");
}

#[test]
fn memory_is_flat_over_a_long_autopilot_run() {
    let desktop = Desktop::new();
    let coil = desktop.launch("--autopilot --size 80x80");
    coil.expect("Route");
    coil.keys("--repeat 10 --repeat-delay 10 equal");
    let steps = || coil.store().latest_run().value.map_or(0, |saved| saved.run.record.steps);
    let memory_after = |enough| {
        while steps() < enough {
            let seen = steps();
            eventually(|| {
                sleep(Duration::from_millis(500));
                (steps() > seen).then_some(()).ok_or(format!("stuck at {seen} steps"))
            });
        }
        coil.status("VmRSS")
    };
    let (before, after) = (memory_after(20_000), memory_after(120_000));
    assert!(after < before + SLACK, "{before} kB, then {after} kB");
}

#[test]
fn memory_is_flat_over_many_dialogs() {
    let desktop = Desktop::new();
    let coil = desktop.launch(CROWDED);
    coil.keys("Right r");
    let memory_after = |rounds| {
        for _ in 0..rounds {
            for (keys, title) in [
                ("ctrl+comma", "Preferences"),
                ("ctrl+n", "Choose a Game"),
                ("ctrl+h", "High Scores"),
            ] {
                coil.open(keys, title);
                coil.close_dialog();
            }
        }
        coil.status("VmRSS")
    };
    let (before, after) = (memory_after(8), memory_after(25));
    assert!(after < before + SLACK, "{before} kB, then {after} kB");
}

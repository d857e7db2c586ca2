//! The longest frame under the heaviest loads, at each size of window.

#![expect(clippy::unwrap_used, reason = "a failure here spoils the measurement")]

mod stall;
#[expect(dead_code, unused_imports, reason = "the window's tests use the rest")]
#[path = "../tests/window"]
mod window {
    pub mod harness;
}

use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use stall::longest_stall;
use window::harness::Desktop;

const TARGET: Duration = Duration::from_millis(33);
const WATCHED: Duration = Duration::from_secs(3);
/// The size and the scale.
const WINDOWS: [((u32, u32), u32); 3] = [((1000, 800), 1), ((1900, 1050), 1), ((3840, 2160), 2)];
/// Each one's name, its arguments, and the keys that bring it to its top speed. With none, it is resized.
const LOADS: [(&str, &str, &str); 6] = [
    ("a replay at 16 times, 20×16", "game.coil", "--repeat 8 equal"),
    ("the autopilot at top speed, 20×16", "--autopilot", "--repeat 12 equal"),
    ("the autopilot at top speed, 92×66", "--autopilot --size 92x66", "--repeat 12 equal"),
    (
        "the same, 20×16, with four twists",
        "--autopilot --twists moult,mice,tunnels,night",
        "--repeat 12 equal",
    ),
    ("a live resize, 20×16", "--autopilot", ""),
    ("a live resize, 92×66", "--autopilot --size 92x66", ""),
];
const RUNS: usize = 3;

fn main() -> ExitCode {
    let mut is_met = true;
    print!("{:36}", format!("longest frame, ms (target {})", TARGET.as_millis()));
    WINDOWS.iter().for_each(|((width, height), _)| print!("{:>11}", format!("{width}×{height}")));
    for (name, arguments, keys) in LOADS {
        print!("\n{name:36}");
        for (size, scale) in WINDOWS {
            let mut runs = [(); RUNS].map(|()| measure(arguments, keys, size, scale));
            runs.sort();
            print!("{:11}", runs[RUNS / 2].as_millis());
            is_met &= runs[RUNS / 2] <= TARGET;
        }
    }
    println!();
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn measure(arguments: &str, keys: &str, (width, height): (u32, u32), scale: u32) -> Duration {
    let mut desktop = Desktop::with_screen(&format!("{}x{}", width + 64, height + 64));
    desktop.set_env("GTK_A11Y", "none");
    desktop.set_env("GDK_SCALE", &scale.to_string());
    let recording = "bench --size 20x16 --games 1 --seed 1 --record replays";
    assert!(desktop.coil(recording).output().unwrap().status.success());
    let recorded = fs::read_dir(desktop.path("replays")).unwrap().next().unwrap().unwrap();
    fs::rename(recorded.path(), desktop.path("game.coil")).unwrap();
    let mut coil = desktop.coil(arguments).spawn().unwrap();
    desktop.expect_window("Coil");
    desktop.resize((width, height));
    thread::sleep(Duration::from_secs(1));
    let longest = longest_stall(&desktop, || {
        if keys.is_empty() {
            drag_corner(&desktop, (width, height), scale);
        } else {
            desktop.keys(keys);
            thread::sleep(WATCHED);
        }
    });
    coil.kill().unwrap();
    coil.wait().unwrap();
    longest
}

/// Drags the window's corner inwards with the pointer, at 60 moves a second.
fn drag_corner(desktop: &Desktop, (width, height): (u32, u32), scale: u32) {
    let moves = (1..180).map(|step| step * 3 * scale / 2);
    let moves = moves.map(|by| format!("mousemove {} {} sleep 0.016 ", width - by, height - by));
    let (x, y, moves) = (width - 2, height - 2, moves.collect::<String>());
    desktop
        .xdotool(&format!("mousemove {x} {y} sleep 0.1 mousedown 1 sleep 0.1 {moves} mouseup 1"));
    assert!(desktop.window_size().0 < width - 200, "the pointer missed the corner");
}

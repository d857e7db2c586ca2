//! The time and the memory that the chooser takes to list 5,000 levels.
//!
//! `COIL_BENCH_PROGRAM` names another build to measure.

#![expect(clippy::unwrap_used, reason = "a failure here spoils the measurement")]

#[expect(dead_code, unused_imports, reason = "the window's tests use the rest")]
#[path = "../tests/window"]
mod window {
    pub mod harness;
}

use std::time::{Duration, Instant};
use std::{env, fs, thread};

use coil::store::{campaign, level};
use window::harness::Desktop;

const LEVELS: usize = 5000;
/// One level in so many is 128×128. The others are the campaign's.
const LARGE_EVERY: usize = 20;
const QUIET: Duration = Duration::from_secs(1);

fn main() {
    let mut desktop = Desktop::new();
    desktop.set_env("GTK_A11Y", "none");
    let row = |y| if y % 8 == 3 { "..####.." } else { "........" }.repeat(16) + "\n";
    let map = (0..128).map(row).collect::<String>().replacen('.', ">", 1);
    for (number, small) in campaign::levels().iter().cycle().take(LEVELS).enumerate() {
        let is_large = number % LARGE_EVERY == 1;
        let text =
            if is_large { format!("coil-level 1\nmap:\n{map}") } else { level::to_text(small) };
        desktop.write(&format!(".local/share/coil/levels/{number}.coil-level"), &text);
    }

    let program = env::var_os("COIL_BENCH_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_coil").into());
    // With a level in play, the chooser opens on its page of levels.
    let level = ".local/share/coil/levels/0.coil-level";
    let mut coil = desktop.command(program).arg(level).spawn().unwrap();
    desktop.expect_window("Coil");
    time_until_quiet(coil.id());
    let before = megabytes(coil.id());
    desktop.keys("ctrl+n");
    let time = time_until_quiet(coil.id()).as_secs_f64();
    desktop.expect_window("Choose a Game");
    println!("{LEVELS} levels: {time:.1} s, from {before} MB to {} MB", megabytes(coil.id()));
    coil.kill().unwrap();
    coil.wait().unwrap();
}

/// Until the process last uses the processor.
fn time_until_quiet(process: u32) -> Duration {
    let ticks = || -> u64 {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
        // The user time and the system time.
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let began = Instant::now();
    let (mut used, mut used_at) = (ticks(), began);
    while used_at.elapsed() < QUIET {
        thread::sleep(Duration::from_millis(10));
        if ticks() > used {
            (used, used_at) = (ticks(), Instant::now());
        }
    }
    used_at - began
}

fn megabytes(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    resident.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1024
}

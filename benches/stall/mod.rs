//! Timing the program's main loop from outside.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::window::harness::Desktop;

/// Keeps asking the main loop a trivial question over D-Bus during `work`, and gives the slowest answer.
pub fn longest_stall(desktop: &Desktop, work: impl FnOnce()) -> Duration {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let asking = scope.spawn(|| {
            let mut slowest = Duration::ZERO;
            while !is_done.load(Ordering::Relaxed) {
                let asked = Instant::now();
                assert!(desktop.ping(), "the program has gone");
                slowest = slowest.max(asked.elapsed());
                thread::sleep(Duration::from_millis(1));
            }
            slowest
        });
        work();
        is_done.store(true, Ordering::Relaxed);
        asking.join().unwrap()
    })
}

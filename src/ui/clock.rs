//! The system's clocks.

use std::time::SystemTime;

use crate::app::Clock;
use crate::play::Time;
use crate::store;

#[derive(Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time::from_micros(glib::monotonic_time().unsigned_abs())
    }

    fn date(&self) -> u64 {
        store::unix_time(SystemTime::now())
    }
}

/// A date as the player's locale writes it.
pub fn format_date(date: u64) -> String {
    let local = glib::DateTime::from_unix_local(date.try_into().unwrap_or(i64::MAX));
    local.and_then(|date| date.format("%x")).unwrap_or_default().into()
}

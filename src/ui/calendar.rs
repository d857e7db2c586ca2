//! The clocks: the steady one that times play, and the one on the wall.

use std::time::SystemTime;

use crate::game::Day;
use crate::play::Time;
use crate::store;

pub fn now() -> Time {
    Time::from_micros(glib::monotonic_time().unsigned_abs())
}

/// Seconds since 1970.
pub fn date() -> u64 {
    store::unix_time(SystemTime::now())
}

pub fn today() -> Day {
    Day::at(date())
}

/// A date as the player's locale writes it.
pub fn format(date: u64) -> String {
    let local = glib::DateTime::from_unix_local(date.try_into().unwrap_or(i64::MAX));
    local.and_then(|date| date.format("%x")).unwrap_or_default().into()
}

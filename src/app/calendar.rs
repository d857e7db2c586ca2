//! The months of the daily game's calendar.

use crate::game::Day;

pub const DAYS_IN_WEEK: u64 = 7;
/// 1 January 1970 was a Thursday.
const FIRST_MONDAY: Day = Day(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub first: Day,
}

impl Month {
    pub fn of(day: Day) -> Self {
        let date = glib::DateTime::from_unix_utc(day.start().date.try_into().unwrap_or(i64::MAX));
        let number = date.map_or(1, |date| date.day_of_month().unsigned_abs());
        Self { first: Day(day.0 + 1 - u64::from(number)) }
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::of(Day(self.first.0 + 31))
    }

    #[must_use]
    pub fn previous(self) -> Self {
        Self::of(self.first.previous())
    }

    /// Each day with its place in a grid whose weeks begin on Monday, counted in reading order.
    pub fn days(self) -> impl Iterator<Item = (Day, u64)> {
        let weekday = (self.first.0 + DAYS_IN_WEEK - FIRST_MONDAY.0) % DAYS_IN_WEEK;
        (self.first.0..self.next().first.0).map(Day).zip(weekday..)
    }

    /// A day for each column.
    pub fn weekdays() -> impl Iterator<Item = Day> {
        (0..DAYS_IN_WEEK).map(|column| Day(FIRST_MONDAY.0 + column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labels::format_day;

    #[test]
    fn every_day_of_two_centuries_is_in_its_month_and_under_its_weekday() {
        let (mut month, mut expected) = (Month::of(Day(0)), 0..);
        assert_eq!(month.previous(), month);
        for _ in 0..2400 {
            for ((day, place), number) in month.days().zip(1..) {
                assert_eq!(Some(day.0), expected.next());
                assert_eq!(format_day(day, "%-d %u"), format!("{number} {}", place % 7 + 1));
            }
            assert_eq!(month.next().previous(), month);
            month = month.next();
        }
    }
}

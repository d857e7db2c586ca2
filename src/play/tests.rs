mod assistance;
mod timing;
mod turns;
mod versus;
mod watching;

use super::*;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Assistance, Cell, Mode, Rules, Seed};

/// A run or replay with a clock of its own.
struct Clocked<T> {
    timeline: T,
    now: Time,
}

impl<T: Timeline> Clocked<T> {
    fn new(timeline: T) -> Self {
        Self { timeline, now: Duration::from_secs(1000) }
    }

    fn advance(&mut self) -> StepSummary {
        let now = self.now;
        self.timeline.advance(&|| now)
    }

    /// Lets time pass, waking punctually whenever asked to.
    fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while let Some(due) = self.timeline.wake_at().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.advance();
        }
        self.now = end;
    }

    fn steps(&self) -> u32 {
        self.timeline.position().steps()
    }

    fn head(&self) -> (u8, u8) {
        let Cell { x, y } = self.timeline.position().snake(0).head();
        (x, y)
    }
}

impl Clocked<Session> {
    fn of(rules: Rules) -> Self {
        Self::new(Session::new(rules, Seed(1)))
    }

    /// The head starts at (10, 8), heading right, and a step takes 130 ms.
    fn classic() -> Self {
        Self::of(Rules::of(Mode::Classic))
    }

    fn at_speed(speed: &str) -> Self {
        Self::of(Rules { speed: speed.parse().unwrap(), ..Rules::of(Mode::Classic) })
    }

    /// In the last column, a whole step before hitting the edge.
    fn beside_the_wall() -> Self {
        let mut play = Self::classic();
        play.press(&[Right]);
        play.wait(8 * 130);
        assert_eq!(play.head(), (19, 8));
        play
    }

    fn press(&mut self, directions: &[Direction]) {
        for &direction in directions {
            self.timeline.press(0, direction, self.now);
            self.advance();
        }
    }

    fn phase(&self) -> Phase {
        self.timeline.phase()
    }
}

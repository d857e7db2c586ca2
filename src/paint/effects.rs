//! Bursts, bumps and confetti. They run on the clock, not on steps, and the time is an argument.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use super::Scene;
use super::mark::{Mark, Spark};
use super::point::{Point, ease, point};
use crate::game::{Cell, Item, Outcome, Size};

/// The progress at which a mouth closes on its food.
const BITE: f64 = 0.5;
const DROPS: u8 = 6;
const STARS: u8 = 3;
const CONFETTI: u8 = 120;
/// The part of a crash that the head takes to bounce back.
const BOUNCE: f64 = 0.22;
/// Multiples of these, less their whole part, scatter evenly and with no visible pattern.
const SCATTER: [f64; 3] = [0.819_172_5, 0.671_043_6, 0.549_700_5];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Burst(Cell, Item),
    Crash { snake: usize, head: Cell },
    Celebration,
}

impl Kind {
    fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Burst(..) => 300,
            Self::Crash { .. } => 1300,
            Self::Celebration => 2400,
        })
    }
}

/// The effects under way. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Each with the time at which it began.
    running: Vec<(Kind, Duration)>,
    now: Duration,
}

impl Effects {
    pub fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// Moves the clock on, which ends the effects that have had their time, and tells whether it moved.
    pub fn advance(&mut self, now: Duration) -> bool {
        self.running.retain(|&(kind, began)| now < began + kind.duration());
        std::mem::replace(&mut self.now, now) != now
    }

    /// Starts the effects of whatever happened between two scenes.
    pub fn watch(&mut self, before: &Scene, after: &Scene) {
        let (old, new) = (&*before.position, &*after.position);
        if !before.is_same_run(after) || new.steps() < old.steps() {
            self.running.clear();
            return;
        }
        let steps = new.steps() - old.steps();
        let bites = after.progress >= BITE && (steps == 1 || steps == 0 && before.progress < BITE);
        for (index, (was, snake)) in old.snakes().iter().zip(new.snakes()).enumerate() {
            if let Some(meal) = new.meal(index).filter(|_| bites) {
                let mouth = if new.just_flipped(index) { snake.tail() } else { snake.head() };
                self.start(Kind::Burst(mouth, meal));
            }
            if was.is_alive() && !snake.is_alive() && snake.steps_dead() == 0 {
                self.start(Kind::Crash { snake: index, head: snake.head() });
            }
        }
        if old.outcome().is_none() && new.outcome() == Some(Outcome::Won) {
            self.start(Kind::Celebration);
        }
        // A new round has new snakes.
        self.running.retain(|&(kind, _)| match kind {
            Kind::Crash { snake, .. } => !new.snake(snake).is_alive(),
            Kind::Burst(..) | Kind::Celebration => true,
        });
    }

    /// How far a snake's head is thrown forward, in cells.
    pub(super) fn bump(&self, snake: usize) -> f64 {
        let is_own = |kind| matches!(kind, Kind::Crash { snake: own, .. } if own == snake);
        let crash = self.ages().find(|&(kind, age)| is_own(kind) && age < BOUNCE);
        crash.map_or(0.0, |(_, age)| 0.2 * (age / BOUNCE * TAU).sin())
    }

    pub(super) fn add_sparks(&self, size: Size, marks: &mut Vec<(Cell, Mark)>) {
        let mut add = |spark, at: Point, radius: f64, angle: f64| {
            for cell in cells_within(size, at, radius) {
                let at = (at - cell.into()).into();
                let (radius, angle) = (radius.into(), angle.into());
                marks.push((cell, Mark::Spark { spark, at, radius, angle }));
            }
        };
        for (kind, age) in self.ages() {
            match kind {
                Kind::Burst(cell, item) => {
                    for drop in 0..DROPS {
                        let [reach, bulk, _] = scatter(drop);
                        let angle = TAU * f64::from(drop) / f64::from(DROPS) + f64::from(cell.x);
                        let flight = 0.45 + (0.4 + 0.4 * reach) * ease(age, 0.0, 1.0);
                        let radius = (0.08 + 0.07 * bulk) * ease(age, 1.0, 0.2);
                        let at = Point::from(cell) + Point::polar(flight, angle);
                        add(Spark::Juice(item), at, radius, 0.0);
                    }
                }
                Kind::Crash { head, .. } => {
                    for star in 0..STARS {
                        let angle = TAU * (f64::from(star) / f64::from(STARS) + 1.2 * age);
                        let radius = 0.21 * ease(age, 0.05, 0.2) * ease(age, 1.0, 0.75);
                        add(
                            Spark::Star,
                            Point::from(head) + Point::polar(0.62, angle),
                            radius,
                            angle,
                        );
                    }
                }
                Kind::Celebration => {
                    let (width, height) = (f64::from(size.width()), f64::from(size.height()));
                    for scrap in 0..CONFETTI {
                        // Thrown up from the bottom corners in turn, to fall back out of sight.
                        let [reach, rise, delay] = scatter(scrap);
                        let flown = ((age - 0.25 * delay) / 0.75).clamp(0.0, 1.0);
                        let inward = (0.05 + 0.75 * reach) * ease(flown, 0.0, 1.0);
                        let x = if scrap % 2 == 0 { inward } else { 1.0 - inward };
                        let y = 1.1 - (0.45 + 0.65 * rise) * (PI * flown.powf(0.6)).sin();
                        let radius = width.max(height) / 64.0;
                        let at = point(x * width - 0.5, y * height - 0.5);
                        add(Spark::Confetti(scrap / 2), at, radius, 14.0 * flown * (reach + 0.5));
                    }
                }
            }
        }
    }

    fn start(&mut self, kind: Kind) {
        self.running.push((kind, self.now));
    }

    /// Each effect with its age, from 0 to 1.
    fn ages(&self) -> impl Iterator<Item = (Kind, f64)> {
        let age = |began| self.now.saturating_sub(began);
        self.running
            .iter()
            .map(move |&(kind, began)| (kind, age(began).div_duration_f64(kind.duration())))
    }
}

fn scatter(index: u8) -> [f64; 3] {
    SCATTER.map(|step| (step * f64::from(index)).fract())
}

/// The cells of the board that a square around `centre` touches.
fn cells_within(size: Size, centre: Point, radius: f64) -> impl Iterator<Item = Cell> {
    let span = move |at: f64, side: u8| {
        let cell = |at: f64| at.round() as i32;
        (cell(at - radius).max(0)..=cell(at + radius).min(i32::from(side) - 1)).map(|at| at as u8)
    };
    span(centre.y, size.height())
        .flat_map(move |y| span(centre.x, size.width()).map(move |x| Cell::new(x, y)))
}

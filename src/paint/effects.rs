//! Particle effects and the bumps of a head. They run on time, not steps, and the time is an argument.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use super::Scene;
use super::geometry::{Point, ease_out, point};
use super::mark::{Mark, Particle, Pose};
use crate::game::{Cell, Item, Outcome, Size, StepEvent, Twist};

/// The progress at which a mouth closes on its food.
const BITE_PROGRESS: f64 = 0.5;
const DROPS: u8 = 6;
const STARS: u8 = 3;
const CONFETTI: u8 = 120;
/// The fraction of the crash effect in which the head bounces back.
const BOUNCE_FRACTION: f64 = 0.22;
/// The R3 low-discrepancy sequence, which scatters evenly with no visible pattern.
const R3_STEPS: [f64; 3] = [0.819_172_5, 0.671_043_6, 0.549_700_5];

#[derive(Clone, Copy, Debug, PartialEq)]
enum VisualEffect {
    Burst(Cell, Particle),
    Crash {
        snake: usize,
        head: Cell,
    },
    /// The head of a gentle snake draws back from an obstacle.
    Nudge,
    Celebration,
}

impl VisualEffect {
    fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Burst(..) => 300,
            Self::Crash { .. } => 1300,
            Self::Nudge => 220,
            Self::Celebration => 2400,
        })
    }
}

/// The running effects. The default is none.
#[derive(Clone, Debug, Default)]
pub struct VisualEffects {
    /// Each with its start time.
    running: Vec<(VisualEffect, Duration)>,
    now: Duration,
}

impl VisualEffects {
    pub fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// Sets the time and drops finished effects. Returns whether the time changed.
    pub fn advance(&mut self, now: Duration) -> bool {
        self.running.retain(|&(effect, start)| now < start + effect.duration());
        std::mem::replace(&mut self.now, now) != now
    }

    /// Starts the effects of the last step's events, each in the first scene that reaches it.
    pub fn observe(&mut self, before: &Scene, after: &Scene) {
        let (old, new) = (&*before.position, &*after.position);
        if !before.is_same_run(after) || new.steps() < old.steps() {
            self.running.clear();
            return;
        }
        let steps = new.steps() - old.steps();
        let bites = after.progress >= BITE_PROGRESS
            && (steps == 1 || steps == 0 && before.progress < BITE_PROGRESS);
        for &event in new.events() {
            match event {
                StepEvent::Ate { item, cell, .. } if bites => {
                    // Red drops from a mouse would be blood.
                    let is_mouse = item == Item::Food && new.rules().twists.contains(Twist::Mice);
                    let particle = if is_mouse { Particle::Dust } else { Particle::Juice(item) };
                    self.start(VisualEffect::Burst(cell, particle))
                }
                StepEvent::SkinCrumbled { cell } if steps == 1 => {
                    self.start(VisualEffect::Burst(cell, Particle::Dust))
                }
                StepEvent::Crashed { snake, .. } if steps > 0 => {
                    self.start(VisualEffect::Crash { snake, head: new.snake(snake).head() });
                }
                _ => {}
            }
        }
        if after.nudges > before.nudges {
            self.start(VisualEffect::Nudge);
        }
        if old.outcome().is_none() && new.outcome() == Some(Outcome::Won) {
            self.start(VisualEffect::Celebration);
        }
        // A new round has new snakes.
        self.running.retain(|&(effect, _)| match effect {
            VisualEffect::Crash { snake, .. } => !new.snake(snake).is_alive(),
            VisualEffect::Nudge => after.nudges > 0,
            VisualEffect::Burst(..) | VisualEffect::Celebration => true,
        });
    }

    /// How far a snake's head is thrown forward, in cells.
    pub(super) fn bump(&self, snake: usize) -> f64 {
        let bump = |(effect, age): (_, f64)| match effect {
            VisualEffect::Crash { snake: own, .. } if own == snake && age < BOUNCE_FRACTION => {
                Some(0.2 * (age / BOUNCE_FRACTION * TAU).sin())
            }
            VisualEffect::Nudge if snake == 0 => Some(-0.12 * (age * PI).sin()),
            _ => None,
        };
        self.with_ages().find_map(bump).unwrap_or(0.0)
    }

    pub(super) fn add_particles(&self, size: Size, marks: &mut Vec<(Cell, Mark)>) {
        let mut add = |particle, at: Point, radius: f64, angle: f64| {
            for cell in cells_within(size, at, radius) {
                let pose = Pose::new(at - cell.into(), angle, radius);
                marks.push((cell, Mark::Particle(particle, pose)));
            }
        };
        for (effect, age) in self.with_ages() {
            match effect {
                VisualEffect::Burst(cell, particle) => {
                    for drop in 0..DROPS {
                        let [spread, size, _] = quasi_random(drop);
                        let angle = TAU * f64::from(drop) / f64::from(DROPS) + f64::from(cell.x);
                        let distance = 0.45 + (0.4 + 0.4 * spread) * ease_out(age, 0.0, 1.0);
                        let radius = (0.08 + 0.07 * size) * ease_out(age, 1.0, 0.2);
                        let at = Point::from(cell) + Point::polar(distance, angle);
                        add(particle, at, radius, 0.0);
                    }
                }
                VisualEffect::Crash { head, .. } => {
                    for star in 0..STARS {
                        let angle = TAU * (f64::from(star) / f64::from(STARS) + 1.2 * age);
                        let radius = 0.21 * ease_out(age, 0.05, 0.2) * ease_out(age, 1.0, 0.75);
                        let at = Point::from(head) + Point::polar(0.62, angle);
                        add(Particle::Star, at, radius, angle);
                    }
                }
                VisualEffect::Nudge => {}
                VisualEffect::Celebration => {
                    let (width, height) = (f64::from(size.width()), f64::from(size.height()));
                    for index in 0..CONFETTI {
                        // Thrown up from the bottom corners in turn, to fall back out of sight.
                        let [spread, rise, delay] = quasi_random(index);
                        let time = ((age - 0.25 * delay) / 0.75).clamp(0.0, 1.0);
                        let inward = (0.05 + 0.75 * spread) * ease_out(time, 0.0, 1.0);
                        let x = if index % 2 == 0 { inward } else { 1.0 - inward };
                        let y = 1.1 - (0.45 + 0.65 * rise) * (PI * time.powf(0.6)).sin();
                        let radius = width.max(height) / 64.0;
                        let at = point(x * width - 0.5, y * height - 0.5);
                        let angle = 14.0 * time * (spread + 0.5);
                        add(Particle::Confetti(index / 2), at, radius, angle);
                    }
                }
            }
        }
    }

    fn start(&mut self, effect: VisualEffect) {
        self.running.push((effect, self.now));
    }

    /// Each effect with its age, from 0 to 1.
    fn with_ages(&self) -> impl Iterator<Item = (VisualEffect, f64)> {
        let age = |start| self.now.saturating_sub(start);
        self.running
            .iter()
            .map(move |&(effect, start)| (effect, age(start).div_duration_f64(effect.duration())))
    }
}

fn quasi_random(index: u8) -> [f64; 3] {
    R3_STEPS.map(|step| (step * f64::from(index)).fract())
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

//! A run as a series of frames.

use std::sync::Arc;
use std::time::Duration;

use super::ExportError;
use crate::game::{Playback, Position, Record};
use crate::paint::{Area, Canvas, Effects, Palette, Scene};

/// A run that took longer is sped up to take this long.
pub const MAX_ANIMATION_TIME: Duration = Duration::from_secs(30);
/// A GIF counts time in hundredths of a second, and so these are whole numbers of them.
const FRAME: Duration = Duration::from_millis(30);
/// Where steps are too quick to glide, most of the board changes in each frame. Fewer keep the file small.
const HURRIED_FRAME: Duration = Duration::from_millis(80);
const OPENING_PAUSE: Duration = Duration::from_millis(500);
const CLOSING_PAUSE: Duration = Duration::from_millis(1200);
/// The square that a film fits, in pixels, unless its cells would be too small or large.
const SIDE: i32 = 640;
const SMALLEST_CELL: i32 = 7;
/// Larger cells show no more, and only make the file larger.
const LARGEST_CELL: i32 = 44;

#[derive(Debug)]
pub struct Frame<'a> {
    pub canvas: &'a Canvas,
    /// All that differs from the frame before.
    pub changed: &'a [Area],
    pub duration: Duration,
    /// How much of the run has been shown, from 0 to 1.
    pub done: f64,
}

#[derive(Debug)]
pub struct Film {
    start: Playback,
    palette: &'static Palette,
    /// How long the run took.
    played: Duration,
}

impl Film {
    pub fn new(record: &Record, palette: &'static Palette) -> Result<Self, ExportError> {
        let mut played = Duration::ZERO;
        let end = record.replay_with(|game| played += next_step(game.position()))?;
        played -= next_step(end.position());
        Ok(Self { start: Playback::new(record.clone())?, palette, played })
    }

    pub fn play(
        &self,
        mut watch: impl FnMut(Frame) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        let mut playback = self.start.clone();
        let mut scene = Scene::still(Arc::new(playback.position().clone()));
        let mut effects = Effects::default();
        let size = scene.position.board().size();
        let cells = i32::from(size.width().max(size.height()));
        let side = SIDE.clamp(SMALLEST_CELL * cells, LARGEST_CELL * cells);
        let mut canvas = Canvas::new(&scene, &effects, self.palette, (side, side))?;
        watch(Frame {
            canvas: &canvas,
            changed: &[canvas.area()],
            duration: OPENING_PAUSE,
            done: 0.0,
        })?;

        let haste = self.played.div_duration_f64(MAX_ANIMATION_TIME).max(1.0);
        let glides = self.played.div_f64(haste) >= FRAME * playback.record().steps;
        let frame = if glides { FRAME } else { HURRIED_FRAME };
        let (mut now, mut step_began, mut step_ends) =
            (Duration::ZERO, Duration::ZERO, Duration::ZERO);
        loop {
            now += frame;
            let in_run = now.mul_f64(haste);
            while step_ends < in_run && !playback.is_at_end() {
                (step_began, step_ends) = (step_ends, step_ends + next_step(playback.position()));
                playback.step();
            }
            let mut next = scene.clone();
            if playback.position().steps() != scene.position.steps() {
                next.position = Arc::new(playback.position().clone());
            }
            let progress = (in_run - step_began).div_duration_f64(step_ends - step_began);
            next.progress = if glides { progress.min(1.0) } else { 1.0 };
            effects.advance(now);
            effects.watch(&scene, &next);
            scene = next;

            let is_last = in_run >= self.played && !effects.are_running();
            let changed = canvas.show(&scene, &effects)?;
            let duration = if is_last { CLOSING_PAUSE } else { frame };
            let done = in_run.div_duration_f64(self.played).min(1.0);
            watch(Frame { canvas: &canvas, changed: &changed, duration, done })?;
            if is_last {
                return Ok(());
            }
        }
    }
}

fn next_step(position: &Position) -> Duration {
    position.rules().unattended_step_time(position.eaten())
}

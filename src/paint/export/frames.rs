//! A run as a series of frames.

use std::sync::Arc;
use std::time::Duration;

use super::ExportError;
use crate::game::{Playback, Position, Record};
use crate::paint::{Canvas, Palette, Rect, Scene, VisualEffects};

/// A run that took longer is sped up to take this long.
pub const MAX_ANIMATION_TIME: Duration = Duration::from_secs(30);
/// A GIF counts time in hundredths of a second, and so these are whole numbers of them.
const FRAME_TIME: Duration = Duration::from_millis(30);
/// When steps are too quick to interpolate, frames differ a lot. Fewer keep the file small.
const SLOW_FRAME_TIME: Duration = Duration::from_millis(80);
const OPENING_PAUSE: Duration = Duration::from_millis(500);
const CLOSING_PAUSE: Duration = Duration::from_millis(1200);
/// Frames fit a square of this many pixels, unless the cells would be too small or large.
const SIDE: i32 = 640;
const MIN_CELL_PX: i32 = 7;
/// Larger cells show no more, and only make the file larger.
const MAX_CELL_PX: i32 = 44;

#[derive(Debug)]
pub struct Frame<'a> {
    pub canvas: &'a Canvas,
    /// The damage since the previous frame.
    pub changed: &'a [Rect],
    pub duration: Duration,
    /// How much of the run has been shown, from 0 to 1.
    pub done: f64,
}

#[derive(Debug)]
pub struct FrameRenderer {
    start: Playback,
    palette: &'static Palette,
    run_time: Duration,
}

impl FrameRenderer {
    pub fn new(record: &Record, palette: &'static Palette) -> Result<Self, ExportError> {
        let mut run_time = Duration::ZERO;
        let end = record.replay_with(|game| run_time += step_time(game.position()))?;
        run_time -= step_time(end.position());
        Ok(Self { start: Playback::new(record.clone())?, palette, run_time })
    }

    pub fn render(
        &self,
        mut on_frame: impl FnMut(Frame) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        let mut playback = self.start.clone();
        let mut scene = Scene::still(Arc::new(playback.position().clone()));
        let mut effects = VisualEffects::default();
        let size = scene.position.board().size();
        let cells = i32::from(size.width().max(size.height()));
        let side = SIDE.clamp(MIN_CELL_PX * cells, MAX_CELL_PX * cells);
        let mut canvas = Canvas::new(&scene, &effects, self.palette, (side, side))?;
        let changed = &[canvas.bounds()];
        on_frame(Frame { canvas: &canvas, changed, duration: OPENING_PAUSE, done: 0.0 })?;

        let speedup = self.run_time.div_duration_f64(MAX_ANIMATION_TIME).max(1.0);
        let interpolates = self.run_time.div_f64(speedup) >= FRAME_TIME * playback.record().steps;
        let frame_time = if interpolates { FRAME_TIME } else { SLOW_FRAME_TIME };
        let (mut now, mut step) = (Duration::ZERO, Duration::ZERO..Duration::ZERO);
        loop {
            now += frame_time;
            let run_now = now.mul_f64(speedup);
            while step.end < run_now && !playback.is_at_end() {
                step = step.end..step.end + step_time(playback.position());
                playback.step();
            }
            let mut next = scene.clone();
            if playback.position().steps() != scene.position.steps() {
                next.position = Arc::new(playback.position().clone());
            }
            let progress = (run_now - step.start).div_duration_f64(step.end - step.start);
            next.progress = if interpolates { progress.min(1.0) } else { 1.0 };
            effects.advance(now);
            effects.observe(&scene, &next);
            scene = next;

            let is_last = run_now >= self.run_time && !effects.are_running();
            let changed = canvas.show(&scene, &effects)?;
            let duration = if is_last { CLOSING_PAUSE } else { frame_time };
            let done = run_now.div_duration_f64(self.run_time).min(1.0);
            on_frame(Frame { canvas: &canvas, changed: &changed, duration, done })?;
            if is_last {
                return Ok(());
            }
        }
    }
}

fn step_time(position: &Position) -> Duration {
    position.rules().unattended_step_time(position.eaten())
}

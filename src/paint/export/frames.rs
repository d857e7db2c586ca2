//! A run as a series of frames.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::ExportError;
use crate::game::{Game, Position, Record};
use crate::paint::{Canvas, Palette, Rect, Scene, Tile, VisualEffects};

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
    pub bounds: Rect,
    /// The tiles that differ from the previous frame's.
    pub changed: Vec<&'a Tile>,
    pub duration: Duration,
    /// How much of the run has been shown, from 0 to 1.
    pub done: f64,
}

/// A position that some frame shows, and when in the run the step to it is taken.
#[derive(Debug)]
struct Keyframe {
    position: Arc<Position>,
    step: Range<Duration>,
}

/// Holds the positions that it shows, a thousand at most, so that it can render again with no replay.
#[derive(Debug)]
pub struct FrameRenderer {
    keyframes: Vec<Keyframe>,
    palette: Palette,
    run_time: Duration,
    speedup: f64,
    interpolates: bool,
    frame_time: Duration,
}

impl FrameRenderer {
    /// Replays the record once, and once before that if its pace depends on what is eaten.
    pub fn new(
        record: &Record,
        palette: &Palette,
        mut report: impl FnMut(f64) -> Result<(), ExportError>,
    ) -> Result<Self, ExportError> {
        let [first, last] = [0, u32::MAX].map(|eaten| record.rules.unattended_step_time(eaten));
        let (run_time, timing_share) = if first == last {
            (first * record.steps, 0.0)
        } else {
            (measure_run_time(record, |done| report(done / 2.0))?, 0.5)
        };
        let speedup = run_time.div_duration_f64(MAX_ANIMATION_TIME).max(1.0);
        let interpolates = run_time.div_f64(speedup) >= FRAME_TIME * record.steps;
        let frame_time = if interpolates { FRAME_TIME } else { SLOW_FRAME_TIME };

        let (mut keyframes, mut step) = (Vec::new(), Duration::ZERO..Duration::ZERO);
        let (mut now, mut run_now) = (Duration::ZERO, Duration::ZERO);
        let on_step = |game: &Game| {
            let position = game.position();
            if run_now <= step.end || position.steps() == record.steps {
                keyframes.push(Keyframe { position: position.clone().into(), step: step.clone() });
            }
            while run_now <= step.end {
                now += frame_time;
                run_now = now.mul_f64(speedup);
            }
            step = step.end..step.end + step_time(position);
            Ok(())
        };
        record.try_replay(on_step, |done| report(timing_share + (1.0 - timing_share) * done))?;
        Ok(Self { keyframes, palette: *palette, run_time, speedup, interpolates, frame_time })
    }

    pub fn render(
        &self,
        mut on_frame: impl FnMut(Frame) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        let &Self { ref keyframes, speedup, interpolates, frame_time, .. } = self;
        let mut scene = Scene::still(Arc::clone(&keyframes[0].position));
        let mut effects = VisualEffects::default();
        let size = scene.position.board().size();
        let cells = i32::from(size.width().max(size.height()));
        let side = SIDE.clamp(MIN_CELL_PX * cells, MAX_CELL_PX * cells);
        let mut canvas = Canvas::new(&scene, &effects, &self.palette, (side, side))?;
        let (bounds, changed) = (canvas.bounds(), canvas.tiles().iter().collect());
        on_frame(Frame { bounds, changed, duration: OPENING_PAUSE, done: 0.0 })?;

        let mut now = Duration::ZERO;
        loop {
            now += frame_time;
            let run_now = now.mul_f64(speedup);
            let index = keyframes.partition_point(|keyframe| keyframe.step.end < run_now);
            let Keyframe { position, step } = &keyframes[index.min(keyframes.len() - 1)];
            let mut next = Scene { position: Arc::clone(position), ..scene.clone() };
            let progress = (run_now - step.start).div_duration_f64(step.end - step.start);
            next.progress = if interpolates { progress.min(1.0) } else { 1.0 };
            effects.advance(now);
            effects.observe(&scene, &next);
            scene = next;

            let is_last = run_now >= self.run_time && !effects.are_running();
            let changed = canvas.show(&scene, &effects)?;
            let changed = changed.into_iter().map(|index| &canvas.tiles()[index]).collect();
            let duration = if is_last { CLOSING_PAUSE } else { frame_time };
            let done = run_now.div_duration_f64(self.run_time).min(1.0);
            on_frame(Frame { bounds, changed, duration, done })?;
            if is_last {
                return Ok(());
            }
        }
    }
}

fn measure_run_time(
    record: &Record,
    report: impl FnMut(f64) -> Result<(), ExportError>,
) -> Result<Duration, ExportError> {
    let mut run_time = Duration::ZERO;
    let on_step = |game: &Game| {
        run_time += step_time(game.position());
        Ok(())
    };
    let end = record.try_replay(on_step, report)?;
    Ok(run_time - step_time(end.position()))
}

fn step_time(position: &Position) -> Duration {
    position.rules().unattended_step_time(position.eaten())
}

//! Exporting a run: an animation of all of it, or an image of its last position.

mod frames;
mod gif;
mod svg;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use self::frames::FrameRenderer;
pub use self::frames::MAX_ANIMATION_TIME;
use super::Palette;
use super::canvas::still_image;
use crate::game::{Record, RecordError, named_enum};

/// A PNG or SVG fits a square of this many pixels.
const IMAGE_SIDE: i32 = 1600;

named_enum! {
    /// A file format, named by its extension.
    ExportFormat {
        Gif = "gif",
        Png = "png",
        Svg = "svg",
    }
}

impl ExportFormat {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|_| ExportError::UnknownFormat)
    }

    /// Drawing takes about as long as replaying so many steps.
    fn drawing_cost(self) -> f64 {
        match self {
            Self::Gif => 30e6,
            Self::Png | Self::Svg => 3e6,
        }
    }
}

#[derive(Debug, derive_more::From)]
pub enum ExportError {
    UnknownFormat,
    Record(RecordError),
    Drawing(cairo::Error),
    Writing(io::Error),
    /// The caller asked to stop.
    Cancelled,
}

/// Writes a run to `out`, on any thread. `progress` receives the fraction done, and can cancel.
/// An animation is sped up if the run took longer than [`MAX_ANIMATION_TIME`].
pub fn export(
    record: &Record,
    format: ExportFormat,
    palette: &Palette,
    mut out: impl Write,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(), ExportError> {
    let mut report = |done| progress(done).continue_value().ok_or(ExportError::Cancelled);
    report(0.0)?;
    let steps = f64::from(record.steps);
    let replay_share = steps / (steps + format.drawing_cost());
    let report_replay = |done| report(replay_share * done);
    match format {
        ExportFormat::Gif => {
            let renderer = FrameRenderer::new(record, palette, report_replay)?;
            let report_drawing = |done| report(replay_share + (1.0 - replay_share) * done);
            gif::write(&renderer, &mut out, report_drawing)?;
        }
        ExportFormat::Png => {
            let end = record.try_replay(|_| Ok(()), report_replay)?;
            let image = still_image(end.position(), palette, (IMAGE_SIDE, IMAGE_SIDE))?;
            image.write_to_png(&mut out).map_err(|error| match error {
                cairo::IoError::Cairo(error) => ExportError::Drawing(error),
                cairo::IoError::Io(error) => ExportError::Writing(error),
            })?;
        }
        ExportFormat::Svg => {
            let end = record.try_replay(|_| Ok(()), report_replay)?;
            svg::write(end.position(), palette, &mut out)?;
        }
    }
    out.flush()?;
    report(1.0)
}

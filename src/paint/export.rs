//! A run as a file: an animation of all of it, or a picture of its end.

mod animation;
mod film;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use cairo::{Context, SvgSurface, SvgUnit};

pub use self::film::LONGEST_FILM;
use super::pen::Pen;
use super::point::point;
use super::sheet::Sheet;
use super::{Area, Canvas, Effects, Layout, Palette, Scene, art};
use crate::game::{Record, RecordError, named_enum};

/// The square that a picture fits, in pixels.
const PICTURE_SIDE: i32 = 1600;
/// A viewer that zooms puts the sides of cells within pixels, where a hairline would show.
/// So in a drawing each cell runs on this far beneath the next.
const BLEED: f64 = 0.08;

named_enum! {
    /// A kind of file, named by its extension.
    Format {
        Gif = "gif",
        Png = "png",
        Svg = "svg",
    }
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|_| ExportError::UnknownFormat)
    }
}

#[derive(Debug)]
pub enum ExportError {
    UnknownFormat,
    Record(RecordError),
    Drawing(cairo::Error),
    Writing(io::Error),
    /// The caller asked to stop.
    Cancelled,
}

impl From<RecordError> for ExportError {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl From<cairo::Error> for ExportError {
    fn from(error: cairo::Error) -> Self {
        Self::Drawing(error)
    }
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Writing(error)
    }
}

/// Writes a run to `out`, on any thread. `progress` hears how much is done, from 0 to 1, and can
/// stop the work. An animation is sped up where the run took longer than [`LONGEST_FILM`].
pub fn export(
    record: &Record,
    format: Format,
    palette: &'static Palette,
    mut out: impl Write,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(), ExportError> {
    let mut report = |done| progress(done).continue_value().ok_or(ExportError::Cancelled);
    let end = || record.replay().map(|game| Scene::still(Arc::new(game.position().clone())));
    report(0.0)?;
    match format {
        Format::Gif => animation::write(record, palette, &mut out, &mut report)?,
        Format::Png => write_png(&end()?, palette, &mut out)?,
        Format::Svg => write_svg(end()?, palette, &mut out)?,
    }
    out.flush()?;
    report(1.0)
}

fn write_png(
    scene: &Scene,
    palette: &'static Palette,
    out: &mut impl Write,
) -> Result<(), ExportError> {
    let canvas = Canvas::new(scene, &Effects::default(), palette, (PICTURE_SIDE, PICTURE_SIDE))?;
    canvas.image(canvas.area())?.write_to_png(out).map_err(|error| match error {
        cairo::IoError::Cairo(error) => error.into(),
        cairo::IoError::Io(error) => error.into(),
    })
}

fn write_svg(scene: Scene, palette: &Palette, out: &mut impl Write) -> Result<(), ExportError> {
    let (size, edges) = (scene.position.board().size(), scene.position.board().edges());
    let layout = Layout::fit(size, PICTURE_SIDE, PICTURE_SIDE);
    let Area { width, height, .. } = layout.area();
    let mut surface = SvgSurface::for_stream(width.into(), height.into(), Vec::<u8>::new())?;
    surface.set_document_unit(SvgUnit::Px);
    let cr = Context::new(&surface)?;
    let side = f64::from(layout.cell);
    let pen = Pen::new(&cr, palette, side);
    let sheet = Sheet::new(scene, &Effects::default());
    let mut marks = Vec::new();
    for cell in size.cells() {
        let Area { x, y, .. } = layout.area_of(cell);
        sheet.read(cell, &mut marks);
        pen.placed(point(x.into(), y.into()) + point(0.5, 0.5) * side, 0.0, side, || {
            pen.rectangle(point(-0.5, -0.5), point(0.5 + BLEED, 0.5 + BLEED));
            pen.within(|| marks.iter().for_each(|mark| art::draw(&pen, mark)));
        });
    }
    art::frame(&Pen::new(&cr, palette, 1.0), layout, edges);
    cr.status()?;
    let stream = surface.finish_output_stream().map_err(io::Error::from)?;
    let text = stream.downcast::<Vec<u8>>().map_err(|_| cairo::Error::WriteError)?;
    Ok(out.write_all(&text)?)
}

//! SVG. Each distinct cell is defined once, and used wherever it occurs.
//!
//! A viewer that zooms puts the sides of cells within pixels, where a hairline
//! would show. So each cell runs on beneath the next, and is flattened before it is cut.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;

use cairo::{Content, Context, RecordingSurface, Rectangle, SvgSurface, SvgUnit};

use super::{ExportError, PICTURE_SIDE};
use crate::paint::mark::Mark;
use crate::paint::pen::Pen;
use crate::paint::sheet::Sheet;
use crate::paint::{Area, Effects, Layout, Palette, Scene, art};

/// How far a cell runs on to the right and below, in cells.
const BLEED: f64 = 0.08;
/// No art reaches further from its cell than this many cells.
const MARGIN: f64 = 2.0;

pub fn svg(scene: Scene, palette: &Palette) -> Result<String, ExportError> {
    let (size, edges) = (scene.position.board().size(), scene.position.board().edges());
    let layout = Layout::fit(size, PICTURE_SIDE, PICTURE_SIDE);
    let Area { width, height, .. } = layout.area();
    let mut surface = SvgSurface::for_stream(width.into(), height.into(), Vec::<u8>::new())?;
    surface.set_document_unit(SvgUnit::Px);
    let cr = Context::new(&surface)?;
    let side = f64::from(layout.cell);
    let sheet = Sheet::new(scene, &Effects::default());
    let (mut marks, mut defined) = (Vec::new(), HashMap::new());
    for cell in size.cells() {
        sheet.read(cell, &mut marks);
        let definition = match defined.entry(marks.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(define(&marks, palette, side)?),
        };
        let area = layout.area_of(cell);
        let (x, y) = (f64::from(area.x), f64::from(area.y));
        cr.rectangle(x, y, (side * (1.0 + BLEED)).ceil(), (side * (1.0 + BLEED)).ceil());
        cr.clip();
        cr.set_source_surface(definition, x - MARGIN * side, y - MARGIN * side)?;
        cr.paint()?;
        cr.reset_clip();
    }
    art::frame(&Pen::new(&cr, palette, 1.0), layout, edges);
    cr.status()?;
    let stream = surface.finish_output_stream().map_err(io::Error::from)?;
    let bytes = stream.downcast::<Vec<u8>>().map_err(|_| cairo::Error::WriteError)?;
    // Cairo has no call that asks a viewer to flatten a group.
    Ok(String::from_utf8_lossy(&bytes).replace("<use ", r#"<use style="isolation:isolate" "#))
}

fn define(marks: &[Mark], palette: &Palette, side: f64) -> Result<RecordingSurface, cairo::Error> {
    let extent = (1.0 + 2.0 * MARGIN) * side;
    let surface = RecordingSurface::create(
        Content::ColorAlpha,
        Some(Rectangle::new(0.0, 0.0, extent, extent)),
    )?;
    let cr = Context::new(&surface)?;
    cr.translate(MARGIN * side, MARGIN * side);
    art::cell(&cr, palette, side, marks);
    cr.status().map(|()| surface)
}

//! SVG. Each distinct cell is defined once, and used wherever it occurs.
//!
//! A viewer that zooms puts the sides of cells within pixels, where a hairline
//! would show. So each cell extends beneath the next, and is flattened before it is clipped.

use std::collections::HashMap;
use std::io::{self, Write};

use cairo::{Content, Context, RecordingSurface, Rectangle, SvgSurface, SvgUnit};

use super::{ExportError, IMAGE_SIDE};
use crate::game::Position;
use crate::paint::display_list::DisplayList;
use crate::paint::mark::Mark;
use crate::paint::{Layout, Palette, Rect, Scene, VisualEffects, art};

/// How far a cell extends to the right and below, in cells.
const BLEED: f64 = 0.08;
/// No art reaches further from its cell than this many cells.
const MARGIN: f64 = 2.0;

pub fn write(
    position: &Position,
    palette: &Palette,
    mut out: impl Write,
) -> Result<(), ExportError> {
    let (size, edges) = (position.board().size(), position.board().edges());
    let layout = Layout::fit(size, IMAGE_SIDE, IMAGE_SIDE);
    let Rect { width, height, .. } = layout.bounds();
    let mut surface = SvgSurface::for_stream(width.into(), height.into(), Vec::<u8>::new())?;
    surface.set_document_unit(SvgUnit::Px);
    let cr = Context::new(&surface)?;
    let side = f64::from(layout.cell);
    let list = DisplayList::new(Scene::still(position.clone().into()), &VisualEffects::default());
    let (mut marks, mut defined) = (Vec::new(), HashMap::new());
    for cell in size.cells() {
        list.read(cell, &mut marks);
        if !defined.contains_key(&marks) {
            defined.insert(marks.clone(), define(&marks, palette, side)?);
        }
        let rect = layout.cell_bounds(cell);
        let (x, y) = (f64::from(rect.x), f64::from(rect.y));
        cr.rectangle(x, y, (side * (1.0 + BLEED)).ceil(), (side * (1.0 + BLEED)).ceil());
        cr.clip();
        cr.set_source_surface(&defined[&marks], x - MARGIN * side, y - MARGIN * side)?;
        cr.paint()?;
        cr.reset_clip();
    }
    for Rect { x, y, width, height } in layout.margins() {
        cr.rectangle(x.into(), y.into(), width.into(), height.into());
    }
    cr.clip();
    art::border(&cr, palette, layout, edges);
    cr.status()?;
    let stream = surface.finish_output_stream().map_err(io::Error::from)?;
    let bytes = stream.downcast::<Vec<u8>>().map_err(|_| cairo::Error::WriteError)?;
    // Cairo has no call that asks a viewer to flatten a group.
    let svg =
        String::from_utf8_lossy(&bytes).replace("<use ", r#"<use style="isolation:isolate" "#);
    Ok(out.write_all(svg.as_bytes())?)
}

fn define(marks: &[Mark], palette: &Palette, side: f64) -> Result<RecordingSurface, cairo::Error> {
    let extent = (1.0 + 2.0 * MARGIN) * side;
    let bounds = Rectangle::new(0.0, 0.0, extent, extent);
    let surface = RecordingSurface::create(Content::ColorAlpha, Some(bounds))?;
    let cr = Context::new(&surface)?;
    cr.translate(MARGIN * side, MARGIN * side);
    art::cell(&cr, palette, side, marks);
    cr.status().map(|()| surface)
}

//! A canvas on screen: a drawing area for each panel, and a cairo node for each patch.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, glib, graphene, gsk};

use super::patchwork::{PANELS, Patchwork};
use crate::paint::{Area, Canvas};
use crate::ui::renderer;

/// Unless the canvas's pixels fall exactly on the screen's, a tile's edge lies within one,
/// and what is behind shows through. So tiles then overlap by this much.
const OVERLAP: i32 = 2;

type SharedCanvas = Rc<RefCell<Option<Canvas>>>;

#[derive(Debug)]
struct Panel {
    widget: gtk::DrawingArea,
    /// The part of the canvas that it shows.
    part: Rc<Cell<Area>>,
}

#[derive(Debug)]
pub struct Tiles {
    canvas: SharedCanvas,
    panels: [Panel; PANELS],
    patchwork: RefCell<Option<Patchwork<gsk::TransformNode>>>,
}

impl Default for Tiles {
    fn default() -> Self {
        let canvas = SharedCanvas::default();
        let panels = std::array::from_fn(|_| Panel::new(&canvas));
        Self { canvas, panels, patchwork: RefCell::default() }
    }
}

impl Tiles {
    pub fn canvas(&self) -> RefMut<'_, Option<Canvas>> {
        self.canvas.borrow_mut()
    }

    pub fn widgets(&self) -> impl Iterator<Item = &gtk::DrawingArea> {
        self.panels.iter().map(|panel| &panel.widget)
    }

    pub fn snapshot(&self, parent: &gtk::Widget, snapshot: &gtk::Snapshot) {
        self.widgets().for_each(|panel| parent.snapshot_child(panel, snapshot));
        if let Some(canvas) = &*self.canvas.borrow()
            && let Some(patchwork) = &mut *self.patchwork.borrow_mut()
        {
            let draw = |part| patch(parent, canvas, part);
            patchwork.pictures(draw).for_each(|patch| snapshot.append_node(patch));
        }
    }

    /// Spreads the panels over the canvas, in the middle of their parent, and has them redrawn.
    pub fn allocate(&self, parent: &gtk::Widget) {
        let Some(canvas) = &*self.canvas.borrow() else { return };
        let scale = parent.scale_factor();
        let overlap = if renderer::has_exact_pixels(parent) { 0 } else { OVERLAP * scale };
        let patchwork = Patchwork::new(canvas.layout(), overlap);
        for (panel, part) in self.panels.iter().zip(patchwork.panels()) {
            panel.part.set(part);
            // GTK insists that a widget is measured before it is placed.
            panel.widget.measure(gtk::Orientation::Horizontal, -1);
            panel.widget.size_allocate(&bounds(parent, canvas, part), -1);
            panel.widget.queue_draw();
        }
        self.patchwork.replace(Some(patchwork));
    }

    pub fn damage(&self, areas: &[Area]) {
        for panel in self.patchwork.borrow_mut().iter_mut().flat_map(|it| it.damage(areas)) {
            self.panels[panel].widget.queue_draw();
        }
    }
}

impl Panel {
    fn new(canvas: &SharedCanvas) -> Self {
        let widget = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .can_target(false)
            .build();
        let part = Rc::<Cell<Area>>::default();
        let (canvas, shown) = (Rc::clone(canvas), Rc::clone(&part));
        widget.set_draw_func(move |widget, cr, _, _| {
            if let Some(canvas) = &*canvas.borrow() {
                copy(cr, canvas, shown.get(), widget.scale_factor());
            }
        });
        Self { widget, part }
    }
}

fn patch(parent: &gtk::Widget, canvas: &Canvas, part: Area) -> gsk::TransformNode {
    let bounds = bounds(parent, canvas, part);
    let size = graphene::Rect::new(0.0, 0.0, bounds.width() as f32, bounds.height() as f32);
    let picture = gsk::CairoNode::new(&size);
    copy(&picture.draw_context(), canvas, part, parent.scale_factor());
    // GTK matches the patches of two frames by their transforms.
    let corner = graphene::Point::new(bounds.x() as f32, bounds.y() as f32);
    gsk::TransformNode::new(picture, &gsk::Transform::new().translate(&corner))
}

/// The least room in `parent` that holds a part of the canvas, whose pixels may be finer.
fn bounds(parent: &gtk::Widget, canvas: &Canvas, part: Area) -> gtk::Allocation {
    let (scale, whole) = (parent.scale_factor(), canvas.area());
    let span = |start: i32, length: i32| (start + length + scale - 1) / scale - start / scale;
    gtk::Allocation::new(
        (parent.width() - whole.width / scale) / 2 + part.x / scale,
        (parent.height() - whole.height / scale) / 2 + part.y / scale,
        span(part.x, part.width),
        span(part.y, part.height),
    )
}

/// Paints a part of the canvas within its [`bounds`].
fn copy(cr: &cairo::Context, canvas: &Canvas, part: Area, scale: i32) {
    let copied = canvas.image(part).and_then(|image| {
        cr.scale(1.0 / f64::from(scale), 1.0 / f64::from(scale));
        cr.translate((part.x % scale).into(), (part.y % scale).into());
        cr.set_source_surface(image, 0.0, 0.0)?;
        // Scaling must not blend the edges with the nothing beyond them.
        cr.source().set_extend(cairo::Extend::Pad);
        cr.rectangle(0.0, 0.0, part.width.into(), part.height.into());
        cr.fill()
    });
    if let Err(error) = copied {
        glib::g_warning!("coil", "cannot show the board: {error}");
    }
}

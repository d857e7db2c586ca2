//! A canvas on screen: a drawing area for each panel, and a cairo node for each patch.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, glib, graphene, gsk};

use super::damage::{DamageTracker, PANELS};
use crate::paint::{Canvas, Rect};
use crate::ui::renderer;

/// Unless the canvas's pixels fall exactly on the screen's, the background shows through
/// at the edges of panels and patches. They then overlap by this much.
const OVERLAP: i32 = 2;

type SharedCanvas = Rc<RefCell<Option<Canvas>>>;

#[derive(Debug)]
struct Panel {
    widget: gtk::DrawingArea,
    /// The part of the canvas that it shows.
    part: Rc<Cell<Rect>>,
}

#[derive(Debug)]
pub struct Compositor {
    canvas: SharedCanvas,
    panels: [Panel; PANELS],
    tracker: RefCell<Option<DamageTracker<gsk::TransformNode>>>,
}

impl Default for Compositor {
    fn default() -> Self {
        let canvas = SharedCanvas::default();
        let panels = std::array::from_fn(|_| Panel::new(&canvas));
        Self { canvas, panels, tracker: RefCell::default() }
    }
}

impl Compositor {
    pub fn canvas(&self) -> RefMut<'_, Option<Canvas>> {
        self.canvas.borrow_mut()
    }

    pub fn widgets(&self) -> impl Iterator<Item = &gtk::DrawingArea> {
        self.panels.iter().map(|panel| &panel.widget)
    }

    pub fn snapshot(&self, parent: &gtk::Widget, snapshot: &gtk::Snapshot) {
        self.widgets().for_each(|panel| parent.snapshot_child(panel, snapshot));
        if let Some(canvas) = &*self.canvas.borrow()
            && let Some(tracker) = &mut *self.tracker.borrow_mut()
        {
            let draw = |part| patch(parent, canvas, part);
            tracker.nodes(draw).for_each(|patch| snapshot.append_node(patch));
        }
    }

    /// Lays out the panels to show the canvas centred in `parent`, and queues their redraw.
    pub fn allocate(&self, parent: &gtk::Widget) {
        let Some(canvas) = &*self.canvas.borrow() else { return };
        let scale = parent.scale_factor();
        let overlap = if renderer::has_exact_pixels(parent) { 0 } else { OVERLAP * scale };
        let tracker = DamageTracker::new(canvas.layout(), overlap);
        for (panel, part) in self.panels.iter().zip(tracker.panels()) {
            panel.part.set(part);
            // GTK insists that a widget is measured before it is placed.
            panel.widget.measure(gtk::Orientation::Horizontal, -1);
            panel.widget.size_allocate(&bounds(parent, canvas, part), -1);
            panel.widget.queue_draw();
        }
        self.tracker.replace(Some(tracker));
    }

    pub fn damage(&self, rects: &[Rect]) {
        for panel in self.tracker.borrow_mut().iter_mut().flat_map(|it| it.damage(rects)) {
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
        let part = Rc::<Cell<Rect>>::default();
        let (canvas, shown) = (Rc::clone(canvas), Rc::clone(&part));
        widget.set_draw_func(move |widget, cr, _, _| {
            if let Some(canvas) = &*canvas.borrow() {
                blit(cr, canvas, shown.get(), widget.scale_factor());
            }
        });
        Self { widget, part }
    }
}

fn patch(parent: &gtk::Widget, canvas: &Canvas, part: Rect) -> gsk::TransformNode {
    let bounds = bounds(parent, canvas, part);
    let size = graphene::Rect::new(0.0, 0.0, bounds.width() as f32, bounds.height() as f32);
    let node = gsk::CairoNode::new(&size);
    blit(&node.draw_context(), canvas, part, parent.scale_factor());
    // GTK matches the patches of two frames by their transforms.
    let corner = graphene::Point::new(bounds.x() as f32, bounds.y() as f32);
    gsk::TransformNode::new(node, &gsk::Transform::new().translate(&corner))
}

/// The smallest allocation in `parent` that holds a part of the canvas, which is in device pixels.
fn bounds(parent: &gtk::Widget, canvas: &Canvas, part: Rect) -> gtk::Allocation {
    let (scale, whole) = (parent.scale_factor(), canvas.bounds());
    let span = |start: i32, length: i32| (start + length + scale - 1) / scale - start / scale;
    gtk::Allocation::new(
        (parent.width() - whole.width / scale) / 2 + part.x / scale,
        (parent.height() - whole.height / scale) / 2 + part.y / scale,
        span(part.x, part.width),
        span(part.y, part.height),
    )
}

/// Paints a part of the canvas within its [`bounds`].
fn blit(cr: &cairo::Context, canvas: &Canvas, part: Rect, scale: i32) {
    let result = canvas.image(part).and_then(|image| {
        cr.scale(1.0 / f64::from(scale), 1.0 / f64::from(scale));
        cr.translate((part.x % scale).into(), (part.y % scale).into());
        cr.set_source_surface(image, 0.0, 0.0)?;
        // Scaling must not blend the edges with the transparency beyond them.
        cr.source().set_extend(cairo::Extend::Pad);
        cr.rectangle(0.0, 0.0, part.width.into(), part.height.into());
        cr.fill()
    });
    if let Err(error) = result {
        glib::g_warning!("coil", "cannot show the board: {error}");
    }
}

//! A canvas on screen: a drawing area for each panel, and a cairo node for each patch.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, glib, graphene, gsk};

use super::damage::{DamageTracker, PANELS};
use crate::paint::{Canvas, Palette, Rect, Scene, VisualEffects};
use crate::ui::renderer;

/// Unless the canvas's pixels fall exactly on the screen's, the background shows through
/// at the edges of panels and patches. They then overlap by this much.
const OVERLAP: i32 = 2;

/// A canvas, and the panels and patches that it is divided into.
type Shown = (Canvas, DamageTracker<gsk::TransformNode>);

#[derive(Debug)]
pub struct Compositor {
    pub panels: [gtk::DrawingArea; PANELS],
    shown: Rc<RefCell<Option<Shown>>>,
}

impl Default for Compositor {
    fn default() -> Self {
        let shown = Rc::default();
        Self { panels: std::array::from_fn(|index| panel(index, Rc::clone(&shown))), shown }
    }
}

impl Compositor {
    /// Updates the canvas to fill `parent` with a scene, and queues a redraw of what changed.
    pub fn show(
        &self,
        parent: &gtk::Widget,
        scene: &Scene,
        effects: &VisualEffects,
        palette: &'static Palette,
    ) -> Result<(), cairo::Error> {
        let scale = parent.scale_factor();
        let space = (parent.width() * scale, parent.height() * scale);
        if let Some((canvas, tracker)) = &mut *self.shown.borrow_mut()
            && canvas.can_show(scene, palette, space)
        {
            let changed = canvas.show(scene, effects)?;
            if !changed.is_empty() {
                tracker.damage(&changed).into_iter().for_each(|it| self.panels[it].queue_draw());
                parent.queue_draw();
            }
            return Ok(());
        }
        self.lay_out(parent, Canvas::new(scene, effects, palette, space)?);
        parent.queue_draw();
        Ok(())
    }

    pub fn snapshot(&self, parent: &gtk::Widget, snapshot: &gtk::Snapshot) {
        self.panels.iter().for_each(|panel| parent.snapshot_child(panel, snapshot));
        if let Some((canvas, tracker)) = &mut *self.shown.borrow_mut() {
            let draw = |part| patch(parent, canvas, part);
            tracker.nodes(draw).for_each(|patch| snapshot.append_node(patch));
        }
    }

    /// Follows a change in the size of `parent`.
    pub fn allocate(&self, parent: &gtk::Widget) {
        if let Some((canvas, _)) = self.shown.take() {
            self.lay_out(parent, canvas);
        }
    }

    /// Lays out the panels to show a canvas centred in `parent`, and queues their redraw.
    fn lay_out(&self, parent: &gtk::Widget, canvas: Canvas) {
        let scale = parent.scale_factor();
        let overlap = if renderer::has_exact_pixels(parent) { 0 } else { OVERLAP * scale };
        let tracker = DamageTracker::new(canvas.layout(), overlap);
        for (index, panel) in self.panels.iter().enumerate() {
            // GTK insists that a widget is measured before it is placed.
            panel.measure(gtk::Orientation::Horizontal, -1);
            panel.size_allocate(&bounds(parent, &canvas, tracker.panel(index)), -1);
            panel.queue_draw();
        }
        self.shown.replace(Some((canvas, tracker)));
    }
}

fn panel(index: usize, shown: Rc<RefCell<Option<Shown>>>) -> gtk::DrawingArea {
    let panel = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .can_target(false)
        .build();
    panel.set_draw_func(move |panel, cr, _, _| {
        if let Some((canvas, tracker)) = &*shown.borrow() {
            blit(cr, canvas, tracker.panel(index), panel.scale_factor());
        }
    });
    panel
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

//! The grid of drawing areas that shows a canvas.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, glib};

use crate::paint::{Area, Canvas};

/// More tiles leave fewer pixels to copy in a frame, but GTK visits every one of them.
const TILES_A_SIDE: i32 = 10;
/// At a fractional scale a tile's edge falls within a pixel of the screen, and what lies
/// behind shows through. So each tile runs on this far beneath its neighbours.
const OVERLAP: i32 = 2;

#[derive(Debug)]
struct Tile {
    widget: gtk::DrawingArea,
    /// The part of the canvas that it shows.
    part: Rc<Cell<Area>>,
}

#[derive(Debug)]
pub struct Tiles {
    canvas: Rc<RefCell<Option<Canvas>>>,
    /// In reading order.
    tiles: Vec<Tile>,
}

impl Default for Tiles {
    fn default() -> Self {
        let canvas = Rc::default();
        let tiles =
            (0..TILES_A_SIDE * TILES_A_SIDE).map(|_| Tile::new(Rc::clone(&canvas))).collect();
        Self { canvas, tiles }
    }
}

impl Tiles {
    pub fn canvas(&self) -> RefMut<'_, Option<Canvas>> {
        self.canvas.borrow_mut()
    }

    pub fn attach(&self, parent: &gtk::Widget) {
        self.tiles.iter().for_each(|tile| tile.widget.set_parent(parent));
    }

    pub fn detach(&self) {
        self.tiles.iter().for_each(|tile| tile.widget.unparent());
    }

    /// Spreads the tiles over the canvas, in the middle of their parent.
    pub fn allocate(&self, parent: &gtk::Widget) {
        let scale = parent.scale_factor();
        let whole = self.canvas.borrow().as_ref().map(Canvas::area).unwrap_or_default();
        let (width, height) = (whole.width / scale, whole.height / scale);
        let (left, top) = ((parent.width() - width) / 2, (parent.height() - height) / 2);
        let span = |index: i32, length: i32| {
            let start = length * index / TILES_A_SIDE;
            (start, (length * (index + 1) / TILES_A_SIDE + OVERLAP).min(length) - start)
        };
        for (index, tile) in (0..).zip(&self.tiles) {
            let (x, width) = span(index % TILES_A_SIDE, width);
            let (y, height) = span(index / TILES_A_SIDE, height);
            let part =
                Area { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
            if tile.part.replace(part) != part {
                tile.widget.queue_draw();
            }
            // GTK insists that a widget is measured before it is placed.
            tile.widget.measure(gtk::Orientation::Horizontal, -1);
            tile.widget.size_allocate(&gtk::Allocation::new(left + x, top + y, width, height), -1);
        }
    }

    pub fn damage(&self, areas: &[Area]) {
        let is_hit = |tile: &&Tile| areas.iter().any(|area| area.overlaps(tile.part.get()));
        self.tiles.iter().filter(is_hit).for_each(|tile| tile.widget.queue_draw());
    }

    pub fn damage_all(&self) {
        self.tiles.iter().for_each(|tile| tile.widget.queue_draw());
    }
}

impl Tile {
    fn new(canvas: Rc<RefCell<Option<Canvas>>>) -> Self {
        let widget = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .can_target(false)
            .build();
        let part = Rc::<Cell<Area>>::default();
        let shown = Rc::clone(&part);
        widget.set_draw_func(move |widget, cr, _, _| {
            if let Some(canvas) = canvas.borrow().as_ref()
                && let Err(error) = copy(cr, canvas, shown.get(), widget.scale_factor())
            {
                glib::g_warning!("coil", "cannot show the board: {error}");
            }
        });
        Self { widget, part }
    }
}

fn copy(cr: &cairo::Context, canvas: &Canvas, part: Area, scale: i32) -> Result<(), cairo::Error> {
    let image = canvas.image(part)?;
    image.set_device_scale(scale.into(), scale.into());
    cr.set_source_surface(image, 0.0, 0.0)?;
    // Scaling must not blend the edges with the nothing beyond them.
    cr.source().set_extend(cairo::Extend::Pad);
    cr.paint()
}

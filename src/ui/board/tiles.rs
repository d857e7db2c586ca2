//! The drawing areas that show a canvas.
//!
//! A frame costs GTK something for each pixel that it copies, and something for
//! each widget on show, changed or not. Small tiles would save on the first and
//! large ones on the second, so there are both: a few large panels, and small
//! patches that cover a panel only where it is out of date. Once a panel has
//! gathered several patches, it is redrawn and they are put away.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, glib};

use crate::paint::{Area, Canvas};

const PANELS_A_SIDE: i32 = 3;
const PATCHES_A_SIDE: i32 = 5;
/// Keeping more than this on show, with no change in them, costs more than redrawing their panel.
const MOST_IDLE_PATCHES: usize = 4;
/// So does redrawing more than this in one frame.
const MOST_BUSY_PATCHES: usize = 16;
/// At a fractional scale a tile's edge falls within a pixel of the screen, and what lies
/// behind shows through. So each tile runs on this far beneath its neighbours, and a patch
/// also begins this much sooner, to hide the edge of the panel that it mends.
const OVERLAP: i32 = 2;

type SharedCanvas = Rc<RefCell<Option<Canvas>>>;

#[derive(Debug)]
struct Tile {
    widget: gtk::DrawingArea,
    /// The part of the canvas that it shows.
    part: Rc<Cell<Area>>,
}

#[derive(Debug)]
struct Panel {
    tile: Tile,
    /// In reading order.
    patches: Vec<Tile>,
}

#[derive(Debug)]
pub struct Tiles {
    canvas: SharedCanvas,
    /// In reading order.
    panels: Vec<Panel>,
    /// Patches by their panel and their place on it. Oldest first, since GTK
    /// finds what has changed by comparing two frames item by item.
    on_show: RefCell<Vec<(usize, usize)>>,
}

impl Default for Tiles {
    fn default() -> Self {
        let canvas = SharedCanvas::default();
        let panel = |_| Panel {
            tile: Tile::new(&canvas),
            patches: (0..PATCHES_A_SIDE.pow(2)).map(|_| Tile::new(&canvas)).collect(),
        };
        Self {
            panels: (0..PANELS_A_SIDE.pow(2)).map(panel).collect(),
            canvas,
            on_show: RefCell::default(),
        }
    }
}

impl Tiles {
    pub fn canvas(&self) -> RefMut<'_, Option<Canvas>> {
        self.canvas.borrow_mut()
    }

    pub fn widgets(&self) -> impl Iterator<Item = &gtk::DrawingArea> {
        let patches = self.panels.iter().flat_map(|panel| &panel.patches);
        self.panels.iter().map(|panel| &panel.tile).chain(patches).map(|tile| &tile.widget)
    }

    pub fn snapshot(&self, parent: &gtk::Widget, snapshot: &gtk::Snapshot) {
        for panel in &self.panels {
            parent.snapshot_child(&panel.tile.widget, snapshot);
        }
        for &(panel, place) in self.on_show.borrow().iter() {
            parent.snapshot_child(&self.panels[panel].patches[place].widget, snapshot);
        }
    }

    /// Spreads the tiles over the canvas, in the middle of their parent.
    pub fn allocate(&self, parent: &gtk::Widget) {
        let scale = parent.scale_factor();
        let canvas = self.canvas.borrow().as_ref().map(Canvas::area).unwrap_or_default();
        let whole = Area { x: 0, y: 0, width: canvas.width / scale, height: canvas.height / scale };
        let (left, top) =
            ((parent.width() - whole.width) / 2, (parent.height() - whole.height) / 2);
        let place = |tile: &Tile, Area { x, y, width, height }| {
            let width = (width + OVERLAP).min(whole.width - x);
            let height = (height + OVERLAP).min(whole.height - y);
            let part =
                Area { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
            if tile.part.replace(part) != part {
                tile.widget.queue_draw();
            }
            // GTK insists that a widget is measured before it is placed.
            tile.widget.measure(gtk::Orientation::Horizontal, -1);
            tile.widget.size_allocate(&gtk::Allocation::new(left + x, top + y, width, height), -1);
        };
        for (panel, area) in self.panels.iter().zip(divide(whole, PANELS_A_SIDE)) {
            place(&panel.tile, area);
            for (patch, area) in panel.patches.iter().zip(divide(area, PATCHES_A_SIDE)) {
                place(patch, begun_sooner(area, OVERLAP));
            }
        }
    }

    pub fn damage(&self, areas: &[Area]) {
        let is_hit = |tile: &Tile| areas.iter().any(|area| area.overlaps(tile.part.get()));
        let is_near = |panel: &Panel| {
            let reach =
                begun_sooner(panel.tile.part.get(), OVERLAP * panel.tile.widget.scale_factor());
            areas.iter().any(|area| area.overlaps(reach))
        };
        for (index, panel) in self.panels.iter().enumerate().filter(|(_, panel)| is_near(panel)) {
            let places = 0..panel.patches.len();
            let busy: Vec<_> = places.filter(|&place| is_hit(&panel.patches[place])).collect();
            let is_idle = |&&(own, place): &&(usize, usize)| own == index && !busy.contains(&place);
            let idle = self.on_show.borrow().iter().filter(is_idle).count();
            if idle > MOST_IDLE_PATCHES || busy.len() > MOST_BUSY_PATCHES {
                self.redraw_panel(index);
                continue;
            }
            let mut on_show = self.on_show.borrow_mut();
            for place in busy {
                panel.patches[place].widget.queue_draw();
                if !on_show.contains(&(index, place)) {
                    on_show.push((index, place));
                }
            }
        }
    }

    pub fn damage_all(&self) {
        (0..self.panels.len()).for_each(|index| self.redraw_panel(index));
    }

    fn redraw_panel(&self, index: usize) {
        let panel = &self.panels[index];
        panel.tile.widget.queue_draw();
        for (_, place) in self.on_show.borrow_mut().extract_if(.., |&mut (own, _)| own == index) {
            // This frees the picture that the patch holds.
            panel.patches[place].widget.queue_draw();
        }
    }
}

impl Tile {
    fn new(canvas: &SharedCanvas) -> Self {
        let widget = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .can_target(false)
            .build();
        let part = Rc::<Cell<Area>>::default();
        let (canvas, shown) = (Rc::clone(canvas), Rc::clone(&part));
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

fn begun_sooner(Area { x, y, width, height }: Area, by: i32) -> Area {
    let (left, up) = (by.min(x), by.min(y));
    Area { x: x - left, y: y - up, width: width + left, height: height + up }
}

/// An area cut into so many columns and as many rows, in reading order.
fn divide(area: Area, parts: i32) -> impl Iterator<Item = Area> {
    let cut = move |length: i32, index: i32| length * index / parts;
    (0..parts * parts).map(move |index| {
        let (column, row) = (index % parts, index / parts);
        let (x, y) = (cut(area.width, column), cut(area.height, row));
        let (width, height) = (cut(area.width, column + 1) - x, cut(area.height, row + 1) - y);
        Area { x: area.x + x, y: area.y + y, width, height }
    })
}

fn copy(cr: &cairo::Context, canvas: &Canvas, part: Area, scale: i32) -> Result<(), cairo::Error> {
    let image = canvas.image(part)?;
    image.set_device_scale(scale.into(), scale.into());
    cr.set_source_surface(image, 0.0, 0.0)?;
    // Scaling must not blend the edges with the nothing beyond them.
    cr.source().set_extend(cairo::Extend::Pad);
    cr.paint()
}

//! A grid in a scrolling page, which has widgets only for the items that are in view or near it.
//!
//! GTK 4.8's own list widgets must be the whole of a scrolled window, have no headings, and keep
//! hundreds of items. This one is as tall as all its rows, of which it estimates those not yet seen.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use gtk::DirectionType::{Down, Left, Right, TabBackward, Up};
use gtk::Orientation::{Horizontal, Vertical};
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use itertools::Itertools;

/// About a screenful. Building no more in a frame keeps the dialog responsive.
const BATCH_SIZE: usize = 12;
/// Items are built this many pages ahead of the scrolling.
const OVERSCAN: f64 = 0.5;

struct Items {
    count: usize,
    columns: RangeInclusive<usize>,
    spacing: i32,
    build: Box<dyn Fn(usize) -> Option<gtk::Widget>>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    #[expect(missing_debug_implementations, reason = "it holds a closure")]
    pub struct LazyGrid {
        pub(super) items: OnceCell<Items>,
        /// By index. The first is always there, as the measure of those that are not.
        pub children: RefCell<BTreeMap<usize, gtk::Widget>>,
        /// Of every item that has been laid out, so that the page does not jump when one goes.
        pub heights: RefCell<BTreeMap<usize, i32>>,
        pub scrolling: OnceCell<glib::SignalGroup>,
        pub is_update_queued: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LazyGrid {
        const NAME: &str = "CoilLazyGrid";
        type Type = super::LazyGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for LazyGrid {
        fn dispose(&self) {
            self.children.take().values().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for LazyGrid {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let grid = self.obj();
            let size = if orientation == Horizontal {
                grid.min_width()
            } else {
                grid.rows(width.max(grid.min_width())).last().map_or(0, |row| row.end)
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, _: i32, _: i32, _: i32) {
            self.obj().allocate_children();
            self.obj().queue_update();
        }

        fn map(&self) {
            self.parent_map();
            let grid = self.obj();
            let scrolling = self.scrolling.get_or_init(|| {
                let (group, grid) = (glib::SignalGroup::new::<gtk::Adjustment>(), grid.downgrade());
                group.connect_notify_local(None, move |_, _| {
                    grid.upgrade().iter().for_each(super::LazyGrid::queue_update);
                });
                group
            });
            scrolling.set_target(grid.viewport().and_then(|it| it.vadjustment()).as_ref());
        }

        /// By index, since the item that takes the focus may not have been built.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let grid = self.obj();
            let Some(child) = grid.focus_target(direction).and_then(|it| grid.child(it)) else {
                return false;
            };
            // The viewport scrolls to it at once, so it needs its place now.
            if grid.width() > 0 {
                grid.allocate_children();
            }
            child.child_focus(direction)
        }
    }
}

glib::wrapper! {
    pub struct LazyGrid(ObjectSubclass<imp::LazyGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LazyGrid {
    /// `count` items in as many `columns` as fit. `build` gives `None` once its dialog has gone.
    pub fn new<W: IsA<gtk::Widget>>(
        count: usize,
        columns: RangeInclusive<usize>,
        spacing: i32,
        build: impl Fn(usize) -> Option<W> + 'static,
    ) -> Self {
        let grid: Self = glib::Object::builder().property("visible", count > 0).build();
        let build = Box::new(move |index| build(index).map(Cast::upcast));
        grid.imp().items.get_or_init(|| Items { count, columns, spacing, build });
        (0..count.min(1)).for_each(|first| _ = grid.child(first));
        grid
    }

    fn items(&self) -> &Items {
        self.imp().items.get().expect("`new` sets it")
    }

    fn viewport(&self) -> Option<gtk::Viewport> {
        self.ancestor(gtk::Viewport::static_type()).and_downcast()
    }

    /// The widget of an item, which is built if need be.
    fn child(&self, index: usize) -> Option<gtk::Widget> {
        let children = &self.imp().children;
        let next = children.borrow().range(index..).next().map(|(&at, it)| (at, it.clone()));
        if let Some((_, child)) = next.as_ref().filter(|(at, _)| *at == index) {
            return Some(child.clone());
        }
        let child = (self.items().build)(index)?;
        children.borrow_mut().insert(index, child.clone());
        // Screen readers go by the order of the children.
        child.insert_before(self, next.as_ref().map(|(_, next)| next));
        Some(child)
    }

    fn focused(&self) -> Option<usize> {
        let (focus, children) = (self.focus_child()?, self.imp().children.borrow());
        children.iter().find_map(|(&index, child)| (*child == focus).then_some(index))
    }

    /// `None` if the focus leaves the grid.
    fn focus_target(&self, direction: gtk::DirectionType) -> Option<usize> {
        let last = self.items().count.checked_sub(1)?;
        let backwards = if self.direction() == gtk::TextDirection::Rtl { Right } else { Left };
        let is_backwards = [TabBackward, Up, backwards].contains(&direction);
        let Some(focused) = self.focused() else {
            return Some(if is_backwards { last } else { 0 });
        };
        let stride = if matches!(direction, Up | Down) { self.columns(self.width()) } else { 1 };
        if is_backwards {
            focused.checked_sub(stride)
        } else {
            (focused / stride < last / stride).then(|| last.min(focused + stride))
        }
    }

    /// The least width of a column, with the space after it.
    fn pitch(&self) -> i32 {
        let children = self.imp().children.borrow();
        let widest = children.values().map(|child| child.measure(Horizontal, -1).0).max();
        widest.unwrap_or(0) + self.items().spacing
    }

    fn min_width(&self) -> i32 {
        self.pitch() * *self.items().columns.start() as i32 - self.items().spacing
    }

    fn columns(&self, width: i32) -> usize {
        let Items { columns, spacing, .. } = self.items();
        (((width + spacing) / self.pitch().max(1)) as usize).clamp(*columns.start(), *columns.end())
    }

    fn column_width(&self, width: i32) -> i32 {
        let spacing = self.items().spacing;
        ((width + spacing) / self.columns(width) as i32).max(self.pitch()) - spacing
    }

    /// The top and the bottom of every row.
    fn rows(&self, width: i32) -> Vec<Range<i32>> {
        let (imp, &Items { count, spacing, .. }) = (self.imp(), self.items());
        let (columns, column_width) = (self.columns(width), self.column_width(width));
        let mut known = imp.heights.borrow().clone();
        for (&index, child) in imp.children.borrow().iter() {
            known.insert(index, child.measure(Vertical, column_width).1);
        }
        let mut heights = vec![known.get(&0).copied().unwrap_or(0); count.div_ceil(columns)];
        for (row, items) in &known.iter().chunk_by(|&(index, _)| index / columns) {
            heights[row] = items.map(|(_, &height)| height).max().unwrap_or(0);
        }
        let rows = heights.into_iter().scan(0, |top, height| {
            let row = *top..*top + height;
            *top = row.end + spacing;
            Some(row)
        });
        rows.collect()
    }

    fn allocate_children(&self) {
        let (imp, width) = (self.imp(), self.width());
        let (rows, columns) = (self.rows(width), self.columns(width));
        let (column_width, spacing) = (self.column_width(width), self.items().spacing);
        for (index, child) in imp.children.borrow().clone() {
            let (row, start) =
                (&rows[index / columns], (index % columns) as i32 * (column_width + spacing));
            let is_rtl = self.direction() == gtk::TextDirection::Rtl;
            let x = if is_rtl { width - start - column_width } else { start };
            imp.heights.borrow_mut().insert(index, child.measure(Vertical, column_width).1);
            let place = gtk::Allocation::new(x, row.start, column_width, row.end - row.start);
            child.size_allocate(&place, -1);
        }
    }

    /// In the next frame, because widgets must not change during layout.
    fn queue_update(&self) {
        if !self.imp().is_update_queued.replace(true) {
            self.add_tick_callback(|grid, _| {
                grid.imp().is_update_queued.set(false);
                grid.update();
                glib::ControlFlow::Break
            });
        }
    }

    /// Drops the widgets that are far from view, and builds a batch. Its layout queues the next.
    fn update(&self) {
        let Some((shown, near)) = self.items_within(0.0).zip(self.items_within(OVERSCAN)) else {
            return;
        };
        let (children, focused) = (&self.imp().children, self.focused());
        let is_far = |index: &usize, _: &mut _| !near.contains(index) && focused != Some(*index);
        let far: Vec<_> = children.borrow_mut().extract_if(1.., is_far).collect();
        far.iter().for_each(|(_, child)| child.unparent());
        let missing = shown.chain(near).filter(|index| !children.borrow().contains_key(index));
        missing.take(BATCH_SIZE).for_each(|index| _ = self.child(index));
    }

    /// The items that are in view, or within so many pages of it.
    fn items_within(&self, pages: f64) -> Option<Range<usize>> {
        let viewport = self.viewport().filter(|_| self.width() > 0)?;
        let (scroll, bounds) = (viewport.vadjustment()?, self.compute_bounds(&viewport.child()?)?);
        let top = scroll.value() - f64::from(bounds.y()) - pages * scroll.page_size();
        let bottom = top + (1.0 + 2.0 * pages) * scroll.page_size();
        let (rows, columns) = (self.rows(self.width()), self.columns(self.width()));
        let first = rows.partition_point(|row| f64::from(row.end) < top);
        let end = rows.partition_point(|row| f64::from(row.start) <= bottom);
        Some(first * columns..self.items().count.min(end * columns))
    }
}

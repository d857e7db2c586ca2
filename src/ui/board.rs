//! The widget that shows a game.
//!
//! GTK cannot redraw part of a widget, but it skips render nodes that have not changed.
//! So the image is kept in a `Canvas` and shown as many nodes, of which a frame
//! replaces only those under a head, a tail or an effect.

mod compositor;
mod damage;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, gdk, glib, graphene};

use self::compositor::Compositor;
use super::pixel_grid::{self, PixelGrid};
use super::renderer;
use crate::game;
use crate::paint::{Canvas, Palette, Rect, Scene, VisualEffects};
use crate::theme::Theme;

/// GTK's older GL renderer packs smaller textures into atlases, and keeps each for seconds.
const MIN_TEXTURE_PX: u8 = 129;

glib::wrapper! {
    /// A board with square cells, as large as fits, in the middle of the widget.
    pub struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardView {
    pub fn set_palette(&self, palette: &Palette) {
        self.imp().palette.set(Some(*palette));
        self.queue_draw();
        self.imp().refresh();
    }

    /// Where a cell is in the widget.
    pub fn cell_bounds(&self, cell: game::Cell) -> Option<Rect> {
        let compositor = self.imp().compositor.borrow();
        let canvas = compositor.as_ref()?.canvas();
        Some(self.imp().pixel_grid(canvas).covering(canvas.layout().cell_bounds(cell)))
    }

    /// Shows any moment of any game, with the effects of what happened since the last one.
    pub fn show(&self, mut scene: Scene) {
        let imp = self.imp();
        let mut effects = imp.effects.borrow_mut();
        if !self.animates() {
            scene.progress = 1.0;
            *effects = VisualEffects::default();
        } else if let Some(before) = imp.scene.borrow().as_ref().filter(|_| self.is_mapped()) {
            effects.advance(imp.now());
            effects.observe(before, &scene);
        }
        if effects.are_running() && !imp.is_ticking.replace(true) {
            self.add_tick_callback(|view, _| view.imp().tick());
        }
        drop(effects);
        imp.scene.replace(Some(scene));
        imp.refresh();
    }
}

mod imp {
    use super::*;

    #[derive(Debug, Default, glib::Properties)]
    #[properties(wrapper_type = super::BoardView)]
    pub struct BoardView {
        pub(super) palette: Cell<Option<Palette>>,
        pub(super) scene: RefCell<Option<Scene>>,
        pub(super) effects: RefCell<VisualEffects>,
        pub(super) is_ticking: Cell<bool>,
        /// Follows `gtk-enable-animations`, which is slow to ask for in every frame.
        #[property(get, set)]
        animates: Cell<bool>,
        pub(super) compositor: RefCell<Option<Compositor>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardView {
        const NAME: &str = "CoilBoard";
        type Type = super::BoardView;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("board");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoardView {
        fn constructed(&self) {
            self.parent_constructed();
            let view = self.obj();
            view.set_overflow(gtk::Overflow::Hidden);
            pixel_grid::follow_scale(view.upcast_ref());
            view.settings()
                .bind_property("gtk-enable-animations", &*view, "animates")
                .sync_create()
                .build();
        }
    }

    impl WidgetImpl for BoardView {
        fn size_allocate(&self, _width: i32, _height: i32, _baseline: i32) {
            self.refresh();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let Some(compositor) = &mut *self.compositor.borrow_mut() else { return };
            let view = self.obj();
            let (pixels, canvas) =
                (self.pixel_grid(compositor.canvas()), compositor.canvas().bounds());
            let [red, green, blue] = self.palette().backdrop.channels().map(|it| it as f32);
            let backdrop = gdk::RGBA::new(red, green, blue, 1.0);
            // The backdrop ends just under the canvas, whose edges need not be whole units.
            let Rect { x, y, width, height } = pixels.covering(canvas);
            let covered = Rect { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
            let area = Rect { x: 0, y: 0, width: view.width(), height: view.height() };
            for Rect { x, y, width, height } in area.around(covered) {
                let strip = graphene::Rect::new(x as f32, y as f32, width as f32, height as f32);
                snapshot.append_color(&backdrop, &strip);
            }
            warn_on_error(compositor.snapshot(snapshot, pixels));
        }
    }

    impl BoardView {
        pub(super) fn now(&self) -> Duration {
            let micros = self.obj().frame_clock().map_or(0, |clock| clock.frame_time());
            Duration::from_micros(micros.unsigned_abs())
        }

        pub(super) fn tick(&self) -> glib::ControlFlow {
            // While a game runs, this frame has been drawn already.
            if self.effects.borrow_mut().advance(self.now()) {
                self.refresh();
            }
            self.is_ticking.set(self.effects.borrow().are_running());
            self.is_ticking.get().into()
        }

        pub(super) fn refresh(&self) {
            let view = self.obj();
            if let Some(scene) = &*self.scene.borrow()
                && view.width().min(view.height()) > 0
            {
                warn_on_error(self.draw(scene));
            }
        }

        fn draw(&self, scene: &Scene) -> Result<(), cairo::Error> {
            let (effects, palette, space) = (self.effects.borrow(), &self.palette(), self.space());
            let mut compositor = self.compositor.borrow_mut();
            let has_changed = match &mut *compositor {
                Some(it) if it.canvas().can_show(scene, palette, space) => {
                    it.show(scene, &effects)?
                }
                _ => {
                    // The old one goes first, so that the new one can have its memory.
                    *compositor = None;
                    let canvas = if renderer::is_cairo(&*self.obj()) {
                        Canvas::new(scene, &effects, palette, space)?
                    } else {
                        Canvas::with_tiles(scene, &effects, palette, space, MIN_TEXTURE_PX)?
                    };
                    *compositor = Some(Compositor::new(canvas));
                    true
                }
            };
            if has_changed {
                self.obj().queue_draw();
            }
            Ok(())
        }

        /// With its origin at the corner of a canvas in the middle.
        pub(super) fn pixel_grid(&self, canvas: &Canvas) -> PixelGrid {
            let ((width, height), canvas) = (self.space(), canvas.bounds());
            PixelGrid::of(&*self.obj())
                .with_origin((width - canvas.width) / 2, (height - canvas.height) / 2)
        }

        /// The widget's size in the screen's pixels.
        fn space(&self) -> (i32, i32) {
            let (view, scale) = (self.obj(), pixel_grid::scale(&*self.obj()));
            [view.width(), view.height()].map(|side| (f64::from(side) * scale) as i32).into()
        }

        fn palette(&self) -> Palette {
            self.palette.get().unwrap_or(*Theme::default().palette(false, false))
        }
    }
}

fn warn_on_error(result: Result<(), cairo::Error>) {
    if let Err(error) = result {
        glib::g_warning!("coil", "cannot draw the board: {error}");
    }
}

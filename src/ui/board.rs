//! The widget that shows a game.
//!
//! GTK cannot redraw part of a widget, but it skips render nodes that have not changed.
//! So the image is kept in a `Canvas` and shown as many nodes, of which a frame
//! replaces only those near a head, a tail or an effect.

mod compositor;
mod damage;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib, graphene};

use self::compositor::Compositor;
use super::renderer;
use crate::paint::{Palette, Scene, VisualEffects};
use crate::theme::Theme;

glib::wrapper! {
    /// A board with square cells, as large as fits, in the middle of the widget.
    pub struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardView {
    pub fn set_palette(&self, palette: &'static Palette) {
        self.imp().palette.set(Some(palette));
        self.queue_draw();
        self.imp().refresh();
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
        pub(super) palette: Cell<Option<&'static Palette>>,
        pub(super) scene: RefCell<Option<Scene>>,
        pub(super) effects: RefCell<VisualEffects>,
        pub(super) is_ticking: Cell<bool>,
        /// Follows `gtk-enable-animations`, which is slow to ask for in every frame.
        #[property(get, set)]
        animates: Cell<bool>,
        compositor: Compositor,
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
            renderer::follow_scale(view.upcast_ref());
            self.compositor.panels.iter().for_each(|panel| panel.set_parent(&*view));
            view.settings()
                .bind_property("gtk-enable-animations", &*view, "animates")
                .sync_create()
                .build();
        }

        fn dispose(&self) {
            self.compositor.panels.iter().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for BoardView {
        fn size_allocate(&self, _width: i32, _height: i32, _baseline: i32) {
            self.refresh();
            self.compositor.allocate(self.obj().upcast_ref());
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let view = self.obj();
            let [red, green, blue] =
                self.palette().backdrop.channels().map(|channel| channel as f32);
            let bounds = graphene::Rect::new(0.0, 0.0, view.width() as f32, view.height() as f32);
            snapshot.append_color(&gdk::RGBA::new(red, green, blue, 1.0), &bounds);
            self.compositor.snapshot(view.upcast_ref(), snapshot);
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
            let (view, effects) = (self.obj(), self.effects.borrow());
            if let Some(scene) = &*self.scene.borrow()
                && view.width().min(view.height()) > 0
                && let Err(error) =
                    self.compositor.show(view.upcast_ref(), scene, &effects, self.palette())
            {
                glib::g_warning!("coil", "cannot draw the board: {error}");
            }
        }

        fn palette(&self) -> &'static Palette {
            self.palette.get().unwrap_or(Theme::default().palette(false, false))
        }
    }
}

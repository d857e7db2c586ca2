//! A container for controls that stand still beside a board that moves.
//!
//! GTK's cairo renderer goes through every glyph, icon and border of a window in
//! each frame, even where nothing has changed. This makes them one picture.
//! Any change redraws all of it, so it is for a small group, or one that seldom changes.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::pixel_grid::{self, PixelGrid};
use super::renderer;

mod imp {
    use super::*;

    #[derive(Debug, Default)]
    pub struct FlatBin;

    #[glib::object_subclass]
    impl ObjectSubclass for FlatBin {
        const NAME: &str = "CoilFlatBin";
        type Type = super::FlatBin;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for FlatBin {
        fn constructed(&self) {
            self.parent_constructed();
            pixel_grid::follow_scale(self.obj().upcast_ref());
        }
    }

    impl BinImpl for FlatBin {}

    impl WidgetImpl for FlatBin {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (bin, inner) = (self.obj(), gtk::Snapshot::new());
            self.parent_snapshot(&inner);
            let Some(contents) = inner.to_node() else { return };
            let flat = renderer::is_cairo(&*bin).then(|| PixelGrid::of(&*bin).flatten(&contents));
            snapshot.append_node(flat.and_then(Result::ok).unwrap_or(contents));
        }
    }
}

glib::wrapper! {
    pub struct FlatBin(ObjectSubclass<imp::FlatBin>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

//! A container for controls that stand still beside a board that moves.
//!
//! GTK's cairo renderer goes through every glyph, icon and border of a window in
//! each frame, even where nothing has changed. This makes them one picture.
//! Any change redraws all of it, so it is for a small group, or one that seldom changes.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib, gsk};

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
            renderer::follow_scale(self.obj().upcast_ref());
        }
    }

    impl BinImpl for FlatBin {}

    impl WidgetImpl for FlatBin {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (bin, inner) = (self.obj(), gtk::Snapshot::new());
            self.parent_snapshot(&inner);
            let Some(contents) = inner.to_node() else { return };
            let flat = (renderer::is_cairo(&*bin) && renderer::has_exact_pixels(&*bin))
                .then(|| flatten(&contents, bin.scale_factor()).ok());
            snapshot.append_node(flat.flatten().unwrap_or(contents));
        }
    }
}

glib::wrapper! {
    pub struct FlatBin(ObjectSubclass<imp::FlatBin>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn flatten(contents: &gsk::RenderNode, scale: i32) -> Result<gsk::RenderNode, cairo::Error> {
    let bounds = contents.bounds().round_extents();
    let [width, height] = [bounds.width(), bounds.height()].map(|side| side as i32 * scale);
    let (left, top) = (f64::from(bounds.x()), f64::from(bounds.y()));
    let image = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height)?;
    image.set_device_scale(scale.into(), scale.into());
    let cr = cairo::Context::new(&image)?;
    cr.translate(-left, -top);
    contents.draw(&cr);

    let picture = gsk::CairoNode::new(&bounds);
    let cr = picture.draw_context();
    cr.set_source_surface(image, left, top)?;
    cr.paint().map(|()| picture.upcast())
}

//! Showing an image on exactly the screen's pixels, at any scale.

use gtk::prelude::*;
use gtk::{cairo, gdk, glib, graphene, gsk};

use super::renderer;
use crate::paint::{Rect, Tile};

/// Cairo's `ARgb32`, byte by byte.
const CAIRO_FORMAT: gdk::MemoryFormat = if cfg!(target_endian = "little") {
    gdk::MemoryFormat::B8g8r8a8Premultiplied
} else {
    gdk::MemoryFormat::A8r8g8b8Premultiplied
};

/// Where the screen's pixels lie in a widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelGrid {
    /// The pixels in one of the widget's units.
    scale: f64,
    /// From the widget's corner to the nearest pixel's, in units.
    offset: [f64; 2],
    /// The pixel that positions count from, itself counted from that one.
    origin: [i32; 2],
    is_cairo: bool,
}

impl PixelGrid {
    pub fn of(widget: &impl IsA<gtk::Widget>) -> Self {
        let scale = scale(widget);
        let in_surface = widget.native().and_then(|native| {
            let corner = widget.compute_point(&native, &graphene::Point::zero())?;
            let (left, top) = native.surface_transform();
            Some([left + f64::from(corner.x()), top + f64::from(corner.y())])
        });
        let offset = in_surface.unwrap_or_default().map(|at| (at * scale).round() / scale - at);
        Self { scale, offset, origin: [0, 0], is_cairo: renderer::is_cairo(widget) }
    }

    #[must_use]
    pub fn with_origin(self, x: i32, y: i32) -> Self {
        Self { origin: [x, y], ..self }
    }

    /// The whole units of the widget that hold these pixels.
    pub fn covering(self, rect: Rect) -> Rect {
        let ([left, top], unit) = (self.offset.map(|it| it as f32), self.scale.recip() as f32);
        covering(&self.bounds(rect).scale(unit, unit).offset_r(left, top))
    }

    pub fn tile_node(self, tile: &Tile) -> Result<gsk::RenderNode, cairo::Error> {
        let bounds = self.bounds(tile.bounds);
        // GTK 4.8's cairo renderer converts a texture anew in every frame,
        // and the other renderers draw a cairo node anew and upload it.
        if self.is_cairo {
            let node = gsk::CairoNode::new(&bounds);
            let cr = node.draw_context();
            cr.translate(self.origin[0].into(), self.origin[1].into());
            tile.paint(&cr);
            cr.status().map(|()| self.in_units(node.upcast()))
        } else {
            Ok(self.in_units(gsk::TextureNode::new(&texture(tile)?, &bounds).upcast()))
        }
    }

    /// One image of all that a node draws.
    pub fn flatten(self, contents: &gsk::RenderNode) -> Result<gsk::RenderNode, cairo::Error> {
        let ([left, top], scale) = (self.offset, self.scale);
        let in_pixels = contents.bounds().offset_r(-left as f32, -top as f32);
        let bounds = covering(&in_pixels.scale(scale as f32, scale as f32));
        let image =
            cairo::ImageSurface::create(cairo::Format::ARgb32, bounds.width, bounds.height)?;
        // Icons, text and shadows take their resolution from the device's scale.
        image.set_device_scale(scale, scale);
        let cr = cairo::Context::new(&image)?;
        cr.translate(-left - f64::from(bounds.x) / scale, -top - f64::from(bounds.y) / scale);
        contents.draw(&cr);
        drop(cr);
        image.set_device_scale(1.0, 1.0);
        self.tile_node(&Tile { bounds, image })
    }

    fn bounds(self, Rect { x, y, width, height }: Rect) -> graphene::Rect {
        let [x, y] = [x + self.origin[0], y + self.origin[1]];
        graphene::Rect::new(x as f32, y as f32, width as f32, height as f32)
    }

    /// Scales a node that counts in pixels. Within a cairo node, cairo would round the scale.
    /// Each has a transform of its own, as GTK 4.8 redraws all of one if any of it changes.
    fn in_units(self, node: gsk::RenderNode) -> gsk::RenderNode {
        if self.scale == 1.0 {
            return node;
        }
        let ([x, y], unit) = (self.offset.map(|it| it as f32), self.scale.recip() as f32);
        let transform = gsk::Transform::new().translate(&graphene::Point::new(x, y));
        gsk::TransformNode::new(node, &transform.scale(unit, unit)).upcast()
    }
}

/// The least rectangle of whole numbers that holds this one.
fn covering(rect: &graphene::Rect) -> Rect {
    let rect = rect.round_extents();
    let [x, y, width, height] =
        [rect.x(), rect.y(), rect.width(), rect.height()].map(|it| it as i32);
    Rect { x, y, width, height }
}

fn texture(tile: &Tile) -> Result<gdk::MemoryTexture, cairo::Error> {
    let mut bytes = Vec::new();
    tile.read(|pixels| bytes.extend_from_slice(pixels.as_flattened()))?;
    let (image, bytes) = (&tile.image, glib::Bytes::from_owned(bytes));
    let stride = image.stride() as usize;
    Ok(gdk::MemoryTexture::new(image.width(), image.height(), CAIRO_FORMAT, &bytes, stride))
}

/// The screen's pixels in one of a widget's units.
pub fn scale(widget: &impl IsA<gtk::Widget>) -> f64 {
    let fractional = fractional_scale_surface(widget).map(|surface| surface.property("scale"));
    fractional.unwrap_or(widget.scale_factor().into())
}

/// Has a widget laid out and drawn again at any new scale. GTK sees no change between 2 and 1.5.
pub fn follow_scale(widget: &gtk::Widget) {
    widget.connect_scale_factor_notify(WidgetExt::queue_allocate);
    let watch = glib::SignalGroup::new::<gdk::Surface>();
    let rescaled = glib::clone!(
        #[weak]
        widget,
        move |_: &glib::Object, _: &glib::ParamSpec| {
            widget.queue_allocate();
            widget.queue_draw();
        }
    );
    watch.connect_notify_local(Some("scale"), rescaled);
    widget
        .connect_realize(move |widget| watch.set_target(fractional_scale_surface(widget).as_ref()));
}

/// Surfaces have a fractional `scale` from GTK 4.12.
fn fractional_scale_surface(widget: &impl IsA<gtk::Widget>) -> Option<gdk::Surface> {
    widget.native()?.surface().filter(|surface| surface.has_property("scale"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Arena, Game, Mode, Rules, Seed, Size};
    use crate::paint::{Canvas, Scene, VisualEffects};
    use crate::theme::Theme;

    /// It gives tiles of 77 pixels, which are whole units at hardly any scale.
    const SIDE: i32 = 495;
    /// Where the canvas's corner is to be, in pixels.
    const CORNER: (i32, i32) = (7, 11);

    fn screen(scale: f64, draw: impl FnOnce(&cairo::Context)) -> Vec<u8> {
        let side = SIDE + 20;
        let image = cairo::ImageSurface::create(cairo::Format::ARgb32, side, side).unwrap();
        image.set_device_scale(scale, scale);
        draw(&cairo::Context::new(&image).unwrap());
        image.take_data().unwrap().to_vec()
    }

    #[test]
    fn tiles_fall_exactly_on_the_pixels_at_any_scale() {
        // GTK registers these as it starts, which takes a display.
        _ = (gsk::CairoNode::static_type(), gsk::TransformNode::static_type());
        let game = Game::new(
            Rules { arena: Arena::Open(Size::new(6, 5).unwrap()), ..Rules::of(Mode::Feast) },
            Seed(1),
        );
        let scene = Scene::still(game.position().clone().into());
        let palette = Theme::default().palette(false, false);
        let canvas = Canvas::new(&scene, &VisualEffects::default(), palette, (SIDE, SIDE)).unwrap();
        let expected = screen(1.0, |cr| {
            cr.translate(CORNER.0.into(), CORNER.1.into());
            canvas.tiles().iter().for_each(|tile| tile.paint(cr));
        });
        // Wayland gives scales in 120ths.
        for scale in [120, 132, 150, 160, 180, 199, 210, 240, 360].map(|it| f64::from(it) / 120.0) {
            let grid = PixelGrid { scale, offset: [0.0; 2], origin: CORNER.into(), is_cairo: true };
            let nodes = canvas.tiles().iter().map(|tile| grid.tile_node(tile).unwrap());
            assert!(screen(scale, |cr| nodes.for_each(|it| it.draw(cr))) == expected, "at {scale}");
        }
    }
}

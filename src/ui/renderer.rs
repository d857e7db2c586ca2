//! Choosing GTK's renderer, and asking how it draws.
//!
//! With no GPU, as in virtual machines and remote desktops, GTK 4.8 renders
//! through emulated GL, which costs tens of milliseconds a frame and 70 MB.
//! Its cairo renderer redraws only what changed. With a GPU, GTK's choice stands.

use std::path::Path;
use std::{env, fs};

use gtk::prelude::*;
use gtk::{gdk, glib, gsk};

/// Graphics devices that have no DRM render node: NVIDIA's own driver, and WSL's.
const OTHER_GPUS: [&str; 2] = ["/dev/nvidiactl", "/dev/dxg"];

/// The environment variables that suit this machine, less any that the player has set.
pub fn environment() -> Vec<(&'static str, &'static str)> {
    if env::var_os("GSK_RENDERER").is_some() || has_gpu() {
        return Vec::new();
    }
    // Opening the display loads the GL driver even for the cairo renderer, unless it is disabled.
    let no_gl = if gtk::check_version(4, 16, 0).is_none() {
        ("GDK_DISABLE", "gl,vulkan")
    } else {
        ("GDK_DEBUG", "gl-disable")
    };
    [("GSK_RENDERER", "cairo"), no_gl]
        .into_iter()
        .filter(|(name, _)| env::var_os(name).is_none())
        .collect()
}

pub fn is_cairo(widget: &impl IsA<gtk::Widget>) -> bool {
    let renderer = widget.native().and_then(|native| native.renderer());
    renderer.is_some_and(|renderer| renderer.is::<gsk::CairoRenderer>())
}

/// Whether a picture at the widget's scale factor falls exactly on the screen's pixels.
/// At a factor of 3 it does not, since cairo counts in binary fractions.
pub fn has_exact_pixels(widget: &impl IsA<gtk::Widget>) -> bool {
    let fractional = fractional_scale_surface(widget).map(|surface| surface.property("scale"));
    [1.0, 2.0, 4.0].contains(&fractional.unwrap_or(f64::from(widget.scale_factor())))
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

fn has_gpu() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || OTHER_GPUS.iter().any(|device| Path::new(device).exists())
}

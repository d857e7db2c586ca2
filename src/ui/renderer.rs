//! Choosing GTK's renderer, and asking how it draws.
//!
//! With no GPU, as in virtual machines and remote desktops, GTK 4.8 renders
//! through emulated GL, which costs tens of milliseconds a frame and 70 MB.
//! Its cairo renderer redraws only what changed. With a GPU, GTK's choice stands.

use std::path::Path;
use std::{env, fs};

use gtk::gsk;
use gtk::prelude::*;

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
    // Surfaces have this property, and fractional scales, from GTK 4.12.
    let surface = widget.native().and_then(|native| native.surface());
    let fine = surface.filter(|it| it.has_property("scale")).map(|it| it.property("scale"));
    [1.0, 2.0, 4.0].contains(&fine.unwrap_or(f64::from(widget.scale_factor())))
}

fn has_gpu() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || OTHER_GPUS.iter().any(|device| Path::new(device).exists())
}

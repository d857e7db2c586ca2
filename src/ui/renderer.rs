//! Keeping GTK away from software OpenGL.
//!
//! With no GPU, as in virtual machines and remote desktops, GTK 4.8 renders
//! through emulated GL, which costs tens of milliseconds a frame and 70 MB.
//! Its cairo renderer redraws only what changed. With a GPU, GTK's choice stands.

use std::path::Path;
use std::{env, fs};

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

fn has_gpu() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || OTHER_GPUS.iter().any(|device| Path::new(device).exists())
}

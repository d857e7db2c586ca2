//! Choosing GTK's renderer.
//!
//! With a GPU, GTK's choice stands. Without one, GTK renders through emulated GL, at many times
//! the cost of its cairo renderer, which is then asked for. `GSK_RENDERER` overrides both.

use std::ffi::{CStr, c_char, c_uint};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use gtk::prelude::*;
use gtk::{gdk, gsk};

const RENDERER_VARIABLE: &str = "GSK_RENDERER";
/// Graphics devices that have no DRM render node: NVIDIA's own driver, and WSL's.
const OTHER_GPUS: [&str; 2] = ["/dev/nvidiactl", "/dev/dxg"];
/// Parts of the names that software implementations of GL go by.
const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "Software Rasterizer", "Basic Render"];

/// The environment variables to set before GTK starts. Asking GL whether it is emulated means
/// loading the emulator, which takes longer than all the rest of starting, so this looks first.
pub fn environment() -> Vec<(&'static str, &'static str)> {
    if env::var_os(RENDERER_VARIABLE).is_some() || has_graphics_device() {
        return Vec::new();
    }
    cairo_environment()
}

/// Starts the program anew with the cairo renderer if the display's GL is emulated in spite of
/// a device, as in many virtual machines and remote desktops. That also frees the emulator's memory.
pub fn restart_if_emulated(display: &gdk::Display) {
    let is_emulator = |name: String| EMULATORS.iter().any(|part| name.contains(part));
    if env::var_os(RENDERER_VARIABLE).is_none()
        && gl_renderer(display).is_some_and(is_emulator)
        && let Ok(program) = env::current_exe()
    {
        let mut command = Command::new(program);
        command.args(env::args_os().skip(1)).envs(cairo_environment());
        // GTK has taken this out of the environment, and without it the window may get no focus.
        if let Some(id) = display.startup_notification_id() {
            command.envs(["DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN"].map(|name| (name, &id)));
        }
        // It returns only if it fails, and the game then goes on as it is.
        _ = command.exec();
    }
}

/// Adds the style that keeps windows cheap for the cairo renderer, if that was asked for.
pub fn add_style(display: &gdk::Display) {
    if env::var_os(RENDERER_VARIABLE).is_some_and(|name| name == "cairo") {
        let provider = gtk::CssProvider::new();
        provider.load_from_data(include_str!("renderer.css"));
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk::style_context_add_provider_for_display(display, &provider, priority);
    }
}

pub fn is_cairo(widget: &impl IsA<gtk::Widget>) -> bool {
    let renderer = widget.native().and_then(|native| native.renderer());
    renderer.is_some_and(|renderer| renderer.is::<gsk::CairoRenderer>())
}

/// The variables that ask for the cairo renderer, less any that the player has set.
fn cairo_environment() -> Vec<(&'static str, &'static str)> {
    // Opening the display loads the GL driver even for the cairo renderer, unless it is disabled.
    let no_gl = if gtk::check_version(4, 16, 0).is_none() {
        ("GDK_DISABLE", "gl,vulkan")
    } else {
        ("GDK_DEBUG", "gl-disable")
    };
    let variables = [(RENDERER_VARIABLE, "cairo"), no_gl].into_iter();
    variables.filter(|(name, _)| env::var_os(name).is_none()).collect()
}

fn has_graphics_device() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || OTHER_GPUS.iter().any(|device| Path::new(device).exists())
}

/// What implements GL on this display. Where nothing does, GTK falls back to cairo by itself.
#[expect(unsafe_code, reason = "GDK does not tell this, so GL itself is asked")]
fn gl_renderer(display: &gdk::Display) -> Option<String> {
    const GL_RENDERER: c_uint = 0x1f01;
    // GTK makes its own GL calls through this library.
    #[link(name = "epoxy")]
    unsafe extern "C" {
        static mut epoxy_glGetString: unsafe extern "C" fn(c_uint) -> *const c_char;
    }
    let context = display.create_gl_context().ok()?;
    context.realize().ok()?;
    context.make_current();
    gdk::GLContext::current()?;
    // SAFETY: a context is current, and the result is null or a string that lasts as long as it.
    let name = unsafe {
        let name = epoxy_glGetString(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    };
    gdk::GLContext::clear_current();
    name
}

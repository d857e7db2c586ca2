//! One application, one window. A second launch hands its arguments to the first.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use std::process::ExitCode;

use adw::prelude::*;
use gtk::{gdk, gio, glib};
use tr::tr;

use super::dispatcher::Dispatcher;
use super::flat_bin::FlatBin;
use super::window::Window;
use super::{dialogs, renderer, single_instance};
use crate::app::{Event, Launch};
use crate::store::{self, Store};
use crate::{APP_ID, terminal};

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;

/// Reads the arguments of a launch, given the folder in which they were typed.
pub type LaunchParser = fn(Vec<OsString>, &Path) -> Option<Launch>;

/// Runs the window until it closes. `launch` is what `parse` makes of this process's arguments.
pub fn run(store: &Store, launch: &Launch, parse: LaunchParser) -> ExitCode {
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Coil");
    let Some(display) = gtk::init().ok().and_then(|()| gdk::Display::default()) else {
        terminal::print_error(tr!("there is no display to open a window on"));
        return ExitCode::FAILURE;
    };
    renderer::restart_if_emulated(&display);
    renderer::add_style(&display);
    if let Err(error) = gio::resources_register_include!("coil.gresource") {
        terminal::print_error(error);
        return ExitCode::FAILURE;
    }
    // The binding takes only Unicode here, and a file's name need not be, so it is percent-encoded.
    let arguments: Vec<_> = env::args_os().map(|argument| escape(&argument)).collect();
    let exit = single_instance::run(|| build(store.clone(), parse).upcast(), &arguments);
    // The open window has shown the error of a bad file too, but not in this terminal.
    if let Some(Err(error)) = launch.file.as_deref().filter(|_| exit.was_remote).map(store::open) {
        terminal::print_error(error);
        return ExitCode::FAILURE;
    }
    exit.status.into()
}

fn build(store: Store, parse: LaunchParser) -> adw::Application {
    let application = adw::Application::builder()
        .application_id(APP_ID)
        .flags(gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .register_session(true)
        .build();
    application.connect_startup(on_startup);
    application.connect_query_end(|it| window(it).iter().for_each(Window::save_state));
    application.connect_command_line(move |application, command_line| {
        let arguments = command_line.arguments().iter().map(|it| unescape(it)).collect();
        let Some(launch) = parse(arguments, &command_line.cwd().unwrap_or_default()) else {
            return glib::ExitCode::FAILURE;
        };
        let new_window = || Window::new(application, &Dispatcher::new(store.clone()));
        window(application).unwrap_or_else(new_window).dispatch(Event::Launch(launch));
        glib::ExitCode::SUCCESS
    });
    application
}

fn on_startup(application: &adw::Application) {
    FlatBin::ensure_type();
    gtk::Window::set_default_icon_name(APP_ID);
    let quit =
        gio::ActionEntry::builder("quit").activate(|application: &adw::Application, _, _| {
            window(application).iter().for_each(Window::quit);
        });
    application.add_action_entries([quit.build()]);
    for accelerator in dialogs::accelerators() {
        application.set_accels_for_action(accelerator.action, accelerator.keys);
    }
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        let application = application.clone();
        glib::unix_signal_add_local(signal, move || {
            application.activate_action("quit", None);
            glib::ControlFlow::Continue
        });
    }
}

fn window(application: &adw::Application) -> Option<Window> {
    application.windows().into_iter().find_map(|window| window.downcast().ok())
}

fn escape(argument: &OsStr) -> String {
    glib::Uri::escape_bytes(argument.as_encoded_bytes(), None).into()
}

fn unescape(argument: &OsStr) -> OsString {
    let bytes = glib::Uri::unescape_bytes(&argument.to_string_lossy(), None);
    OsString::from_vec(bytes.map(|bytes| bytes.to_vec()).unwrap_or_default())
}

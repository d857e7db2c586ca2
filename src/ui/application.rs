//! One application, one window. A second launch hands its arguments to the first.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use std::process::ExitCode;

use adw::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::flat_bin::FlatBin;
use super::profile::Profile;
use super::window::Window;
use crate::APP_ID;
use crate::cli::{self, Invocation};
use crate::store::{self, Store};
use crate::terminal;

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;

/// Runs the window until it closes. The arguments, which name `file`, have been checked already.
pub fn run(store: Store, file: Option<&Path>) -> ExitCode {
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Coil");
    if gtk::init().is_err() {
        terminal::print_error(tr!("there is no display to open a window on"));
        return ExitCode::FAILURE;
    }
    if let Err(error) = gio::resources_register_include!("coil.gresource") {
        terminal::print_error(error);
        return ExitCode::FAILURE;
    }
    let application = adw::Application::builder()
        .application_id(APP_ID)
        .flags(gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .register_session(true)
        .build();
    let profile = Profile::new(store);
    application.connect_startup(start_up);
    application.connect_command_line(glib::clone!(
        #[strong]
        profile,
        move |application, command_line| launch(application, &profile, command_line)
    ));
    application
        .connect_query_end(|application| window(application).iter().for_each(Window::put_away));
    // The binding takes only Unicode here, and a file's name need not be: `launch` gets it percent-encoded.
    let arguments: Vec<_> = env::args_os().map(|argument| escape(&argument)).collect();
    let is_remote = application.register(gio::Cancellable::NONE).is_ok() && application.is_remote();
    let status = application.run_with_args(&arguments);
    profile.finish_writing();
    // The open window has told of a bad file too, but not in this terminal.
    if let Some(Err(error)) = file.filter(|_| is_remote).map(store::open) {
        terminal::print_error(error);
        return ExitCode::FAILURE;
    }
    status.into()
}

fn escape(argument: &OsStr) -> String {
    glib::Uri::escape_bytes(argument.as_encoded_bytes(), None).into()
}

fn unescape(argument: &OsStr) -> OsString {
    let bytes = glib::Uri::unescape_bytes(&argument.to_string_lossy(), None);
    OsString::from_vec(bytes.map(|bytes| bytes.to_vec()).unwrap_or_default())
}

fn start_up(application: &adw::Application) {
    FlatBin::ensure_type();
    gtk::Window::set_default_icon_name(APP_ID);
    let quit =
        gio::ActionEntry::builder("quit").activate(|application: &adw::Application, _, _| {
            window(application).iter().for_each(Window::quit);
        });
    application.add_action_entries([quit.build()]);
    Window::set_accelerators(application);
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        let application = application.clone();
        glib::unix_signal_add_local(signal, move || {
            application.activate_action("quit", None);
            glib::ControlFlow::Continue
        });
    }
}

fn launch(
    application: &adw::Application,
    profile: &Profile,
    command_line: &gio::ApplicationCommandLine,
) -> glib::ExitCode {
    let arguments = command_line.arguments().into_iter().map(|argument| unescape(&argument));
    let Ok(Invocation::Launch(mut launch)) = cli::parse(arguments) else {
        return glib::ExitCode::FAILURE;
    };
    launch.file = launch.file.map(|file| command_line.cwd().unwrap_or_default().join(file));
    window(application).unwrap_or_else(|| Window::new(application, profile)).launch(launch);
    glib::ExitCode::SUCCESS
}

fn window(application: &adw::Application) -> Option<Window> {
    application.windows().into_iter().find_map(|window| window.downcast().ok())
}

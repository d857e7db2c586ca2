//! Running as the primary instance, or handing the arguments to the one that is running.
//!
//! An instance that is closing still owns the application's name, but will never answer.
//! GLib would print the D-Bus error and exit, so the launch starts over instead.

use std::thread;
use std::time::Duration;

use gtk::prelude::*;
use gtk::{gio, glib};

/// Each attempt waits for the closing instance to stop serving, so the second nearly always works.
const MAX_ATTEMPTS: usize = 4;
/// For that instance to release the name as well.
const RETRY_DELAY: Duration = Duration::from_millis(50);

#[derive(Debug, PartialEq, Eq)]
pub struct Exit {
    pub status: glib::ExitCode,
    /// Whether another process took the arguments.
    pub was_remote: bool,
}

/// An application can be registered only once, so each attempt calls `build`.
pub fn run(build: impl Fn() -> gio::Application, arguments: &[String]) -> Exit {
    for _ in 1..MAX_ATTEMPTS {
        if let Some(exit) = attempt(&build(), arguments) {
            return exit;
        }
        thread::sleep(RETRY_DELAY);
    }
    // This time GLib says what is wrong.
    Exit { status: build().run_with_args(arguments), was_remote: false }
}

fn attempt(application: &gio::Application, arguments: &[String]) -> Option<Exit> {
    application.register(gio::Cancellable::NONE).ok()?;
    if !application.is_remote() {
        return Some(Exit { status: application.run_with_args(arguments), was_remote: false });
    }
    glib::set_printerr_handler(|_| {});
    let status = application.run_with_args(arguments);
    glib::unset_printerr_handler();
    (status == glib::ExitCode::SUCCESS).then_some(Exit { status, was_remote: true })
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::sync::mpsc;
    use std::{env, thread};

    use super::*;

    const ID: &str = "org.coilgame.Test";
    const HAS_OWN_BUS: &str = "COIL_TEST_HAS_OWN_BUS";
    const OWN_STATUS: u8 = 7;

    /// Owns the name, and leaves the bus without an answer when `method` is called.
    fn start_closing_instance(method: &'static str) {
        let address = env::var("DBUS_SESSION_BUS_ADDRESS").unwrap();
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
            | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let bus =
            gio::DBusConnection::for_address_sync(&address, flags, None, gio::Cancellable::NONE);
        let (bus, (sender, calls)) = (bus.unwrap(), mpsc::channel());
        bus.add_filter(move |bus, message, _| match message.member() {
            Some(member) if member == method => sender.send(()).ok().and(None),
            Some(member) if member == "DescribeAll" => {
                let reply = message.new_method_reply();
                reply.set_body(&glib::Variant::parse(None, "(@a{s(bgav)} {},)").unwrap());
                bus.send_message(&reply, gio::DBusSendMessageFlags::NONE).ok().and(None)
            }
            _ => Some(message.clone()),
        });
        let (daemon, name) = ("org.freedesktop.DBus", (ID, 0_u32).to_variant());
        let flags = gio::DBusCallFlags::NONE;
        bus.call_sync(
            Some(daemon),
            "/",
            daemon,
            "RequestName",
            Some(&name),
            None,
            flags,
            -1,
            gio::Cancellable::NONE,
        )
        .unwrap();
        thread::spawn(move || calls.recv().map(|()| bus.close_sync(gio::Cancellable::NONE)));
    }

    #[test]
    fn a_launch_that_meets_a_closing_instance_takes_its_place() {
        // GLib finds the bus through the environment, so the test runs itself again on a private one.
        if env::var_os(HAS_OWN_BUS).is_none() {
            let test = thread::current().name().unwrap().to_owned();
            let mut command = Command::new("dbus-run-session");
            command.arg(env::current_exe().unwrap()).args(["--exact", &test]);
            let output = command.env(HAS_OWN_BUS, "1").output().unwrap();
            let [out, err] =
                [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
            return assert!(out.contains("ok. 1 passed") && !err.contains("GDBus"), "{out}{err}");
        }
        for method in ["DescribeAll", "CommandLine"] {
            start_closing_instance(method);
            let build = || {
                let it =
                    gio::Application::new(Some(ID), gio::ApplicationFlags::HANDLES_COMMAND_LINE);
                it.connect_command_line(|_, _| OWN_STATUS.into());
                it
            };
            let exit = run(build, &["coil".into()]);
            assert_eq!(exit, Exit { status: OWN_STATUS.into(), was_remote: false }, "{method}");
        }
    }
}

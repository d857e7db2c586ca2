//! What the desktop is told about idling.

use std::sync::mpsc::{self, Receiver};

use gtk::gio;
use gtk::glib::Variant;
use gtk::prelude::*;

use crate::harness::{CROWDED, Desktop, eventually};

const SESSION_MANAGER: &str = "org.gnome.SessionManager";

/// Answers as GNOME's session manager on the test's own bus, and passes on the calls about inhibiting.
fn mock_session_manager(desktop: &Desktop) -> Receiver<String> {
    let (sender, calls) = mpsc::channel();
    desktop.connection().add_filter(move |bus, message, is_incoming| {
        if !is_incoming || message.interface().as_deref() != Some(SESSION_MANAGER) {
            return Some(message.clone());
        }
        let (method, arguments) = (message.member()?, message.body()?);
        let answer = match method.as_str() {
            "RegisterClient" => "(objectpath '/client',)",
            "Inhibit" => "(uint32 7,)",
            _ => "()",
        };
        if method == "Inhibit" {
            let (id, _window, reason, flags): (String, u32, String, u32) = arguments.get()?;
            sender.send(format!("Inhibit {id} {flags}: {reason}")).ok()?;
        } else if method == "Uninhibit" {
            sender.send(format!("Uninhibit {}", arguments.get::<(u32,)>()?.0)).ok()?;
        }
        let reply = message.new_method_reply();
        reply.set_body(&Variant::parse(None, answer).unwrap());
        bus.send_message(&reply, gio::DBusSendMessageFlags::NONE).ok().and(None)
    });
    let (daemon, name) = ("org.freedesktop.DBus", (SESSION_MANAGER, 0_u32).to_variant());
    let (flags, never) = (gio::DBusCallFlags::NONE, gio::Cancellable::NONE);
    let bus = desktop.connection();
    bus.call_sync(Some(daemon), "/", daemon, "RequestName", Some(&name), None, flags, -1, never)
        .unwrap();
    calls
}

#[test]
fn the_session_manager_is_asked_not_to_idle_for_as_long_as_play_lasts() {
    let desktop = Desktop::new();
    let calls = mock_session_manager(&desktop);
    let next_call = || eventually(|| calls.try_recv().map_err(|error| error.to_string()));
    // 8 is the flag for idling.
    let (inhibit, uninhibit) =
        ("Inhibit org.coilgame.Coil 8: A game is being played", "Uninhibit 7");
    let coil = desktop.launch(CROWDED);
    assert!(calls.try_recv().is_err());
    for (keys, call) in
        [("Right Up", inhibit), ("p", uninhibit), ("Right", inhibit), ("Right Right", uninhibit)]
    {
        coil.keys(keys);
        assert_eq!(next_call(), call);
    }
    drop(coil);

    // A replay plays from before the window is shown.
    let _coil = desktop.launch(".local/share/coil/last.coil");
    assert_eq!([next_call(), next_call()], [inhibit, uninhibit]);
}

//! Reading and working the interface as a screen reader does, over AT-SPI.

use gtk::gio;
use gtk::glib::variant::{FromVariant, ObjectPath};
use gtk::glib::{Variant, prelude::*};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const TIMEOUT_MILLIS: i32 = 20_000;
const FOCUSED: u32 = 1 << 12;
const WINDOW_COORDINATES: u32 = 1;

pub(super) struct Bus(pub gio::DBusConnection);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    SpinButton,
    Tab,
    /// A check box, a combo box, a radio button, a slider or a switch.
    OtherControl,
    MenuItem,
    Label,
    Other,
}

/// One widget. Whatever is asked of one that has gone is `None` or empty.
#[derive(Clone, PartialEq)]
pub struct Node {
    connection: gio::DBusConnection,
    owner: String,
    path: String,
}

impl Bus {
    pub fn connect(address: &str) -> Self {
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
            | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        Self(
            gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE)
                .unwrap(),
        )
    }

    pub fn ping(&self) -> bool {
        let (owner, path) = (coil::APP_ID.into(), "/org/coilgame/Coil".into());
        let application = Node { connection: self.0.clone(), owner, path };
        application.call::<Vec<String>>("org.gtk.Actions", "List", None).is_some()
    }

    pub fn applications(&self) -> Option<Vec<Node>> {
        let (owner, path) =
            ("org.a11y.atspi.Registry".into(), "/org/a11y/atspi/accessible/root".into());
        Node { connection: self.0.clone(), owner, path }.children()
    }
}

impl Node {
    /// GTK 4.8 gives a widget that has no name that of its type, which does not count here.
    pub fn name(&self) -> String {
        let is_own = |name: &String| {
            !["Gtk", "Adw", "Coil"].iter().any(|prefix| name.starts_with(prefix) && name != prefix)
        };
        self.property(ACCESSIBLE, "Name").filter(is_own).unwrap_or_default()
    }

    pub fn description(&self) -> String {
        self.property(ACCESSIBLE, "Description").unwrap_or_default()
    }

    /// By number, because the names of roles differ between GTK's releases.
    pub fn role(&self) -> Role {
        match self.call(ACCESSIBLE, "GetRole", None).unwrap_or(0u32) {
            43 | 62 => Role::Button,
            7 | 11 | 44 | 51 | 130 => Role::OtherControl,
            29 => Role::Label,
            8 | 35 => Role::MenuItem,
            37 => Role::Tab,
            52 => Role::SpinButton,
            _ => Role::Other,
        }
    }

    pub fn is_focused(&self) -> bool {
        self.call::<Vec<u32>>(ACCESSIBLE, "GetState", None)
            .is_some_and(|states| states[0] & FOCUSED != 0)
    }

    /// Left, top, width and height within its window.
    pub fn bounds(&self) -> (i32, i32, i32, i32) {
        self.call(
            "org.a11y.atspi.Component",
            "GetExtents",
            Some((WINDOW_COORDINATES,).to_variant()),
        )
        .unwrap()
    }

    /// Clicks a button or flips a switch.
    pub fn activate(&self) {
        assert_eq!(
            self.call("org.a11y.atspi.Action", "DoAction", Some((0i32,).to_variant())),
            Some(true)
        );
    }

    pub fn children(&self) -> Option<Vec<Self>> {
        let children: Vec<(String, ObjectPath)> = self.call(ACCESSIBLE, "GetChildren", None)?;
        let child = |(owner, path): (String, ObjectPath)| Self {
            connection: self.connection.clone(),
            owner,
            path: path.into(),
        };
        Some(children.into_iter().map(child).collect())
    }

    /// It and all that is in it, in the order of reading.
    pub fn tree(&self) -> Vec<Self> {
        let below = self.children().unwrap_or_default().into_iter().flat_map(|child| child.tree());
        std::iter::once(self.clone()).chain(below).collect()
    }

    fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Option<T> {
        self.call::<Variant>(
            "org.freedesktop.DBus.Properties",
            "Get",
            Some((interface, name).to_variant()),
        )?
        .get()
    }

    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        arguments: Option<Variant>,
    ) -> Option<T> {
        let (flags, never) = (gio::DBusCallFlags::NONE, gio::Cancellable::NONE);
        let reply = self.connection.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            arguments.as_ref(),
            None,
            flags,
            TIMEOUT_MILLIS,
            never,
        );
        assert!(
            !reply.as_ref().is_err_and(|error| error.matches(gio::IOErrorEnum::TimedOut)),
            "the program hangs"
        );
        reply.ok()?.child_value(0).get()
    }
}

//! Keeping the screen on, as the desktop does not see a gamepad's buttons.

use gtk::prelude::*;
use tr::tr;

/// The desktop does not idle until this is dropped.
#[derive(Debug)]
pub struct IdleInhibitor {
    application: gtk::Application,
    /// 0 if the desktop has no way to inhibit idling.
    cookie: u32,
}

impl IdleInhibitor {
    /// `None` until the window is shown, since Wayland inhibits by way of its surface.
    pub fn new(window: &gtk::Window) -> Option<Self> {
        let application = window.application().filter(|_| window.is_visible())?;
        // Translators: why the screen is kept from locking. The desktop may show it.
        let reason = tr!("A game is being played");
        let flags = gtk::ApplicationInhibitFlags::IDLE;
        Some(Self { cookie: application.inhibit(Some(window), flags, Some(&reason)), application })
    }
}

impl Drop for IdleInhibitor {
    fn drop(&mut self) {
        if self.cookie != 0 {
            self.application.uninhibit(self.cookie);
        }
    }
}

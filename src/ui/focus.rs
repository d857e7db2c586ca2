//! Keeping the keyboard's focus where the player can see it.

use gtk::prelude::*;
use gtk::{gdk, glib};

/// Has Enter and Space first bring back a control that has been scrolled away, instead of working it.
/// GTK 4.8 would try to open its list off the screen.
pub fn reveal_before_use(window: &gtk::Window) {
    let keys = gtk::EventControllerKey::builder()
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    keys.connect_key_pressed(|keys, key, _, _| {
        let activates = matches!(key, gdk::Key::Return | gdk::Key::KP_Enter | gdk::Key::space);
        let focus = keys.widget().and_then(|window| window.root()?.focus());
        glib::Propagation::from(focus.filter(|_| activates).and_then(|it| reveal(&it)).is_some())
    });
    window.add_controller(keys);
}

/// Scrolls to a widget, if it is wholly out of view.
fn reveal(widget: &gtk::Widget) -> Option<()> {
    let view = widget
        .ancestor(gtk::ScrolledWindow::static_type())
        .and_downcast::<gtk::ScrolledWindow>()?;
    let bounds = widget.compute_bounds(&view)?;
    let is_away = bounds.y() + bounds.height() < 0.0 || bounds.y() > view.height() as f32;
    is_away.then(|| {
        let scroll = view.vadjustment();
        scroll
            .set_value(scroll.value() + f64::from(bounds.center().y()) - scroll.page_size() / 2.0);
    })
}

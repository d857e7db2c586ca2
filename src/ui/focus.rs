//! Where GTK 4.8 needs help with the focus.

use gtk::prelude::*;
use gtk::{gdk, glib};

/// Screen readers are not told of a focus that was set before its window was shown.
/// Orca then takes nothing to have it, and reads none of the board's descriptions.
pub fn announce(window: &gtk::Window) {
    let focus = GtkWindowExt::focus(window);
    GtkWindowExt::set_focus(window, gtk::Widget::NONE);
    GtkWindowExt::set_focus(window, focus.as_ref());
}

/// GTK cannot place a list whose button is off the screen, and nobody wants one there.
pub fn handle_scrolled_out_controls(window: &gtk::Window) {
    scroll_into_view_before_activating(window);
    close_popovers_that_scroll_out(window);
}

/// Has Enter and Space bring such a control back, instead of activating it.
fn scroll_into_view_before_activating(window: &gtk::Window) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(|keys, key, _, _| {
        let activates = matches!(key, gdk::Key::Return | gdk::Key::KP_Enter | gdk::Key::space);
        let focus = keys.widget().filter(|_| activates).and_then(|window| window.root()?.focus());
        let Some((scroll, middle)) = focus.as_ref().and_then(out_of_view) else {
            return glib::Propagation::Proceed;
        };
        scroll.set_value(middle - scroll.page_size() / 2.0);
        glib::Propagation::Stop
    });
    window.add_controller(keys);
}

fn close_popovers_that_scroll_out(window: &gtk::Window) {
    let open_list = |window: &gtk::Window| ancestor::<gtk::Popover>(&GtkWindowExt::focus(window)?);
    let (scrolling, weak) = (glib::SignalGroup::new::<gtk::Adjustment>(), window.downgrade());
    scrolling.connect_notify_local(Some("value"), move |_, _| {
        let list = weak.upgrade().as_ref().and_then(open_list);
        let has_left = |list: &gtk::Popover| list.parent().as_ref().and_then(out_of_view).is_some();
        list.filter(has_left).iter().for_each(PopoverExt::popdown);
    });
    window.connect_focus_widget_notify(move |window| {
        let view = open_list(window).and_then(|list| ancestor::<gtk::Viewport>(list.upcast_ref()));
        scrolling.set_target(view.and_then(|view| view.vadjustment()).as_ref());
    });
}

/// For a widget that is wholly out of view, the adjustment that scrolls it and the value at its middle.
fn out_of_view(widget: &gtk::Widget) -> Option<(gtk::Adjustment, f64)> {
    let view = ancestor::<gtk::Viewport>(widget).filter(|it| it.native() == widget.native())?;
    let (scroll, bounds) = (view.vadjustment()?, widget.compute_bounds(&view.child()?)?);
    let top = f64::from(bounds.y()) - scroll.value();
    let is_away = top + f64::from(bounds.height()) < 0.0 || top > scroll.page_size();
    is_away.then_some((scroll, bounds.center().y().into()))
}

fn ancestor<W: IsA<gtk::Widget>>(widget: &gtk::Widget) -> Option<W> {
    widget.ancestor(W::static_type()).and_downcast()
}

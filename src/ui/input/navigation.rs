//! Working widgets with a pad.
//!
//! A list never opens its popup for this: a Wayland compositor may refuse one that no key or
//! click has asked for. Left and Right go through its entries in place.

use adw::prelude::*;
use gtk::DirectionType;

use super::gamepad::PadInput;
use crate::game::Direction;

/// The dialog or the main window that has the keyboard, if it is one of this program's.
pub fn active_window() -> Option<gtk::Window> {
    let windows = gtk::Window::list_toplevels().into_iter().flat_map(Cast::downcast::<gtk::Window>);
    windows.into_iter().find(GtkWindowExt::is_active)
}

/// Start presses the default button, and B does what Escape does.
pub fn work_dialog(dialog: &gtk::Window, input: PadInput) {
    match input {
        PadInput::Steer(_, direction) => steer(dialog.upcast_ref(), direction),
        PadInput::Activate(_) => activate(dialog.upcast_ref()),
        PadInput::Start => _ = dialog.default_widget().map(|button| button.activate()),
        PadInput::Back if dialog.activate_action("dialog.back", None).is_err() => dialog.close(),
        PadInput::Back | PadInput::Rewind | PadInput::RewindReleased => {}
    }
}

/// Changes the value of what has the focus, or else moves the focus within `area`.
pub fn steer(area: &gtk::Widget, direction: Direction) {
    let (towards, in_order, notches) = match direction {
        Direction::Up => (DirectionType::Up, DirectionType::TabBackward, 0),
        Direction::Down => (DirectionType::Down, DirectionType::TabForward, 0),
        Direction::Left => (DirectionType::Left, DirectionType::TabBackward, -1),
        Direction::Right => (DirectionType::Right, DirectionType::TabForward, 1),
    };
    let Some(window) = area.root().and_downcast::<gtk::Window>() else { return };
    let before = GtkWindowExt::focus(&window);
    if notches == 0 || !before.as_ref().is_some_and(|focus| adjust(focus, notches)) {
        // A dialog has room for two dimensions. A card or a bar is gone through in order.
        let has_moved =
            area.is::<gtk::Window>() && area.child_focus(towards) || area.child_focus(in_order);
        if !has_moved {
            before.iter().for_each(|focus| _ = focus.grab_focus());
        }
    }
    window.set_focus_visible(true);
}

pub fn activate(area: &gtk::Widget) {
    let Some(focus) = area.root().and_then(|root| root.focus()) else { return };
    if list(&focus).is_some() { _ = adjust(&focus, 1) } else { _ = focus.activate() }
}

/// Tells whether the widget has a value.
fn adjust(focus: &gtk::Widget, notches: i32) -> bool {
    if let Some(list) = list(focus) {
        let count =
            list.property::<Option<gtk::gio::ListModel>>("model").map_or(0, |it| it.n_items());
        let next = (list.property::<u32>("selected") + count).saturating_add_signed(notches);
        next.checked_rem(count).into_iter().for_each(|next| list.set_property("selected", next));
        return true;
    }
    let in_row = focus.downcast_ref::<adw::ActionRow>().and_then(|row| row.activatable_widget());
    let widget = in_row.as_ref().unwrap_or(focus);
    if let Some(spin) =
        widget.ancestor(gtk::SpinButton::static_type()).and_downcast::<gtk::SpinButton>()
    {
        spin.set_value(spin.value() + f64::from(notches) * spin.increments().0);
    } else if widget.is::<gtk::Scale>() {
        let scroll =
            if notches > 0 { gtk::ScrollType::PageRight } else { gtk::ScrollType::PageLeft };
        widget.emit_by_name::<()>("move-slider", &[&scroll]);
    } else {
        return false;
    }
    true
}

/// The combo row or the drop-down that the focus is in. Both have a `model` and a `selected`.
fn list(focus: &gtk::Widget) -> Option<gtk::Widget> {
    focus
        .ancestor(adw::ComboRow::static_type())
        .or_else(|| focus.ancestor(gtk::DropDown::static_type()))
}

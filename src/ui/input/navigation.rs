//! Working widgets with a pad.
//!
//! A list does not open its popup for this: a Wayland compositor may refuse one that no key or
//! click has asked for. Left and Right go through its entries in place.

use std::iter;

use adw::prelude::*;
use gtk::DirectionType;
use gtk::graphene::Rect;

use super::gamepad::PadInput;
use crate::game::Direction;

/// More than two rows can have. Tab goes round and round.
const MAX_TAB_STOPS: usize = 40;
/// In pixels. What is wider is a row of its own.
const MAX_COLUMN_WIDTH: i32 = 200;

/// The dialog or the main window that has the keyboard, if it is one of this program's.
pub fn active_window() -> Option<gtk::Window> {
    let windows = gtk::Window::list_toplevels().into_iter().flat_map(Cast::downcast::<gtk::Window>);
    windows.into_iter().find(GtkWindowExt::is_active)
}

/// Works a menu or a list that is open in the window, and tells whether there is one.
pub fn work_popover(window: &gtk::Window, input: PadInput) -> bool {
    let focus = GtkWindowExt::focus(window);
    let popover = focus.as_ref().and_then(|it| it.ancestor(gtk::Popover::static_type()));
    let Some(popover) = popover.and_downcast::<gtk::Popover>().filter(|it| it.is_visible()) else {
        return false;
    };
    match input {
        PadInput::Steer(_, direction) => steer(popover.upcast_ref(), direction),
        PadInput::Activate(_) => focus.iter().for_each(|item| _ = item.activate()),
        PadInput::Back | PadInput::Start => popover.popdown(),
        PadInput::Rewind | PadInput::RewindReleased => {}
    }
    true
}

/// Start presses the default button, and B does what Escape does.
pub fn work_dialog(dialog: &gtk::Window, input: PadInput) {
    match input {
        PadInput::Steer(_, direction) => steer(dialog.upcast_ref(), direction),
        PadInput::Activate(_) => activate(dialog.upcast_ref()),
        PadInput::Start => dialog.default_widget().iter().for_each(press),
        PadInput::Back if dialog.activate_action("dialog.back", None).is_err() => dialog.close(),
        PadInput::Back | PadInput::Rewind | PadInput::RewindReleased => {}
    }
}

/// Changes the value of what has the focus, or else moves the focus within `area`.
pub fn steer(area: &gtk::Widget, direction: Direction) {
    let Some(window) = area.root().and_downcast::<gtk::Window>() else { return };
    let (across, down) = direction.offset();
    let is_mirrored = area.direction() == gtk::TextDirection::Rtl;
    let is_forward = down + if is_mirrored { -across } else { across } > 0;
    let order = if is_forward { DirectionType::TabForward } else { DirectionType::TabBackward };
    let before = GtkWindowExt::focus(&window);
    let tab = || area.child_focus(order).then(|| GtkWindowExt::focus(&window))?;
    let target = match &before {
        Some(focus) if across != 0 && adjust(focus, across.into()) => None,
        // A card or a bar is short enough to go through in order.
        Some(focus) if down != 0 && *area == window => in_next_row(focus, iter::from_fn(tab)),
        _ => tab(),
    };
    target.or(before).iter().for_each(|widget| _ = widget.grab_focus());
    window.set_focus_visible(true);
}

/// Of the first row of `later` widgets that `start` is not in, the one that is most in line with it.
/// GTK's own moves by direction never leave a grid or a group of toggle buttons.
fn in_next_row(
    start: &gtk::Widget,
    later: impl Iterator<Item = gtk::Widget>,
) -> Option<gtk::Widget> {
    let scrolled_in = |widget: &gtk::Widget| widget.ancestor(gtk::Viewport::static_type());
    let is_beside = |first: &gtk::Widget, other: &gtk::Widget| {
        let overlaps = |it: Rect| {
            it.y() < first.height() as f32 / 2.0
                && it.y() + it.height() > first.height() as f32 / 2.0
        };
        scrolled_in(first) == scrolled_in(other)
            && other.compute_bounds(first).is_some_and(overlaps)
    };
    let mut later =
        later.take(MAX_TAB_STOPS).skip_while(|other| is_beside(start, other)).peekable();
    let first = later.peek()?.clone();
    // A wide row leads to the first of the next, and to a row before a control that is in it.
    let line = start.width().min(MAX_COLUMN_WIDTH) as f32 / 2.0;
    later.take_while(|other| is_beside(&first, other)).min_by_key(|other| {
        let bounds = other.compute_bounds(start).unwrap_or_else(Rect::zero);
        let gap = (bounds.x() - line).max(line - bounds.x() - bounds.width()).max(0.0);
        (gap as i32, -other.width())
    })
}

pub fn activate(area: &gtk::Widget) {
    area.root().and_then(|root| root.focus()).iter().for_each(press);
}

fn press(widget: &gtk::Widget) {
    if list(widget).is_some() {
        adjust(widget, 1);
    } else if let Some(button) = widget.downcast_ref::<gtk::Button>().filter(|it| it.is_sensitive())
    {
        // Activating it would wait a quarter of a second for a key to be let go.
        button.emit_clicked();
    } else {
        widget.activate();
    }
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

//! Keeping a dialog's widgets in step with the state.

use std::cell::RefCell;

use gtk::glib;
use gtk::glib::value::FromValue;
use gtk::prelude::*;

use super::dispatcher::Dispatcher;
use crate::app::State;

/// The type of a property that [`Dispatcher::bind`] can follow.
pub trait PropertyValue:
    Copy + PartialEq + Into<glib::Value> + for<'a> FromValue<'a> + 'static
{
}

impl PropertyValue for bool {}
impl PropertyValue for u32 {}
impl PropertyValue for f64 {}

impl Dispatcher {
    /// Calls `update` now, and whenever what `read` gives has changed, for as long as `widget` lives.
    pub fn watch<W: IsA<gtk::Widget>, T: PartialEq + 'static>(
        &self,
        widget: &W,
        read: impl Fn(&State) -> T + 'static,
        update: impl Fn(&W, &T) + 'static,
    ) {
        let (shown, weak) = (RefCell::new(self.read(&read)), widget.downgrade());
        update(widget, &shown.borrow());
        let on_updated = glib::closure_local!(move |dispatcher: &Self| {
            let value = dispatcher.read(&read);
            if let Some(widget) = weak.upgrade().filter(|_| value != *shown.borrow()) {
                shown.replace(value);
                update(&widget, &shown.borrow());
            }
        });
        widget.watch_closure(&on_updated);
        self.connect_closure("updated", false, on_updated);
    }

    /// Has a property follow the state, and calls `changed` when the player makes it differ.
    pub fn bind<T: PropertyValue>(
        &self,
        control: &impl IsA<gtk::Widget>,
        property: &'static str,
        read: impl Fn(&State) -> T + Clone + 'static,
        changed: impl Fn(T) + 'static,
    ) {
        let (control, dispatcher) = (control.as_ref(), self.clone());
        self.watch(control, read.clone(), move |it, &value| it.set_property(property, value));
        control.connect_notify_local(Some(property), move |control, _| {
            Some(control.property(property))
                .filter(|&it| it != dispatcher.read(&read))
                .map(&changed);
        });
    }
}

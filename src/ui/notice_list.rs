//! Messages that float over the board for a while.
//!
//! Toasts would wait in line, each cut off at one line, and those of
//! libadwaita 1.2 can crash the program when they come and go quickly.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use super::widgets;

/// Any more would hide the board, so the oldest gives way.
const MAX_SHOWN: usize = 3;

/// Adds plain text to `list`. A message on the same `topic` is replaced.
pub fn post(list: &gtk::Box, topic: &str, text: &str, lasts: Duration) {
    let label = widgets::paragraph(text).max_width_chars(60).build();
    let notice = adw::Bin::builder()
        .name(topic)
        .child(&label)
        .halign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Alert)
        .css_classes(["floating", "notice"])
        .build();
    withdraw(list, topic);
    newest_first(list).iter().skip(MAX_SHOWN - 1).for_each(|old| list.remove(old));
    list.append(&notice);
    glib::timeout_add_local_once(lasts, move || {
        notice.parent().and_downcast::<gtk::Box>().iter().for_each(|list| list.remove(&notice));
    });
}

pub fn withdraw(list: &gtk::Box, topic: &str) {
    let shown = newest_first(list);
    shown.iter().filter(|old| old.widget_name() == topic).for_each(|old| list.remove(old));
}

fn newest_first(list: &gtk::Box) -> Vec<gtk::Widget> {
    std::iter::successors(list.last_child(), WidgetExt::prev_sibling).collect()
}

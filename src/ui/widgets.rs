//! Small pieces that several parts of the interface share.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::builders::{ImageBuilder, LabelBuilder};
use gtk::{cairo, glib};
use tr::tr;

use super::focus;
use crate::paint::{Palette, Sample};
use crate::theme::Theme;

/// A theme's colours on this desktop.
pub fn palette(theme: Theme) -> &'static Palette {
    let style = adw::StyleManager::default();
    theme.palette(style.is_dark(), style.is_high_contrast())
}

/// Makes a button offer to pause, or to resume.
pub fn update_pause_button(button: &gtk::Button, is_paused: bool) {
    let (icon, text) = if is_paused {
        ("media-playback-start-symbolic", tr!("Resume"))
    } else {
        ("media-playback-pause-symbolic", tr!("Pause"))
    };
    if button.tooltip_text().as_deref() != Some(&text) {
        button.set_icon_name(icon);
        button.set_tooltip_text(Some(&text));
        button.update_property(&[Property::Label(&text)]);
    }
}

/// Shows plain text, or hides the label if there is none. Unchanged text costs no layout.
pub fn set_text_or_hide(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    if label.text() != text {
        label.set_text(text);
    }
}

pub fn label<const N: usize>(text: impl ToString, classes: [&str; N]) -> LabelBuilder {
    gtk::Label::builder().label(text.to_string()).css_classes(classes)
}

/// An icon that screen readers skip.
pub fn icon(name: &str) -> ImageBuilder {
    gtk::Image::builder().icon_name(name).accessible_role(gtk::AccessibleRole::Presentation)
}

/// Plain text that wraps, within a word if it must.
pub fn paragraph(text: &str) -> LabelBuilder {
    gtk::Label::builder().label(text).wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar)
}

/// A row whose title and subtitle are plain text, never markup.
pub fn row(title: &str, subtitle: &str) -> adw::ActionRow {
    // libadwaita 1.2 reads a subtitle as markup whatever `use-markup` says.
    let (title, subtitle) = (glib::markup_escape_text(title), glib::markup_escape_text(subtitle));
    adw::ActionRow::builder().title(title).subtitle(subtitle).build()
}

/// A bin whose child is built when it is first shown.
pub fn lazy<W: IsA<gtk::Widget>>(build: impl Fn() -> W + 'static) -> adw::Bin {
    let bin = adw::Bin::new();
    bin.connect_map(move |bin| {
        if bin.child().is_none() {
            bin.set_child(Some(&build()));
        }
    });
    bin
}

/// A titled list of rows.
pub fn group(
    title: &str,
    rows: impl IntoIterator<Item = impl IsA<gtk::Widget>>,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(glib::markup_escape_text(title)).build();
    rows.into_iter().for_each(|row| group.add(&row));
    group
}

/// A scrolling page of groups.
pub fn page(groups: impl IntoIterator<Item = adw::PreferencesGroup>) -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    groups.into_iter().for_each(|group| page.add(&group));
    page
}

/// As [`page`], but the groups come one at a time, since laying out all their text would stall the window.
pub fn long_page(
    groups: impl IntoIterator<Item = adw::PreferencesGroup, IntoIter: 'static>,
) -> adw::PreferencesPage {
    let mut groups = groups.into_iter();
    let page = page(groups.next());
    let groups = RefCell::new(groups);
    page.add_tick_callback(move |page, _| {
        groups.borrow_mut().next().inspect(|group| page.add(group)).is_some().into()
    });
    page
}

/// A row that ends in `control`, which takes its name and its activation from the row.
pub fn control_row(title: &str, subtitle: &str, control: &impl IsA<gtk::Widget>) -> adw::ActionRow {
    let row = row(title, subtitle);
    control.set_valign(gtk::Align::Center);
    row.add_suffix(control);
    row.set_activatable_widget(Some(control));
    row
}

pub fn spin_button(range: RangeInclusive<impl Into<f64>>, step: f64) -> gtk::SpinButton {
    let (least, most) = range.into_inner();
    gtk::SpinButton::with_range(least.into(), most.into(), step)
}

pub fn combo_row(title: &str, options: impl IntoIterator<Item = String>) -> adw::ComboRow {
    adw::ComboRow::builder()
        .title(glib::markup_escape_text(title))
        .model(&gtk::StringList::from_iter(options))
        .build()
}

/// A decorative picture, which screen readers skip.
pub fn picture(
    width: i32,
    height: i32,
    draw: impl Fn(&cairo::Context, i32, i32) + 'static,
) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_width(width)
        .content_height(height)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    area.set_draw_func(move |_, cr, width, height| draw(cr, width, height));
    area
}

/// A thing as it looks on the board, in cells of so many pixels.
pub fn sample(sample: Sample, palette: &Palette, cell: i32) -> gtk::DrawingArea {
    let palette = *palette;
    let area = picture(cell * sample.cells(), cell, move |cr, width, height| {
        sample.draw(cr, &palette, width, height);
    });
    area.set_halign(gtk::Align::Center);
    area.set_valign(gtk::Align::Center);
    area.set_overflow(gtk::Overflow::Hidden);
    area.add_css_class("sample");
    area
}

/// Three stars, of which `earned` are filled.
pub fn stars(earned: u8, pixels: i32) -> gtk::Box {
    let stars = gtk::Box::builder()
        .halign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Img)
        .css_classes([if earned > 0 { "stars" } else { "dim-label" }])
        .build();
    stars.update_property(&[Property::Label(&star_count(earned))]);
    for star in 0..3 {
        let name = if star < earned { "starred-symbolic" } else { "non-starred-symbolic" };
        stars.append(&icon(name).pixel_size(pixels).build());
    }
    stars
}

pub fn star_count(stars: u8) -> String {
    tr!("{n} star" | "{n} stars" % stars)
}

/// Keys drawn as caps, in the order given whatever the direction of the text.
pub fn key_caps(names: impl IntoIterator<Item = String>) -> gtk::Box {
    let keys = gtk::Box::builder().spacing(3).valign(gtk::Align::Center).build();
    keys.set_direction(gtk::TextDirection::Ltr);
    names.into_iter().for_each(|name| keys.append(&label(name, ["key"]).build()));
    keys
}

/// A window with a header bar, which Escape closes.
pub fn dialog(title: &str, content: &impl IsA<gtk::Widget>) -> adw::Window {
    dialog_with_header(title, &adw::HeaderBar::new(), content)
}

pub fn dialog_with_header(
    title: &str,
    header: &adw::HeaderBar,
    content: &impl IsA<gtk::Widget>,
) -> adw::Window {
    let layout = gtk::Box::new(gtk::Orientation::Vertical, 0);
    layout.append(header);
    layout.append(content);
    content.set_vexpand(true);
    let dialog = adw::Window::builder()
        .title(title)
        .content(&layout)
        .width_request(360)
        .height_request(300)
        .default_width(560)
        .default_height(660)
        .build();
    close_on_escape(&dialog);
    dialog
}

/// Shows a dialog that blocks `parent`, and closes with it.
pub fn present_modal(dialog: &gtk::Window, parent: &impl IsA<gtk::Window>) {
    dialog.set_transient_for(Some(parent));
    dialog.set_modal(true);
    dialog.set_destroy_with_parent(true);
    // A task may keep the dialog for longer than its parent lives, and GTK 4.8 would use the freed parent.
    dialog.connect_unrealize(|dialog| dialog.set_transient_for(gtk::Window::NONE));
    focus::handle_scrolled_out_controls(dialog);
    dialog.present();
}

pub fn close_on_escape(window: &impl IsA<gtk::Window>) {
    add_shortcut(window.as_ref(), "Escape", gtk::NamedAction::new("window.close"));
}

pub fn add_shortcut(window: &gtk::Window, keys: &str, action: impl IsA<gtk::ShortcutAction>) {
    let shortcuts = gtk::ShortcutController::new();
    shortcuts
        .add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
    window.add_controller(shortcuts);
}

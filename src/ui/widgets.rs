//! Small pieces that several parts of the interface share.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::builders::{ImageBuilder, LabelBuilder};
use gtk::{cairo, glib};
use itertools::Itertools;
use tr::tr;

use super::focus;
use crate::app::DailyInfo;
use crate::game::{Direction, Medal};
use crate::labels;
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
        set_name(button, &text);
    }
}

/// Names a control that shows only a picture, for the pointer and for screen readers.
pub fn set_name(control: &(impl IsA<gtk::Widget> + IsA<gtk::Accessible>), name: &str) {
    control.set_tooltip_text(Some(name));
    control.update_property(&[Property::Label(name)]);
}

pub fn icon_button(icon: &str, name: &str) -> gtk::Button {
    let button = gtk::Button::builder().icon_name(icon).valign(gtk::Align::Center).build();
    button.add_css_class("flat");
    set_name(&button, name);
    button
}

pub fn pill(label: &str) -> gtk::Button {
    gtk::Button::builder().label(label).halign(gtk::Align::Center).css_classes(["pill"]).build()
}

pub const fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][direction as usize]
}

/// Shows plain text, or hides the label if there is none. Unchanged text costs no layout.
pub fn set_text_or_hide(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    let text = text.lines().map(|line| in_direction(line, label.direction())).join("\n");
    if label.text() != text {
        label.set_text(&text);
    }
}

/// Pango goes by a line's first letter, which may be that of a name in another script.
fn in_direction(line: &str, direction: gtk::TextDirection) -> String {
    match (direction, gtk::pango::find_base_dir(line)) {
        (gtk::TextDirection::Ltr, gtk::pango::Direction::Rtl) => format!("\u{200e}{line}"),
        (gtk::TextDirection::Rtl, gtk::pango::Direction::Ltr) => format!("\u{200f}{line}"),
        _ => line.into(),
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

pub fn centred(text: &str, style: &str) -> gtk::Label {
    paragraph(text)
        .justify(gtk::Justification::Center)
        .max_width_chars(48)
        .css_classes([style])
        .build()
}

/// Pages that are each only as large as they need to be.
pub fn stack() -> gtk::Stack {
    gtk::Stack::builder().hhomogeneous(false).vhomogeneous(false).build()
}

pub fn switcher_bar(pages: &gtk::Stack) -> adw::HeaderBar {
    adw::HeaderBar::builder()
        .title_widget(&gtk::StackSwitcher::builder().stack(pages).build())
        .build()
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

/// A disc with the medal's place on it, so that colour is not needed.
pub fn medal(medal: Medal, pixels: i32) -> gtk::Label {
    let disc = label(Medal::ALL.len() - medal as usize, ["medal", medal.name()]);
    let disc =
        disc.width_request(pixels).height_request(pixels).accessible_role(gtk::AccessibleRole::Img);
    let disc = disc.halign(gtk::Align::Center).valign(gtk::Align::Center).build();
    let font = gtk::pango::AttrList::new();
    font.insert(gtk::pango::AttrSize::new_size_absolute(pixels * gtk::pango::SCALE * 5 / 8));
    disc.set_attributes(Some(&font));
    set_name(&disc, &labels::medal(medal));
    disc
}

/// The date, the rules, the medal scores and the time until the next game.
pub fn daily_info(info: &DailyInfo) -> gtk::Box {
    const MEDAL_PIXELS: i32 = 20;
    let medals = gtk::Box::builder().spacing(5).halign(gtk::Align::Center).build();
    for (kind, score) in Medal::ALL.into_iter().zip(info.medal_scores) {
        medals.append(&medal(kind, MEDAL_PIXELS));
        medals.append(
            &label(labels::points(score), ["numeric"])
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .margin_end(5)
                .build(),
        );
    }
    let column = gtk::Box::new(gtk::Orientation::Vertical, 4);
    column.append(&centred(&info.date, "title-4"));
    column.append(&centred(&info.rules, "body"));
    column.append(&medals);
    info.until_next.iter().for_each(|text| column.append(&centred(text, "dim-label")));
    column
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
        .accessible_role(gtk::AccessibleRole::Dialog)
        .content(&layout)
        .width_request(360)
        .height_request(300)
        .default_width(560)
        .default_height(660)
        .build();
    add_shortcut(dialog.upcast_ref(), "Escape", gtk::NamedAction::new("window.close"));
    dialog
}

/// Shows a dialog that is no larger than `parent`, blocks it, and closes with it.
pub fn present_modal(dialog: &gtk::Window, parent: &impl IsA<gtk::Window>) {
    let ((width, height), room) = (dialog.default_size(), parent.as_ref());
    if room.is_mapped() {
        dialog.set_default_size(width.min(room.width()), height.min(room.height()));
    }
    // A number that has been typed but not yet entered is meant all the same.
    dialog.connect_close_request(|dialog| {
        let typed_in =
            GtkWindowExt::focus(dialog).and_then(|it| it.ancestor(gtk::SpinButton::static_type()));
        typed_in.and_downcast::<gtk::SpinButton>().iter().for_each(gtk::SpinButton::update);
        glib::Propagation::Proceed
    });
    dialog.set_transient_for(Some(parent));
    dialog.set_modal(true);
    dialog.set_destroy_with_parent(true);
    // A task may keep the dialog for longer than its parent lives, and GTK 4.8 would use the freed parent.
    dialog.connect_unrealize(|dialog| dialog.set_transient_for(gtk::Window::NONE));
    focus::handle_scrolled_out_controls(dialog);
    dialog.present();
}

/// Closes the dialog that a widget is in.
pub fn close_dialog(widget: &impl IsA<gtk::Widget>) {
    widget.root().and_downcast::<gtk::Window>().iter().for_each(GtkWindowExt::close);
}

pub fn add_shortcut(window: &gtk::Window, keys: &str, action: impl IsA<gtk::ShortcutAction>) {
    let shortcuts = gtk::ShortcutController::new();
    shortcuts
        .add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
    window.add_controller(shortcuts);
}

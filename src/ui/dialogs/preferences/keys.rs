//! Choosing keys. A row waits for a key once it is activated.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::{gdk, glib};
use tr::tr;

use crate::app::{Control, State};
use crate::labels;
use crate::store::SettingsChange;
use crate::ui::dialogs::shortcuts;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::input::keymap::Keymap;
use crate::ui::widgets;

struct KeyRow {
    control: Control,
    dispatcher: Dispatcher,
    row: adw::ActionRow,
    cap: gtk::Label,
    warning: gtk::Image,
    is_waiting: Cell<bool>,
}

pub(super) fn page(dispatcher: &Dispatcher) -> adw::PreferencesPage {
    let rows: Vec<_> = Control::all().map(|control| KeyRow::new(dispatcher, control)).collect();
    let group = |title: String, controls: &[Control]| {
        widgets::group(
            &title,
            rows.iter().filter(|row| controls.contains(&row.control)).map(|row| row.row.clone()),
        )
    };
    let players = (0..Control::PLAYERS).map(|player| {
        group(tr!("Player {number}", number = player + 1), &Control::steering(player))
    });
    let mut groups: Vec<_> = players.collect();
    groups[0].set_description(Some(&tr!(
        "When you play alone, the keys of players 1 and 2 both steer."
    )));
    groups.insert(2, group(tr!("Playing"), &Control::COMMANDS));

    groups.push(super::reset_group(dispatcher, SettingsChange::ResetKeys));
    let (page, keys) = (widgets::page(groups), |state: &State| state.settings().keys.clone());
    dispatcher.watch(&page, keys, move |_, _| rows.iter().for_each(|row| row.update()));
    page
}

impl KeyRow {
    fn new(dispatcher: &Dispatcher, control: Control) -> Rc<Self> {
        let title = match control {
            Control::Steer(_, direction) => labels::direction(direction),
            _ => shortcuts::title(control),
        };
        let this = Rc::new(Self {
            control,
            dispatcher: dispatcher.clone(),
            row: widgets::row(&title, ""),
            cap: widgets::label("", ["key"]).valign(gtk::Align::Center).build(),
            warning: widgets::icon("dialog-warning-symbolic").css_classes(["warning"]).build(),
            is_waiting: Cell::new(false),
        });
        this.row.add_suffix(&this.warning);
        this.row.add_suffix(&this.cap);
        this.row.set_activatable(true);
        this.row.connect_activated(glib::clone!(
            #[weak]
            this,
            move |_| this.set_waiting(true)
        ));
        this.row.connect_has_focus_notify(glib::clone!(
            #[weak]
            this,
            move |row| this.set_waiting(this.is_waiting.get() && row.has_focus())
        ));
        let keys = gtk::EventControllerKey::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        keys.connect_key_pressed(glib::clone!(
            #[weak]
            this,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, code, _| this.on_key_pressed(key, code).into()
        ));
        this.row.add_controller(keys);
        this
    }

    fn set_waiting(&self, is_waiting: bool) {
        if self.is_waiting.replace(is_waiting) != is_waiting {
            self.update();
        }
    }

    /// Tells whether it took the key. Escape keeps the old one, and Tab still moves the focus.
    fn on_key_pressed(&self, key: gdk::Key, code: u32) -> bool {
        if !self.is_waiting.get() || matches!(key, gdk::Key::Tab | gdk::Key::ISO_Left_Tab) {
            return false;
        }
        self.set_waiting(false);
        if key != gdk::Key::Escape {
            self.dispatcher.change_settings(SettingsChange::Key(self.control, code));
        }
        true
    }

    fn update(&self) {
        let (keymap, display) = (Keymap::new(&self.dispatcher.settings().keys), self.row.display());
        let key = if self.is_waiting.get() {
            tr!("Press a key…")
        } else {
            keymap.label(self.control, &display)
        };
        let conflict = keymap.conflict(self.control, &display).map(|other| {
            // Translators: under a key that does two things, such as "Also used for: Pause".
            tr!("Also used for: {control}", control = shortcuts::title(other))
        });
        self.warning.set_visible(conflict.is_some());
        let conflict = conflict.unwrap_or_default();
        self.row.set_subtitle(&glib::markup_escape_text(&conflict));
        self.row.update_property(&[Property::Description(format!("{key} {conflict}").trim_end())]);
        self.cap.set_text(&key);
    }
}

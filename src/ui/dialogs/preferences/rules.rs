//! Speed, size, edges and foods, for each mode.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use crate::app::SpeedChoice;
use crate::game::{Arena, Edges, FoodCount, Mode, Overrides, Rules, Size, Speed, StepMillis};
use crate::labels;
use crate::store::SettingsChange;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets::{self, control_row};

/// The daily game is the same for everybody, so it has no preferences.
fn modes() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|&mode| mode != Mode::Daily)
}

struct Form {
    dispatcher: Dispatcher,
    mode: adw::ComboRow,
    speed: adw::ComboRow,
    millis: gtk::SpinButton,
    fills_window: gtk::Switch,
    width: gtk::SpinButton,
    height: gtk::SpinButton,
    wraps: gtk::Switch,
    foods: gtk::SpinButton,
    reset: gtk::Button,
    picked_speed: Cell<Option<SpeedChoice>>,
    /// Set while the controls are being updated, when their changes are not the player's.
    is_updating: Cell<bool>,
}

pub(super) fn page(dispatcher: &Dispatcher) -> adw::PreferencesPage {
    let mode = dispatcher.read(|state| state.selection().mode);
    let form = Rc::new(Form {
        dispatcher: dispatcher.clone(),
        mode: widgets::combo_row(&tr!("Mode"), modes().map(labels::mode)),
        speed: widgets::combo_row(&tr!("Speed"), SpeedChoice::all().map(|(_, label)| label)),
        millis: widgets::spin_button(StepMillis::RANGE, 10.0),
        fills_window: gtk::Switch::new(),
        width: widgets::spin_button(Size::SIDES, 1.0),
        height: widgets::spin_button(Size::SIDES, 1.0),
        wraps: gtk::Switch::new(),
        foods: widgets::spin_button(FoodCount::RANGE, 1.0),
        reset: super::reset_button(),
        picked_speed: Cell::new(None),
        is_updating: Cell::new(false),
    });
    form.mode.set_selected(modes().position(|other| other == mode).unwrap_or(0) as u32);
    let page = form.build_page();
    form.connect();
    super::watch_settings(&page, dispatcher, move || form.update());
    page
}

impl Form {
    fn build_page(&self) -> adw::PreferencesPage {
        let mode = widgets::group("", [self.mode.clone()]);
        mode.set_description(Some(&tr!(
            "Changes apply to the next run. Each mode keeps its own rules, and levels and versus use those of Classic."
        )));
        let millis = control_row(&tr!("Milliseconds a step"), "", &self.millis);
        let board = [
            // Translators: a board that is as large as the window.
            control_row(&tr!("Fills the window"), "", &self.fills_window),
            control_row(&tr!("Width"), "", &self.width),
            control_row(&tr!("Height"), "", &self.height),
            control_row(&labels::edges(Edges::Wrap), "", &self.wraps),
            control_row(&tr!("Foods"), "", &self.foods),
        ];
        widgets::page([
            mode,
            widgets::group("", [self.speed.clone().upcast(), millis]),
            widgets::group("", board),
            widgets::group("", [self.reset.clone()]),
        ])
    }

    fn connect(self: &Rc<Self>) {
        let on = |control: &gtk::Widget, property, changed: fn(&Self)| {
            let on_notify = glib::clone!(
                #[weak(rename_to = form)]
                self,
                move |_: &_, _: &_| {
                    if !form.is_updating.get() {
                        changed(&form);
                    }
                }
            );
            control.connect_notify_local(Some(property), on_notify);
        };
        on(self.mode.upcast_ref(), "selected", |form| {
            form.picked_speed.take();
            form.update();
        });
        on(self.speed.upcast_ref(), "selected", Self::on_speed_selected);
        on(self.millis.upcast_ref(), "value", |form| form.set_speed(SpeedChoice::Custom));
        on(self.fills_window.upcast_ref(), "active", Self::on_size_changed);
        on(self.width.upcast_ref(), "value", Self::on_size_changed);
        on(self.height.upcast_ref(), "value", Self::on_size_changed);
        on(self.wraps.upcast_ref(), "active", |form| {
            let edges = if form.wraps.is_active() { Edges::Wrap } else { Edges::Solid };
            form.change(Overrides { edges: Some(edges), ..Overrides::default() });
        });
        on(self.foods.upcast_ref(), "value", |form| {
            let foods = FoodCount::clamped(form.foods.value() as u8);
            form.change(Overrides { foods: Some(foods), ..Overrides::default() });
        });
        self.reset.connect_clicked(glib::clone!(
            #[weak(rename_to = form)]
            self,
            move |_| {
                form.picked_speed.take();
                form.dispatcher.change_settings(SettingsChange::ResetRules(form.mode()));
            }
        ));
    }

    fn mode(&self) -> Mode {
        modes().nth(self.mode.selected() as usize).unwrap_or_default()
    }

    fn update(&self) {
        let default = Rules::of(self.mode());
        let rules = self.dispatcher.settings().preferences(default.mode).apply(default.clone());
        let fills_window = matches!(rules.arena, Arena::Window(_));
        self.is_updating.set(true);
        let millis =
            rules.step_time(0).or(default.step_time(0)).unwrap_or_default().as_millis() as u16;
        let speed = SpeedChoice::of(rules.speed, self.picked_speed.get());
        let index = SpeedChoice::all().iter().position(|&(choice, _)| choice == speed);
        self.speed.set_selected(index.unwrap_or(0) as u32);
        self.millis.set_value(millis.into());
        self.millis.set_sensitive(rules.speed != Speed::Stepwise);
        self.fills_window.set_active(fills_window);
        if let Some(row) = self.fills_window.ancestor(adw::ActionRow::static_type()) {
            row.set_visible(matches!(default.arena, Arena::Window(_)));
        }
        for (spin, side) in
            [(&self.width, rules.size().width()), (&self.height, rules.size().height())]
        {
            spin.set_value(side.into());
            spin.set_sensitive(!fills_window);
        }
        self.wraps.set_active(rules.edges == Edges::Wrap);
        self.foods.set_value(rules.foods.get() as f64);
        self.is_updating.set(false);
    }

    fn set_speed(&self, choice: SpeedChoice) {
        let speed = Some(choice.speed(self.millis.value() as u16));
        self.change(Overrides { speed, ..Overrides::default() });
    }

    fn on_speed_selected(&self) {
        if let Some(&(choice, _)) = SpeedChoice::all().get(self.speed.selected() as usize) {
            self.picked_speed.set(Some(choice));
            self.set_speed(choice);
        }
    }

    fn on_size_changed(&self) {
        if self.fills_window.is_active() {
            return self.dispatcher.change_settings(SettingsChange::ResetSize(self.mode()));
        }
        let size = Size::clamped(self.width.value() as usize, self.height.value() as usize);
        self.change(Overrides { size: Some(size), ..Overrides::default() });
    }

    fn change(&self, rules: Overrides) {
        self.dispatcher.change_settings(SettingsChange::Rules(self.mode(), rules));
    }
}

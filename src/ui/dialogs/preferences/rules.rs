//! Speed, size, edges and foods, for each mode.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use tr::tr;

use crate::game::{Arena, Edges, FoodCount, Mode, Overrides, Rules, Size, Speed, StepMillis};
use crate::labels;
use crate::ui::profile::Profile;
use crate::ui::widgets::{self, control_row};

const STOP_MILLIS: [u16; 6] = [400, 200, 130, 100, 60, 40];
/// The two entries of the list of speeds that follow the stops.
const CUSTOM: u32 = STOP_MILLIS.len() as u32;
const STEPWISE: u32 = CUSTOM + 1;

/// The daily game is the same for everybody, so it has no preferences.
fn modes() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|&mode| mode != Mode::Daily)
}

fn speed_names() -> [String; STOP_MILLIS.len() + 2] {
    [
        tr!("speed" => "Very slow"),
        tr!("speed" => "Slow"),
        tr!("speed" => "Normal"),
        tr!("speed" => "Brisk"),
        tr!("speed" => "Fast"),
        tr!("speed" => "Very fast"),
        tr!("speed" => "Custom"),
        labels::speed(Speed::Stepwise),
    ]
}

struct Form {
    profile: Profile,
    mode: adw::ComboRow,
    speed: adw::ComboRow,
    millis: gtk::SpinButton,
    fills_window: gtk::Switch,
    width: gtk::SpinButton,
    height: gtk::SpinButton,
    wraps: gtk::Switch,
    foods: gtk::SpinButton,
    reset: gtk::Button,
    /// Set while the controls are being filled in, when their changes are not the player's.
    filling: Cell<bool>,
}

pub(super) fn page(profile: &Profile, mode: Mode) -> adw::PreferencesPage {
    let form = Rc::new(Form {
        profile: profile.clone(),
        mode: widgets::combo_row(&tr!("Mode"), modes().map(labels::mode)),
        speed: widgets::combo_row(&tr!("Speed"), speed_names()),
        millis: widgets::spin_button(StepMillis::RANGE, 10.0),
        fills_window: gtk::Switch::new(),
        width: widgets::spin_button(Size::SIDES, 1.0),
        height: widgets::spin_button(Size::SIDES, 1.0),
        wraps: gtk::Switch::new(),
        foods: widgets::spin_button(FoodCount::RANGE, 1.0),
        reset: super::reset_button(),
        filling: Cell::new(false),
    });
    form.mode.set_selected(modes().position(|other| other == mode).unwrap_or(0) as u32);
    let page = form.lay_out();
    form.connect();
    super::keep_following(&page, profile, move |_| form.fill());
    page
}

impl Form {
    fn lay_out(&self) -> adw::PreferencesPage {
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
            let form = Rc::downgrade(self);
            control.connect_notify_local(Some(property), move |_, _| {
                form.upgrade()
                    .filter(|form| !form.filling.get())
                    .iter()
                    .for_each(|form| changed(form));
            });
        };
        on(self.mode.upcast_ref(), "selected", Self::fill);
        on(self.speed.upcast_ref(), "selected", Self::choose_speed);
        on(self.millis.upcast_ref(), "value", |form| form.set_millis(form.millis.value() as u16));
        on(self.fills_window.upcast_ref(), "active", Self::set_size);
        on(self.width.upcast_ref(), "value", Self::set_size);
        on(self.height.upcast_ref(), "value", Self::set_size);
        on(self.wraps.upcast_ref(), "active", |form| {
            let edges = if form.wraps.is_active() { Edges::Wrap } else { Edges::Solid };
            form.change(move |preferences| preferences.edges = Some(edges));
        });
        on(self.foods.upcast_ref(), "value", |form| {
            let foods = FoodCount::clamped(form.foods.value() as u8);
            form.change(move |preferences| preferences.foods = Some(foods));
        });
        let form = Rc::downgrade(self);
        self.reset.connect_clicked(move |_| {
            form.upgrade()
                .iter()
                .for_each(|form| form.change(|preferences| *preferences = Overrides::default()));
        });
    }

    fn mode(&self) -> Mode {
        modes().nth(self.mode.selected() as usize).unwrap_or_default()
    }

    fn fill(&self) {
        let own = Rules::of(self.mode());
        let rules = self.profile.settings().preferences(own.mode).apply(own.clone());
        let fills_window = matches!(rules.arena, Arena::Window(_));
        self.filling.set(true);
        let millis = rules.step_time(0).or(own.step_time(0)).unwrap_or_default().as_millis() as u16;
        let stop =
            STOP_MILLIS.iter().position(|&stop| stop == millis).map_or(CUSTOM, |stop| stop as u32);
        self.speed.set_selected(if rules.speed == Speed::Stepwise { STEPWISE } else { stop });
        self.millis.set_value(millis.into());
        self.millis.set_sensitive(rules.speed != Speed::Stepwise);
        self.fills_window.set_active(fills_window);
        if let Some(row) = self.fills_window.ancestor(adw::ActionRow::static_type()) {
            row.set_visible(matches!(own.arena, Arena::Window(_)));
        }
        for (spin, side) in
            [(&self.width, rules.size().width()), (&self.height, rules.size().height())]
        {
            spin.set_value(side.into());
            spin.set_sensitive(!fills_window);
        }
        self.wraps.set_active(rules.edges == Edges::Wrap);
        self.foods.set_value(rules.foods.get() as f64);
        self.filling.set(false);
    }

    fn choose_speed(&self) {
        match self.speed.selected() {
            STEPWISE => self.change(|preferences| preferences.speed = Some(Speed::Stepwise)),
            stop => self.set_millis(
                STOP_MILLIS.get(stop as usize).copied().unwrap_or(self.millis.value() as u16),
            ),
        }
    }

    fn set_millis(&self, millis: u16) {
        self.change(move |preferences| {
            preferences.speed = Some(Speed::Timed(StepMillis::clamped(millis)))
        });
    }

    fn set_size(&self) {
        let size = Size::clamped(self.width.value() as usize, self.height.value() as usize);
        let size = (!self.fills_window.is_active()).then_some(size);
        self.change(move |preferences| preferences.size = size);
    }

    fn change(&self, change: impl Fn(&mut Overrides) + Send + 'static) {
        let mode = self.mode();
        self.profile.change(move |settings| change(settings.preferences_mut(mode)));
    }
}

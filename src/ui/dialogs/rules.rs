//! The rows that set one game's rules, in the chooser and the preferences.
//!
//! Each shows the rule that is in effect, and saves a change at once.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use adw::prelude::*;
use tr::tr;

use super::help;
use crate::app::{Choice, Choices, State};
use crate::game::{Edges, FoodCount, Overrides, Rules, Selection, Size, Speed, StepMillis, Twist};
use crate::labels;
use crate::paint::Sample;
use crate::store::SettingsChange;
use crate::ui::binding::PropertyValue;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

#[derive(Clone, Debug)]
pub struct RuleRows {
    pub dispatcher: Dispatcher,
    pub selection: Selection,
}

impl RuleRows {
    /// A level has its own size.
    pub fn speed_and_size(&self) -> Vec<gtk::Widget> {
        let mut rows = self.speed();
        if self.selection.level.is_none() {
            rows.extend(self.size());
        }
        rows
    }

    pub fn edges_and_foods(&self) -> [adw::ActionRow; 2] {
        let wraps = self.switch(
            |rules| rules.edges == Edges::Wrap,
            |_, wraps| Overrides {
                edges: Some(if wraps { Edges::Wrap } else { Edges::Solid }),
                ..Overrides::default()
            },
        );
        let foods = self.number_row(
            &tr!("Foods"),
            (FoodCount::RANGE, 1.0),
            |rules| rules.foods.get(),
            |_, foods| Overrides {
                foods: Some(FoodCount::clamped(foods as u8)),
                ..Overrides::default()
            },
        );
        [widgets::control_row(&labels::edges(Edges::Wrap), "", &wraps), foods]
    }

    pub fn twist(&self, twist: Twist) -> adw::ActionRow {
        let own = self.selection.level.as_ref().map(|level| level.twists).unwrap_or_default();
        let switch = self.switch(
            move |rules| rules.twists.contains(twist),
            move |rules, _| {
                let twists = rules.twists.toggled(twist).iter().filter(|&it| !own.contains(it));
                Overrides { twists: Some(twists.collect()), ..Overrides::default() }
            },
        );
        let row =
            widgets::control_row(&labels::twist(twist), &help::twist_description(twist), &switch);
        row.add_prefix(&help::picture(&self.dispatcher, Sample::Twist(twist)));
        row.set_sensitive(!own.contains(twist));
        row
    }

    fn speed(&self) -> Vec<gtk::Widget> {
        let millis = |rules: &Rules| rules.unattended_step_time(0).as_millis() as usize;
        let timed = |millis: usize| Speed::Timed(StepMillis::clamped(millis as u16));
        let only = |speed| Overrides { speed: Some(speed), ..Overrides::default() };
        let exact = self.number_row(
            &tr!("Milliseconds a step"),
            (StepMillis::RANGE, 10.0),
            millis,
            move |_, it| only(timed(it)),
        );
        self.list_rows(&tr!("Speed"), State::speed_choices, vec![exact], move |rules, named| {
            only(named.unwrap_or(timed(millis(rules))))
        })
    }

    fn size(&self) -> Vec<gtk::Widget> {
        let only = |size| Overrides { size: Some(size), ..Overrides::default() };
        let width = |rules: &Rules| usize::from(rules.size().width());
        let height = |rules: &Rules| usize::from(rules.size().height());
        let exact = vec![
            self.number_row(&tr!("Width"), (Size::SIDES, 1.0), width, move |rules, it| {
                only(Size::clamped(it, height(rules)))
            }),
            self.number_row(&tr!("Height"), (Size::SIDES, 1.0), height, move |rules, it| {
                only(Size::clamped(width(rules), it))
            }),
        ];
        self.list_rows(&tr!("Board size"), State::size_choices, exact, move |rules, named| {
            only(named.unwrap_or(rules.size()))
        })
    }

    /// A list, and the `exact` rows that show under Custom. `set` gets `None` for Custom.
    fn list_rows<T: Copy + PartialEq + 'static>(
        &self,
        title: &str,
        choices: fn(&State, &Selection) -> Choices<T>,
        exact: Vec<adw::ActionRow>,
        set: impl Fn(&Rules, Option<T>) -> Overrides + 'static,
    ) -> Vec<gtk::Widget> {
        let selection = self.selection.clone();
        let read = move |state: &State| choices(state, &selection);
        let listed = self.dispatcher.read(&read);
        let list = widgets::combo_row(title, listed.entries.iter().map(|(_, label)| label.clone()));
        let custom = listed.index_of(Choice::Custom) as u32;
        for row in &exact {
            let shows = move |_: &_, selected: u32| Some(selected == custom);
            list.bind_property("selected", row, "visible")
                .transform_to(shows)
                .sync_create()
                .build();
        }
        // Once it is picked, Custom stays, even at a value that has a name.
        let is_custom_picked = Rc::new(Cell::new(false));
        let (rows, picked, current) = (self.clone(), Rc::clone(&is_custom_picked), read.clone());
        self.dispatcher.watch(&list, read, move |list, choices| {
            if !is_custom_picked.get() || choices.current == Choice::Automatic {
                list.set_selected(choices.index_of(choices.current) as u32);
            }
        });
        list.connect_selected_notify(move |list| {
            let Some(&(choice, _)) = listed.entries.get(list.selected() as usize) else { return };
            picked.set(choice == Choice::Custom);
            match choice {
                _ if choice == rows.dispatcher.read(&current).current => {}
                Choice::Automatic => rows
                    .dispatcher
                    .change_settings(SettingsChange::ResetSize(rows.selection.scope())),
                Choice::Named(value) => rows.change(set(&rows.rules(), Some(value))),
                Choice::Custom => rows.change(set(&rows.rules(), None)),
            }
        });
        [list.upcast()].into_iter().chain(exact.into_iter().map(Cast::upcast)).collect()
    }

    fn number_row(
        &self,
        title: &str,
        (range, step): (RangeInclusive<impl Into<f64>>, f64),
        get: impl Fn(&Rules) -> usize + Copy + 'static,
        set: impl Fn(&Rules, usize) -> Overrides + 'static,
    ) -> adw::ActionRow {
        let spin = widgets::spin_button(range, step);
        self.bind(
            spin.upcast_ref(),
            "value",
            move |rules| get(rules) as f64,
            move |rules, it| set(rules, it as usize),
        );
        widgets::control_row(title, "", &spin)
    }

    fn switch(
        &self,
        get: impl Fn(&Rules) -> bool + Copy + 'static,
        set: impl Fn(&Rules, bool) -> Overrides + 'static,
    ) -> gtk::Switch {
        let switch = gtk::Switch::new();
        self.bind(switch.upcast_ref(), "active", get, set);
        switch
    }

    fn bind<T: PropertyValue>(
        &self,
        control: &gtk::Widget,
        property: &'static str,
        get: impl Fn(&Rules) -> T + Copy + 'static,
        set: impl Fn(&Rules, T) -> Overrides + 'static,
    ) {
        let (rows, selection) = (self.clone(), self.selection.clone());
        let get = move |state: &State| get(&state.rules_for(&selection));
        self.dispatcher
            .bind(control, property, get, move |value| rows.change(set(&rows.rules(), value)));
    }

    fn rules(&self) -> Rules {
        self.dispatcher.read(|state| state.rules_for(&self.selection))
    }

    fn change(&self, rules: Overrides) {
        self.dispatcher.change_settings(SettingsChange::Rules(self.selection.scope(), rules));
    }
}

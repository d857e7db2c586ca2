//! The daily game's page: a day's rules and best runs, and a calendar of medals to pick the day from.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use itertools::Itertools;
use tr::tr;

use super::scores;
use crate::app::{DAYS_IN_WEEK, Event, Month, State};
use crate::game::Day;
use crate::labels;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

const MEDAL_PIXELS: i32 = 16;

struct Calendar {
    dispatcher: Dispatcher,
    month: Cell<Month>,
    day: Cell<Day>,
    details: adw::Bin,
    heading: gtk::Label,
    grid: adw::Bin,
    best_runs: adw::Bin,
}

pub fn page(dispatcher: &Dispatcher, day: Day) -> gtk::Box {
    let calendar = Rc::new(Calendar {
        dispatcher: dispatcher.clone(),
        month: Cell::new(Month::of(day)),
        day: Cell::new(day),
        details: adw::Bin::new(),
        heading: widgets::label("", ["heading"]).hexpand(true).build(),
        grid: adw::Bin::new(),
        best_runs: adw::Bin::new(),
    });
    let header = gtk::Box::new(gtk::Orientation::Horizontal, 0);
    header.append(&calendar.month_button(
        "go-previous-symbolic",
        &tr!("Previous Month"),
        Month::previous,
    ));
    header.append(&calendar.heading);
    header.append(&calendar.month_button("go-next-symbolic", &tr!("Next Month"), Month::next));
    let card = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["card", "calendar"])
        .build();
    card.append(&header);
    card.append(&calendar.grid);
    calendar.show_month();
    calendar.show_day(day);
    let parts = [
        calendar.details.clone().upcast::<gtk::Widget>(),
        card.upcast(),
        calendar.best_runs.clone().upcast(),
    ];
    let page = widgets::page(parts.map(|part| widgets::group("", [part])));
    super::play_page(dispatcher, &page, move || Event::PlayDay(calendar.day.get()))
}

impl Calendar {
    fn month_button(
        self: &Rc<Self>,
        icon: &str,
        name: &str,
        turn: fn(Month) -> Month,
    ) -> gtk::Button {
        let button = widgets::icon_button(icon, name);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = calendar)]
            self,
            move |_| {
                let latest = Month::of(calendar.dispatcher.read(State::today));
                calendar.month.update(|month| turn(month).min(latest));
                calendar.show_month();
            }
        ));
        button
    }

    fn show_month(self: &Rc<Self>) {
        let grid = gtk::Grid::builder().column_homogeneous(true).row_spacing(6).build();
        self.heading.set_text(&labels::format_day(self.month.get().first, "%OB %Y"));
        for (day, column) in Month::weekdays().zip(0..) {
            let name = widgets::label(labels::format_day(day, "%a"), ["caption", "dim-label"]);
            grid.attach(&name.ellipsize(gtk::pango::EllipsizeMode::End).build(), column, 0, 1, 1);
        }
        let mut group = None;
        for (day, place) in self.month.get().days() {
            let button = self.day_button(day);
            button.set_group(group.replace(button.clone()).as_ref());
            grid.attach(
                &button,
                (place % DAYS_IN_WEEK) as i32,
                1 + (place / DAYS_IN_WEEK) as i32,
                1,
                1,
            );
        }
        self.grid.set_child(Some(&grid));
    }

    fn day_button(self: &Rc<Self>, day: Day) -> gtk::ToggleButton {
        let (medal, has_played, today) =
            self.dispatcher.read(|state| (state.medal(day), state.has_played(day), state.today()));
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let style = if day == today { "accent" } else { "numeric" };
        column.append(&widgets::label(labels::format_day(day, "%-d"), [style]).build());
        column.append(&match medal {
            Some(medal) => widgets::medal(medal, MEDAL_PIXELS).upcast::<gtk::Widget>(),
            None => widgets::icon("object-select-symbolic")
                .opacity(f64::from(has_played))
                .build()
                .upcast(),
        });
        let button = gtk::ToggleButton::builder().child(&column).css_classes(["flat"]);
        let button = button.active(day == self.day.get()).sensitive(day <= today).build();
        // Translators: about a day whose daily game has been played, with no medal.
        let result = medal.map(labels::medal).or(has_played.then(|| tr!("Played")));
        button.update_property(&[Property::Label(
            &[labels::day(day)].into_iter().chain(result).join(" "),
        )]);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = calendar)]
            self,
            move |_| calendar.show_day(day)
        ));
        button
    }

    fn show_day(&self, day: Day) {
        self.day.set(day);
        let details = adw::Bin::new();
        let read = move |state: &State| (state.daily_info(day), state.streak());
        self.dispatcher.watch(&details, read, |bin, (info, streak)| {
            let column = widgets::daily_info(info);
            let note = match info.until_next {
                Some(_) => streak.clone(),
                None => Some(tr!("A past day earns its medal, but does not mend a streak")),
            };
            note.iter().for_each(|note| column.append(&widgets::centred(note, "dim-label")));
            bin.set_child(Some(&column));
        });
        self.details.set_child(Some(&details));
        let rows = self.dispatcher.read(|state| state.daily_rows(day));
        self.best_runs.set_child(Some(&scores::entries(rows, false, &self.dispatcher)));
    }
}

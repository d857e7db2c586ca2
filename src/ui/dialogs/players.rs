//! The list of players, and the current one's name, snake and food.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use tr::tr;

use super::picture_card;
use crate::app::{Event, State};
use crate::labels;
use crate::paint::Sample;
use crate::store::{PlayerId, Players, Profile};
use crate::theme::{Appearance, Fruit, Skin};
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

const ROW_CELL: i32 = 14;
const SKIN_CELL: i32 = 24;
const FRUIT_CELL: i32 = 40;

pub fn players(dispatcher: &Dispatcher) -> adw::Window {
    let skins = Skin::ALL.map(|skin| {
        let picture = picture(
            dispatcher,
            Sample::Snake(0),
            Profile { skin, ..Profile::default() },
            SKIN_CELL,
        );
        option(
            dispatcher,
            &picture,
            &labels::skin(skin),
            move |it| it.skin == skin,
            move || Event::SetSkin(skin),
        )
    });
    let foods = Fruit::ALL.map(|food| {
        let picture =
            picture(dispatcher, Sample::Fruit, Profile { food, ..Profile::default() }, FRUIT_CELL);
        option(
            dispatcher,
            &picture,
            &labels::fruit(food),
            move |it| it.food == food,
            move || Event::SetFood(food),
        )
    });
    let page = widgets::page([
        list(dispatcher),
        name_group(dispatcher),
        widgets::group(&tr!("Snake"), [options(&skins)]),
        widgets::group(&tr!("Food"), [options(&foods)]),
    ]);
    let (header, add) = (adw::HeaderBar::new(), gtk::Button::with_label(&tr!("Add Player")));
    dispatcher.watch(
        &add,
        |state| state.players().len(),
        |add, &it| add.set_sensitive(it < Players::MAX),
    );
    super::send_on_click(dispatcher, &add, || Event::AddPlayer);
    header.pack_start(&add);
    let dialog = super::dialog_with_undo(dispatcher, &tr!("Players and Snakes"), &header, &page);
    // Or a stray Enter would add a player.
    page.add_tick_callback(|page, _| (!page.child_focus(gtk::DirectionType::TabForward)).into());
    dialog
}

/// It is hidden while there is only one player.
fn list(dispatcher: &Dispatcher) -> adw::PreferencesGroup {
    let (bin, rows_of) = (adw::Bin::new(), dispatcher.clone());
    let group = widgets::group("", [bin.clone()]);
    let ids = |state: &State| state.players().keys().copied().collect::<Vec<_>>();
    dispatcher.watch(&group, ids, move |group, ids| {
        group.set_visible(ids.len() > 1);
        bin.set_child(Some(&widgets::group("", ids.iter().map(|&id| row(&rows_of, id)))));
    });
    group
}

fn row(dispatcher: &Dispatcher, player: PlayerId) -> adw::ActionRow {
    let (row, snake, sender) = (widgets::row("", ""), adw::Bin::new(), dispatcher.clone());
    let (tick, remove) = (
        widgets::icon("object-select-symbolic").build(),
        widgets::icon_button("user-trash-symbolic", ""),
    );
    row.add_prefix(&snake);
    row.add_suffix(&tick);
    row.add_suffix(&remove);
    row.set_activatable(true);
    row.connect_activated(move |_| sender.dispatch(Event::SwitchPlayer(player)));
    super::send_on_click(dispatcher, &remove, move || Event::RemovePlayer(player));
    let read = move |state: &State| {
        let players = state.players();
        (labels::player(players, player), players.profile(player), state.player() == player)
    };
    let pictures = dispatcher.clone();
    dispatcher.watch(&row, read, move |row, (name, profile, is_current)| {
        row.set_title(&glib::markup_escape_text(name));
        row.update_property(&[Property::Description(&if *is_current {
            // Translators: about the player whose turn it is.
            tr!("Playing now")
        } else {
            String::new()
        })]);
        snake.set_child(Some(&picture(&pictures, Sample::Snake(0), profile.clone(), ROW_CELL)));
        tick.set_visible(*is_current);
        widgets::set_name(&remove, &tr!("Remove {name}", name));
    });
    row
}

/// A name is saved as it is typed. While it is not allowed, the player has their old one.
fn name_group(dispatcher: &Dispatcher) -> adw::PreferencesGroup {
    let entry = adw::EntryRow::builder().title(tr!("Name")).build();
    let error =
        widgets::paragraph("").css_classes(["error"]).accessible_role(gtk::AccessibleRole::Alert);
    let error = error.xalign(0.0).margin_top(6).visible(false).build();
    let group = widgets::group("", [entry.clone().upcast::<gtk::Widget>(), error.clone().upcast()]);
    let (old_name, state) = (std::rc::Rc::new(RefCell::new(String::new())), dispatcher.clone());
    let (fallback, sender) = (old_name.clone(), dispatcher.clone());
    let on_changed = entry.connect_changed(move |entry| {
        let fault = sender.read(|state| state.check_name(&entry.text())).err();
        let name = if fault.is_some() { fallback.borrow().clone() } else { entry.text().into() };
        widgets::set_text_or_hide(&error, &fault.map(|it| it.to_string()).unwrap_or_default());
        sender.dispatch(Event::Rename(name));
    });
    dispatcher.watch(&entry, State::player, move |entry, &player| {
        let name = state.read(|state| state.players().profile(player).name);
        old_name.replace(name.as_deref().unwrap_or_default().into());
        // A new text is set in two steps, of which the first would take the name away.
        entry.block_signal(&on_changed);
        entry.set_text(&old_name.borrow());
        entry.unblock_signal(&on_changed);
        entry.emit_by_name::<()>("changed", &[]);
        if name.is_none() && entry.is_mapped() {
            entry.grab_focus();
        }
    });
    group
}

fn picture(
    dispatcher: &Dispatcher,
    sample: Sample,
    profile: Profile,
    cell: i32,
) -> gtk::DrawingArea {
    let appearance = Appearance::new(&[Some(profile.skin)], profile.food);
    widgets::sample(sample, &widgets::palette(dispatcher.settings().theme).with(appearance), cell)
}

fn option(
    dispatcher: &Dispatcher,
    picture: &gtk::DrawingArea,
    name: &str,
    is_chosen: impl Fn(&Profile) -> bool + Clone + 'static,
    event: impl Fn() -> Event + 'static,
) -> gtk::ToggleButton {
    let button =
        gtk::ToggleButton::builder().child(picture).css_classes(["flat", "picture-card"]).build();
    widgets::set_name(&button, name);
    let (sender, read) =
        (dispatcher.clone(), move |it: &State| is_chosen(&it.players().profile(it.player())));
    dispatcher.bind(&button, "active", read, move |is_on| {
        is_on.then(&event).into_iter().for_each(|it| sender.dispatch(it))
    });
    button
}

fn options(buttons: &[gtk::ToggleButton]) -> gtk::FlowBox {
    buttons[1..].iter().for_each(|button| button.set_group(buttons.first()));
    let grid = picture_card::grid(buttons.iter().cloned());
    grid.set_max_children_per_line(4);
    grid
}

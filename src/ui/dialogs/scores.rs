//! The top ten of each set of rules, and the statistics of the current player's runs.

mod statistics;

use std::sync::Arc;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use itertools::Itertools;
use tr::tr;

use self::statistics::format_date;
use super::calendar;
use crate::app::{Event, ScoreGroup, ScoreRow, State};
use crate::game::Level;
use crate::labels;
use crate::store::{BoardKey, History, MergedTable, RulesKey, Store};
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

const STAR_PIXELS: i32 = 14;

/// Opens on the table of the game in play. Choosing an entry shows its replay.
pub fn scores(dispatcher: &Dispatcher) -> adw::Window {
    let (pages, current) = (widgets::stack(), dispatcher.read(State::current_table).key);
    for (group, title) in [
        (ScoreGroup::Modes, tr!("Modes")),
        (ScoreGroup::Levels, tr!("Levels")),
        // Translators: short for the daily game.
        (ScoreGroup::Daily, tr!("Daily")),
    ] {
        let dispatcher = dispatcher.clone();
        let page = widgets::lazy(move || match group {
            ScoreGroup::Daily => {
                calendar::page(&dispatcher, dispatcher.read(State::day_in_play)).upcast()
            }
            _ => tables_page(&dispatcher, group, current),
        });
        pages.add_titled(&page, None, &title);
        if group == ScoreGroup::of(current) {
            pages.set_visible_child(&page);
        }
    }
    super::dialog_with_undo(dispatcher, &tr!("High Scores"), &widgets::switcher_bar(&pages), &pages)
}

fn tables_page(dispatcher: &Dispatcher, group: ScoreGroup, current: RulesKey) -> gtk::Widget {
    let tables = dispatcher.read(|state| state.score_tables(group));
    if tables.is_empty() {
        return no_scores().upcast();
    }
    let (list, body, dispatcher) = (table_list(&tables), adw::Bin::new(), dispatcher.clone());
    list.set_selected(tables.iter().position(|table| table.key == current).unwrap_or(0) as u32);
    let page =
        widgets::page([widgets::group("", [list.clone()]), widgets::group("", [body.clone()])]);
    let player = dispatcher.read(State::player);
    let history = dispatcher.with_store(move |store| store.of(player).history().map(Arc::new));
    let history = futures_util::FutureExt::shared(history);
    let show = move |list: &gtk::DropDown| {
        let Some(table) = tables.get(list.selected() as usize) else { return };
        body.set_child(Some(&table_view(&dispatcher, table.clone(), history.clone())));
    };
    show(&list);
    list.connect_selected_notify(show);
    page.upcast()
}

fn no_scores() -> adw::StatusPage {
    adw::StatusPage::builder()
        .icon_name("non-starred-symbolic")
        .title(tr!("No Scores Yet"))
        .css_classes(["compact"])
        .build()
}

/// It fills in once the table's level and the history have been read.
fn table_view(
    dispatcher: &Dispatcher,
    table: MergedTable,
    history: impl Future<Output = Option<Arc<History>>> + 'static,
) -> gtk::Box {
    let (view, key) = (gtk::Box::new(gtk::Orientation::Vertical, 0), table.key);
    let (filled, empty) = (gtk::Box::new(gtk::Orientation::Vertical, 18), no_scores());
    empty.set_height_request(200);
    view.append(&filled);
    view.append(&empty);
    let (has_entries, column) = (!table.entries.is_empty(), filled.downgrade());
    dispatcher.watch(
        &view,
        move |state| has_entries && !state.is_cleared(key),
        move |_, &shows| {
            filled.set_visible(shows);
            empty.set_visible(!shows);
        },
    );
    let (table, dispatcher) = (Arc::new(table), dispatcher.clone());
    let level = dispatcher.with_store(glib::clone!(
        #[strong]
        table,
        move |store: &Store| table.read_level(store).into()
    ));
    glib::spawn_future_local(async move {
        let level: Option<Arc<Level>> = level.await.flatten();
        let rows = dispatcher.read(|state| state.score_rows(&table, level.as_deref()));
        let sizes_differ = matches!(key, RulesKey::Chosen { board: BoardKey::Window, .. });
        column.upgrade()?.append(&entries(rows, sizes_differ, &dispatcher));
        let (history, column) = (history.await?, column.upgrade()?);
        // Every win of a level has the same points, so they make no chart.
        let has_goal = level.is_some_and(|level| level.goal.is_some());
        history.get(&key).iter().for_each(|it| column.append(&statistics::groups(it, !has_goal)));
        let clear = widgets::pill(&tr!("Clear This Table"));
        super::send_on_click(&dispatcher, &clear, move || Event::ClearTable(key));
        column.append(&clear);
        Some(())
    });
    view
}

/// Each set of rules takes two lines or more, which the usual labels of a drop-down would cut off.
fn table_list(tables: &[MergedTable]) -> gtk::DropDown {
    let factory = gtk::SignalListItemFactory::new();
    // Pointing at a row binds it again, and GTK 4.8 is then still using the row's widgets.
    factory.connect_setup(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let text = item.property_expression("item").chain_property::<gtk::StringObject>("string");
        let column =
            gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(true).build();
        for (index, style) in ["heading", "caption"].into_iter().enumerate() {
            let label =
                widgets::paragraph("").xalign(0.0).max_width_chars(40).css_classes([style]).build();
            let line = glib::closure!(move |_: Option<glib::Object>, text: &str| {
                text.lines().nth(index).unwrap_or_default().to_owned()
            });
            text.chain_closure::<String>(line).bind(&label, "label", gtk::Widget::NONE);
            column.append(&label);
        }
        item.set_child(Some(&column));
    });
    let names = tables.iter().map(|table| {
        format!("{}\n{}", labels::table_title(table), labels::table_details(table.key).join(" · "))
    });
    let list = gtk::DropDown::builder()
        .model(&gtk::StringList::from_iter(names))
        .factory(&factory)
        .build();
    list.update_property(&[Property::Label(&tr!("Rules"))]);
    list
}

pub(super) fn entries(
    rows: Vec<ScoreRow>,
    shows_sizes: bool,
    dispatcher: &Dispatcher,
) -> adw::PreferencesGroup {
    let rows = rows.into_iter().map(|ScoreRow { rank, result, stars, name, player, entry }| {
        let size = entry.size.filter(|_| shows_sizes).map(labels::size);
        let details = name.into_iter().chain(size).chain([format_date(entry.date)]).join(" · ");
        let (row, action) = (widgets::row(&result, &details), tr!("Watch the Replay"));
        row.add_prefix(&widgets::label(rank, ["dim-label", "numeric"]).width_chars(2).build());
        stars.into_iter().for_each(|stars| row.add_suffix(&widgets::stars(stars, STAR_PIXELS)));
        row.add_suffix(&widgets::icon("media-playback-start-symbolic").build());
        row.set_tooltip_text(Some(&action));
        row.update_property(&[Property::Description(&format!("{details}. {action}"))]);
        row.set_activatable(true);
        let dispatcher = dispatcher.clone();
        row.connect_activated(move |row| {
            dispatcher.dispatch(Event::WatchHighScore(player, entry));
            widgets::close_dialog(row);
        });
        row
    });
    widgets::group("", rows)
}

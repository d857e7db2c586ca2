//! The top ten of each set of rules, and the statistics of all its runs.

mod statistics;

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use itertools::Itertools;
use tr::tr;

use self::statistics::format_date;
use crate::app::Event;
use crate::labels;
use crate::store::{BoardKey, RulesKey, Store, Table};
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

/// Opens on the table of the run on screen, if it has one. Choosing an entry shows its replay.
pub fn scores(dispatcher: &Dispatcher) -> adw::Window {
    let title = tr!("High Scores");
    let (tables, key): (Rc<[Table]>, _) = dispatcher
        .read(|state| (state.scores().tables().into(), RulesKey::of(&state.run().record.rules)));
    if tables.is_empty() {
        let nothing = adw::StatusPage::builder()
            .icon_name("non-starred-symbolic")
            .title(tr!("No Scores Yet"))
            .build();
        return widgets::dialog(&title, &nothing);
    }
    let list = table_list(&tables);
    list.set_selected(tables.iter().position(|table| table.key == key).unwrap_or(0) as u32);
    let (top_ten, statistics) = (adw::Bin::new(), adw::Bin::new());
    let parts = [
        list.clone().upcast::<gtk::Widget>(),
        top_ten.clone().upcast(),
        statistics.clone().upcast(),
    ];
    let groups = parts.map(|part| widgets::group("", [part]));
    let dialog = widgets::dialog(&title, &widgets::page(groups));

    let (history, dispatcher) = (dispatcher.with_store(Store::history), dispatcher.clone());
    watch_selection(&list, &tables, move |table| {
        top_ten.set_child(Some(&entries(table, &dispatcher)))
    });
    glib::spawn_future_local(async move {
        let history = history.await.unwrap_or_default();
        watch_selection(&list, &tables, move |table| {
            statistics.set_child(history.get(&table.key).map(statistics::groups).as_ref());
        });
    });
    dialog
}

fn watch_selection(list: &gtk::DropDown, tables: &Rc<[Table]>, show: impl Fn(&Table) + 'static) {
    let tables = Rc::clone(tables);
    let update = move |list: &gtk::DropDown| {
        tables.get(list.selected() as usize).into_iter().for_each(&show)
    };
    update(list);
    list.connect_selected_notify(update);
}

/// Each set of rules takes two lines or more, which the usual labels of a drop-down would cut off.
fn table_list(tables: &[Table]) -> gtk::DropDown {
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
        format!("{}\n{}", labels::table_title(table), labels::table_details(table).join(" · "))
    });
    let list = gtk::DropDown::builder()
        .model(&gtk::StringList::from_iter(names))
        .factory(&factory)
        .build();
    list.update_property(&[Property::Label(&tr!("Rules"))]);
    list
}

fn entries(table: &Table, dispatcher: &Dispatcher) -> adw::PreferencesGroup {
    let sizes_differ =
        matches!(table.key, RulesKey::Daily | RulesKey::Chosen { board: BoardKey::Window, .. });
    let rows = table.entries.iter().zip(1..).map(|(&entry, rank): (_, u8)| {
        let row = widgets::row(&tr!("{n} point" | "{n} points" % entry.score), "");
        row.add_prefix(&widgets::label(rank, ["dim-label", "numeric"]).width_chars(2).build());
        let size = entry.size.filter(|_| sizes_differ).map(labels::size);
        let when = size.into_iter().chain([format_date(entry.date)]).join(" · ");
        row.add_suffix(&widgets::label(&when, ["dim-label", "numeric"]).build());
        row.add_suffix(&widgets::icon("media-playback-start-symbolic").build());
        let action = tr!("Watch the Replay");
        row.set_tooltip_text(Some(&action));
        row.update_property(&[Property::Description(&format!("{when}. {action}"))]);
        row.set_activatable(true);
        let dispatcher = dispatcher.clone();
        row.connect_activated(move |row| {
            dispatcher.dispatch(Event::WatchHighScore(entry));
            row.root().and_downcast::<gtk::Window>().iter().for_each(GtkWindowExt::close);
        });
        row
    });
    widgets::group("", rows)
}

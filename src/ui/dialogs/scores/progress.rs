//! What the history says about one set of rules.

use adw::prelude::*;
use tr::tr;

use super::chart::chart;
use crate::labels;
use crate::store::Statistics;
use crate::ui::widgets;

pub(super) fn group(summary: &Statistics) -> gtk::Box {
    let totals = [
        figure(&tr!("Runs played"), &summary.runs().to_string()),
        figure(&tr!("Time played"), &labels::clock(summary.played)),
    ];
    let splits: Vec<_> = summary
        .splits
        .iter()
        .map(|(milestone, time)| figure(&labels::milestone(milestone), &labels::duration(time)))
        .collect();
    let column = gtk::Box::new(gtk::Orientation::Vertical, 18);
    column.append(&widgets::group(&tr!("Scores over Time"), [chart(&summary.scores)]));
    column.append(&widgets::group("", totals));
    if !splits.is_empty() {
        column.append(&widgets::group(&tr!("Best Times"), splits));
    }
    column
}

fn figure(title: &str, value: &str) -> adw::ActionRow {
    let row = widgets::row(title, "");
    row.add_suffix(&gtk::Label::builder().label(value).css_classes(["numeric"]).build());
    row.update_property(&[gtk::accessible::Property::Description(value)]);
    row
}

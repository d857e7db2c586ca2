//! What the history says about one set of rules: a chart, totals and best times.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use adw::prelude::*;
use gtk::Align::{End, Start};
use gtk::cairo;
use tr::tr;

use crate::labels;
use crate::store::Statistics;
use crate::ui::widgets;

/// Fewer show no trend.
const MIN_CHARTED_RUNS: usize = 5;
const HEIGHT: i32 = 130;
/// Keeps the outermost dots whole.
const INSET: f64 = 6.0;
/// The blue of the GNOME palette, which stands out on light and dark alike.
const DOT_COLOUR: (f64, f64, f64) = (0.21, 0.52, 0.89);
/// With more runs than this, dots shrink so as not to run together.
const MAX_LARGE_DOTS: usize = 120;

pub(super) fn groups(statistics: &Statistics, charts_scores: bool) -> gtk::Box {
    let totals = [
        figure(&tr!("Runs played"), &statistics.scores.len().to_string()),
        figure(&tr!("Time played"), &labels::clock(statistics.played)),
    ];
    let splits: Vec<_> = statistics
        .splits
        .iter()
        .map(|(milestone, time)| figure(&labels::milestone(milestone), &labels::duration(time)))
        .collect();
    let column = gtk::Box::new(gtk::Orientation::Vertical, 18);
    if charts_scores && statistics.scores.len() >= MIN_CHARTED_RUNS {
        column.append(&widgets::group(&tr!("Scores over Time"), [chart(&statistics.scores)]));
    }
    column.append(&widgets::group("", totals));
    if !splits.is_empty() {
        column.append(&widgets::group(&tr!("Best Times"), splits));
    }
    column
}

fn figure(title: &str, value: &str) -> adw::ActionRow {
    let row = widgets::row(title, "");
    row.add_suffix(&widgets::label(value, ["numeric"]).build());
    row.update_property(&[gtk::accessible::Property::Description(value)]);
    row
}

/// Every run's score as a dot, under a line for the best so far.
/// `runs` are dates and scores, oldest first.
fn chart(runs: &[(u64, u32)]) -> gtk::Grid {
    let scores: Vec<_> = runs.iter().map(|&(_, score)| score).collect();
    let top = scores.iter().copied().max().unwrap_or(0).max(1);
    let plot = widgets::picture(0, HEIGHT, move |cr, width, height| {
        _ = draw(cr, &scores, top, width.into(), height.into())
    });
    plot.set_hexpand(true);
    let date =
        |run: Option<&(u64, u32)>| run.map(|&(date, _)| format_date(date)).unwrap_or_default();
    let grid = gtk::Grid::builder().column_spacing(6).css_classes(["card", "chart"]).build();
    grid.set_direction(gtk::TextDirection::Ltr);
    grid.attach(&plot, 1, 0, 2, 2);
    for (text, column, row, halign, valign) in [
        (top.to_string(), 0, 0, End, Start),
        (0.to_string(), 0, 1, End, End),
        (date(runs.first()), 1, 2, Start, End),
        (date(runs.last()), 2, 2, End, End),
    ] {
        let label =
            widgets::label(text, ["caption", "numeric"]).halign(halign).valign(valign).build();
        label.set_direction(gtk::TextDirection::Ltr);
        grid.attach(&label, column, row, 1, 1);
    }
    grid
}

fn draw(
    cr: &cairo::Context,
    scores: &[u32],
    top: u32,
    width: f64,
    height: f64,
) -> Result<(), cairo::Error> {
    let x = |run: usize| INSET + (width - 2.0 * INSET) * (run as f64 + 0.5) / scores.len() as f64;
    let y =
        |score: u32| height - INSET - (height - 2.0 * INSET) * f64::from(score) / f64::from(top);
    cr.set_source_rgba(0.5, 0.5, 0.5, 0.4);
    cr.rectangle(0.0, y(0).round(), width, 1.0);
    cr.fill()?;

    // One dot for each spot, however many runs fall on it.
    let (radius, pitch) = if scores.len() > MAX_LARGE_DOTS { (1.5, 3.0) } else { (3.5, 0.25) };
    let snap = |at: f64| (at / pitch).round() as i32;
    let spots: BTreeSet<_> =
        scores.iter().enumerate().map(|(run, &score)| (snap(x(run)), snap(y(score)))).collect();
    cr.set_source_rgba(DOT_COLOUR.0, DOT_COLOUR.1, DOT_COLOUR.2, 0.7);
    for (column, row) in spots {
        cr.arc(f64::from(column) * pitch, f64::from(row) * pitch, radius, 0.0, TAU);
        cr.fill()?;
    }

    let mut best = None;
    for (run, &score) in scores.iter().enumerate() {
        if best < Some(score) {
            cr.line_to(x(run), y(best.unwrap_or(score)));
            cr.line_to(x(run), y(score));
            best = Some(score);
        }
    }
    cr.line_to(width - INSET, y(best.unwrap_or(0)));
    cr.set_source_rgb(DOT_COLOUR.0, DOT_COLOUR.1, DOT_COLOUR.2);
    cr.set_line_width(2.0);
    cr.stroke()
}

/// A date as the player's locale writes it.
pub(super) fn format_date(date: u64) -> String {
    let local = glib::DateTime::from_unix_local(date.try_into().unwrap_or(i64::MAX));
    local.and_then(|date| date.format("%x")).unwrap_or_default().into()
}

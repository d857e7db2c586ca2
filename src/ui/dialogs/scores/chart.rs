//! Every run's score as a dot, oldest on the left, under a line for the best so far.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use gtk::Align::{End, Start};
use gtk::cairo;
use gtk::prelude::*;

use crate::ui::{clock, widgets};

const HEIGHT: i32 = 130;
/// Keeps the outermost dots whole.
const INSET: f64 = 6.0;
/// The blue of the GNOME palette, which stands out on light and dark alike.
const INK: (f64, f64, f64) = (0.21, 0.52, 0.89);
/// With more runs than this, dots shrink so as not to run together.
const FEW_RUNS: usize = 120;

/// `runs` are dates and scores, oldest first.
pub(super) fn chart(runs: &[(u64, u32)]) -> gtk::Grid {
    let scores: Vec<_> = runs.iter().map(|&(_, score)| score).collect();
    let top = scores.iter().copied().max().unwrap_or(0).max(1);
    let plot = widgets::picture(0, HEIGHT, move |cr, width, height| {
        _ = draw(cr, &scores, top, width.into(), height.into())
    });
    plot.set_hexpand(true);
    let date = |run: Option<&(u64, u32)>| {
        run.map(|&(date, _)| clock::format_date(date)).unwrap_or_default()
    };
    let grid = gtk::Grid::builder().column_spacing(6).css_classes(["card", "chart"]).build();
    grid.set_direction(gtk::TextDirection::Ltr);
    grid.attach(&plot, 1, 0, 2, 2);
    for (text, column, row, halign, valign) in [
        (top.to_string(), 0, 0, End, Start),
        (0.to_string(), 0, 1, End, End),
        (date(runs.first()), 1, 2, Start, End),
        (date(runs.last()), 2, 2, End, End),
    ] {
        let label = gtk::Label::builder()
            .label(text)
            .halign(halign)
            .valign(valign)
            .css_classes(["caption", "numeric"])
            .build();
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
    let (radius, pitch) = if scores.len() > FEW_RUNS { (1.5, 3.0) } else { (3.5, 0.25) };
    let snap = |at: f64| (at / pitch).round() as i32;
    let spots: BTreeSet<_> =
        scores.iter().enumerate().map(|(run, &score)| (snap(x(run)), snap(y(score)))).collect();
    cr.set_source_rgba(INK.0, INK.1, INK.2, 0.7);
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
    cr.set_source_rgb(INK.0, INK.1, INK.2);
    cr.set_line_width(2.0);
    cr.stroke()
}

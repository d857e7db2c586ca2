//! Exporting a picture on another thread, with a progress bar and a way out.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use adw::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use crate::game::Record;
use crate::paint::{self, ExportFormat, Palette};
use crate::store::{self, FileError};
use crate::ui::widgets;

/// Returns how it went, unless the player called it off.
pub async fn export(
    parent: &impl IsA<gtk::Window>,
    record: Arc<Record>,
    palette: &'static Palette,
    path: PathBuf,
) -> Option<Result<(), FileError>> {
    let heading = tr!("Exporting…");
    let bar = gtk::ProgressBar::new();
    bar.update_property(&[gtk::accessible::Property::Label(&heading)]);
    let dialog = adw::MessageDialog::builder().heading(heading).extra_child(&bar).build();
    dialog.add_response("close", &tr!("Cancel"));

    // Only the latest figure matters, and closing the channel is what stops the work.
    let (sender, progress) = async_channel::bounded(1);
    dialog.connect_response(
        None,
        glib::clone!(
            #[strong]
            progress,
            move |_, _| _ = progress.close()
        ),
    );
    let work = gio::spawn_blocking(move || {
        let report = |done| {
            sender.force_send(done).map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        };
        let result = store::save(&path, |bytes| {
            paint::export(&record, ExportFormat::of(&path)?, palette, bytes, report)
        });
        (result.is_ok() || !sender.is_closed()).then_some(result)
    });
    widgets::present_modal(dialog.upcast_ref(), parent);
    while let Ok(done) = progress.recv().await {
        bar.set_fraction(done);
    }
    dialog.destroy();
    work.await.ok().flatten()
}

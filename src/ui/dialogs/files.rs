//! Asking the player for a file, and exporting to one.

use std::path::PathBuf;

use adw::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use crate::game::Record;
use crate::paint::{self, ExportError, ExportFormat, Palette};
use crate::store::{self, FileError};
use crate::ui::{task, widgets};

const OPEN_SUFFIXES: [&str; 4] = ["coil", "coil-level", "gnl", "nsnake"];

pub async fn file_to_open(parent: &impl IsA<gtk::Window>) -> Option<PathBuf> {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&tr!("Replays and levels")));
    OPEN_SUFFIXES.into_iter().for_each(|suffix| filter.add_suffix(suffix));
    let dialog = dialog(parent, gtk::FileChooserAction::Open);
    dialog.add_filter(&filter);
    run(dialog).await
}

/// The path has one of `extensions`, of which the first is suggested.
///
/// A name with none of them is completed and shown again. To complete it unasked
/// could overwrite a file, or leave what a sandbox has allowed.
pub async fn file_to_save(
    parent: &impl IsA<gtk::Window>,
    stem: &str,
    extensions: &[&str],
) -> Option<PathBuf> {
    let mut path = PathBuf::from(stem);
    loop {
        let dialog = dialog(parent, gtk::FileChooserAction::Save);
        if let Some(folder) = path.parent().filter(|folder| folder.is_absolute()) {
            dialog.set_current_folder(Some(&gio::File::for_path(folder))).ok();
        }
        dialog.set_current_name(&format!(
            "{}.{}",
            path.file_name()?.display(),
            extensions.first()?
        ));
        path = run(dialog).await?;
        let extension = path.extension().unwrap_or_default();
        if extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return Some(path);
        }
    }
}

/// `FileDialog`, which replaces this, needs GTK 4.10.
fn dialog(
    parent: &impl IsA<gtk::Window>,
    action: gtk::FileChooserAction,
) -> gtk::FileChooserNative {
    let title = if action == gtk::FileChooserAction::Open { tr!("Open") } else { tr!("Save") };
    gtk::FileChooserNative::builder()
        .title(title)
        .transient_for(parent)
        .modal(true)
        .action(action)
        .build()
}

async fn run(dialog: gtk::FileChooserNative) -> Option<PathBuf> {
    let accepted = dialog.run_future().await == gtk::ResponseType::Accept;
    dialog.file().filter(|_| accepted)?.path()
}

/// Exports on another thread, behind a progress bar. `None` if the player cancels.
pub async fn export(
    parent: &impl IsA<gtk::Window>,
    record: Record,
    palette: Palette,
    path: PathBuf,
) -> Option<Result<(), FileError>> {
    let heading = tr!("Exporting…");
    let bar = gtk::ProgressBar::new();
    bar.update_property(&[gtk::accessible::Property::Label(&heading)]);
    let dialog = adw::MessageDialog::builder().heading(heading).extra_child(&bar).build();
    dialog.add_response("close", &tr!("Cancel"));

    let (progress, result) = task::spawn(move |report| {
        let mut is_cancelled = false;
        let result = store::save(&path, |bytes| {
            paint::export(&record, ExportFormat::of(&path)?, &palette, bytes, report)
                .inspect_err(|error| is_cancelled = matches!(error, ExportError::Cancelled))
        });
        (!is_cancelled).then_some(result)
    });
    dialog.connect_response(
        None,
        glib::clone!(
            #[strong]
            progress,
            move |_, _| _ = progress.close()
        ),
    );
    widgets::present_modal(dialog.upcast_ref(), parent);
    while let Ok(done) = progress.recv().await {
        bar.set_fraction(done);
    }
    dialog.destroy();
    result.await.flatten()
}

//! Asking the player for a file.

use std::path::PathBuf;

use gtk::gio;
use gtk::prelude::*;
use tr::tr;

const OPENED_SUFFIXES: [&str; 4] = ["coil", "coil-level", "gnl", "nsnake"];

pub async fn file_to_open(parent: &impl IsA<gtk::Window>) -> Option<PathBuf> {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&tr!("Replays and levels")));
    OPENED_SUFFIXES.into_iter().for_each(|suffix| filter.add_suffix(suffix));
    let dialog = dialog(parent, gtk::FileChooserAction::Open);
    dialog.add_filter(&filter);
    answer(dialog).await
}

/// The answer has one of `extensions`, of which the first is suggested.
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
        path = answer(dialog).await?;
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

async fn answer(dialog: gtk::FileChooserNative) -> Option<PathBuf> {
    let accepted = dialog.run_future().await == gtk::ResponseType::Accept;
    dialog.file().filter(|_| accepted)?.path()
}

//! Asking the player for a file.

use std::path::PathBuf;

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

pub async fn file_to_save(parent: &impl IsA<gtk::Window>, suggested_name: &str) -> Option<PathBuf> {
    let dialog = dialog(parent, gtk::FileChooserAction::Save);
    dialog.set_current_name(suggested_name);
    answer(dialog).await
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

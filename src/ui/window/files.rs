//! Files that the player opens, drops, saves or exports.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gdk, gio};
use tr::tr;

use super::Window;
use crate::cli::Launch;
use crate::game::{Level, Playback};
use crate::paint::ExportFormat;
use crate::store::{self, FileError, Located, Opened, replay};
use crate::ui::dialogs;

enum Checked {
    Replay(Box<Playback>),
    Level(Arc<Level>),
}

impl Window {
    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        let open = self.callback(|window, path: &PathBuf| {
            let path = path.clone();
            window.spawn(async move |window| window.open_file(path, &Launch::default()).await);
        });
        target.connect_drop(move |_, value, _, _| {
            value.get::<gio::File>().ok().and_then(|file| file.path()).inspect(&open).is_some()
        });
        self.add_controller(target);
    }

    /// A level is played with the launch's options.
    pub(super) async fn open_file(&self, path: PathBuf, launch: &Launch) {
        self.withdraw_complaint();
        match gio::spawn_blocking(move || check(&path)).await {
            Ok(Ok(Checked::Replay(playback))) => self.watch(*playback),
            Ok(Ok(Checked::Level(level))) => self.start(launch, Some(level)).await,
            Ok(Err(error)) => self.complain(&error),
            Err(_) => {}
        }
    }

    pub(super) async fn ask_for_file(&self) {
        self.look_away();
        if let Some(path) = dialogs::file_to_open(self).await {
            self.open_file(path, &Launch::default()).await;
        }
    }

    pub(super) async fn save_replay(&self) {
        let Some(record) = self.watched_record() else { return };
        let name = record.rules.mode.name();
        let Some(path) = dialogs::file_to_save(self, name, &[replay::EXTENSION]).await else {
            return;
        };
        match gio::spawn_blocking(move || store::save_replay(&path, &record)).await {
            Ok(Ok(())) => self.mention(&tr!("Saved")),
            Ok(Err(error)) => self.complain(&error),
            Err(_) => {}
        }
    }

    pub(super) async fn export(&self) {
        let Some(record) = self.watched_record() else { return };
        let Some(path) =
            dialogs::file_to_save(self, record.rules.mode.name(), ExportFormat::NAMES).await
        else {
            return;
        };
        match dialogs::export(self, record, self.profile().palette(), path).await {
            Some(Ok(())) => self.mention(&tr!("Saved")),
            Some(Err(error)) => self.complain(&error),
            None => {}
        }
    }
}

fn check(path: &Path) -> Result<Checked, FileError> {
    Ok(match store::open(path)? {
        Opened::Level(level) => Checked::Level(level),
        Opened::Replay(record) => Checked::Replay(
            Playback::new(record).map_err(|error| Located::new(error).in_file(path))?.into(),
        ),
    })
}

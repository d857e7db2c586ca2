//! The chooser's list of levels: the campaign, the player's own, and other games'.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::{BASE_MODE, Chooser};
use crate::game::{Level, Lineup, Rules, Selection};
use crate::labels;
use crate::store::campaign;
use crate::store::library::{self, Group, Source};
use crate::ui::dialogs::picture_card;
use crate::ui::widgets;

const STAR_PIXELS: i32 = 14;
/// About a screenful. Adding no more between frames keeps the dialog responsive with any number of levels.
const BATCH_SIZE: usize = 12;
const BATCH_INTERVAL: Duration = Duration::from_millis(20);

impl Chooser {
    pub(super) fn build_levels(&self, column: &gtk::Box) {
        self.add_levels(column, Lineup::SOLO, Vec::new());
    }

    /// Lists `first`, then every level with room for the lineup.
    pub(super) fn add_levels(&self, column: &gtk::Box, lineup: Lineup, first: Vec<gtk::Button>) {
        let grid = picture_card::grid(first);
        column.append(&grid);
        let (chooser, column) = (self.clone(), column.clone());
        glib::spawn_future_local(async move {
            chooser.add_cards(&grid, campaign::levels(), lineup).await;
            let Some((groups, folder)) = chooser.library().await else { return };
            for group in groups {
                let levels = &group.levels;
                if group.unreadable.is_empty()
                    && !levels.iter().any(|level| has_room(level, lineup))
                {
                    continue;
                }
                column.append(&text(&heading(group.source), "title-4"));
                for error in &group.unreadable {
                    column.append(&text(&error.to_string(), "error"));
                }
                let grid = picture_card::grid(Vec::<gtk::Button>::new());
                column.append(&grid);
                chooser.add_cards(&grid, levels, lineup).await;
            }
            let folder_note =
                tr!("Level files in {folder} appear here.", folder = folder.display());
            column.append(&text(&folder_note, "dim-label"));
        });
    }

    async fn library(&self) -> Option<&(Vec<Group>, PathBuf)> {
        let library = &self.imp().library;
        if library.get().is_none() {
            let scan = |store: &_| (library::scan(store), library::folder(store)).into();
            let found = self.dispatcher().with_store(scan).await?;
            library.get_or_init(|| found);
        }
        library.get()
    }

    /// It stops if `grid` leaves the dialog.
    async fn add_cards(&self, grid: &gtk::FlowBox, levels: &[Arc<Level>], lineup: Lineup) {
        let fitting: Vec<_> = levels.iter().filter(|level| has_room(level, lineup)).collect();
        for batch in fitting.chunks(BATCH_SIZE) {
            if grid.root().is_none() || !self.is_visible() {
                return;
            }
            batch.iter().for_each(|level| picture_card::add(grid, &self.level_card(level, lineup)));
            glib::timeout_future_with_priority(glib::Priority::LOW, BATCH_INTERVAL).await;
        }
    }

    fn level_card(&self, level: &Arc<Level>, lineup: Lineup) -> gtk::Button {
        let selection = Selection { mode: BASE_MODE, level: Some(Arc::clone(level)), lineup };
        let rules = selection.apply(Rules::of(BASE_MODE));
        let (has_goal, name) = (rules.goal().is_some(), labels::title(&rules));
        let (card, content) = self.card(selection, rules, &name);
        if has_goal {
            let progress = self.dispatcher().read(|state| state.scores().progress(level));
            let stars = progress.map_or(0, |progress| progress.stars);
            content.append(&widgets::stars(stars, STAR_PIXELS));
            card.update_property(&[Property::Description(&widgets::star_count(stars))]);
        }
        card
    }
}

fn has_room(level: &Level, lineup: Lineup) -> bool {
    level.starts.len() >= lineup.snakes()
}

fn heading(source: Source) -> String {
    match source {
        Source::Player => tr!("Your Levels"),
        Source::Nibbles => "GNOME Nibbles".into(),
        Source::Nsnake => "nSnake".into(),
    }
}

fn text(text: &str, style: &str) -> gtk::Label {
    widgets::paragraph(text).xalign(0.0).margin_start(6).css_classes([style]).build()
}

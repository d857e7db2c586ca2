//! The chooser's list of levels: the campaign, the player's own, and other games'.

use std::sync::Arc;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::{BASE_MODE, Chooser, PAGE_SPACING};
use crate::game::{Level, Lineup, Rules, Selection};
use crate::labels;
use crate::store::campaign;
use crate::store::library::{self, Group, Source};
use crate::ui::dialogs::lazy_grid::LazyGrid;
use crate::ui::dialogs::picture_card;
use crate::ui::widgets;

const STAR_PIXELS: i32 = 14;

/// A level, or `None` for the open board.
type Board = Option<Arc<Level>>;

impl Chooser {
    pub(super) fn build_levels(&self, column: &gtk::Box) {
        self.add_levels(column, Lineup::SOLO);
    }

    /// Lists every board with room for the lineup. In versus, the open board comes first.
    pub(super) fn add_levels(&self, column: &gtk::Box, lineup: Lineup) {
        let open = lineup.is_versus().then_some(None);
        let boards = open.into_iter().chain(boards_for(campaign::levels(), lineup));
        column.append(&self.board_grid(boards.collect(), lineup));

        let Some(store) = self.dispatcher().store() else { return };
        let (folder, library) = (library::folder(&store), Arc::clone(&self.imp().library));
        // Not on the worker thread, where thousands of levels would hold up the saves.
        let scan = gio::spawn_blocking(move || _ = library.get_or_init(|| library::scan(&store)));
        let (chooser, column) = (self.downgrade(), column.downgrade());
        glib::spawn_future_local(async move {
            scan.await.ok();
            let Some((chooser, column)) = chooser.upgrade().zip(column.upgrade()) else { return };
            for group in chooser.imp().library.get().into_iter().flatten() {
                chooser.add_group(&column, group, lineup);
            }
            let folder_note =
                tr!("Level files in {folder} appear here.", folder = folder.display());
            column.append(&text(&folder_note, "dim-label"));
        });
    }

    fn add_group(&self, column: &gtk::Box, group: &Group, lineup: Lineup) {
        let boards: Vec<_> = boards_for(&group.levels, lineup).collect();
        let errors: Vec<_> = group.unreadable.iter().map(ToString::to_string).collect();
        if boards.is_empty() && errors.is_empty() {
            return;
        }
        let (title, count) = (heading(group.source), errors.len());
        let list = gtk::Box::new(gtk::Orientation::Vertical, PAGE_SPACING);
        let error = move |index: usize| Some(text(&errors[index], "error"));
        list.append(&LazyGrid::new(count, 1..=1, PAGE_SPACING, error));
        list.append(&self.board_grid(boards, lineup));
        if group.source == Source::Player {
            column.append(&text(&title, "title-4"));
        } else {
            let folded = gtk::Expander::builder().label_widget(&text(&title, "title-4")).build();
            folded.update_property(&[Property::Label(&title)]);
            folded.set_expanded(self.current().level.is_some_and(|it| group.levels.contains(&it)));
            // Not its child, to which GTK 4.8 passes the focus even while it is folded.
            folded.bind_property("expanded", &list, "visible").sync_create().build();
            column.append(&folded);
        }
        column.append(&list);
    }

    fn board_grid(&self, boards: Vec<Board>, lineup: Lineup) -> LazyGrid {
        let chooser = self.downgrade();
        picture_card::lazy_grid(boards.len(), move |index| {
            Some(chooser.upgrade()?.board_card(&boards[index], lineup))
        })
    }

    fn board_card(&self, board: &Board, lineup: Lineup) -> gtk::Button {
        let selection = Selection { mode: BASE_MODE, level: board.clone(), lineup };
        let rules = selection.apply(Rules::of(BASE_MODE));
        let Some(level) = board else {
            // Translators: a board with no walls.
            return self.card(selection, rules, &tr!("Open Board")).0;
        };
        let (has_goal, name) = (rules.goal().is_some(), labels::title(&rules));
        let (card, content) = self.card(selection, rules, &name);
        if has_goal {
            let stars = self.dispatcher().read(|state| state.scores().stars(level));
            content.append(&widgets::stars(stars, STAR_PIXELS));
            card.update_property(&[Property::Description(&widgets::star_count(stars))]);
        }
        card
    }
}

/// The levels with room for the lineup.
fn boards_for(levels: &[Arc<Level>], lineup: Lineup) -> impl Iterator<Item = Board> {
    levels.iter().filter(move |level| level.starts.len() >= lineup.snakes()).cloned().map(Some)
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

//! The result card. It lies over the board and is not a window of its own,
//! so arrow keys pressed while dying cannot move its focus or dismiss it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::widgets;
use crate::app::{RunSummary, SummaryFigure};
use crate::paint::{Palette, Rect, Sample};

const FIGURE_HEIGHT: i32 = 40;
const SNAKE_CELL: i32 = 30;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "result_card.ui")]
    pub struct ResultCard {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub score: TemplateChild<gtk::Label>,
        #[template_child]
        pub picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        #[template_child]
        pub again: TemplateChild<gtk::Button>,
        #[template_child]
        pub gently: TemplateChild<gtk::Button>,
        #[template_child]
        pub show_me: TemplateChild<gtk::Button>,
        #[template_child]
        pub copy: TemplateChild<gtk::Button>,
    }

    templated_widget!(ResultCard, "CoilResultCard", gtk::Box, |class| {
        class.set_accessible_role(gtk::AccessibleRole::Dialog);
    });

    impl ObjectImpl for ResultCard {}
    impl WidgetImpl for ResultCard {}
    impl BoxImpl for ResultCard {}
}

glib::wrapper! {
    pub struct ResultCard(ObjectSubclass<imp::ResultCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ResultCard {
    pub fn set_summary(&self, summary: &RunSummary, palette: &Palette) {
        let imp = self.imp();
        widgets::set_text_or_hide(&imp.title, &summary.title);
        widgets::set_text_or_hide(&imp.detail, &summary.lines.join("\n"));
        let (score, picture) = match summary.figure {
            SummaryFigure::Score(score) => (
                score.to_string(),
                summary.medal.map(|it| widgets::medal(it, FIGURE_HEIGHT).upcast()),
            ),
            SummaryFigure::Stars(stars) => {
                (String::new(), Some(widgets::stars(stars, FIGURE_HEIGHT).upcast::<gtk::Widget>()))
            }
            SummaryFigure::Snake(snake) => (
                String::new(),
                snake.map(|snake| {
                    widgets::sample(Sample::Snake(snake), palette, SNAKE_CELL).upcast()
                }),
            ),
        };
        widgets::set_text_or_hide(&imp.score, &score);
        imp.picture.set_visible(picture.is_some());
        imp.picture.set_child(picture.as_ref());
        imp.next.set_visible(summary.has_next_level);
        imp.gently.set_visible(summary.offers_gentle_play);
        imp.copy.set_visible(summary.offers_copy);
        imp.show_me.set_visible(summary.offers_escape);
        imp.again.set_label(&if summary.offers_todays_game {
            tr!("Play Today’s Game")
        } else {
            tr!("Play Again")
        });
        imp.again.set_css_classes(if summary.has_next_level {
            &["pill"]
        } else {
            &["pill", "suggested-action"]
        });
    }

    /// The part of a board of this size in whose middle the card leaves a cell uncovered.
    pub fn area_beside(&self, cell: Rect, width: i32, height: i32) -> Rect {
        let (_, natural) = self.preferred_size();
        area_beside(cell, Rect { x: 0, y: 0, width, height }, (natural.width(), natural.height()))
    }

    /// The button that Enter presses.
    pub fn default_button(&self) -> &gtk::Button {
        let imp = self.imp();
        if imp.next.get_visible() { &imp.next } else { &imp.again }
    }
}

/// All of the board if that will do, or else the side of the cell on which most of the card fits.
fn area_beside(cell: Rect, board: Rect, (width, height): (i32, i32)) -> Rect {
    let (x, y) = ((board.width - width) / 2, (board.height - height) / 2);
    if !cell.overlaps(Rect { x, y, width, height }) {
        return board;
    }
    let [above, below, left, right] = board.around(cell);
    let sides = [left, right].map(|side| Rect { y: 0, height: board.height, ..side });
    // It can scroll, but only up and down.
    let areas = sides.into_iter().filter(|side| side.width >= width).chain([above, below]);
    areas.max_by_key(|area| (area.height.min(height), area.width * area.height)).unwrap_or(board)
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn the_card_never_covers_the_cell_and_is_whole_wherever_there_is_room() {
        let card = (300, 280);
        for (width, height, is_roomy) in [(780, 630, true), (360, 640, true), (360, 310, false)] {
            let board = Rect { x: 0, y: 0, width, height };
            for (x, y) in iproduct!((0..width - 30).step_by(7), (0..height - 30).step_by(7)) {
                let cell = Rect { x, y, width: 30, height: 30 };
                let area = area_beside(cell, board, card);
                let (width, height) = (card.0.min(area.width), card.1.min(area.height));
                let (x, y) =
                    (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
                assert!(!cell.overlaps(Rect { x, y, width, height }), "{cell:?}");
                assert!(width == card.0 && (height == card.1 || !is_roomy), "{cell:?}");
            }
        }
    }
}

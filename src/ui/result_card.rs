//! The result card. It lies over the board and is not a window of its own,
//! so arrow keys pressed while dying cannot move its focus or dismiss it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::widgets;
use crate::app::{RunSummary, SummaryFigure};
use crate::paint::Palette;

const FIGURE_HEIGHT: i32 = 40;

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
    pub fn set_summary(&self, summary: &RunSummary, palette: &'static Palette) {
        let imp = self.imp();
        widgets::set_text_or_hide(&imp.title, &summary.title);
        widgets::set_text_or_hide(&imp.detail, &summary.lines.join("\n"));
        let (score, picture) = match summary.figure {
            SummaryFigure::Score(score) => (score.to_string(), None),
            SummaryFigure::Stars(stars) => {
                (String::new(), Some(widgets::stars(stars, FIGURE_HEIGHT).upcast::<gtk::Widget>()))
            }
            SummaryFigure::Snake(snake) => (
                String::new(),
                snake.map(|snake| widgets::badge(snake, palette, FIGURE_HEIGHT).upcast()),
            ),
        };
        widgets::set_text_or_hide(&imp.score, &score);
        imp.picture.set_visible(picture.is_some());
        imp.picture.set_child(picture.as_ref());
        imp.next.set_visible(summary.has_next_level);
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

    /// The button that Enter presses.
    pub fn default_button(&self) -> &gtk::Button {
        let imp = self.imp();
        if imp.next.get_visible() { &imp.next } else { &imp.again }
    }
}

//! The game-over dialog. It lies over the board and is not a window of its own,
//! so arrow keys pressed while dying cannot move its focus or dismiss it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::verdict::{Emblem, Verdict};
use super::widgets;
use crate::paint::Palette;

const EMBLEM_HEIGHT: i32 = 40;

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
        pub emblem: TemplateChild<adw::Bin>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        #[template_child]
        pub again: TemplateChild<gtk::Button>,
    }

    templated_widget!(ResultCard, "CoilResultCard", gtk::Box, set_role);

    fn set_role(class: &mut <ResultCard as ObjectSubclass>::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Dialog);
    }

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
    pub fn present(&self, verdict: &Verdict, has_next_level: bool, palette: &'static Palette) {
        let imp = self.imp();
        widgets::show_text(&imp.title, &verdict.title);
        widgets::show_text(&imp.detail, &verdict.lines.join("\n"));
        let (score, picture) = match verdict.emblem {
            Emblem::Score(score) => (score.to_string(), None),
            Emblem::Stars(stars) => {
                (String::new(), Some(widgets::stars(stars, EMBLEM_HEIGHT).upcast::<gtk::Widget>()))
            }
            Emblem::Snake(snake) => (
                String::new(),
                snake.map(|snake| widgets::badge(snake, palette, EMBLEM_HEIGHT).upcast()),
            ),
        };
        widgets::show_text(&imp.score, &score);
        imp.emblem.set_visible(picture.is_some());
        imp.emblem.set_child(picture.as_ref());
        imp.next.set_visible(has_next_level);
        imp.again.set_css_classes(if has_next_level {
            &["pill"]
        } else {
            &["pill", "suggested-action"]
        });
        self.set_visible(true);
    }

    /// The button that Enter presses.
    pub fn first_choice(&self) -> &gtk::Button {
        let imp = self.imp();
        if imp.next.get_visible() { &imp.next } else { &imp.again }
    }
}

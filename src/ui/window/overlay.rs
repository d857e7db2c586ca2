//! What lies over the board at a place that depends on the game: name tags and the result card.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk;

use super::Window;
use crate::app::NameTag;
use crate::paint::Rect;
use crate::ui::result_card::ResultCard;
use crate::ui::widgets;

/// Two tags fit side by side in the narrowest window.
const MAX_TAG_CHARS: i32 = 14;

impl Window {
    pub(super) fn place_overlays(&self) {
        let window = self.downgrade();
        self.imp().overlay.connect_get_child_position(move |_, child| {
            let Rect { x, y, width, height } = window.upgrade()?.overlay_area(child)?;
            Some(gdk::Rectangle::new(x, y, width, height))
        });
    }

    pub(super) fn render_name_tags(&self, tags: &[NameTag]) {
        let imp = self.imp();
        let add = |tag: &NameTag| {
            let row =
                gtk::Box::builder().spacing(4).can_target(false).css_classes(["name-tag"]).build();
            let name = widgets::label(&tag.name, []).max_width_chars(MAX_TAG_CHARS);
            row.append(&name.ellipsize(gtk::pango::EllipsizeMode::End).build());
            tag.turn
                .into_iter()
                .for_each(|turn| row.append(&widgets::label(widgets::arrow(turn), []).build()));
            // Under the prompt and the cards.
            row.insert_after(&*imp.overlay, Some(&*imp.board));
            row.upcast()
        };
        imp.name_tags.replace(tags.iter().map(add).collect()).iter().for_each(WidgetExt::unparent);
    }

    /// `None` leaves the child to its alignment.
    fn overlay_area(&self, child: &gtk::Widget) -> Option<Rect> {
        let (board, view) = (&self.imp().board, self.view()?);
        if let Some(card) = child.downcast_ref::<ResultCard>() {
            let cell = board.cell_bounds(view.result.as_ref()?.crash_cell?)?;
            return Some(card.area_beside(cell, board.width(), board.height()));
        }
        let index = self.imp().name_tags.borrow().iter().position(|tag| tag == child)?;
        let head = board.cell_bounds(view.name_tags.get(index)?.head)?;
        let (_, size) = child.preferred_size();
        let (width, height) = (size.width(), size.height());
        let x = (head.x + (head.width - width) / 2).min(board.width() - width).max(0);
        let y = if head.y >= height { head.y - height } else { head.y + head.height };
        Some(Rect { x, y, width, height })
    }
}

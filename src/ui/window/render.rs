//! Showing a [`View`]. Only the widgets whose part of it has changed are touched.

use std::rc::Rc;
use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gio, glib};

use super::Window;
use crate::app::{Bar, BoardContent, Header, Menu, Placement, RoundsWon, RunSummary, View};
use crate::labels;
use crate::paint::{Palette, Sample, Scene};
use crate::play::Time;
use crate::store::{PlayerId, Players};
use crate::ui::dispatcher::monotonic_time;
use crate::ui::idle_inhibitor::IdleInhibitor;
use crate::ui::input::keymap::Keymap;
use crate::ui::{menu_card, widgets};

/// Six of them, with their numbers, fit the narrowest window.
const TALLY_CELL: i32 = 10;

pub(super) fn palette(view: &View) -> Palette {
    widgets::palette(view.settings.theme).with(view.appearance)
}

impl Window {
    pub(super) fn render(&self, view: Rc<View>) {
        let (imp, palette) = (self.imp(), &palette(&view));
        // New settings can change any colour or key, so then everything is shown again.
        let old = imp.view.replace(Some(Rc::clone(&view)));
        let shown_menu = old.as_ref().and_then(|old| old.menu);
        let old = old.as_deref().filter(|old| {
            Arc::ptr_eq(&old.settings, &view.settings) && old.appearance == view.appearance
        });
        if old.is_none() {
            imp.keymap.replace(Keymap::new(&view.settings.keys).into());
            imp.board.set_palette(palette);
            self.set_action_state("show-route", view.settings.show_route);
        }
        if old.is_none_or(|old| old.header != view.header) {
            self.render_header(&view.header);
        }
        widgets::set_text_or_hide(&imp.status, &view.status);
        if old.is_none_or(|old| old.tallies != view.tallies) {
            self.render_tally(&view.tallies, palette);
        }
        if old.is_none_or(|old| {
            !Arc::ptr_eq(&old.players, &view.players) || old.player != view.player
        }) {
            self.render_players(&view.players, view.player);
        }
        if old.is_none_or(|old| old.name_tags != view.name_tags) {
            self.render_name_tags(&view.name_tags);
        }
        if view.menu.is_some() != imp.menu_card.get_visible()
            || shown_menu.is_some_and(|it| Some(it) != view.menu)
        {
            self.render_menu(view.menu);
        }
        if old.is_none_or(|old| old.bar != view.bar) {
            self.render_bar(view.bar);
        }
        if old.is_none_or(|old| old.result != view.result) {
            self.render_result(view.result.as_ref(), palette);
        }
        if old.is_none_or(|old| old.loading != view.loading) {
            view.loading.into_iter().for_each(|done| imp.loading.set_fraction(done));
            self.show_card(&*imp.loading, view.loading.is_some(), imp.loading.default_button());
        }
        if old.is_none_or(|old| old.prompt != view.prompt) {
            for (place, is_below) in [(&imp.prompt, false), (&imp.prompt_below, true)] {
                let prompt = view
                    .prompt
                    .as_ref()
                    .filter(|it| (it.placement == Placement::Below) == is_below);
                place.set_prompt(prompt, &self.keymap(), palette);
            }
        }
        if old.is_none_or(|old| old.messages != view.messages) {
            self.render_messages(&view.messages);
        }
        if old.is_none_or(|old| old.description != view.description) {
            imp.board.update_property(&[Property::Description(&view.description)]);
        }
        self.render_board();
        self.update_idle_inhibitor();
    }

    pub(super) fn update_idle_inhibitor(&self) {
        let (held, is_wanted) =
            (self.imp().idle_inhibitor.take(), self.view().is_some_and(|view| view.inhibits_idle));
        if is_wanted {
            self.imp()
                .idle_inhibitor
                .replace(held.or_else(|| IdleInhibitor::new(self.upcast_ref())));
        }
    }

    /// Shows all of the view again, as the desktop's style has changed.
    pub(super) fn render_again(&self) {
        self.imp().view.take().into_iter().for_each(|view| self.render(view));
    }

    fn render_header(&self, header: &Header) {
        let imp = self.imp();
        let text = |count: Option<u32>| count.map(|count| count.to_string()).unwrap_or_default();
        widgets::set_text_or_hide(&imp.score, &text(header.score));
        widgets::set_text_or_hide(&imp.best, &text(header.best));
        widgets::set_text_or_hide(&imp.game_title, &header.title);
        widgets::update_pause_button(&imp.pause_button, header.is_paused);
        self.action_set_enabled("win.pause", header.is_pause_enabled);
    }

    fn render_tally(&self, tallies: &[RoundsWon], palette: &Palette) {
        let row = gtk::Box::new(gtk::Orientation::Horizontal, 3);
        for (snake, RoundsWon { wins, description }) in tallies.iter().enumerate() {
            let tally =
                gtk::Box::builder().spacing(2).accessible_role(gtk::AccessibleRole::Img).build();
            tally.append(&widgets::sample(Sample::Snake(snake), palette, TALLY_CELL));
            tally.append(&widgets::label(wins, ["heading"]).build());
            widgets::set_name(&tally, description);
            row.append(&tally);
        }
        self.imp().tally.set_child(Some(&row));
        self.imp().tally.set_visible(!tallies.is_empty());
    }

    /// The main menu lists them, once there is more than one.
    fn render_players(&self, players: &Players, current: PlayerId) {
        let items = &self.imp().player_items;
        items.remove_all();
        for &player in players.keys().filter(|_| players.len() > 1) {
            // One underscore would mark a mnemonic.
            let item =
                gio::MenuItem::new(Some(&labels::player(players, player).replace('_', "__")), None);
            item.set_action_and_target_value(Some("win.player"), Some(&player.0.into()));
            items.append_item(&item);
        }
        self.set_action_state("player", current.0);
    }

    fn render_menu(&self, menu: Option<Menu>) {
        let imp = self.imp();
        if imp.menu_card.focus_child().is_some() {
            imp.board.grab_focus();
        }
        imp.asked_at.set((menu == Some(Menu::Restart)).then(std::time::Instant::now));
        let (card, button) = menu.map(menu_card::build).unzip();
        imp.menu_card.set_child(card.as_ref());
        imp.menu_card.set_visible(card.is_some());
        button.iter().for_each(|button| _ = button.grab_focus());
    }

    fn render_bar(&self, bar: Option<Bar>) {
        let imp = self.imp();
        let widget: Option<&gtk::Widget> = bar.map(|bar| match bar {
            Bar::Autopilot { is_steering, speed, steps_per_second } => {
                self.set_action_state("autopilot", is_steering);
                let bar = imp.autopilot_bar.get_or_init(glib::Object::new);
                bar.update(speed, steps_per_second);
                bar.upcast_ref()
            }
            Bar::Replay { step, steps, speed, is_paused, is_solo, is_narrow } => {
                self.action_set_enabled("win.play-from-here", is_solo);
                let bar = imp.replay_bar.get_or_init(glib::Object::new);
                bar.set_narrow(is_narrow);
                bar.update(step, steps, speed, is_paused);
                bar.upcast_ref()
            }
            Bar::Escape => {
                self.action_set_enabled("win.play-from-here", true);
                imp.escape_bar.get_or_init(glib::Object::new).upcast_ref()
            }
        });
        if imp.bar.child().as_ref() != widget {
            if imp.bar.focus_child().is_some() {
                imp.board.grab_focus();
            }
            imp.bar.set_child(widget);
            imp.bar.set_visible(widget.is_some());
        }
    }

    fn render_result(&self, summary: Option<&RunSummary>, palette: &Palette) {
        let imp = self.imp();
        summary.into_iter().for_each(|summary| imp.result.set_summary(summary, palette));
        self.show_card(&*imp.result, summary.is_some(), imp.result.default_button());
    }

    /// A card that appears gives its button the focus, and one that goes gives it back to the board.
    fn show_card(&self, card: &impl IsA<gtk::Widget>, is_shown: bool, button: &gtk::Button) {
        let imp = self.imp();
        if is_shown == card.get_visible() {
            return;
        }
        if card.focus_child().is_some() {
            imp.board.grab_focus();
        }
        card.set_visible(is_shown);
        if is_shown && !imp.menu_button.popover().is_some_and(|it| it.is_visible()) {
            button.grab_focus();
        }
    }

    /// Not toasts, which wait in line, are cut off at one line, and can crash libadwaita 1.2.
    fn render_messages(&self, texts: &[String]) {
        let (list, mut texts) = (&self.imp().messages, texts.iter().peekable());
        // A message that stays keeps its widget, or a screen reader would read it again.
        let shown: Vec<_> =
            std::iter::successors(list.first_child(), |it| it.next_sibling()).collect();
        for message in shown {
            if texts.next_if(|text| message.widget_name() == **text).is_none() {
                list.remove(&message);
            }
        }
        for text in texts {
            let message = adw::Bin::builder()
                .name(text)
                .child(&widgets::paragraph(text).max_width_chars(60).build())
                .halign(gtk::Align::Center)
                .accessible_role(gtk::AccessibleRole::Alert)
                .css_classes(["floating", "message"]);
            list.append(&message.build());
        }
    }

    /// Draws the board now, and then in every frame for as long as it moves.
    fn render_board(&self) {
        let imp = self.imp();
        if !imp.is_animating.get() && self.draw_board(monotonic_time()) {
            imp.is_animating.set(true);
            self.add_tick_callback(|window, clock| {
                // Frame times are evenly spaced, however late this runs.
                let now = Time::from_micros(clock.frame_time().unsigned_abs());
                window.imp().is_animating.set(window.draw_board(now));
                window.imp().is_animating.get().into()
            });
        }
    }

    /// Tells whether the next frame will differ.
    fn draw_board(&self, now: Time) -> bool {
        let Some(view) = self.view() else { return false };
        let (progress, is_moving) = self
            .dispatcher()
            .read(|state| (state.timeline().progress(now), state.timeline().is_moving(now)));
        let BoardContent {
            position,
            next_turns: gaze,
            ghost,
            route,
            mistake,
            shows_free_directions,
            nudges,
        } = view.board.clone();
        self.imp().board.show(Scene {
            position,
            progress,
            gaze,
            ghost,
            route,
            mistake,
            shows_free_directions,
            nudges,
        });
        is_moving && self.imp().board.animates()
    }

    pub(super) fn view(&self) -> Option<Rc<View>> {
        self.imp().view.borrow().clone()
    }
}

//! Choosing what to play: a mode, a level or a versus match, each by its picture.

mod levels;
mod versus;

use std::cell::{Cell, OnceCell};
use std::sync::{Arc, OnceLock};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::{help, picture_card};
use crate::app::{Event, State};
use crate::game::{Mode, Overrides, Rules, Selection, Twist, Twists};
use crate::labels;
use crate::store::SettingsChange;
use crate::store::library::Group;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

/// Levels and versus matches are played at this mode's speed, and with its twists.
const BASE_MODE: Mode = Mode::Classic;
const PAGE_SPACING: i32 = 12;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::Chooser)]
    #[template(file = "chooser.ui")]
    pub struct Chooser {
        #[template_child]
        pub pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub twists: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub gentle: TemplateChild<gtk::Switch>,
        /// The levels on this computer, which one thread reads for every page.
        pub library: Arc<OnceLock<Vec<Group>>>,
        pub changed_twists: Cell<Option<Twists>>,
        #[property(get, construct_only)]
        dispatcher: OnceCell<Dispatcher>,
    }

    templated_widget!(Chooser, "CoilChooser", adw::Window);

    #[glib::derived_properties]
    impl ObjectImpl for Chooser {}
    impl WidgetImpl for Chooser {}
    impl WindowImpl for Chooser {}
    impl AdwWindowImpl for Chooser {}
}

glib::wrapper! {
    pub struct Chooser(ObjectSubclass<imp::Chooser>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl Chooser {
    /// Opens on the page of the game in play.
    pub fn new(dispatcher: &Dispatcher) -> Self {
        let chooser: Self = glib::Object::builder().property("dispatcher", dispatcher).build();
        let Selection { level, lineup, .. } = chooser.current();
        let first_page = if lineup.is_versus() { 2 } else { usize::from(level.is_some()) };
        let pages = [
            chooser.add_page(&tr!("Modes"), Self::build_modes),
            chooser.add_page(&tr!("Levels"), Self::build_levels),
            chooser.add_page(&tr!("Versus"), Self::build_versus),
        ];
        chooser.imp().pages.set_visible_child(&pages[first_page]);
        chooser.add_twists();
        chooser.set_up_gentle_switch();
        widgets::close_on_escape(&chooser);
        chooser
    }

    fn add_page(&self, title: &str, build: fn(&Self, &gtk::Box)) -> adw::Bin {
        let chooser = self.downgrade();
        let page = widgets::lazy(move || {
            let column = gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .spacing(PAGE_SPACING)
                .css_classes(["chooser-page"])
                .build();
            chooser.upgrade().iter().for_each(|chooser| build(chooser, &column));
            let viewport = gtk::Viewport::builder().child(&column).scroll_to_focus(true).build();
            gtk::ScrolledWindow::builder()
                .child(&viewport)
                .hscrollbar_policy(gtk::PolicyType::Never)
                .build()
        });
        self.imp().pages.add_titled(&page, None, title);
        page
    }

    fn build_modes(&self, column: &gtk::Box) {
        let today = self.dispatcher().read(|state| state.today());
        let cards = Mode::ALL.map(|mode| {
            let rules = if mode == Mode::Daily { Rules::daily(today) } else { Rules::of(mode) };
            let (card, content) = self.card(mode.into(), rules, &labels::mode(mode));
            let description = help::mode_description(mode);
            content.append(&picture_card::caption(&description, "caption"));
            card.update_property(&[gtk::accessible::Property::Description(&description)]);
            card
        });
        let grid = picture_card::grid(cards.clone());
        grid.set_max_children_per_line(3);
        grid.set_valign(gtk::Align::Fill);
        grid.set_vexpand(true);
        column.append(&grid);
        if let Some(current) = cards.iter().find(|card| card.has_css_class("current")) {
            // The grid takes the focus only once it has been laid out.
            current.add_tick_callback(|card, _| (!card.grab_focus()).into());
        }
    }

    /// A change of twists applies to the current mode at once, and also to whatever is then chosen.
    fn add_twists(&self) {
        let mode =
            Some(self.current().mode).filter(|&mode| mode != Mode::Daily).unwrap_or(BASE_MODE);
        let active = self.dispatcher().settings().preferences(mode).twists.unwrap_or_default();
        for twist in Twist::ALL {
            let button = gtk::CheckButton::builder()
                .label(labels::twist(twist))
                .tooltip_text(help::twist_description(twist))
                .active(active.contains(twist))
                .build();
            button.connect_toggled(glib::clone!(
                #[weak(rename_to = chooser)]
                self,
                move |_| {
                    chooser
                        .imp()
                        .changed_twists
                        .update(|it| Some(it.unwrap_or(active).toggled(twist)));
                    chooser.save_twists(mode);
                }
            ));
            picture_card::add(&self.imp().twists, &button);
        }
    }

    fn set_up_gentle_switch(&self) {
        let (switch, dispatcher) = (&self.imp().gentle, self.dispatcher());
        switch.set_active(dispatcher.read(State::is_gentle));
        switch.set_tooltip_text(Some(&help::gentle_description()));
        switch
            .connect_active_notify(move |it| dispatcher.dispatch(Event::SetGentle(it.is_active())));
    }

    fn save_twists(&self, mode: Mode) {
        let rules = Overrides { twists: self.imp().changed_twists.get(), ..Overrides::default() };
        if rules.twists.is_some() && mode != Mode::Daily {
            self.dispatcher().change_settings(SettingsChange::Rules(mode, rules));
        }
    }

    /// A button that chooses a game and closes the dialog, and the box of its picture and name.
    fn card(&self, selection: Selection, pictured: Rules, name: &str) -> (gtk::Button, gtk::Box) {
        let (card, theme) = (gtk::Button::new(), self.dispatcher().settings().theme);
        let content = picture_card::set_content(&card, pictured, theme, name);
        if selection == self.current() {
            card.add_css_class("current");
        }
        card.connect_clicked(glib::clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| {
                chooser.save_twists(selection.mode);
                chooser.dispatcher().dispatch(Event::Choose(selection.clone()));
                chooser.close();
            }
        ));
        (card, content)
    }

    fn current(&self) -> Selection {
        self.dispatcher().read(|state| state.selection().clone())
    }
}

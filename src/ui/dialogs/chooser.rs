//! Choosing what to play: a mode, a level or a versus match, each by its picture, and then its rules.

mod levels;
mod setup;
mod versus;

use std::cell::OnceCell;
use std::sync::{Arc, OnceLock};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::{calendar, help, picture_card};
use crate::app::State;
use crate::game::{Mode, Rules, Selection};
use crate::labels;
use crate::store::library::Group;
use crate::ui::dispatcher::Dispatcher;
use crate::ui::widgets;

/// Levels and versus matches are played at this mode's speed, unless they have one of their own.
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
        pub steps: TemplateChild<gtk::Stack>,
        #[template_child]
        pub games: TemplateChild<gtk::Box>,
        #[template_child]
        pub setup: TemplateChild<gtk::Box>,
        #[template_child]
        pub setup_title: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub setup_page: TemplateChild<adw::Bin>,
        /// The levels on this computer, which one thread reads for every page.
        pub library: Arc<OnceLock<Vec<Group>>>,
        #[property(get, construct_only)]
        dispatcher: OnceCell<Dispatcher>,
    }

    templated_widget!(Chooser, "CoilChooser", adw::Window, |class| {
        class.set_accessible_role(gtk::AccessibleRole::Dialog);
        class.install_action("dialog.back", None, |chooser, _, _| chooser.go_back());
    });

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
            let description = match mode {
                Mode::Daily => self.dispatcher().read(State::daily_status),
                _ => help::mode_description(mode),
            };
            content.append(&picture_card::caption(&description, "caption"));
            card.update_property(&[gtk::accessible::Property::Description(&description)]);
            card
        });
        let grid = picture_card::grid(cards);
        grid.set_max_children_per_line(3);
        grid.set_valign(gtk::Align::Fill);
        grid.set_vexpand(true);
        column.append(&grid);
    }

    fn show_setup(&self, selection: Selection, title: &str) {
        let (imp, dispatcher) = (self.imp(), self.dispatcher());
        let page = match selection.mode {
            Mode::Daily => calendar::page(&dispatcher, dispatcher.read(State::today)),
            _ => setup::page(&dispatcher, &selection),
        };
        let heading = imp.setup_title.get();
        heading.set_title(title);
        dispatcher.watch(
            &page,
            move |it| it.best_text(&selection),
            move |_, it| heading.set_subtitle(it),
        );
        imp.setup_page.set_child(Some(&page));
        imp.steps.set_visible_child(&*imp.setup);
        self.default_widget().iter().for_each(|play| _ = play.grab_focus());
    }

    /// To the list of games, and from there out of the dialog.
    fn go_back(&self) {
        let imp = self.imp();
        if imp.games.is_child_visible() {
            return self.close();
        }
        imp.steps.set_visible_child(&*imp.games);
        imp.setup_page.set_child(gtk::Widget::NONE);
    }

    /// A button that leads to a game's rules, and the box of its picture and name.
    fn card(&self, selection: Selection, pictured: Rules, name: &str) -> (gtk::Button, gtk::Box) {
        let (card, title) = (gtk::Button::new(), name.to_owned());
        let content = picture_card::set_content(&card, pictured, self.dispatcher().palette(), name);
        if selection == self.current() {
            card.add_css_class("current");
            // A grid takes the focus only once it has been laid out. A spin button keeps it.
            let pages = self.imp().pages.downgrade();
            card.add_tick_callback(move |card, _| {
                let is_free = pages.upgrade().is_some_and(|pages| pages.focus_child().is_none());
                (is_free && card.is_mapped() && !card.grab_focus()).into()
            });
        }
        card.connect_clicked(glib::clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| chooser.show_setup(selection.clone(), &title)
        ));
        (card, content)
    }

    fn current(&self) -> Selection {
        self.dispatcher().read(|state| state.selection().clone())
    }
}

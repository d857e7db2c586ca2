//! Choosing what to play: a mode, a level or a versus match, each by its picture.

mod levels;
mod modes;
mod versus;

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::{help, picture_card};
use crate::game::{Level, Lineup, Mode, Rules, Twist, Twists};
use crate::labels;
use crate::store::library::Group;
use crate::ui::profile::Profile;
use crate::ui::widgets;

/// Levels and versus matches are played at this mode's speed, and with its twists.
const BASE_MODE: Mode = Mode::Classic;

#[derive(Clone, Debug)]
pub struct Choice {
    pub mode: Mode,
    pub level: Option<Arc<Level>>,
    pub lineup: Lineup,
}

struct Context {
    profile: Profile,
    current: Rules,
    chosen: Box<dyn Fn(&Choice)>,
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Context").field("current", &self.current).finish_non_exhaustive()
    }
}

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "chooser.ui")]
    pub struct Chooser {
        #[template_child]
        pub pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub twists: TemplateChild<gtk::FlowBox>,
        pub ticks: OnceCell<[gtk::CheckButton; Twist::ALL.len()]>,
        /// The levels on this computer, and the player's own folder for them.
        pub library: OnceCell<(Vec<Group>, PathBuf)>,
        pub twists_changed: Cell<bool>,
        pub(super) context: OnceCell<Context>,
    }

    templated_widget!(Chooser, "CoilChooser", adw::Window);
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
    /// Opens on the page of the `current` rules.
    pub fn new(profile: &Profile, current: Rules, chosen: impl Fn(&Choice) + 'static) -> Self {
        let chooser: Self = glib::Object::new();
        let first_page =
            if current.lineup.is_versus() { 2 } else { usize::from(current.level().is_some()) };
        chooser.imp().context.get_or_init(|| Context {
            profile: profile.clone(),
            current,
            chosen: Box::new(chosen),
        });
        let pages = [
            chooser.add_page(&tr!("Modes"), Self::fill_modes),
            chooser.add_page(&tr!("Levels"), Self::fill_levels),
            chooser.add_page(&tr!("Versus"), Self::fill_versus),
        ];
        chooser.imp().pages.set_visible_child(&pages[first_page]);
        chooser.add_twists();
        widgets::close_on_escape(&chooser);
        chooser
    }

    fn add_page(&self, title: &str, fill: fn(&Self, &gtk::Box)) -> adw::Bin {
        let chooser = self.downgrade();
        let page = widgets::lazy(move || {
            let column = gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .spacing(12)
                .css_classes(["chooser-page"])
                .build();
            chooser.upgrade().iter().for_each(|chooser| fill(chooser, &column));
            let viewport = gtk::Viewport::builder().child(&column).scroll_to_focus(true).build();
            gtk::ScrolledWindow::builder()
                .child(&viewport)
                .hscrollbar_policy(gtk::PolicyType::Never)
                .build()
        });
        self.imp().pages.add_titled(&page, None, title);
        page
    }

    /// The twists that are ticked hold for the present mode at once, and once changed go along to any choice.
    fn add_twists(&self) {
        let mode = Some(self.context().current.mode)
            .filter(|&mode| mode != Mode::Daily)
            .unwrap_or(BASE_MODE);
        let ticked = self.context().profile.settings().preferences(mode).twists.unwrap_or_default();
        let ticks = Twist::ALL.map(|twist| {
            let tick = gtk::CheckButton::builder()
                .label(labels::twist(twist))
                .tooltip_text(help::about_twist(twist))
                .active(ticked.contains(twist))
                .build();
            tick.connect_toggled(glib::clone!(
                #[weak(rename_to = chooser)]
                self,
                move |_| {
                    chooser.imp().twists_changed.set(true);
                    chooser.keep_twists(mode);
                }
            ));
            picture_card::add(&self.imp().twists, &tick);
            tick
        });
        self.imp().ticks.get_or_init(|| ticks);
    }

    fn keep_twists(&self, mode: Mode) {
        let ticks = Twist::ALL.into_iter().zip(self.imp().ticks.get().into_iter().flatten());
        let twists: Twists =
            ticks.filter(|(_, tick)| tick.is_active()).map(|(twist, _)| twist).collect();
        let twists = Some(twists).filter(|twists| !twists.is_empty());
        if mode != Mode::Daily
            && self.context().profile.settings().preferences(mode).twists != twists
        {
            self.context()
                .profile
                .change(move |settings| settings.preferences_mut(mode).twists = twists);
        }
    }

    /// A button that makes a choice and closes the dialog.
    fn card(&self, choice: Choice) -> gtk::Button {
        let card = gtk::Button::new();
        let current = &self.context().current;
        if (choice.mode, choice.level.as_ref(), choice.lineup)
            == (current.mode, current.level(), current.lineup)
        {
            card.add_css_class("current");
        }
        card.connect_clicked(glib::clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| {
                if chooser.imp().twists_changed.get() {
                    chooser.keep_twists(choice.mode);
                }
                (chooser.context().chosen)(&choice);
                chooser.close();
            }
        ));
        card
    }

    fn context(&self) -> &Context {
        self.imp().context.get().expect("`Chooser::new` sets the context")
    }
}

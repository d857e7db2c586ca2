//! The main window. Each file below has one of its concerns.

mod actions;
mod controls;
mod driving;
mod files;
mod launching;
mod notices;
mod prompting;
mod runs;
mod showing;
mod stage;
mod watching;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use self::driving::Timers;
use self::stage::Stage;
use super::autopilot_bar::AutopilotBar;
use super::board::BoardView;
use super::input::keymap::Keymap;
use super::profile::Profile;
use super::prompt::Prompt;
use super::replay_bar::ReplayBar;
use super::result_card::ResultCard;
use super::sound::Speaker;
use super::status_strip::StatusStrip;
use crate::paint::Scene;
use crate::store::{Settings, WindowState};

/// Suits the classic board, and fits a 1366×768 screen with its panels.
const FIRST_SIZE: WindowState = WindowState { width: 780, height: 680, maximized: false };
const NARROW: i32 = 500;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub score: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Label>,
        #[template_child]
        pub score_counter: TemplateChild<gtk::Box>,
        #[template_child]
        pub best_counter: TemplateChild<gtk::Box>,
        #[template_child]
        pub mode: TemplateChild<gtk::Label>,
        #[template_child]
        pub pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub status: TemplateChild<StatusStrip>,
        #[template_child]
        pub notices: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub prompt: TemplateChild<Prompt>,
        #[template_child]
        pub result: TemplateChild<ResultCard>,
        #[template_child]
        pub bar: TemplateChild<adw::Bin>,
        pub autopilot_bar: OnceCell<AutopilotBar>,
        pub replay_bar: OnceCell<ReplayBar>,

        pub profile: OnceCell<Profile>,
        /// The settings that the window has acted on, to tell what a change changed.
        pub applied: RefCell<Settings>,
        /// The latest launch, for which the next one waits.
        pub launching: RefCell<Option<glib::JoinHandle<()>>>,
        pub keymap: RefCell<Keymap>,
        pub(super) stage: RefCell<Stage>,
        pub(super) timers: Timers,
        pub speaker: Speaker,
        /// What the board shows, less the progress, which each frame fills in.
        pub scene: RefCell<Option<Scene>>,
        pub description: RefCell<String>,
        /// The key that would repeat if it were held on.
        pub held_key: Cell<Option<u32>>,
        /// Notices about the files since the last run ended. Each autosave would repeat them.
        pub told: RefCell<HashSet<String>>,
    }

    templated_widget!(Window, "CoilWindow", adw::ApplicationWindow, super::Window::install_actions);

    impl ObjectImpl for Window {
        fn dispose(&self) {
            self.timers.stop();
        }
    }

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            // Not during layout, which both of these would disturb.
            self.timers.refit.set(&self.obj(), Duration::ZERO, |window| {
                window.fit_header();
                window.refit();
            });
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().put_away();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    /// It stays hidden until [`Window::launch`].
    pub fn new(application: &adw::Application, profile: &Profile) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        window.imp().profile.get_or_init(|| profile.clone());
        window.add_switches();
        window.listen_to_controls();
        window.accept_drops();
        profile.connect_changed(window.callback(|window, _| window.follow_settings()));
        profile.connect_notice(window.callback(Self::tell_once));
        for property in ["dark", "high-contrast"] {
            let repaint = window.callback(|window, _: &()| window.apply_palette());
            adw::StyleManager::default()
                .connect_notify_local(Some(property), move |_, _| repaint(&()));
        }
        window
    }

    /// Saves all that closing would lose.
    pub fn put_away(&self) {
        self.pause();
        self.profile().retry_unsaved();
        let side = |pixels: i32| pixels.try_into().unwrap_or(u16::MAX);
        let (width, height) = self.default_size();
        let state = WindowState {
            width: side(width),
            height: side(height),
            maximized: self.is_maximized(),
        };
        if self.is_visible() && state != self.remembered_size() {
            self.profile().change(move |settings| settings.window = Some(state));
        }
    }

    /// Closes, dialogs and all.
    pub fn quit(&self) {
        self.put_away();
        self.destroy();
    }

    /// A narrow header bar has no room to spare for minimising and maximising.
    fn fit_header(&self) {
        let full = self.settings().gtk_decoration_layout().filter(|_| self.is_narrow());
        let layout = full.map(|full| full.replace("minimize", "").replace("maximize", ""));
        let header = &self.imp().header;
        if header.decoration_layout().as_deref() != layout.as_deref() {
            header.set_decoration_layout(layout.as_deref());
            self.update();
        }
    }

    fn is_narrow(&self) -> bool {
        (1..NARROW).contains(&self.width())
    }

    fn remembered_size(&self) -> WindowState {
        self.profile().settings().window.unwrap_or(FIRST_SIZE)
    }

    fn profile(&self) -> &Profile {
        self.imp().profile.get().expect("`Window::new` sets the profile")
    }

    fn spawn(&self, task: impl AsyncFnOnce(Self) + 'static) {
        let window = self.clone();
        glib::spawn_future_local(async move { task(window).await });
    }

    /// A callback that does not keep the window alive.
    fn callback<T: ?Sized>(&self, call: impl Fn(&Self, &T) + 'static) -> impl Fn(&T) + 'static {
        let window = self.downgrade();
        move |argument| window.upgrade().iter().for_each(|window| call(window, argument))
    }
}

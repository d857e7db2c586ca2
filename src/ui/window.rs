//! The main window. It sends events to its [`Dispatcher`] and shows the view; it decides nothing.

mod actions;
mod input;
mod overlay;
mod render;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::autopilot_bar::AutopilotBar;
use super::board::BoardView;
use super::dispatcher::Dispatcher;
use super::escape_bar::EscapeBar;
use super::focus;
use super::idle_inhibitor::IdleInhibitor;
use super::input::Swipe;
use super::input::keymap::Keymap;
use super::loading_card::LoadingCard;
use super::prompt_box::PromptBox;
use super::replay_bar::ReplayBar;
use super::result_card::ResultCard;
use crate::app::{Event, View, WindowEffect};
use crate::game::Size;
use crate::paint::Layout;
use crate::store::WindowState;
use crate::theme::Theme;

/// Below this width, the header bar and the prompt have to save room.
const NARROW_WIDTH: i32 = 500;
/// The side of a cell on a board that fills the window.
const WINDOW_CELL_PIXELS: i32 = 30;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "window.ui")]
    #[properties(wrapper_type = super::Window)]
    pub struct Window {
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub score: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Label>,
        #[template_child]
        pub game_title: TemplateChild<gtk::Label>,
        #[template_child]
        pub pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub tally: TemplateChild<adw::Bin>,
        #[template_child]
        pub status: TemplateChild<gtk::Label>,
        #[template_child]
        pub messages: TemplateChild<gtk::Box>,
        #[template_child]
        pub overlay: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub prompt: TemplateChild<PromptBox>,
        #[template_child]
        pub prompt_below: TemplateChild<PromptBox>,
        #[template_child]
        pub menu_card: TemplateChild<adw::Bin>,
        #[template_child]
        pub player_items: TemplateChild<gio::Menu>,
        #[template_child]
        pub result: TemplateChild<ResultCard>,
        #[template_child]
        pub loading: TemplateChild<LoadingCard>,
        #[template_child]
        pub bar: TemplateChild<adw::Bin>,
        /// Built when first shown, which keeps them out of the start-up time.
        pub autopilot_bar: OnceCell<AutopilotBar>,
        pub replay_bar: OnceCell<ReplayBar>,
        pub escape_bar: OnceCell<EscapeBar>,
        pub name_tags: RefCell<Vec<gtk::Widget>>,

        #[property(get, construct_only)]
        dispatcher: OnceCell<Dispatcher>,
        /// The view on screen, to tell what the next one changes.
        pub view: RefCell<Option<Rc<View>>>,
        pub is_animating: Cell<bool>,
        pub idle_inhibitor: RefCell<Option<IdleInhibitor>>,
        /// What the last [`Event::Resized`] said.
        pub reported_size: Cell<Option<(Size, bool)>>,
        pub keymap: RefCell<Rc<Keymap>>,
        /// The key that is down, to tell its repeats from presses.
        pub held_key: Cell<Option<u32>>,
        /// When the menu card appeared, if it asks a question.
        pub asked_at: Cell<Option<std::time::Instant>>,
        pub swipe: Cell<Swipe>,
    }

    templated_widget!(Window, "CoilWindow", adw::ApplicationWindow, |class| {
        // The template's drop target names this type.
        gio::File::ensure_type();
        class.bind_template_instance_callbacks();
        super::Window::install_actions(class);
    });

    #[glib::derived_properties]
    impl ObjectImpl for Window {
        fn constructed(&self) {
            self.parent_constructed();
            let window = self.obj();
            window.add_stateful_actions();
            window.set_up_menu();
            window.place_overlays();
            window.connect_dispatcher();
        }
    }

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            // Later, because it changes widgets, which must not happen during layout.
            let window = self.obj().clone();
            glib::timeout_add_local_once(Duration::ZERO, move || window.on_resized());
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().shut_down();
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
    /// It stays hidden until [`WindowEffect::Present`].
    pub fn new(application: &adw::Application, dispatcher: &Dispatcher) -> Self {
        let builder = glib::Object::builder().property("application", application);
        builder.property("dispatcher", dispatcher).build()
    }

    pub fn dispatch(&self, event: Event) {
        self.dispatcher().dispatch(event);
    }

    pub fn save_state(&self) {
        let side = |pixels: i32| pixels.try_into().unwrap_or(u16::MAX);
        let ((width, height), maximized) = (self.default_size(), self.is_maximized());
        let state = WindowState { width: side(width), height: side(height), maximized };
        self.dispatch(Event::SaveState(self.is_visible().then_some(state)));
    }

    /// Closes, even with a dialog open.
    pub fn quit(&self) {
        self.shut_down();
        self.destroy();
    }

    /// Waits for the files, so that a launch right after this finds them up to date.
    fn shut_down(&self) {
        self.save_state();
        self.dispatcher().close();
        self.imp().idle_inhibitor.take();
    }

    fn connect_dispatcher(&self) {
        self.dispatcher().connect_updated(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |dispatcher| {
                follow_theme(dispatcher.settings().theme);
                window.render(dispatcher.read(|state| state.view()).into());
            }
        ));
        self.dispatcher().connect_effect(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |effect| window.run_effect(effect)
        ));
        adw::StyleManager::default().connect_notify_local(
            None,
            glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _| window.render_again()
            ),
        );
    }

    fn run_effect(&self, effect: WindowEffect) {
        match effect {
            WindowEffect::Present => {
                if !self.is_visible() {
                    let state = self.dispatcher().settings().window.unwrap_or_default();
                    self.set_default_size(state.width.into(), state.height.into());
                    self.set_maximized(state.maximized);
                }
                self.present();
                self.update_idle_inhibitor();
            }
            WindowEffect::FocusBoard => _ = self.imp().board.grab_focus(),
            WindowEffect::LeaveFullscreen => self.unfullscreen(),
            WindowEffect::ShowScores => self.show_scores(),
            WindowEffect::Copy(text) => self.clipboard().set_text(&text),
        }
    }

    fn on_resized(&self) {
        let (imp, is_narrow) = (self.imp(), self.width() < NARROW_WIDTH);
        if !self.is_realized() || imp.board.width() == 0 {
            return;
        }
        let cells =
            Layout::cells_that_fit(imp.board.width(), imp.board.height(), WINDOW_CELL_PIXELS);
        match imp.reported_size.replace(Some((cells, is_narrow))) {
            Some(reported) if reported == (cells, is_narrow) => return,
            Some(_) => {}
            // Finding the gamepads must not delay the first frame.
            None => {
                self.find_input_devices();
                focus::announce(self.upcast_ref());
            }
        }
        // A narrow header bar has no room for minimising and maximising.
        let layout = self.settings().gtk_decoration_layout().filter(|_| is_narrow);
        let layout = layout.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        if imp.header.decoration_layout().as_deref() != layout.as_deref() {
            imp.header.set_decoration_layout(layout.as_deref());
        }
        self.dispatch(Event::Resized { cells, is_narrow });
    }
}

/// The header bar and the dialogs are dark round a board that is.
fn follow_theme(theme: Theme) {
    let scheme = if theme.is_always_dark() {
        adw::ColorScheme::ForceDark
    } else {
        adw::ColorScheme::Default
    };
    adw::StyleManager::default().set_color_scheme(scheme);
}

//! The `win.` actions that menus, buttons and accelerators share.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::{Window, imp};
use crate::game::{Lineup, Mode};
use crate::store::Store;
use crate::ui::dialogs::{self, Choice};
use crate::ui::input::Control;
use crate::ui::widgets;

type Class = <imp::Window as ObjectSubclass>::Class;
type Call = fn(&Window);

impl Window {
    pub(super) fn install_actions(class: &mut Class) {
        let actions: [(&str, Call); 17] = [
            ("win.pause", |window| window.control(Control::Pause)),
            ("win.restart", |window| window.control(Control::Restart)),
            ("win.leave", Self::leave),
            ("win.race", Self::race),
            ("win.watch-autopilot", Self::watch_autopilot),
            ("win.watch-last", |window| window.watch_kept(Store::last_replay)),
            ("win.watch-this", |window| window.spawn(async |window| window.watch_this_run().await)),
            ("win.next-level", |window| {
                window.choose_mode(Mode::Classic, window.next_level(), Lineup::SOLO)
            }),
            ("win.open", |window| window.spawn(async |window| window.ask_for_file().await)),
            ("win.save-replay", |window| window.spawn(async |window| window.save_replay().await)),
            ("win.export", |window| window.spawn(async |window| window.export().await)),
            ("win.choose", Self::show_chooser),
            ("win.scores", |window| window.spawn(async |window| window.show_scores().await)),
            ("win.preferences", Self::show_preferences),
            ("win.shortcuts", |window| {
                window.show_dialog(&dialogs::shortcuts(
                    &window.imp().keymap.borrow().clone(),
                    &WidgetExt::display(window),
                ))
            }),
            ("win.help", |window| window.show_dialog(&dialogs::help())),
            ("win.about", |window| window.show_dialog(&dialogs::about())),
        ];
        for (name, call) in actions {
            class.install_action(name, None, move |window, _, _| call(window));
        }
        class.install_action("win.step", Some(glib::VariantTy::INT32), |window, _, steps| {
            window.view(|viewer, now| {
                viewer.step_by(steps.and_then(glib::Variant::get).unwrap_or(0), now)
            });
        });
        class.install_property_action("win.fullscreen", "fullscreened");
    }

    pub fn set_accelerators(application: &adw::Application) {
        for shortcut in dialogs::accelerators() {
            application.set_accels_for_action(shortcut.action, shortcut.keys);
        }
    }

    /// The actions that are on or off. Their state follows the stage and the settings.
    pub(super) fn add_switches(&self) {
        let switch = |name, flip: Call| {
            gio::ActionEntry::builder(name)
                .state(false.into())
                .activate(move |window: &Self, _, _| flip(window))
                .build()
        };
        self.add_action_entries([
            switch("autopilot", Self::toggle_autopilot),
            switch("show-route", |window| {
                let shown = !window.profile().settings().show_route;
                window.profile().change(move |settings| settings.show_route = shown);
            }),
        ]);
    }

    pub(super) fn set_switch(&self, name: &str, on: bool) {
        if let Some(action) = self.lookup_action(name).and_downcast::<gio::SimpleAction>() {
            action.set_state(&on.into());
        }
    }

    pub(super) fn show_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        self.look_away();
        // The application's accelerators reach only its own windows.
        let quit = gtk::CallbackAction::new(|_, _| {
            // Later, because the dialog must not be destroyed while it handles the key.
            glib::idle_add_local_once(|| {
                gio::Application::default().iter().for_each(|app| app.activate_action("quit", None))
            });
            glib::Propagation::Stop
        });
        widgets::add_shortcut(dialog.as_ref(), dialogs::QUIT_KEYS, quit);
        widgets::present_over(dialog.as_ref(), self);
    }

    fn show_chooser(&self) {
        let rules = self.imp().stage.borrow().plan.rules.clone();
        let chosen = self.callback(|window, choice: &Choice| {
            let &Choice { mode, lineup, .. } = choice;
            if lineup.is_versus() {
                window.profile().change(move |settings| settings.versus = Some(lineup));
            } else if choice.level.is_none() {
                window.profile().change(move |settings| settings.mode = mode);
            }
            window.choose_mode(mode, choice.level.clone(), lineup);
        });
        self.show_dialog(&dialogs::Chooser::new(self.profile(), rules, chosen));
    }

    fn show_preferences(&self) {
        let mode = self.imp().stage.borrow().plan.rules.mode;
        self.show_dialog(&dialogs::preferences(self.profile(), mode));
    }

    async fn show_scores(&self) {
        self.look_away();
        // No dialog takes the keys yet.
        self.action_set_enabled("win.scores", false);
        self.profile().load_scores().await;
        self.action_set_enabled("win.scores", true);
        let rules = self.imp().stage.borrow().session.rules().clone();
        let watch =
            self.callback(|window, &entry| window.watch_kept(move |store| store.replay(&entry)));
        self.show_dialog(&dialogs::scores(self.profile(), &rules, watch));
    }
}

//! The `win.` actions that menus, buttons and accelerators share.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::render::palette;
use super::{Window, imp};
use crate::app::{Control, Event, State};
use crate::paint::ExportFormat;
use crate::play::{AutopilotSpeed, ReplaySpeed};
use crate::store::{self, PlayerId, SettingsChange, replay};
use crate::ui::{dialogs, widgets};

type Class = <imp::Window as ObjectSubclass>::Class;
type BuildDialog = fn(&Window) -> adw::Window;

impl Window {
    pub(super) fn install_actions(class: &mut Class) {
        for (name, event) in [
            ("win.pause", (|| Event::Control(Control::Pause)) as fn() -> Event),
            ("win.restart", || Event::Control(Control::Restart)),
            ("win.restart-match", || Event::RestartMatch),
            ("win.resume", || Event::Resume),
            ("win.play-gently", || Event::PlayGently),
            ("win.copy-result", || Event::CopyResult),
            ("win.next-level", || Event::Confirm),
            ("win.back", || Event::Back),
            ("win.scores", || Event::ShowScores),
            ("win.race", || Event::RaceReplay),
            ("win.show-escape", || Event::ShowEscape),
            ("win.play-from-here", || Event::PlayFromHere),
            ("win.watch-autopilot", || Event::WatchAutopilot),
            ("win.watch-last-run", || Event::WatchLastRun),
            ("win.watch-this-run", || Event::WatchCurrentRun),
        ] {
            class.install_action(name, None, move |window, _, _| window.dispatch(event()));
        }
        install_with_value(class, "win.seek-replay", Event::SeekReplay);
        install_with_value(class, "win.step-replay", Event::StepReplay);
        install_with_value(class, "win.set-replay-speed", |index: u32| {
            Event::SetReplaySpeed(ReplaySpeed::at(index as usize))
        });
        install_with_value(class, "win.set-autopilot-speed", |fraction| {
            Event::SetAutopilotSpeed(AutopilotSpeed::new(fraction))
        });

        let dialogs: [(_, BuildDialog); _] = [
            ("win.choose", |window| dialogs::Chooser::new(&window.dispatcher()).upcast()),
            ("win.preferences", |window| dialogs::preferences(&window.dispatcher())),
            ("win.shortcuts", |it| dialogs::shortcuts(&it.keymap(), &WidgetExt::display(it))),
            ("win.players", |window| dialogs::players(&window.dispatcher())),
            ("win.help", |window| dialogs::help(&window.dispatcher())),
            ("win.about", |_| dialogs::about()),
        ];
        for (name, build) in dialogs {
            class.install_action(name, None, move |it, _, _| it.show_dialog(&build(it)));
        }
        class.install_action_async("win.open", None, async |window, _, _| window.open_file().await);
        class.install_action_async("win.save-replay", None, async |window, _, _| {
            window.save_replay().await;
        });
        class.install_action_async("win.export", None, async |window, _, _| window.export().await);
        class.install_property_action("win.fullscreen", "fullscreened");
    }

    /// Activating one only sends an event. Its state comes back with the view.
    pub(super) fn add_stateful_actions(&self) {
        let toggle = |name, event: fn(bool) -> Event| {
            let activate = move |window: &Self, action: &gio::SimpleAction, _: Option<&_>| {
                window.dispatch(event(action.state() == Some(false.into())));
            };
            gio::ActionEntry::builder(name).state(false.into()).activate(activate).build()
        };
        let switch_player = |window: &Self, _: &_, player: Option<&glib::Variant>| {
            let player = player.and_then(glib::Variant::get).map(PlayerId);
            player.into_iter().for_each(|player| window.dispatch(Event::SwitchPlayer(player)));
        };
        let player =
            gio::ActionEntry::builder("player").parameter_type(Some(glib::VariantTy::UINT64));
        self.add_action_entries([
            player.state(0u64.into()).activate(switch_player).build(),
            toggle("autopilot", |_| Event::Control(Control::Autopilot)),
            toggle("show-route", |is_on| Event::ChangeSettings(SettingsChange::ShowRoute(is_on))),
        ]);
    }

    pub(super) fn set_action_state(&self, name: &str, state: impl Into<glib::Variant>) {
        if let Some(action) = self.lookup_action(name).and_downcast::<gio::SimpleAction>() {
            action.set_state(&state.into());
        }
    }

    pub(super) fn show_scores(&self) {
        self.show_dialog(&dialogs::scores(&self.dispatcher()));
    }

    fn show_dialog(&self, dialog: &adw::Window) {
        self.on_focus_lost();
        // The application's accelerators reach only its own windows.
        let quit = gtk::CallbackAction::new(|_, _| {
            // Later, because the dialog must not be destroyed while it handles the key.
            glib::idle_add_local_once(|| {
                gio::Application::default().iter().for_each(|app| app.activate_action("quit", None))
            });
            glib::Propagation::Stop
        });
        widgets::add_shortcut(dialog.upcast_ref(), dialogs::QUIT_KEYS, quit);
        widgets::present_modal(dialog.upcast_ref(), self);
    }

    async fn open_file(&self) {
        self.on_focus_lost();
        if let Some(path) = dialogs::file_to_open(self).await {
            self.dispatch(Event::OpenFile(path));
        }
    }

    async fn save_replay(&self) {
        if let Some(record) = self.dispatcher().read(State::shared_record)
            && let name = record.rules.mode.name()
            && let Some(path) = dialogs::file_to_save(self, name, &[replay::EXTENSION]).await
            && let Ok(result) =
                gio::spawn_blocking(move || store::save_replay(&path, &record)).await
        {
            self.dispatch(Event::FileSaved(result));
        }
    }

    async fn export(&self) {
        let Some(palette) = self.view().map(|view| palette(&view)) else { return };
        if let Some(record) = self.dispatcher().read(State::shared_record)
            && let name = record.rules.mode.name()
            && let Some(path) = dialogs::file_to_save(self, name, ExportFormat::NAMES).await
            && let Some(result) = dialogs::export(self, record, palette, path).await
        {
            self.dispatch(Event::FileSaved(result));
        }
    }
}

fn install_with_value<T: FromVariant + 'static>(
    class: &mut Class,
    name: &str,
    event: fn(T) -> Event,
) {
    class.install_action(name, Some(&T::static_variant_type()), move |window, _, value| {
        if let Some(value) = value.and_then(glib::Variant::get) {
            window.dispatch(event(value));
        }
    });
}

//! Turning keys, swipes, gamepads and dropped files into events. `window.ui` connects most of these.

use std::rc::Rc;
use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType, SeatCapabilities};
use gtk::prelude::*;
use gtk::{gio, glib};

use super::Window;
use crate::app::{Bar, Control, Event};
use crate::game::Direction;
use crate::ui::input::gamepad::PadInput;
use crate::ui::input::keymap::Keymap;
use crate::ui::input::{Swipe, gamepad, navigation};

/// With one of these down, a key is an accelerator and not a control.
const ACCELERATOR_MODIFIERS: ModifierType =
    ModifierType::CONTROL_MASK.union(ModifierType::ALT_MASK).union(ModifierType::SUPER_MASK);

const REACTION_TIME: Duration = Duration::from_millis(700);

#[gtk::template_callbacks]
impl Window {
    #[template_callback]
    fn on_key_pressed(&self, key: Key, code: u32, modifiers: ModifierType) -> glib::Propagation {
        if modifiers.intersects(ACCELERATOR_MODIFIERS) || self.focus_widget_takes(key) {
            return glib::Propagation::Proceed;
        }
        let is_repeat = self.imp().held_key.replace(Some(code)) == Some(code);
        let players = self.view().map_or(1, |view| view.key_sets);
        self.dispatch(match (self.keymap().control(key, code, players), key) {
            (Some(control), _) if is_repeat => Event::ControlRepeated(control),
            (Some(control), _) => Event::Control(control),
            (None, Key::Return | Key::KP_Enter) => Event::Confirm,
            (None, Key::Escape) => Event::Back,
            (None, Key::plus | Key::equal | Key::KP_Add) => Event::ShiftSpeed(1),
            (None, Key::minus | Key::KP_Subtract) => Event::ShiftSpeed(-1),
            (None, Key::Home) => Event::SeekReplay(0),
            (None, Key::End) => Event::SeekReplay(u32::MAX),
            (None, _) => return glib::Propagation::Proceed,
        });
        glib::Propagation::Stop
    }

    #[template_callback]
    fn on_key_released(&self, key: Key, code: u32) {
        self.imp().held_key.update(|held| held.filter(|&held| held != code));
        if self.keymap().control(key, code, 1) == Some(Control::Rewind) {
            self.dispatch(Event::RewindReleased);
        }
    }

    #[template_callback]
    fn on_drag_begin(&self) {
        self.imp().swipe.set(Swipe::default());
    }

    #[template_callback]
    fn on_drag_update(&self, x: f64, y: f64) {
        let mut swipe = self.imp().swipe.get();
        let turn = swipe.move_to(x, y);
        self.imp().swipe.set(swipe);
        if let Some(direction) = turn {
            self.dispatch(Event::Swipe(direction));
        }
    }

    #[template_callback]
    fn on_file_dropped(&self, value: glib::BoxedValue) -> bool {
        let path = value.get::<gio::File>().ok().and_then(|file| file.path());
        path.map(|path| self.dispatch(Event::OpenFile(path))).is_some()
    }

    #[template_callback]
    fn on_active_changed(&self) {
        if self.is_active() {
            // Timeouts stand still while the computer is suspended.
            self.dispatch(Event::Timeout);
        } else {
            self.on_focus_lost();
        }
    }
}

impl Window {
    pub(super) fn on_focus_lost(&self) {
        // Its release will go elsewhere.
        self.imp().held_key.take();
        self.dispatch(Event::FocusLost);
    }

    pub(super) fn set_up_menu(&self) {
        let Some(menu) = self.imp().menu_button.popover() else { return };
        menu.set_has_arrow(WidgetExt::display(self).is_composited());
        menu.connect_visible_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |menu| {
                window.on_focus_lost();
                if !menu.is_visible() {
                    window.imp().board.grab_focus();
                }
            }
        ));
    }

    pub(super) fn find_input_devices(&self) {
        let seat = WidgetExt::display(self).default_seat();
        if seat.is_some_and(|seat| seat.capabilities().contains(SeatCapabilities::TOUCH)) {
            self.dispatch(Event::TouchScreenFound);
        }
        let (inputs, window) = (gamepad::listen(), self.downgrade());
        glib::spawn_future_local(async move {
            while let (Ok(input), Some(window)) = (inputs.recv().await, window.upgrade()) {
                match navigation::active_window() {
                    Some(active) if navigation::work_popover(&active, input) => {}
                    Some(active) if active == window => window.on_gamepad_input(input),
                    Some(dialog) => navigation::work_dialog(&dialog, input),
                    None => {}
                }
            }
        });
    }

    /// A card takes the pad while it shows. A bar takes it from A until B.
    fn on_gamepad_input(&self, input: PadInput) {
        let imp = self.imp();
        let cards: [&gtk::Widget; _] =
            [imp.menu_card.upcast_ref(), imp.result.upcast_ref(), imp.loading.upcast_ref()];
        let bar = imp.bar.focus_child();
        let has_bar =
            self.view().is_some_and(|view| view.bar.is_some_and(|bar| bar != Bar::Escape));
        match (input, cards.into_iter().find(|card| card.get_visible()).or(bar.as_ref())) {
            (PadInput::Steer(..), _) if self.has_just_asked() => {}
            (PadInput::Steer(_, direction), Some(area)) => navigation::steer(area, direction),
            (PadInput::Steer(pad, direction), None) => {
                self.dispatch(Event::GamepadSteer(pad, direction))
            }
            (PadInput::Activate(_), Some(area)) if area.focus_child().is_some() => {
                navigation::activate(area)
            }
            (PadInput::Activate(_), None) if has_bar => {
                navigation::steer(imp.bar.upcast_ref(), Direction::Down)
            }
            (PadInput::Activate(pad), _) => self.dispatch(Event::GamepadActivate(pad)),
            (PadInput::Back, _) if bar.is_some() => _ = imp.board.grab_focus(),
            (PadInput::Back, _) => self.dispatch(Event::Back),
            (PadInput::Start, _) => {
                self.dispatch(Event::GamepadStart);
                self.set_focus_visible(true);
            }
            (PadInput::Rewind, _) => self.dispatch(Event::Control(Control::Rewind)),
            (PadInput::RewindReleased, _) => self.dispatch(Event::RewindReleased),
        }
    }

    /// A question can come up in the middle of play, when turns are still on their way.
    fn has_just_asked(&self) -> bool {
        self.imp().asked_at.get().is_some_and(|time| time.elapsed() < REACTION_TIME)
    }

    pub(super) fn keymap(&self) -> Rc<Keymap> {
        self.imp().keymap.borrow().clone()
    }

    /// An open menu takes every key, and a widget that was reached with Tab those that work it.
    fn focus_widget_takes(&self, key: Key) -> bool {
        let Some(focus) = GtkWindowExt::focus(self) else { return false };
        focus.ancestor(gtk::Popover::static_type()).is_some_and(|popover| popover.is_visible())
            || match key {
                Key::space | Key::Return | Key::KP_Enter => focus.is::<gtk::Button>(),
                Key::Left | Key::Right | Key::Up | Key::Down | Key::Home | Key::End => {
                    let is_in_menu = focus.is_ancestor(&*self.imp().menu_card);
                    focus.is::<gtk::Scale>() || is_in_menu && !self.has_just_asked()
                }
                _ => false,
            }
    }
}

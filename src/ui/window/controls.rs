//! From keys, swipes and gamepads to the run or the replay on stage.

use std::cell::Cell;
use std::rc::Rc;

use adw::subclass::prelude::*;
use gtk::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use super::Window;
use crate::play::{Assistance, Phase};
use crate::ui::input::swipe::Stroke;
use crate::ui::input::{Control, gamepad};

/// With one of these down, a key is an accelerator and not a control.
const ACCELERATING: gdk::ModifierType = gdk::ModifierType::CONTROL_MASK
    .union(gdk::ModifierType::ALT_MASK)
    .union(gdk::ModifierType::SUPER_MASK);

impl Window {
    pub(super) fn listen_to_controls(&self) {
        let imp = self.imp();
        // Ahead of the widgets, or arrows would move the focus.
        let keys = gtk::EventControllerKey::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, code, modifiers| (!modifiers.intersects(ACCELERATING)
                && window.key_pressed(key, code))
            .into()
        ));
        let released = self.callback(|window, &code| {
            window.imp().held_key.update(|held| held.filter(|&held| held != code));
        });
        keys.connect_key_released(move |_, _, code, _| released(&code));
        self.add_controller(keys);

        let (drag, stroke) = (gtk::GestureDrag::new(), Rc::new(Cell::new(Stroke::default())));
        drag.connect_drag_begin(glib::clone!(
            #[strong]
            stroke,
            move |_, _, _| stroke.set(Stroke::default())
        ));
        let swiped =
            self.callback(|window, &direction| window.control(Control::Steer(0, direction)));
        drag.connect_drag_update(move |_, x, y| {
            let mut moved = stroke.get();
            let turn = moved.moved_to(x, y);
            stroke.set(moved);
            turn.iter().for_each(&swiped);
        });
        imp.board.add_controller(drag);

        self.connect_is_active_notify(|window| {
            if !window.is_active() {
                window.look_away();
            }
        });
        imp.menu_button.popover().iter().for_each(|menu| {
            menu.set_has_arrow(WidgetExt::display(self).is_composited());
            menu.connect_visible_notify(self.callback(|window, menu: &gtk::Popover| {
                window.look_away();
                if !menu.is_visible() {
                    window.imp().board.grab_focus();
                }
            }));
        });
    }

    pub(super) fn listen_to_gamepads(&self) {
        let controls = gamepad::listen();
        let pressed = self.callback(|window, &control: &Control| {
            let stage = window.imp().stage.borrow();
            let (players, is_over) =
                (stage.session.rules().lineup.players(), stage.session.phase() == Phase::Over);
            let is_watching = stage.replay.is_some();
            drop(stage);
            match control {
                _ if !window.is_active() => {}
                Control::Pause if is_over && !is_watching => window.play_on(),
                Control::Steer(_, direction) if players == 1 => {
                    window.control(Control::Steer(0, direction))
                }
                _ => window.control(control),
            }
        });
        glib::spawn_future_local(async move {
            while let Ok(control) = controls.recv().await {
                pressed(&control);
            }
        });
    }

    /// The keys have gone elsewhere. What needs no player goes on meanwhile.
    pub(super) fn look_away(&self) {
        self.imp().held_key.take();
        self.act(|stage, now| {
            if stage.session.needs_player() || stage.session.assistance() != Assistance::Steering {
                stage.session.pause(now);
            }
        });
    }

    /// Tells whether the key was the game's.
    fn key_pressed(&self, key: gdk::Key, code: u32) -> bool {
        let imp = self.imp();
        if self.focus_wants(key) {
            return false;
        }
        let repeats = imp.held_key.replace(Some(code)) == Some(code);
        let stage = imp.stage.borrow();
        let (is_watching, is_over) = (stage.replay.is_some(), stage.session.phase() == Phase::Over);
        let players = if is_watching { 1 } else { stage.session.rules().lineup.players() };
        drop(stage);
        let control = imp.keymap.borrow().control(key, code, players);
        match (control, key) {
            // Holding a key scrubs through a replay.
            (Some(steer @ Control::Steer(..)), _) if is_watching => self.control(steer),
            (Some(_), _) if repeats => {}
            (Some(control), _) => self.control(control),
            (None, gdk::Key::Return | gdk::Key::KP_Enter) if is_over && !is_watching => {
                self.play_on()
            }
            (None, gdk::Key::Escape) => self.leave(),
            (None, gdk::Key::plus | gdk::Key::equal | gdk::Key::KP_Add) => self.change_pace(1),
            (None, gdk::Key::minus | gdk::Key::KP_Subtract) => self.change_pace(-1),
            (None, gdk::Key::Home) if is_watching => self.view(|viewer, now| viewer.seek(0, now)),
            (None, gdk::Key::End) if is_watching => {
                self.view(|viewer, now| viewer.seek(u32::MAX, now))
            }
            (None, _) => return false,
        }
        true
    }

    /// An open menu takes every key, and a control that was reached with Tab takes those that work it.
    fn focus_wants(&self, key: gdk::Key) -> bool {
        use gdk::Key;
        let Some(focus) = GtkWindowExt::focus(self) else { return false };
        focus.ancestor(gtk::Popover::static_type()).is_some_and(|popover| popover.is_visible())
            || match key {
                Key::space | Key::Return | Key::KP_Enter => focus.is::<gtk::Button>(),
                Key::Left | Key::Right | Key::Up | Key::Down => focus.is::<gtk::Scale>(),
                _ => false,
            }
    }

    pub(super) fn control(&self, control: Control) {
        let is_watching = self.imp().stage.borrow().replay.is_some();
        match control {
            Control::Mute => {
                let muted = !self.profile().settings().muted;
                self.profile().change(move |settings| settings.muted = muted);
                self.mention(&if muted { tr!("Sound is off") } else { tr!("Sound is on") });
            }
            _ if is_watching => self.control_replay(control),
            Control::Steer(person, direction) => {
                self.act(|stage, now| {
                    if person == 0 && stage.session.assistance() == Assistance::Steering {
                        stage.session.set_assistance(self.hint_for(&stage.session), now);
                    }
                    stage.session.press(person, direction, now);
                });
                if !self.imp().result.is_visible() {
                    self.imp().board.grab_focus();
                }
            }
            Control::Pause => self.act(|stage, now| stage.session.toggle_pause(now)),
            Control::Restart => self.restart(),
            Control::Autopilot => self.toggle_autopilot(),
        }
    }

    fn play_on(&self) {
        if self.imp().result.is_visible() {
            self.imp().result.first_choice().emit_clicked()
        } else {
            self.restart()
        }
    }

    /// Escape: out of a replay, the game-over dialog or full screen, or else into a pause.
    pub(super) fn leave(&self) {
        let mut left_something = true;
        self.act(|stage, now| {
            if stage.replay.take().is_none() && stage.verdict.take().is_none() {
                left_something = stage.session.phase() == Phase::Running;
                stage.session.pause(now);
            }
        });
        self.follow_plan();
        if !left_something {
            self.unfullscreen();
        }
    }

    fn change_pace(&self, notches: i8) {
        let stage = self.imp().stage.borrow();
        let (is_watching, piloted) = (stage.replay.is_some(), stage.piloted);
        drop(stage);
        if is_watching {
            self.view(|viewer, now| viewer.set_speed(viewer.speed().shifted(notches.into()), now));
        } else if piloted {
            self.autopilot_bar().shift(notches);
        }
    }
}

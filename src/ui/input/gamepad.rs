//! Gamepads, plugged in at any time. A thread sleeps until one of them reports.

mod mapping;

use std::collections::HashMap;
use std::thread;

use gilrs::{Axis, Button, GilrsBuilder};

use self::mapping::Mappings;
use super::main_direction;
use crate::game::Direction;

/// A stick steers past this tilt, and must come back within the lesser one to repeat itself.
const STEERING_TILT: f32 = 0.6;
const RESTING_TILT: f32 = 0.35;
/// While tilted, it must tilt this many times further a new way to turn, so a diagonal does not flutter.
const MIN_TURN_RATIO: f32 = 1.3;

/// What a player has done with a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadInput {
    /// With the pad's number, from 0.
    Steer(usize, Direction),
    Start,
    /// Either shoulder button.
    Rewind,
    RewindReleased,
    /// The lower one of the four buttons.
    Activate(usize),
    /// The one on their right.
    Back,
}

/// Starts listening. Pads are numbered in the order in which they are first used.
pub fn listen() -> async_channel::Receiver<PadInput> {
    let (sender, receiver) = async_channel::unbounded();
    thread::spawn(move || {
        // Force feedback would wake a thread twenty times a second, and the filters drop
        // the first press on a D-pad that reports as two axes.
        let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false);
        let Ok(mut gilrs) = builder.build() else { return };
        let (mappings, mut pads) = (Mappings::new(), Pads::default());
        while !sender.is_closed() {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let Some(input) = mappings.translate(gilrs.gamepad(event.id), event.event) else {
                continue;
            };
            if let Some(input) = pads.read(event.id.into(), input) {
                sender.force_send(input).ok();
            }
        }
    });
    receiver
}

#[derive(Clone, Copy, Debug)]
enum PadEvent {
    Press(Button),
    Release(Button),
    /// From -1 to 1, which is right or up.
    Tilt(Axis, f32),
    Unplugged,
}

#[derive(Debug, Default)]
struct Pads {
    /// The pad with each number. One that is unplugged leaves its number to the next, so the others keep theirs.
    numbered: Vec<Option<usize>>,
    sticks: HashMap<usize, Sticks>,
}

impl Pads {
    fn read(&mut self, pad: usize, input: PadEvent) -> Option<PadInput> {
        let direction = match input {
            PadEvent::Press(Button::Start) => return Some(PadInput::Start),
            PadEvent::Press(Button::South) => return Some(PadInput::Activate(self.number_of(pad))),
            PadEvent::Press(Button::East) => return Some(PadInput::Back),
            PadEvent::Press(Button::LeftTrigger | Button::RightTrigger) => {
                return Some(PadInput::Rewind);
            }
            PadEvent::Release(Button::LeftTrigger | Button::RightTrigger) => {
                return Some(PadInput::RewindReleased);
            }
            PadEvent::Press(Button::DPadUp) => Direction::Up,
            PadEvent::Press(Button::DPadRight) => Direction::Right,
            PadEvent::Press(Button::DPadDown) => Direction::Down,
            PadEvent::Press(Button::DPadLeft) => Direction::Left,
            PadEvent::Press(_) | PadEvent::Release(_) => return None,
            PadEvent::Tilt(axis, tilt) => self.sticks.entry(pad).or_default().tilt(axis, tilt)?,
            PadEvent::Unplugged => {
                self.sticks.remove(&pad);
                self.numbered.iter_mut().for_each(|place| _ = place.take_if(|it| *it == pad));
                return Some(PadInput::RewindReleased);
            }
        };
        Some(PadInput::Steer(self.number_of(pad), direction))
    }

    fn number_of(&mut self, pad: usize) -> usize {
        let find = |holder| self.numbered.iter().position(|&place| place == holder);
        let place = find(Some(pad)).or_else(|| find(None)).unwrap_or(self.numbered.len());
        self.numbered.resize(self.numbered.len().max(place + 1), None);
        self.numbered[place] = Some(pad);
        place
    }
}

/// Each axis of a D-pad counts as a stick, so that a press steers while another is still held.
#[derive(Debug, Default)]
struct Sticks {
    left: Stick,
    dpad_x: Stick,
    dpad_y: Stick,
}

impl Sticks {
    fn tilt(&mut self, axis: Axis, tilt: f32) -> Option<Direction> {
        match axis {
            Axis::DPadX => self.dpad_x.tilt(Axis::LeftStickX, tilt),
            Axis::DPadY => self.dpad_y.tilt(Axis::LeftStickY, tilt),
            _ => self.left.tilt(axis, tilt),
        }
    }
}

#[derive(Debug, Default)]
struct Stick {
    x: f32,
    y: f32,
    pointing: Option<Direction>,
}

impl Stick {
    fn tilt(&mut self, axis: Axis, tilt: f32) -> Option<Direction> {
        match axis {
            Axis::LeftStickX => self.x = tilt,
            Axis::LeftStickY => self.y = -tilt,
            _ => return None,
        }
        let (along, across) = (self.x.abs().max(self.y.abs()), self.x.abs().min(self.y.abs()));
        if along < RESTING_TILT {
            self.pointing = None;
        }
        let direction = main_direction(self.x.into(), self.y.into());
        let is_new =
            self.pointing.is_none_or(|old| old != direction && along >= MIN_TURN_RATIO * across);
        (along >= STEERING_TILT && is_new).then(|| *self.pointing.insert(direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Axis::{LeftStickX as X, LeftStickY as Y};
    use Direction::{Right, Up};

    #[test]
    fn a_stick_steers_once_for_each_decisive_tilt() {
        let mut stick = Stick::default();
        let tilts = [
            (X, 0.4),
            (X, 0.7),
            (X, 0.9),
            (Y, 0.95),
            (X, 0.2),
            (Y, 0.5),
            (Y, 0.9),
            (Y, 0.0),
            (Y, 0.8),
        ];
        let turns: Vec<_> =
            tilts.into_iter().filter_map(|(axis, tilt)| stick.tilt(axis, tilt)).collect();
        assert_eq!(turns, [Right, Up, Up]);
    }

    #[test]
    fn pads_keep_their_numbers_when_another_is_unplugged() {
        let mut pads = Pads::default();
        let up = PadEvent::Press(Button::DPadUp);
        let inputs = [
            (7, up),
            (3, up),
            (7, PadEvent::Unplugged),
            (3, up),
            (9, up),
            (3, PadEvent::Press(Button::Start)),
        ];
        let controls: Vec<_> =
            inputs.into_iter().filter_map(|(pad, input)| pads.read(pad, input)).collect();
        let steer = |player| PadInput::Steer(player, Up);
        assert_eq!(
            controls,
            [steer(0), steer(1), PadInput::RewindReleased, steer(1), steer(0), PadInput::Start]
        );
    }
}

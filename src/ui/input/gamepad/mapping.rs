//! Reads gilrs's events as a pad's SDL mapping means them. gilrs keeps only which control an
//! axis belongs to, and drops its sign: `-a1`, `a1~` and the direction of a hat.

use std::env;

use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

use super::PadEvent;

/// gilrs does not show its mappings, so these are the bindings in it that run against the usual
/// direction. They are from SDL_GameControllerDB, © Sam Lantinga, under the zlib licence.
const REVERSED: &str = "\
030000007e0500006920000011010000,Nintendo Switch 2 Pro Controller,lefty:a1~
030000007e0500007320000011010000,NSO GameCube Controller,lefty:a1~
050000007e0500000620000001800000,Nintendo Switch Left Joy-Con,lefty:a0~
050000007e0500000720000001800000,Nintendo Switch Right Joy-Con,leftx:a1~
030000008f0e00001330000010010000,Mayflash Adapter,dpdown:h0.8,dpleft:h0.2,dpright:h0.1,dpup:h0.4
030000005e0400008e02000001000000,Microsoft Xbox 360,dpdown:h0.1,dpleft:h0.2,dpright:h0.8,dpup:h0.4
";

const DPAD: [(&str, Button); 4] = [
    ("dpup", Button::DPadUp),
    ("dpright", Button::DPadRight),
    ("dpdown", Button::DPadDown),
    ("dpleft", Button::DPadLeft),
];
/// `EV_ABS` and `ABS_HAT0X`, as gilrs packs them.
const HAT_X: u32 = 0x0003_0010;

/// Mappings, one a line. The last for a pad counts, as in gilrs.
#[derive(Debug)]
pub(super) struct Mappings(String);

impl Mappings {
    /// Includes the player's own, which gilrs reads too.
    pub(super) fn new() -> Self {
        Self(REVERSED.to_owned() + &env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default())
    }

    /// Takes an event that has been through none of gilrs's filters.
    pub(super) fn translate(&self, pad: Gamepad<'_>, event: EventType) -> Option<PadEvent> {
        let binding = |control| self.binding(pad, control).unwrap_or_default();
        let sign = |is_reversed| if is_reversed { -1.0 } else { 1.0 };
        match event {
            EventType::Disconnected => Some(PadEvent::Unplugged),
            EventType::ButtonPressed(button, _) if shared_axis(pad, button).is_none() => {
                Some(PadEvent::Press(button))
            }
            EventType::ButtonReleased(button, _) => Some(PadEvent::Release(button)),
            EventType::ButtonChanged(button, value, _) => {
                let axis = shared_axis(pad, button)?;
                let is_reversed = match axis {
                    Axis::DPadX => binding("dpright").starts_with('-'),
                    _ => !binding("dpup").starts_with('+'),
                };
                Some(PadEvent::Tilt(axis, (value * 2.0 - 1.0) * sign(is_reversed)))
            }
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), tilt, _) => {
                let control = if axis == Axis::LeftStickX { "leftx" } else { "lefty" };
                Some(PadEvent::Tilt(axis, tilt * sign(binding(control).ends_with('~'))))
            }
            EventType::AxisChanged(axis @ (Axis::DPadX | Axis::DPadY), tilt, code)
                if tilt.abs() >= 1.0 && !has_dpad_buttons(pad) =>
            {
                // gilrs negates what it takes for a Y axis.
                let is_positive = tilt * sign(axis == Axis::DPadY) > 0.0;
                let (hat, usual) = match (code.into_u32() == HAT_X, is_positive) {
                    (false, false) => ("h0.1", Button::DPadUp),
                    (true, true) => ("h0.2", Button::DPadRight),
                    (false, true) => ("h0.4", Button::DPadDown),
                    (true, false) => ("h0.8", Button::DPadLeft),
                };
                let bound = DPAD.into_iter().find(|&(control, _)| binding(control) == hat);
                Some(PadEvent::Press(bound.map_or(usual, |(_, button)| button)))
            }
            _ => None,
        }
    }

    fn binding(&self, pad: Gamepad<'_>, control: &str) -> Option<&str> {
        let guid = format!("{:032x},", u128::from_be_bytes(pad.uuid()));
        let is_for_linux = |it: &str| !it.contains("platform:") || it.contains("platform:Linux");
        let line = self.0.lines().rfind(|line| line.starts_with(&guid) && is_for_linux(line))?;
        line.split(',').find_map(|field| field.strip_prefix(control)?.strip_prefix(':'))
    }
}

/// The axis that a direction of the D-pad shares with its opposite, as in `dpup:-a1,dpdown:+a1`.
/// gilrs gives the whole of such an axis to one of the two, as a value from 0 to 1.
fn shared_axis(pad: Gamepad<'_>, button: Button) -> Option<Axis> {
    let (axis, opposite) = match button {
        Button::DPadUp => (Axis::DPadY, Button::DPadDown),
        Button::DPadRight => (Axis::DPadX, Button::DPadLeft),
        Button::DPadDown => (Axis::DPadY, Button::DPadUp),
        Button::DPadLeft => (Axis::DPadX, Button::DPadRight),
        _ => return None,
    };
    // Only axes have a dead zone.
    pad.deadzone(pad.button_code(button)?)?;
    pad.button_code(opposite).is_none().then_some(axis)
}

/// Whether the driver gives the D-pad as buttons, so that a hat is some other control.
fn has_dpad_buttons(pad: Gamepad<'_>) -> bool {
    pad.mapping_source() == MappingSource::Driver && pad.button_code(Button::DPadUp).is_some()
}

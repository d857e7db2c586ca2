//! A gamepad, which reaches the program as the kernel's events.

use std::fs::File;
use std::io::Write;

use super::Desktop;

/// The bus, the vendor, the product and the version, as SDL and as `evdev.c` spell them.
const GUID: &str = "03000000341200007856000001000000";
const ID: [u16; 4] = [3, 0x1234, 0x5678, 1];
/// By their names in a mapping.
const BUTTONS: [&str; 8] =
    ["a", "b", "start", "leftshoulder", "dpup", "dpright", "dpdown", "dpleft"];
const EV_KEY: u16 = 1;
const BTN_JOYSTICK: u16 = 0x120;

pub struct Gamepad(File);

impl Desktop {
    /// For every program that is started from now on.
    pub fn plug_in_gamepad(&mut self) -> Gamepad {
        let id = ID.map(u16::to_ne_bytes).concat().try_into().unwrap();
        let device = format!("event{}", u64::from_ne_bytes(id));
        self.run("mkfifo", [&*device]);
        let bindings =
            BUTTONS.iter().enumerate().map(|(number, name)| format!("{name}:b{number},"));
        self.set_env(
            "SDL_GAMECONTROLLERCONFIG",
            &format!("{GUID},Pad,{}", String::from_iter(bindings)),
        );
        self.set_env("COIL_TEST_PADS", &self.path("").display().to_string());
        self.set_env("GILRS_DISABLE_UDEV", "1");
        self.preload("gamepads/evdev.c");
        Gamepad(File::options().read(true).write(true).open(self.path(&device)).unwrap())
    }
}

impl Gamepad {
    /// Presses and releases buttons, one after another.
    pub fn press(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let code = BTN_JOYSTICK + BUTTONS.iter().position(|&it| it == name).unwrap() as u16;
            for value in [1i32, 0] {
                let time = [0; 2 * size_of::<usize>()];
                let event =
                    [&time[..], &EV_KEY.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()];
                self.0.write_all(&event.concat()).unwrap();
            }
        }
    }
}

//! A gamepad, which reaches the program as the kernel's events.

use std::fs::File;
use std::io::Write;

use super::Desktop;

/// By their names in a mapping.
const BUTTONS: [&str; 8] =
    ["a", "b", "start", "leftshoulder", "dpup", "dpright", "dpdown", "dpleft"];
const EV_KEY: u16 = 1;
const BTN_JOYSTICK: u16 = 0x120;

pub struct Gamepad(File);

impl Desktop {
    /// For every program that is started from now on.
    pub fn plug_in_gamepads<const N: usize>(&mut self) -> [Gamepad; N] {
        let bindings: String =
            BUTTONS.iter().enumerate().map(|(number, name)| format!("{name}:b{number},")).collect();
        let mut mappings = String::new();
        let pads = std::array::from_fn(|index| {
            // The bus, the vendor, the product and the version, as SDL and as `evdev.c` spell them.
            mappings += &format!("0300000034120000{index:02x}56000001000000,Pad,{bindings}\n");
            let id = [3, 0x1234, 0x5600 + index as u16, 1].map(u16::to_ne_bytes).concat();
            let device = format!("event{}", u64::from_ne_bytes(id.try_into().unwrap()));
            self.run("mkfifo", [&*device]);
            Gamepad(File::options().read(true).write(true).open(self.path(&device)).unwrap())
        });
        self.set_env("SDL_GAMECONTROLLERCONFIG", &mappings);
        self.set_env("COIL_TEST_PADS", &self.path("").display().to_string());
        self.set_env("GILRS_DISABLE_UDEV", "1");
        self.preload("gamepads/evdev.c");
        pads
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

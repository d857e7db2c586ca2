//! Every pad in gilrs's copy of SDL_GameControllerDB, from the kernel's events to the controls.
//! `evdev.c` stands in for the kernel.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use coil::game::Direction::{self, Down, Left, Right, Up};
use coil::ui::gamepad::PadInput;
use itertools::Itertools;

const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const BTN_JOYSTICK: u16 = 0x120;
const ABS_HAT0X: u16 = 0x10;
const ABS_HAT0Y: u16 = 0x11;

/// Given in `SDL_GAMECONTROLLERCONFIG`. The last replaces one of the database's.
const PLAYERS_OWN: &str = "\
03000000ffff00000100000000000000,Upside down,dpup:+a1,dpdown:-a1,dpleft:+a0,dpright:-a0,leftx:a2~
03000000ffff00000200000000000000,Sideways,dpup:h0.8,dpright:h0.1,dpdown:h0.2,dpleft:h0.4
030000007e0500006920000011010000,Not reversed,leftx:a0,lefty:a1";
/// Given to nobody: it describes the kernel's own layout.
const UNLISTED: &str = "03000000ffff00000300000000000000,Unlisted,\
dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,start:b27";

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    printed
}

fn database() -> String {
    let arguments = ["metadata", "--locked", "--format-version=1", "--filter-platform=host-tuple"];
    let metadata = succeed(Command::new(env!("CARGO")).args(arguments));
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == "gilrs");
    let manifest = Path::new(gilrs.unwrap()["manifest_path"].as_str().unwrap());
    let file = manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt");
    fs::read_to_string(file).unwrap().lines().filter(|it| it.contains("platform:Linux")).join("\n")
}

/// The name that `evdev.c` wants. None if the GUID is not made of a bus, a vendor, a product and
/// a version, as gilrs then never picks this mapping.
fn device_name(mapping: &str) -> Option<String> {
    let guid = u128::from_str_radix(mapping.split_once(',')?.0, 16).ok()?.swap_bytes();
    let fields = (0..4).map(|place| u16::try_from((guid >> (32 * place)) as u32).ok());
    let id: Vec<_> = fields.collect::<Option<Vec<_>>>()?;
    let bytes = id.into_iter().flat_map(u16::to_ne_bytes).collect_array()?;
    Some(format!("event{}", u64::from_ne_bytes(bytes)))
}

/// An input that is pushed and let go.
struct Push {
    kind: u16,
    code: u16,
    values: [i32; 2],
}

impl Push {
    /// A binding such as `b3`, `h0.4`, `-a1` or `a2`, the last being a button with a pressure.
    fn of(binding: &str) -> Self {
        let (form, number) = binding.split_at(binding.rfind(['a', 'b', '.']).unwrap() + 1);
        let (kind, code, values) = match (form, number.parse().unwrap()) {
            ("b", button) => (EV_KEY, BTN_JOYSTICK + button, [1, 0]),
            ("h0.", 1) => (EV_ABS, ABS_HAT0Y, [-1, 0]),
            ("h0.", 2) => (EV_ABS, ABS_HAT0X, [1, 0]),
            ("h0.", 4) => (EV_ABS, ABS_HAT0Y, [1, 0]),
            ("h0.", 8) => (EV_ABS, ABS_HAT0X, [-1, 0]),
            ("-a", axis) => (EV_ABS, axis, [0, 127]),
            ("+a", axis) => (EV_ABS, axis, [255, 127]),
            ("a", axis) => (EV_ABS, axis, [255, 0]),
            _ => panic!("{binding} is a new kind of binding"),
        };
        Self { kind, code, values }
    }

    /// As `struct input_event`s.
    fn events(&self) -> Vec<u8> {
        let time = [0; 2 * size_of::<usize>()];
        let (kind, code) = (self.kind.to_ne_bytes(), self.code.to_ne_bytes());
        self.values.map(|value| [&time[..], &kind, &code, &value.to_ne_bytes()].concat()).concat()
    }
}

/// Each thing that a mapping lets the player do, with what it should give for this player.
fn pushes(mapping: &str, player: usize) -> Vec<(Push, Vec<PadInput>)> {
    let bindings = mapping.split(',').filter_map(|field| field.split_once(':'));
    // One entry gives a button to two directions, which has no right reading.
    let dpad = bindings.clone().filter(|(control, _)| control.starts_with("dp"));
    let ambiguous = dpad.map(|(_, binding)| binding).duplicates().collect_vec();
    let bindings = bindings.filter(|(_, binding)| !ambiguous.contains(binding));
    let pushes = bindings.flat_map(|(control, binding)| {
        let steer = |direction: Direction| vec![PadInput::Steer(player, direction)];
        let whole = |inputs| vec![(Push::of(binding), inputs)];
        // Some entries give one button two uses.
        let is_own_button =
            binding.starts_with('b') && mapping.matches(&format!(":{binding},")).count() == 1;
        let halves = |low, high| {
            let signs = if binding.ends_with('~') { ["+", "-"] } else { ["-", "+"] };
            let half = |sign| Push::of(&format!("{sign}{}", binding.trim_end_matches('~')));
            signs.map(half).into_iter().zip([low, high].map(steer)).collect()
        };
        match control {
            "dpup" | "-lefty" => whole(steer(Up)),
            "dpright" | "+leftx" => whole(steer(Right)),
            "dpdown" | "+lefty" => whole(steer(Down)),
            "dpleft" | "-leftx" => whole(steer(Left)),
            "leftx" => halves(Left, Right),
            "lefty" => halves(Up, Down),
            "start" => whole(vec![PadInput::Start]),
            "a" if is_own_button => whole(vec![PadInput::Activate(player)]),
            "b" if is_own_button => whole(vec![PadInput::Back]),
            "leftshoulder" | "rightshoulder" if is_own_button => {
                whole(vec![PadInput::Rewind, PadInput::RewindReleased])
            }
            _ => Vec::new(),
        }
    });
    pushes.collect()
}

/// Runs the test below on these pads, in a process that has them plugged in.
fn plug_in(mappings: &str, own: &str) {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("evdev.so");
    let compile = ["-shared", "-fPIC", "-U_FORTIFY_SOURCE", "tests/gamepads/evdev.c", "-o"];
    succeed(Command::new("cc").args(compile).arg(&library));
    fs::write(folder.path().join("mappings"), mappings).unwrap();
    let devices = mappings.lines().filter_map(device_name);
    succeed(Command::new("mkfifo").current_dir(&folder).args(devices));
    let printed = succeed(
        Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--exact", "work_the_pads_that_are_plugged_in"])
            .env("LD_PRELOAD", library)
            .env("COIL_TEST_PADS", folder.path())
            .env("GILRS_DISABLE_UDEV", "1")
            .env("SDL_GAMECONTROLLERCONFIG", own),
    );
    assert!(printed.contains("1 passed"), "{printed}");
}

#[test]
#[ignore = "the other tests run it"]
fn work_the_pads_that_are_plugged_in() {
    let folder = PathBuf::from(env::var_os("COIL_TEST_PADS").unwrap());
    let (controls, (sender, receiver)) = (coil::ui::gamepad::listen(), mpsc::channel());
    thread::spawn(move || while sender.send(controls.recv_blocking().unwrap()).is_ok() {});

    let mut player = 0;
    for mapping in fs::read_to_string(folder.join("mappings")).unwrap().lines() {
        let Some(name) = device_name(mapping) else { continue };
        let mut device = File::options().write(true).open(folder.join(name)).unwrap();
        let pushes = pushes(mapping, player);
        // Twice each, as a second press of the same direction counts too.
        for (push, inputs) in pushes.iter().flat_map(|push| [push, push]) {
            device.write_all(&push.events()).unwrap();
            for &input in inputs {
                assert_eq!(receiver.recv_timeout(Duration::from_secs(10)), Ok(input), "{mapping}");
            }
        }
        let mut inputs = pushes.iter().flat_map(|(_, inputs)| inputs);
        let has_number = inputs.any(|it| matches!(it, PadInput::Steer(..) | PadInput::Activate(_)));
        player += usize::from(has_number);
    }
    assert!(player > 0);
}

#[test]
fn every_pad_in_the_database_works_as_its_mapping_says() {
    plug_in(&database(), "");
}

#[test]
fn so_do_the_players_own_mappings_and_a_pad_that_has_none() {
    plug_in(&format!("{PLAYERS_OWN}\n{UNLISTED}"), PLAYERS_OWN);
}

mod accessibility;
mod coil;
mod desktop;
mod gamepad;

use std::thread::sleep;
use std::time::{Duration, Instant};

use ::coil::bot::Autopilot;
use ::coil::game::{Direction, Game, Position, Rules, Seed};
pub use accessibility::{Node, Role};
pub use desktop::Desktop;
pub use gamepad::Gamepad;

pub use self::coil::Coil;

/// Options under which every step scores. The head starts at column 5, row 5.
pub const CROWDED: &str = "--size 8x8 --foods 100 --speed step";

/// Generous, because only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Polls until `check` gives a value. Its last error says what was there instead.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Result<T, String>) -> T {
    let began = Instant::now();
    loop {
        match check() {
            Ok(value) => return value,
            Err(found) if began.elapsed() > PATIENCE => panic!("gave up waiting: {found}"),
            Err(_) => sleep(Duration::from_millis(25)),
        }
    }
}

pub fn key(direction: Direction) -> &'static str {
    ["Up", "Right", "Down", "Left"][direction as usize]
}

/// The keys with which the autopilot would play a step-by-step game until `done`, and where they lead.
pub fn keys_until(rules: Rules, seed: u64, done: impl Fn(&Position) -> bool) -> (String, Position) {
    let (mut game, mut autopilot, mut keys) =
        (Game::new(rules, Seed(seed)), Autopilot::new(), Vec::new());
    while !done(game.position()) {
        assert_eq!(game.position().outcome(), None);
        let direction = autopilot.steer(game.position());
        keys.push(key(direction));
        game.steer(0, direction);
        game.step();
    }
    (keys.join(" "), game.position().clone())
}

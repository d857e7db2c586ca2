//! Sound effects. The device is opened on a thread of its own, so a slow or
//! missing one never holds up a frame, and closed when the game is still,
//! because an open stream keeps waking the process.

mod synth;
mod voices;

use std::cell::{Cell, OnceCell};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use self::voices::Voices;
use crate::app::Sound;

/// Longer than any effect, so that closing the device cuts none short.
const CLOSE_DELAY: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug)]
enum Command {
    Play(Sound),
    KeepOpen(bool),
}

#[derive(Debug, Default)]
pub struct Speaker {
    commands: OnceCell<Sender<Command>>,
    stays_open: Cell<bool>,
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        self.send(Command::Play(sound));
    }

    /// While a game runs the device stays open, so that effects come without delay.
    pub fn keep_open(&self, open: bool) {
        if self.stays_open.replace(open) != open {
            self.send(Command::KeepOpen(open));
        }
    }

    fn send(&self, command: Command) {
        let commands = self.commands.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || serve(&receiver));
            sender
        });
        commands.send(command).ok();
    }
}

fn serve(commands: &Receiver<Command>) {
    while let Ok(first) = commands.recv() {
        // Having no device is no fault, so ALSA's errors go to a buffer and not the terminal.
        let _error_buffer = alsa::Output::local_error_handler();
        let mut voices = Voices::new("default");
        let (mut next, mut stays_open) = (Some(first), false);
        while let Some(command) = next {
            match command {
                Command::KeepOpen(open) => {
                    stays_open = open;
                    if open {
                        voices.warm_up();
                    }
                }
                Command::Play(sound) => voices.play(&sound.samples()),
            }
            next = if stays_open {
                commands.recv().ok()
            } else {
                commands.recv_timeout(CLOSE_DELAY).ok()
            };
        }
    }
}

//! Sound effects. The device is opened on a thread of its own, so a slow or
//! missing one never holds up a frame, and closed when the game is still,
//! because an open stream keeps waking the process.

mod synth;

use std::cell::{Cell, OnceCell};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::app::Sound;

/// Longer than any effect, so that closing the device cuts none short.
const LINGER: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug)]
enum Request {
    Play(Sound),
    KeepOpen(bool),
}

#[derive(Debug, Default)]
pub struct Speaker {
    requests: OnceCell<Sender<Request>>,
    stays_open: Cell<bool>,
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        self.send(Request::Play(sound));
    }

    /// While a game runs the device stays open, so that effects come without delay.
    pub fn keep_open(&self, open: bool) {
        if self.stays_open.replace(open) != open {
            self.send(Request::KeepOpen(open));
        }
    }

    fn send(&self, request: Request) {
        let requests = self.requests.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || serve(&receiver));
            sender
        });
        requests.send(request).ok();
    }
}

fn serve(requests: &Receiver<Request>) {
    while let Ok(first) = requests.recv() {
        // Having no device is no fault, so ALSA's complaints go to a buffer and not the terminal.
        let _complaints = alsa::Output::local_error_handler();
        let sink = open();
        let (mut next, mut stays_open) = (Some(first), false);
        while let Some(request) = next {
            match (request, &sink) {
                (Request::KeepOpen(open), _) => stays_open = open,
                (Request::Play(sound), Some(sink)) => {
                    sink.mixer().add(SamplesBuffer::new(
                        NonZero::<u16>::MIN,
                        synth::RATE,
                        sound.samples(),
                    ));
                }
                (Request::Play(_), None) => {}
            }
            next =
                if stays_open { requests.recv().ok() } else { requests.recv_timeout(LINGER).ok() };
        }
    }
}

fn open() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}

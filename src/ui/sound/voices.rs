//! ALSA streams that each play one effect at a time, for the system to mix.
//!
//! An effect is written whole into an empty buffer. So it waits behind no silence, needs no
//! refilling, and costs nothing once it has ended.

use std::iter;
use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, Frames, HwParams};
use alsa::{Direction, PCM, ValueOr};

use super::CLOSE_DELAY;
use super::synth::RATE;

/// An effect that finds this many sounding is left out.
const MAX_VOICES: usize = 4;
/// Every device takes stereo.
const CHANNELS: usize = 2;
/// A sound server keeps its own delay to about a period. At half of this, PipeWire has gaps.
const PERIOD: Duration = Duration::from_millis(10);
/// Silence after an effect, as a device plays a little past the end of what it was given.
const TAIL: Duration = Duration::from_millis(30);

pub(super) struct Voices<'a> {
    device: &'a str,
    open: Vec<Voice>,
}

impl<'a> Voices<'a> {
    pub(super) const fn new(device: &'a str) -> Self {
        Self { device, open: Vec::new() }
    }

    /// Opens a stream ahead of the first effect.
    pub(super) fn warm_up(&mut self) {
        if self.open.is_empty() {
            self.open.extend(Voice::open(self.device));
        }
    }

    /// A stream that fails is closed, and the effect goes to the next or to a new one.
    pub(super) fn play(&mut self, samples: &[f32]) {
        while let Some(index) = self.open.iter().position(Voice::is_free) {
            if self.open[index].play(samples).is_ok() {
                return;
            }
            self.open.remove(index);
        }
        if self.open.len() < MAX_VOICES
            && let Ok(mut voice) = Voice::open(self.device)
            && voice.play(samples).is_ok()
        {
            self.open.push(voice);
        }
    }
}

struct Voice {
    pcm: PCM,
    free_at: Instant,
}

impl Voice {
    fn open(device: &str) -> alsa::Result<Self> {
        let pcm = PCM::new(device, Direction::Playback, false)?;
        {
            let params = HwParams::any(&pcm)?;
            params.set_access(Access::RWInterleaved)?;
            params.set_format(Format::s16())?;
            params.set_channels(CHANNELS as u32)?;
            params.set_rate(RATE, ValueOr::Nearest)?;
            params.set_period_size_near(frames(PERIOD) as Frames, ValueOr::Nearest)?;
            params.set_buffer_size_near(frames(CLOSE_DELAY) as Frames)?;
            pcm.hw_params(&params)?;
        }
        Ok(Self { pcm, free_at: Instant::now() })
    }

    fn is_free(&self) -> bool {
        self.free_at <= Instant::now()
    }

    /// The stream is left to run dry. If it were stopped, a server might put the device to sleep.
    fn play(&mut self, samples: &[f32]) -> alsa::Result<()> {
        self.pcm.drop()?;
        self.pcm.prepare()?;
        let length = Duration::from_secs(samples.len() as u64) / RATE;
        self.free_at = Instant::now() + length + TAIL;
        self.pcm.io_i16()?.writei(&interleave(samples))?;
        Ok(())
    }
}

fn frames(duration: Duration) -> usize {
    (duration * RATE).as_secs() as usize
}

fn interleave(samples: &[f32]) -> Vec<i16> {
    let padded = samples.iter().chain(iter::repeat_n(&0.0, frames(TAIL)));
    padded.flat_map(|sample| [(sample * f32::from(i16::MAX)) as i16; CHANNELS]).collect()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::path::Path;
    use std::process::Command;

    use super::*;
    use crate::app::Sound;

    /// ALSA's own device that writes to a file.
    fn device(file: &Path) -> String {
        format!("file:FILE={},FORMAT=raw", file.display())
    }

    fn bytes(samples: &[f32]) -> Vec<u8> {
        interleave(samples).into_iter().flat_map(i16::to_ne_bytes).collect()
    }

    #[test]
    fn a_device_that_was_missing_gets_the_next_effect_whole_and_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let (absent, meal) = (folder.path().join("absent"), Sound::Eat(0).samples());
        let device = device(&absent.join("heard"));
        let mut voices = Voices::new(&device);
        voices.warm_up();
        voices.play(&Sound::Win.samples().repeat(2));
        assert!(voices.open.is_empty());

        fs::create_dir(&absent).unwrap();
        voices.play(&meal);
        drop(voices);
        assert!(fs::read(absent.join("heard")).unwrap() == bytes(&meal));
    }

    #[test]
    fn an_effect_that_finds_its_stream_broken_is_played_on_a_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("heard");
        assert!(Command::new("mkfifo").arg(&file).status().unwrap().success());
        let listener = File::options().read(true).write(true).open(&file).unwrap();
        let device = device(&file);
        let mut voices = Voices::new(&device);
        voices.play(&[]);
        voices.open[0].pcm.drop().unwrap();
        voices.open[0].free_at = Instant::now();

        drop(listener);
        fs::remove_file(&file).unwrap();
        // ALSA writes to the file only when its buffer is full.
        let long = Sound::Win.samples().repeat(2);
        voices.play(&long);
        assert_eq!(voices.open.len(), 1);
        drop(voices);
        assert!(fs::read(file).unwrap() == bytes(&long));
    }

    #[test]
    fn effects_that_overlap_get_a_stream_each_up_to_a_limit() {
        let (mut voices, long) = (Voices::new("null"), vec![0.0; frames(Duration::from_secs(60))]);
        for count in 1..=MAX_VOICES + 1 {
            voices.play(&long);
            assert_eq!(voices.open.len(), count.min(MAX_VOICES));
        }
    }
}

//! The effects themselves: a few soft, plucked notes each.

use std::f32::consts::TAU;

use crate::app::Sound;

pub(super) const RATE: u32 = 48_000;
/// Quiet enough for several effects to overlap without clipping.
const VOLUME: f32 = 0.16;
/// Seconds for a note to rise; any faster and it clicks.
const ATTACK: f32 = 0.004;
/// Meals climb a pentatonic scale, whose notes sound well in any order.
const MEAL_NOTES: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const C5_HERTZ: f32 = 523.25;

#[derive(Clone, Copy)]
struct Note {
    start: f32,
    seconds: f32,
    /// Semitones above C5, and how far the pitch slides during the note.
    pitch: f32,
    slide: f32,
}

impl Note {
    fn add_to(self, samples: &mut Vec<f32>) {
        let rate = RATE as f32;
        let (first, length) = ((self.start * rate) as usize, (self.seconds * rate) as usize);
        samples.resize(samples.len().max(first + length), 0.0);
        let mut phase = 0.0f32;
        for (index, sample) in samples[first..first + length].iter_mut().enumerate() {
            let fraction = index as f32 / length as f32;
            let envelope = (index as f32 / rate / ATTACK).min(1.0) * (1.0 - fraction).powi(3);
            // The octave above dies away first, as on a struck bar.
            *sample +=
                VOLUME * envelope * (phase.sin() + 0.3 * (1.0 - fraction) * (2.0 * phase).sin());
            phase = (phase
                + TAU * C5_HERTZ * ((self.pitch + self.slide * fraction) / 12.0).exp2() / rate)
                % TAU;
        }
    }
}

impl Sound {
    pub(super) fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        self.notes().into_iter().for_each(|note| note.add_to(&mut samples));
        samples
    }

    fn notes(self) -> Vec<Note> {
        let slide = |pitch, slide, seconds| Note { start: 0.0, seconds, pitch, slide };
        let arpeggio = |pitches: &[f32], apart: f32, seconds| {
            let note =
                |(place, &pitch)| Note { start: place as f32 * apart, seconds, pitch, slide: 0.0 };
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Eat(eaten) => {
                vec![slide(MEAL_NOTES[eaten as usize % MEAL_NOTES.len()] - 2.0, 7.0, 0.13)]
            }
            Self::Bonus => arpeggio(&[7.0, 12.0, 16.0], 0.05, 0.2),
            Self::Poison => vec![slide(-5.0, -6.0, 0.3), slide(-4.0, -6.0, 0.3)],
            Self::Moult => arpeggio(&[9.0, 4.0, 0.0, -3.0], 0.035, 0.12),
            Self::Squeak => vec![slide(19.0, 5.0, 0.045)],
            Self::Tunnel => vec![slide(-10.0, 26.0, 0.22)],
            Self::Owl => arpeggio(&[-5.0, -8.0], 0.22, 0.35),
            Self::Crash => vec![slide(-20.0, -16.0, 0.35), slide(-14.0, -18.0, 0.2)],
            Self::NewBest => arpeggio(&[0.0, 7.0, 4.0, 12.0], 0.09, 0.4),
            Self::Win => arpeggio(&[-5.0, 0.0, 4.0, 7.0, 12.0, 16.0, 19.0], 0.08, 0.55),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_short_audible_and_free_of_clicks_and_clipping() {
        for sound in [
            Sound::Eat(0),
            Sound::Eat(u32::MAX),
            Sound::Bonus,
            Sound::Poison,
            Sound::Moult,
            Sound::Squeak,
            Sound::Tunnel,
            Sound::Owl,
            Sound::Crash,
            Sound::NewBest,
            Sound::Win,
        ] {
            let samples = sound.samples();
            let seconds = samples.len() as f32 / RATE as f32;
            let peak = samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
            assert!(
                seconds < crate::ui::sound::CLOSE_DELAY.as_secs_f32() && (0.1..0.5).contains(&peak),
                "{sound:?}"
            );
            let padded = [&[0.0], &samples[..], &[0.0]].concat();
            assert!(padded.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.1), "{sound:?}");
        }
    }
}

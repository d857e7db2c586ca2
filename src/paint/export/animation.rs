//! Animated GIFs. All frames share one table of colours, so that nothing
//! flickers, and each holds only the pixels that differ from the one before.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::ExportError;
use super::film::{Film, Frame};
use crate::game::Record;
use crate::paint::{Area, Colour, Palette};

/// The last index stands for a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;
/// The part of the work that choosing the colours takes.
const SURVEY_SHARE: f64 = 0.3;
/// The quantiser learns from about this many pixels.
const LESSONS: f64 = 60_000.0;

pub fn write(
    record: &Record,
    palette: &'static Palette,
    out: impl Write,
    report: &mut impl FnMut(f64) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    let film = Film::new(record, palette)?;
    let (mut whole, mut counts) = (Area::default(), HashMap::new());
    film.play(|frame| {
        whole = frame.canvas.area();
        let rows = frame.changed.iter().flat_map(|&area| frame.canvas.rows(area));
        for (colour, length) in rows.flat_map(runs) {
            *counts.entry(colour).or_default() += length * frame.duration.as_millis() as usize;
        }
        report(SURVEY_SHARE * frame.done)
    })?;

    let (table, indices) = choose_colours(&counts.into_iter().collect());
    let mut encoder = Encoder::new(out, whole.width as u16, whole.height as u16, &table)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; (whole.width * whole.height) as usize];
    film.play(|frame| {
        encoder.write_frame(&difference(&frame, &indices, &mut shown))?;
        report(SURVEY_SHARE + (1.0 - SURVEY_SHARE) * frame.done)
    })?;
    encoder.into_inner()?;
    Ok(())
}

impl From<EncodingError> for ExportError {
    fn from(error: EncodingError) -> Self {
        Self::Writing(match error {
            EncodingError::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

/// A row as stretches of one colour, each with its length.
fn runs(row: &[u8]) -> impl Iterator<Item = (Colour, usize)> {
    row.as_chunks().0.chunk_by(PartialEq::eq).map(|run| (Colour::of_pixel(run[0]), run.len()))
}

/// The table, and the place in it of each colour.
fn choose_colours(counts: &BTreeMap<Colour, usize>) -> (Vec<u8>, HashMap<Colour, u8>) {
    let rgba = |colour: Colour| {
        let [red, green, blue] = colour.bytes();
        [red, green, blue, u8::MAX]
    };
    // By their plain counts, the floor's colours would leave no room for an eye's.
    let weight = |count: usize| (count as f64).sqrt();
    let scale = LESSONS / counts.values().copied().map(weight).sum::<f64>();
    let copies = |(&colour, &count)| vec![rgba(colour); (weight(count) * scale).ceil() as usize];
    let lessons: Vec<_> = counts.iter().flat_map(copies).collect();
    let quantiser = NeuQuant::new(1, UNCHANGED.into(), lessons.as_flattened());

    // An entry becomes the commonest colour that it stands for, which keeps flat colours exact.
    let mut commonest = [(0, Colour::BLACK); UNCHANGED as usize];
    for (&colour, &count) in counts {
        let index = quantiser.index_of(&rgba(colour));
        commonest[index] = commonest[index].max((count, colour));
    }
    let table = commonest.map(|(_, colour)| colour);
    let nearest = |&colour: &Colour| {
        let index = (0..UNCHANGED).min_by_key(|&index| table[usize::from(index)].distance(colour));
        (colour, index.unwrap_or_default())
    };
    (table.into_iter().flat_map(Colour::bytes).collect(), counts.keys().map(nearest).collect())
}

/// The pixels of a frame that differ from those `shown`, which it brings up to date.
fn difference(
    frame: &Frame,
    indices: &HashMap<Colour, u8>,
    shown: &mut [u8],
) -> gif::Frame<'static> {
    let one_pixel = Area { width: 1, height: 1, ..Area::default() };
    let bounds = frame.changed.iter().copied().reduce(Area::union).unwrap_or(one_pixel);
    let mut buffer = vec![UNCHANGED; (bounds.width * bounds.height) as usize];
    for &area in frame.changed {
        for (y, row) in (area.y..).zip(frame.canvas.rows(area)) {
            let olds = &mut shown[(y * frame.canvas.area().width + area.x) as usize..];
            let outs = &mut buffer[((y - bounds.y) * bounds.width + area.x - bounds.x) as usize..];
            let news = runs(row)
                .flat_map(|(colour, length)| std::iter::repeat_n(indices[&colour], length));
            for ((new, old), out) in news.zip(olds).zip(outs) {
                if new != *old {
                    (*old, *out) = (new, new);
                }
            }
        }
    }
    gif::Frame {
        delay: (frame.duration.as_millis() / 10) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: bounds.x as u16,
        top: bounds.y as u16,
        width: bounds.width as u16,
        height: bounds.height as u16,
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

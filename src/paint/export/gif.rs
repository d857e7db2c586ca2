//! Animated GIFs. All frames share one colour table, so that nothing
//! flickers, and each holds only the pixels that differ from the one before.

use std::collections::BTreeMap;
use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use rustc_hash::FxHashMap;

use super::ExportError;
use super::frames::{Frame, FrameRenderer};
use crate::paint::tile::Pixel;
use crate::paint::{Colour, Rect, Tile};

/// The transparent index, for a pixel that is the same as in the previous frame.
const UNCHANGED: u8 = u8::MAX;
/// The share of the progress bar for the first pass, which counts the colours.
const HISTOGRAM_SHARE: f64 = 0.3;
/// The quantiser trains on about this many pixels.
const TRAINING_PIXELS: f64 = 60_000.0;

pub fn write(
    renderer: &FrameRenderer,
    out: impl Write,
    mut report: impl FnMut(f64) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    let (mut whole, mut histogram) = (Rect::default(), FxHashMap::default());
    renderer.render(|frame| {
        whole = frame.bounds;
        let millis = frame.duration.as_millis() as usize;
        for tile in frame.changed {
            tile.read(|pixels| {
                for (colour, length) in runs(pixels) {
                    *histogram.entry(colour).or_default() += length * millis;
                }
            })?;
        }
        report(HISTOGRAM_SHARE * frame.done)
    })?;

    let (table, indices) = choose_colours(&histogram.into_iter().collect());
    let mut encoder = Encoder::new(out, whole.width as u16, whole.height as u16, &table)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; (whole.width * whole.height) as usize];
    renderer.render(|frame| {
        encoder.write_frame(&delta_frame(&frame, &indices, &mut shown)?)?;
        report(HISTOGRAM_SHARE + (1.0 - HISTOGRAM_SHARE) * frame.done)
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

/// A row, run-length encoded.
fn runs(row: &[Pixel]) -> impl Iterator<Item = (Colour, usize)> {
    row.chunk_by(PartialEq::eq).map(|run| (Colour::from_pixel(run[0]), run.len()))
}

/// The colour table, and each colour's index in it.
fn choose_colours(histogram: &BTreeMap<Colour, usize>) -> (Vec<u8>, FxHashMap<Colour, u8>) {
    let rgba = |colour: Colour| {
        let [red, green, blue] = colour.bytes();
        [red, green, blue, u8::MAX]
    };
    // Weighted by raw counts, the floor's colours would crowd out rare ones such as the eyes'.
    let weight = |count: usize| (count as f64).sqrt();
    let scale = TRAINING_PIXELS / histogram.values().copied().map(weight).sum::<f64>();
    let copies = |(&colour, &count)| vec![rgba(colour); (weight(count) * scale).ceil() as usize];
    let samples: Vec<_> = histogram.iter().flat_map(copies).collect();
    let quantiser = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());

    // An entry becomes the commonest colour that it stands for, which keeps flat colours exact.
    let mut commonest = [(0, Colour::BLACK); UNCHANGED as usize];
    for (&colour, &count) in histogram {
        let index = quantiser.index_of(&rgba(colour));
        commonest[index] = commonest[index].max((count, colour));
    }
    let table = commonest.map(|(_, colour)| colour);
    let nearest = |&colour: &Colour| {
        let index = (0..UNCHANGED).min_by_key(|&index| table[usize::from(index)].distance(colour));
        (colour, index.unwrap_or_default())
    };
    (table.into_iter().flat_map(Colour::bytes).collect(), histogram.keys().map(nearest).collect())
}

/// The pixels of a frame that differ from `shown`, which it updates.
fn delta_frame(
    frame: &Frame,
    indices: &FxHashMap<Colour, u8>,
    shown: &mut [u8],
) -> Result<gif::Frame<'static>, cairo::Error> {
    let one_pixel = Rect { width: 1, height: 1, ..Rect::default() };
    let bounds = frame.changed.iter().map(|tile| tile.bounds).reduce(Rect::union);
    let bounds = bounds.unwrap_or(one_pixel);
    let mut buffer = vec![UNCHANGED; (bounds.width * bounds.height) as usize];
    for tile @ &&Tile { bounds: rect, .. } in &frame.changed {
        tile.read(|pixels| {
            for (y, row) in (rect.y..).zip(pixels.chunks(rect.width as usize)) {
                let old_row = &mut shown[(y * frame.bounds.width + rect.x) as usize..];
                let out_row =
                    &mut buffer[((y - bounds.y) * bounds.width + rect.x - bounds.x) as usize..];
                let new_row = runs(row)
                    .flat_map(|(colour, length)| std::iter::repeat_n(indices[&colour], length));
                for ((new, old), out) in new_row.zip(old_row).zip(out_row) {
                    if new != *old {
                        (*old, *out) = (new, new);
                    }
                }
            }
        })?;
    }
    Ok(gif::Frame {
        delay: (frame.duration.as_millis() / 10) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: bounds.x as u16,
        top: bounds.y as u16,
        width: bounds.width as u16,
        height: bounds.height as u16,
        buffer: buffer.into(),
        ..gif::Frame::default()
    })
}

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::Path;

use super::*;
use crate::game::{Direction, Edges, Mode, Record, Rules, Seed, Turn};
use crate::paint::{ExportError, ExportFormat, export};

fn record(steps: u32) -> Record {
    let mut record = Record::new(Rules::of(Mode::Classic), Seed(5));
    let mut game = record.start();
    for _ in 0..steps {
        steer_greedily(&mut game);
        record.step(&mut game);
    }
    record
}

fn exported(record: &Record, format: ExportFormat) -> Vec<u8> {
    let (mut file, mut reports) = (Vec::new(), Vec::new());
    let record_progress = |done| {
        reports.push(done);
        ControlFlow::Continue(())
    };
    export(record, format, day(), &mut file, record_progress).unwrap();
    assert!(reports.is_sorted() && reports[0] == 0.0 && reports.last() == Some(&1.0));
    file
}

/// What a viewer shows at the end, and after how many hundredths of a second.
fn decode_gif(file: &[u8]) -> (Vec<[u8; 3]>, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut time) = (vec![[0; 3]; width * usize::from(decoder.height())], 0);
    for frame in decoder.into_iter().map(Result::unwrap) {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                screen[(top + index / across) * width + left + index % across] = [red, green, blue];
            }
        }
        time += u32::from(frame.delay);
    }
    (screen, time)
}

#[test]
fn an_animation_keeps_the_pace_of_the_run_and_ends_on_its_last_position() {
    for steps in [0, 40] {
        let record = record(steps);
        let (screen, time) = decode_gif(&exported(&record, ExportFormat::Gif));
        assert!((170..220).contains(&(time - steps * 13)), "{time}");

        let end = canvas(&scene(&record.replay().unwrap(), 1.0), day(), 640);
        let expected = canvas_colours(&end);
        assert_eq!(screen.len(), expected.len());
        for (shown, colour) in screen.into_iter().zip(expected) {
            let tolerance = if day().floor.contains(&colour) { 0 } else { 48 };
            assert!(
                shown.iter().zip(colour.bytes()).all(|(a, b)| a.abs_diff(b) <= tolerance),
                "{shown:?} for {colour:x?}"
            );
        }
    }
}

#[test]
fn a_long_run_is_sped_up() {
    let rules = Rules { edges: Edges::Wrap, ..Rules::of(Mode::Classic) };
    let record = Record { steps: 100_000, ..Record::new(rules, Seed(1)) };
    let (_, time) = decode_gif(&exported(&record, ExportFormat::Gif));
    assert!((3000..3250).contains(&time), "{time}");
}

#[test]
fn pictures_show_the_last_position() {
    let record = record(30);
    let png = cairo::ImageSurface::create_from_png(&mut &exported(&record, ExportFormat::Png)[..])
        .unwrap();
    let end = canvas(&scene(&record.replay().unwrap(), 1.0), day(), 1600);
    assert!(colours(&Tile { bounds: end.bounds(), image: png }) == canvas_colours(&end));

    let svg = String::from_utf8(exported(&record, ExportFormat::Svg)).unwrap();
    assert!(svg.trim_end().ends_with("</svg>") && svg.contains("<path") && !svg.contains("<image"));
}

#[test]
fn failures_name_their_cause() {
    let proceed = |_| ControlFlow::Continue(());
    let backwards = vec![Turn { step: 0, snake: 0, direction: Direction::Left }];
    let invalid = Record { turns: backwards, ..record(3) };
    for format in ExportFormat::ALL {
        let full = export(&record(3), format, day(), &mut [0; 2000][..], proceed);
        assert!(
            matches!(full, Err(ExportError::Writing(error)) if error.kind() == ErrorKind::WriteZero)
        );
        let invalid = export(&invalid, format, day(), Vec::new(), proceed);
        assert!(matches!(invalid, Err(ExportError::Record(_))));
        let stop = |done| if done > 0.5 { ControlFlow::Break(()) } else { proceed(done) };
        let stopped = export(&record(3), format, day(), Vec::new(), stop);
        assert!(matches!(stopped, Err(ExportError::Cancelled)));
    }
}

#[test]
fn a_long_replay_reports_its_progress_and_can_be_cancelled_from_its_first_steps() {
    for mode in [Mode::Classic, Mode::Rush] {
        let rules = Rules { edges: Edges::Wrap, ..Rules::of(mode) };
        let long = Record { steps: 300_000_000, ..Record::new(rules, Seed(1)) };
        for format in ExportFormat::ALL {
            let mut last = 0.0;
            let stop = |done| {
                last = done;
                if done > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let stopped = export(&long, format, day(), Vec::new(), stop);
            assert!(matches!(stopped, Err(ExportError::Cancelled)) && last < 0.001, "{last}");
        }
    }
}

#[test]
fn the_extension_chooses_the_format() {
    assert_eq!(ExportFormat::of(Path::new("a.b/run.GIF")).unwrap(), ExportFormat::Gif);
    assert!(
        ExportFormat::of(Path::new("run.jpg")).is_err()
            && ExportFormat::of(Path::new("gif")).is_err()
    );
}

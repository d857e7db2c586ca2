#![allow(clippy::all, clippy::unwrap_used)]
use coil::{game::*, paint::*, store::*};
fn main() {
    let s = cairo::ImageSurface::create(cairo::Format::Rgb24, 1980, 1160).unwrap();
    let cr = cairo::Context::new(&s).unwrap();
    for (i, f) in std::env::args().skip(1).enumerate() {
        let l = std::sync::Arc::new(level::read(f.as_ref()).unwrap());
        let n = l.starts.len() as u8;
        let g = Game::new(
            Rules {
                lineup: Lineup::new(1, n - 1, Strength::Easy).unwrap(),
                ..Rules::of(Mode::Classic).on_level(l)
            },
            Seed(3),
        );
        cr.save().unwrap();
        cr.translate((i % 6 * 330) as f64, (i / 6 * 290) as f64);
        cr.rectangle(0., 0., 326., 286.);
        cr.clip();
        still(&cr, g.position(), Theme::System.palette(false, false), 326, 286);
        cr.restore().unwrap();
    }
    s.write_to_png(&mut std::fs::File::create("/tmp/lv/all.png").unwrap()).unwrap();
}

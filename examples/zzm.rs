#![allow(clippy::all, clippy::unwrap_used)]
use coil::{bot::Navigator, game::*, store::*};
fn main() {
    for f in std::env::args().skip(1) {
        let l = level::read(f.as_ref()).unwrap();
        let l = Level::new(LevelDraft { goal: None, ..(*l).clone() }).unwrap();
        let name = l.name.clone();
        let r = Rules::of(Mode::Classic).on_level(l.into());
        let v: Vec<_> = (0..6)
            .map(|s| {
                let mut g = Game::new(r.clone(), Seed(s));
                let mut b = Navigator::new();
                while g.position().outcome().is_none() && g.position().snake(0).length() < 150 {
                    g.steer(0, b.steer(g.position()));
                    g.step();
                }
                (g.position().snake(0).length(), g.position().steps() / 1000)
            })
            .collect();
        println!("{name} {v:?}");
    }
}

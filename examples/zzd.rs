#![allow(clippy::all, clippy::unwrap_used)]
use coil::{bot::Navigator, game::*, store::*};
use std::sync::Arc;
fn show(p: &Position) {
    let s = p.board().size();
    let h = p.snake(0).head();
    for y in h.y.saturating_sub(12)..s.height().min(h.y + 12) {
        println!(
            "{}",
            (0..s.width())
                .map(|x| {
                    let c = Cell::new(x, y);
                    match p.content(c) {
                        Content::Free => '.',
                        Content::NotFloor => '#',
                        Content::Rubble => '%',
                        Content::Item(Item::Food) => '*',
                        Content::Item(_) => '!',
                        Content::Snake { serial, .. } => {
                            let i = p.snake(0).index_of(serial);
                            if i == 0 {
                                '@'
                            } else {
                                ['^', '>', 'v', '<'][p.snake(0).segment(i).to_head as usize]
                            }
                        }
                    }
                })
                .collect::<String>()
        );
    }
}
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let (n, cap): (u64, usize) = (a[1].parse().unwrap(), a[2].parse().unwrap());
    for f in &a[3..] {
        let rules = match f.parse() {
            Ok(twists) => Rules {
                twists,
                arena: Arena::Open(Size::clamped(14, 12)),
                ..Rules::of(Mode::Classic)
            },
            _ => Rules::of(Mode::Classic).on_level(Arc::new(level::read(f.as_ref()).unwrap())),
        };
        let mut shown = 0;
        for s in 0..n {
            let mut g = Game::new(rules.clone(), Seed(s));
            let mut b = Navigator::new();
            let mut last = g.position().clone();
            let mut prev = last.clone();
            while g.position().outcome().is_none() && g.position().snake(0).length() < cap {
                g.steer(0, b.steer(g.position()));
                g.step();
                if g.position().snake(0).meal().is_some() {
                    prev = last;
                    last = g.position().clone();
                }
            }
            if g.position().outcome() == Some(Outcome::Crashed) {
                println!(
                    "{f} seed {s} meals at {} {} died {}",
                    prev.steps(),
                    last.steps(),
                    g.position().steps()
                );
                show(&last);
                shown += 1;
                if shown == 2 {
                    break;
                }
            }
        }
    }
}

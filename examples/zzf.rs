#![allow(clippy::all, clippy::unwrap_used)]
use coil::{game::*, store::*};
use std::sync::Arc;
fn main() {
    let gs = library::scan(&Store::at("/tmp/levels-own"));
    let b = |l: &Arc<Level>| Board::new(&Rules::of(Mode::Classic).on_level(l.clone()));
    let n = &gs[0].levels;
    let s = &gs[1].levels;
    println!("{} {} {:?} {:?}", n.len(), s.len(), gs[0].unreadable, gs[1].unreadable);
    for d in Direction::ALL {
        println!(
            "{d} {}",
            n.iter().flat_map(|e| &e.level.starts).filter(|s| s.heading == d).count()
        );
    }
    println!("{} {}", 6072 - n[0].level.walls(), 6072 - n[20].level.walls());
    println!("{:?}", b(&n[7].level).step(Cell::new(2, 3), Direction::Right));
    let l = &n[10].level;
    println!(
        "{:?} exits {} sealed {}",
        b(l).step(Cell::new(40, 8), Direction::Left),
        l.tiles.iter().filter(|t| matches!(t.1, Tile::Exit(_))).count(),
        l.tiles.iter().filter(|t| t.1.is_ground()).count() - b(l).floor().len()
    );
    for e in n.iter().chain(s) {
        let l = &e.level;
        assert_eq!(level::parse(&level::to_text(l)).unwrap(), **l);
        let bd = b(l);
        let g = l.tiles.iter().filter(|t| t.1.is_ground()).count();
        let solid = Board::new(&Rules {
            edges: Edges::Solid,
            ..Rules::of(Mode::Classic).on_level(l.clone())
        })
        .floor()
        .len();
        let dead = bd.floor().iter().filter(|&c| bd.exits(c).count() < 2).count();
        if g != solid || dead > 0 || ["Arena 00", "Retro 01"].contains(&&*l.name) {
            println!(
                "{} {} {} {:?} ground {g} floor {} solid {solid} deadends {dead}",
                l.name,
                l.size(),
                l.edges,
                l.starts[0].head,
                bd.floor().len()
            );
        }
    }
    println!(
        "{:?}",
        s.iter().map(|e| e.level.size().to_string()).collect::<std::collections::BTreeSet<_>>()
    );
}

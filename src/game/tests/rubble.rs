use super::*;

/// The size of the smallest place that rubble has left behind a door of one cell, if any.
fn smallest_pocket(position: &Position) -> Option<usize> {
    let board = position.board();
    let open: Vec<_> =
        board.fit().iter().filter(|&it| !position.content(it).is_obstacle()).collect();
    let pocket = |&door: &Cell| {
        let from = *open.iter().find(|&&cell| cell != door)?;
        let exits = |cell| {
            board.exits(cell).filter(|exit| *exit != door && open.binary_search(exit).is_ok())
        };
        let reached = CellSet::empty(board.size()).flood(vec![from], exits).len();
        Some(reached.min(open.len() - 1 - reached)).filter(|&size| size > 0)
    };
    open.iter().filter_map(pocket).min()
}

fn games_with_a_pocket(rules: &Rules) -> usize {
    let has_pocket = |&seed: &u64| {
        let (_, game) = record_greedily(rules.clone(), seed, 600);
        smallest_pocket(game.position()).is_some()
    };
    (0..100).filter(has_pocket).count()
}

#[test]
fn rubble_leaves_no_pocket_in_a_new_game() {
    let level =
        "~#~#~#.... .......... ..▶....... .......A.. .......... ..A....... ....###... ..........";
    for rules in [Rules { arena: open(10, 8), ..Rules::of(Mode::Classic) }, picture::rules(level)] {
        let rules = Rules { twists: "rubble".parse().unwrap(), ..rules }.for_new_game();
        assert_eq!(games_with_a_pocket(&rules), 0);
        assert!(games_with_a_pocket(&Rules { safe_rubble: false, ..rules }) > 5);
    }
}

#[test]
fn the_daily_game_stays_as_it_is() {
    for rules in (20_000..20_050).map(Day).map(Rules::daily) {
        assert_eq!(rules.clone().for_new_game(), rules);
    }
}
